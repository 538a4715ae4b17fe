import { groupOf, type Scene } from '../model/campaign';
import type { PlayersView } from '../model/exchange/view';
import { playersView } from '../rules/exchange/playersView';
import { correctedDays } from '../storage/corrections';
import { journalDays, journalIndex } from './journal';
import { opened } from './opened';

/** The players' view of the open campaign, with so many of its last days, and those that were lately corrected. */
export async function viewOf(from: Scene, days = Number.POSITIVE_INFINITY): Promise<PlayersView> {
  const { day: today } = groupOf(from);
  if (!Number.isFinite(days)) return playersView(from, await journalDays(await journalIndex()));
  const last = Array.from({ length: Math.min(days, today) }, (_, back) => today - back);
  const corrected = await correctedDays(opened.value?.key ?? '');
  return playersView(from, await journalDays([...new Set([...last, ...corrected.filter((day) => day <= today)])]));
}

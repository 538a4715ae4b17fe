import { groupOf, type Scene } from '../model/campaign';
import type { PlayersView } from '../model/exchange/view';
import { playersView } from '../rules/exchange/playersView';
import { journalDays, journalIndex } from './journal';

/** The players' view of the open campaign, with so many of its last days. */
export async function viewOf(from: Scene, days = Number.POSITIVE_INFINITY): Promise<PlayersView> {
  const { day: today } = groupOf(from);
  const wanted = Number.isFinite(days)
    ? Array.from({ length: Math.min(days, today) }, (_, back) => today - back)
    : await journalIndex();
  return playersView(from, await journalDays(wanted));
}

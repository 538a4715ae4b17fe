import { nextOrder } from '../../model/campaign';
import { arithmetic } from '../../model/journal/roll';
import type { Deed } from '../../model/party/deed';
import { LIMITS } from '../../model/values';
import { seededDice } from '../engine/dice';
import type { Draft } from '../engine/draft';

/** The words of the roll behind a deed. */
function lineOf({ lines, rolls }: Draft, deed: Deed): Pick<Deed, 'line'> {
  const line = lines.find(({ key, roll }) => roll && key === deed.key);
  if (!line?.roll) return {};
  const text = (rolls.find(({ due }) => due.id === deed.key)?.untallied ?? line.text).slice(0, LIMITS.row);
  return { line: { time: line.time, text, why: arithmetic(line.roll), ...(line.topic === 'harm' && { harm: true }) } };
}

/** On a player's phone, keeps an action's deeds until the GM has read them. */
export function keepForGm(draft: Draft, label: string): void {
  if (draft.deeds.length === 0) return;
  const { about, player } = draft.scene;
  const order = Math.max(nextOrder(draft.scene.deeds), player.handed + 1);
  // Two phones can play one character, and the seed tells their deeds apart without being given away.
  const phone = seededDice(about.seed)('phone', 36 ** 4, 0).toString(36);
  const deeds = draft.deeds.map((deed, at) => ({
    ...deed,
    id: `${phone}.${order}.${at}`,
    ...(player.table ? { knew: player.table.known } : { alone: true }),
    ...lineOf(draft, deed),
  }));
  const value = { id: String(order), order, label: label.slice(0, LIMITS.row), deeds };
  draft.put('deeds', value);
}

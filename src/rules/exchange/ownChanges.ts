import { type Campaign, nextOrder } from '../../model/campaign';
import type { Edit } from '../../model/exchange/codes';
import { arithmetic } from '../../model/journal/roll';
import type { Write } from '../../model/log/writes';
import { applyWrite } from '../../model/log/writes';
import type { ToldEvent } from '../../model/party/sheetEvent';
import { type Id, LIMITS, same } from '../../model/values';
import { seededDice } from '../engine/dice';
import { creatureOfKey, type Draft, hasResult } from '../engine/draft';
import { touched } from '../history/keep';

function editsIn(campaign: Campaign, change: Write): Edit[] {
  if (change.type === 'set' || change.type === 'mark' || (change.in !== 'creatures' && change.in !== 'items'))
    return [];
  const place = { in: change.in, id: change.id };
  const before: Record<string, unknown> | undefined = campaign[change.in][change.id];
  if (change.type !== 'patch')
    return [{ ...place, before: before ?? null, after: change.type === 'put' ? change.value : null }];
  return Object.entries(change.set).flatMap(([field, after]) =>
    before && !same(before[field], after) ? [{ ...place, field, before: before[field], after }] : [],
  );
}

export function keepChange(
  draft: Draft,
  label: string,
  edits: Edit[],
  key?: Id,
  happened: Omit<ToldEvent, 'id'>[] = [],
): void {
  const { changes, seat, about } = draft.campaign;
  const order = Math.max(nextOrder(changes), seat.handed + 1);
  // Two phones can play one character, and the seed tells their events apart without being given away.
  const phone = seededDice(about.seed)('phone', 36 ** 4, 0).toString(36);
  const events = happened.map((event, at) => ({ ...event, id: `${phone}.${order}.${at}` }));
  const value = { id: String(order), order, label: label.slice(0, LIMITS.row), edits, events, ...(key && { key }) };
  draft.change({ type: 'put', in: 'changes', id: value.id, value });
}

/** The creatures' events that have a result in this campaign. */
export function settledKeys(campaign: Campaign): Id[] {
  return Object.values(campaign.ledger).flatMap((page) =>
    Object.keys(page).filter((key) => creatureOfKey(key) in campaign.creatures),
  );
}

/** What this action did to the player's sheets, with the line of each roll, for the GM's journal. */
function eventsOf(draft: Draft): Omit<ToldEvent, 'id'>[] {
  const { table } = draft.campaign.seat;
  return touched(draft).flatMap((creature) =>
    (draft.events.catchUp(creature)?.happened ?? []).map((event) => {
      const told = draft.lines.find(({ key, roll }) => roll && key === event.key);
      const line = told?.roll && {
        time: told.time,
        text: told.text.slice(0, LIMITS.row),
        why: arithmetic(told.roll),
        ...(told.topic === 'harm' && { harm: true }),
      };
      return {
        ...event,
        creature,
        ...(table ? { knew: table.known?.[creature] ?? 0 } : { alone: true }),
        ...(line && { line }),
      };
    }),
  );
}

/** Keeps what a player's action did to their sheets for the GM: one change for each event, and one for the rest. */
export function keepOwnChanges(draft: Draft, label: string): void {
  const byEvent = new Map<Id | undefined, Edit[]>();
  let campaign = draft.before;
  for (const change of draft.sheetChanges) {
    const key = 'key' in change ? change.key : undefined;
    byEvent.set(key, [...(byEvent.get(key) ?? []), ...editsIn(campaign, change)]);
    campaign = applyWrite(campaign, change);
  }
  for (const key of settledKeys(draft.campaign))
    if (!hasResult(draft.before, key) && !byEvent.has(key)) byEvent.set(key, []);
  const kept = [...byEvent].filter(([key, edits]) => key || edits.length > 0);
  const events = eventsOf(draft);
  if (kept.length === 0 && events.length > 0) kept.push([undefined, []]);
  for (const [at, [key, edits]] of kept.entries())
    keepChange(
      draft,
      draft.lines.find((line) => key && line.key === key)?.text ?? label,
      edits,
      key,
      at === kept.length - 1 ? events : [],
    );
}

import { applyChange } from '../../model/apply';
import { type Campaign, nextOrder } from '../../model/campaign';
import type { Edit } from '../../model/exchange';
import type { Change } from '../../model/facts';
import { type Id, LIMITS, same } from '../../model/values';
import { creatureOfKey, type Draft, hasResult } from '../engine/draft';

function editsIn(campaign: Campaign, change: Change): Edit[] {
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

export function keepChange(draft: Draft, label: string, edits: Edit[], key?: Id): void {
  const order = nextOrder(draft.campaign.changes);
  const value = { id: String(order), order, label: label.slice(0, LIMITS.row), edits, ...(key && { key }) };
  draft.change({ type: 'put', in: 'changes', id: value.id, value });
}

/** The creatures' events that have a result in this campaign. */
export function settledKeys(campaign: Campaign): Id[] {
  return Object.values(campaign.ledger).flatMap((page) =>
    Object.keys(page).filter((key) => creatureOfKey(key) in campaign.creatures),
  );
}

/** Keeps what a player's action did to their sheets for the GM: one change for each event, and one for the rest. */
export function keepOwnChanges(draft: Draft, label: string): void {
  const byEvent = new Map<Id | undefined, Edit[]>();
  let campaign = draft.before;
  for (const change of draft.sheetChanges) {
    const key = 'key' in change ? change.key : undefined;
    byEvent.set(key, [...(byEvent.get(key) ?? []), ...editsIn(campaign, change)]);
    campaign = applyChange(campaign, change);
  }
  for (const key of settledKeys(draft.campaign))
    if (!hasResult(draft.before, key) && !byEvent.has(key)) byEvent.set(key, []);
  for (const [key, edits] of byEvent) {
    if (key || edits.length > 0)
      keepChange(draft, draft.lines.find((line) => key && line.key === key)?.text ?? label, edits, key);
  }
}

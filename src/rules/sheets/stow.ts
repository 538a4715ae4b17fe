import { nextOrder } from '../../model/campaign';
import type { Item, Supply } from '../../model/party/creature';
import type { Id } from '../../model/values';
import type { Draft } from '../engine/draft';

/** Adds to an item, making it first if need be. Filling an item renews its Supply Check. */
export function stow(draft: Draft, item: Item, added: number): void {
  const held = draft.campaign.items[item.id];
  const amount = (held?.amount ?? 0) + added;
  const set = { amount, full: Math.max(amount, held?.full ?? 0), checked: false };
  if (held) draft.setItem(item.id, set);
  else
    draft.change({
      type: 'put',
      in: 'items',
      id: item.id,
      value: { ...item, ...set, order: nextOrder(draft.campaign.items) },
    });
}

/** An id for an item that a rule makes: the same on every phone, and not one that has since changed hands or kind. */
export function freeId(draft: Draft, owner: Id, name: string, kind: Supply): Id {
  for (let n = 1; ; n++) {
    const id = `${owner}.${name}${n}`;
    const held = draft.campaign.items[id];
    if (!held || (held.owner === owner && held.kind === kind)) return id;
  }
}

/** Fills an item up to an amount. Two phones that both do so have done it once. */
export function stockUp(draft: Draft, item: Item, to: number): void {
  if (item.id in draft.campaign.items) draft.events.record(item.owner, { does: 'stock', item: item.id, to });
  stow(draft, item, to - (draft.campaign.items[item.id]?.amount ?? 0));
}

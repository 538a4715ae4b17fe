import { type Campaign, nextOrder } from '../../model/campaign';
import type { Creature, Item, Supply } from '../../model/party/creature';
import { isPurse } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { rulesOf } from '../engine/ruleset';
import { newSupply } from './presets';

/** All that a deed may read. Whatever else it depends on, such as who holds the stores, is written in the deed. */
export type Sheets = Pick<Campaign, 'about' | 'player' | 'creatures' | 'items'>;

/** Records as a deed leaves them. Null is gone. */
export interface Changed {
  creatures?: Record<Id, Creature | null>;
  items?: Record<Id, Item | null>;
}

/** An item with another amount in it. Filling it renews its Supply Check. */
export function holding(item: Item, to: number): Item {
  const amount = isPurse(item) ? to : Math.max(0, to);
  return { ...item, amount, full: Math.max(item.full, amount), checked: item.checked && amount <= item.amount };
}

/** An empty item for a rule to fill. Its id is the same on every phone, and not one that has changed hands or kind. */
export function spareItem(sheets: Sheets, owner: Id, kind: Supply, name: string = kind): Item {
  for (let n = 1; ; n++) {
    const id = `${owner}.${name}${n}`;
    const held = sheets.items[id];
    if (!held || (held.owner === owner && held.kind === kind))
      return { ...newSupply(rulesOf(sheets), id, owner, kind, 0), order: nextOrder(sheets.items) };
  }
}

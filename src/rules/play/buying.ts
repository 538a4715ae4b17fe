import { itemsOf, nextOrder } from '../../model/campaign';
import { type Item, isPurse } from '../../model/party/creature';
import { type Id, ONE } from '../../model/values';
import { capital, readNumber } from '../../model/words';
import type { Draft } from '../engine/draft';
import { hasResult } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { perform } from '../rolls/perform';
import { doDeed, onItem } from '../sheets/deeds';
import { newSupply } from '../sheets/presets';
import { faultInPurse, payer, type Terms, transact } from '../sheets/purse';

// What is done with money and goods. It is loaded with the forms for that, not with the day.

export interface Goods {
  name: string;
  amount: number;
}

const MOST_GOODS = 50;

/** "20 arrows, rope" is twenty of one thing and one of another. A comma between digits is part of a number. */
export function readGoods(typed: string): Goods[] {
  return typed
    .split(/[\n;]|,(?!\d)|(?<!\d),/)
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) => {
      const [, number = '', name = ''] = /^([\d.,]+)\s+(.+)$/.exec(part) ?? [];
      const many = readNumber(number);
      return typeof many === 'number'
        ? { name: capital(name), amount: Math.round(many * ONE) }
        : { name: capital(part), amount: ONE };
    });
}

/** Adds to what the owner holds under the same name, and anything else as gear. `id` is new, and names those items. */
export function stow(draft: Draft, owner: Id, goods: readonly Goods[], id: Id): void {
  if (goods.length > MOST_GOODS) draft.reject(`At most ${MOST_GOODS} things can be added at once.`);
  goods.slice(0, MOST_GOODS).forEach(({ name, amount }, at) => {
    const { scene } = draft;
    const held = itemsOf(scene, owner).find((item) => !isPurse(item) && item.name.toLowerCase() === name.toLowerCase());
    const empty = newSupply(rulesOf(scene), `${id}.${at}`, owner, 'food', 0);
    const item: Item = held ?? { ...empty, order: nextOrder(scene.items), kind: 'gear', name, unit: '' };
    doDeed(draft, { does: 'add', ...onItem(draft, item), amount, byHand: true });
  });
}

export interface Payment extends Terms {
  owner: Id;
  /** Below zero is paid out. */
  amount: number;
  reason: string;
  /** The reason lists goods, which go into the pack under this new id. */
  buys?: Id;
}

export function pay(draft: Draft, { owner, amount, reason, buys, ...terms }: Payment): string {
  const fault = faultInPurse(draft.scene, owner) ?? (amount === 0 ? 'Enter an amount.' : null);
  if (fault) return draft.reject(fault);
  const goods = buys ? readGoods(reason) : [];
  if (buys && goods.length === 0) return draft.reject('Say what you are buying.');
  return rulesOf(draft.scene).withUpkeep(draft, () => {
    transact(draft, owner, amount, reason, { ...terms, gained: amount > 0 });
    if (buys) stow(draft, owner, goods, buys);
    return buys ? 'the purchase' : 'the payment';
  });
}

/** With `board`, the inn also feeds everyone tomorrow. */
export function nightAtInn(draft: Draft, price: number, board: boolean): string {
  const owner = payer(draft.scene);
  const key = draft.key('inn', owner);
  // The last scan may have told that the party has paid.
  const isOwed = price > 0 && !hasResult(draft.scene, key);
  if (isOwed && !pay(draft, { owner, amount: -price, reason: 'a night at an inn', key })) return '';
  return perform(draft, { type: 'rest', lodgings: true, board });
}

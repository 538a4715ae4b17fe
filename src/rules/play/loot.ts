import { inOrder, type Scene } from '../../model/campaign';
import { storesOf, vehicles } from '../../model/groups';
import { type Creature, type Item, isPurse } from '../../model/party/creature';
import { type Id, ONE } from '../../model/values';
import { amount, listed } from '../../model/words';
import type { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { perform } from '../rolls/perform';
import { doDeed, onItem } from '../sheets/deeds';
import { characters, isDead, present } from '../sheets/members';
import { newSupply } from '../sheets/presets';
import { countMoney, faultInPurse, holderName, inPurse, money, transact } from '../sheets/purse';
import { pay, readGoods } from './buying';

// Treasure, and sharing money out (C18).

export function worthOf({ amount: held, value = 0 }: Item, many = held): number {
  return Math.round((many * value) / ONE);
}

/** What the party has with it that could be sold. */
export function lootHeld(scene: Scene): Item[] {
  const holders = [storesOf(scene), ...[...present(scene), ...vehicles(scene)].map(({ id }) => id)];
  return inOrder(scene.items).filter((item) => worthOf(item) > 0 && !isPurse(item) && holders.includes(item.owner));
}

/** "3 × Garnet" */
export function lootName({ name, amount: held }: Item, many = held): string {
  return many === ONE ? name : `${amount(many)} × ${name}`;
}

/** `what` is one kind of thing, such as "3 garnets", and `value` the worth of each. `id` is new. */
export function takeLoot(
  draft: Draft,
  { id, owner, what, value }: { id: Id; owner: Id; what: string; value: number },
): string {
  const [goods, ...others] = readGoods(what);
  if (!goods?.amount) return draft.reject('Say what was found.');
  if (others.length > 0) return draft.reject('Enter one kind of thing at a time, since each has its own value.');
  if (value === 0) return draft.reject('Enter what it is worth.');
  const empty = newSupply(rulesOf(draft.scene), id, owner, 'food', 0);
  const item: Item = { ...empty, ...goods, kind: 'gear', unit: '', value };
  if (!perform(draft, { type: 'addItem', item })) return '';
  countMoney(draft);
  const found = `${lootName(item)}, worth ${money(draft.scene, worthOf(item))}`;
  draft.tell({ topic: 'find', text: `Loot: ${found}.`, meaning: { kind: 'found', what: found }, rules: ['C18'] });
  return `taking ${item.name}`;
}

/** Those who get a share unless the GM says otherwise: no follower, and nobody dead. */
export function sharers(scene: Scene): Creature[] {
  return characters(scene).filter((one) => one.owner === null && !isDead(scene, one));
}

/** Equal, and in whole coins. */
export function shareOf(total: number, among: number): number {
  return among > 0 ? ONE * Math.floor(total / among / ONE) : 0;
}

/** From the party's purse, where the remainder stays. */
export function shareOut(draft: Draft, total: number, among: readonly Id[], what = ''): string {
  const { scene } = draft;
  const [each, held] = [shareOf(total, among.length), inPurse(scene, storesOf(draft.scene))];
  const fault = [storesOf(draft.scene), ...among].map((owner) => faultInPurse(scene, owner)).find(Boolean);
  if (fault) return draft.reject(fault);
  if (among.length === 0) return draft.reject('Choose who gets a share.');
  if (each === 0) return draft.reject(`${money(scene, total)} is less than one coin each.`);
  if (held < each * among.length)
    draft.object(
      'warning',
      'C18',
      `That shares out ${money(scene, each * among.length)}, and the purse holds ${money(scene, held)}.`,
    );
  const [of, rest] = [what && ` of ${what}`, total - each * among.length];
  transact(draft, storesOf(draft.scene), -each * among.length, `a share-out${of}`);
  for (const owner of among) transact(draft, owner, each, `a share${of}`);
  const who = listed(among.map((owner) => holderName(scene, owner)));
  draft.tell({
    topic: 'supplies',
    text: `Shared out${what && ` ${what}`}: ${money(scene, each)} each to ${who}${rest > 0 ? `, and ${money(scene, rest)} stays in the party's purse` : ''}.`,
    meaning: { kind: 'news' },
    rules: ['C18'],
  });
  return 'the share-out';
}

export interface Sale {
  id: Id;
  many: number;
  /** For all that are sold. */
  price: number;
  /** Who shares the price. Without them it goes to whoever carried the thing, or else to the party. */
  among?: readonly Id[];
}

export function sell(draft: Draft, { id, many, price, among }: Sale): string {
  const item = lootHeld(draft.scene).find((one) => one.id === id);
  if (!item) return draft.reject('The party no longer has that with it.');
  if (many <= 0 || many > item.amount) return draft.reject(`Enter how many are sold, up to ${amount(item.amount)}.`);
  const owner = !among && draft.scene.creatures[item.owner]?.kind === 'character' ? item.owner : storesOf(draft.scene);
  const sold = { ...onItem(draft, item), byHand: true };
  doDeed(draft, many < item.amount ? { does: 'add', ...sold, amount: -many } : { does: 'discard', ...sold });
  if (!pay(draft, { owner, amount: price, reason: lootName(item, many) })) return '';
  return among ? shareOut(draft, price, among, lootName(item, many)) : `selling ${item.name}`;
}

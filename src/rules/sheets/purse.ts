import type { Campaign } from '../../model/campaign';
import { nextOrder, type Scene } from '../../model/campaign';
import { isStores, storesOf } from '../../model/groups';
import { meaningsOf } from '../../model/journal/meaning';
import { type Item, isPurse, STORES, type Supply } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { ONE, sum } from '../../model/values';
import { amount } from '../../model/words';
import type { Draft } from '../engine/draft';
import { dayOfKey, OWN_RESULT } from '../engine/draft';
import type { Handlers } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { doDeed, onItem, setItem } from './deeds';
import { characters, present } from './members';
import { newSupply } from './presets';

// Money (C12). A purse is an item, so it is carried, left, lost and exchanged between phones like any other.

export function inPurse({ items }: Campaign, owner: Id): number {
  const purse = items[`${owner}.purse`];
  return purse?.owner === owner ? purse.amount : 0;
}

/** Whose purse pays: the party's, or on a player's phone their own. */
export function payer(scene: Scene): Id {
  return scene.player.character ?? storesOf(scene);
}

/** A player at a table goes only by prices that the GM's phone has sent. */
export function hasPrices({ settings, player }: Campaign): boolean {
  return settings.purse && (!player.table || player.table.settings.prices !== undefined);
}

export function money({ settings }: Campaign, thousandths: number): string {
  return `${amount(thousandths)} ${settings.coin}`;
}

/** To the hundredth of a coin, upwards. */
export function priceOfSupplies({ settings }: Campaign, amounts: readonly [Supply, number][]): number {
  return 10 * Math.ceil(sum(amounts.map(([supply, some]) => some * settings.prices[supply])) / ONE / 10);
}

/** A day's board for everyone who lives on supplies. */
export function boardPrice(scene: Scene): number {
  return sum(present(scene).map(({ kind, keep }) => (keep === 'supplies' ? scene.settings.prices[kind] : 0)));
}

/** Someone's purse, which is an empty one until there is money in it. */
function purseOf(draft: Draft, owner: Id): ReturnType<typeof onItem> {
  const { about, items, settings } = draft.scene;
  const id = `${owner}.purse`;
  const held = items[id];
  if (held && held.owner !== owner) {
    doDeed(draft, { does: 'count', ...onItem(draft, held), to: 0 });
    setItem(draft, held, { owner });
  }
  const empty = newSupply(rulesOf(draft.scene), id, owner, 'food', 0);
  const made: Item = { ...empty, order: nextOrder(items), kind: 'gear', name: 'Purse', unit: settings.coin };
  // In a merge, the payment that made the purse may give way to the GM's account of it.
  return { ...onItem(draft, made), ...((!held || about.role === 'player') && { made }) };
}

/** "the purse holds 4 sp", or "4 sp is owed". */
export function balanceWords(campaign: Campaign, held: number): string {
  return held < 0 ? `${money(campaign, -held)} is owed` : `the purse holds ${money(campaign, held)}`;
}

export function holderName({ creatures }: Campaign, owner: Id): string {
  return creatures[owner]?.name ?? 'The party';
}

/** The GM's first use of money turns the purse on. */
export function countMoney(draft: Draft): void {
  const { about, settings } = draft.scene;
  if (about.role === 'gm' && !settings.purse) draft.set('settings', { purse: true });
}

export interface Terms {
  /** The players read no entry, though they see what the purse holds. */
  secret?: boolean;
  /** The event that it pays for, if another phone may pay for it too. */
  key?: Id;
  /** It was won or earned, so the recap tells of it. */
  gained?: boolean;
}

/** The one way that money changes hands. An amount below zero is paid out, and may leave the purse in debt (C18). */
export function transact(
  draft: Draft,
  owner: Id,
  change: number,
  reason: string,
  { secret, key, gained }: Terms = {},
): void {
  const { scene, group } = draft;
  const left = inPurse(scene, owner) + change;
  const who = holderName(scene, owner);
  countMoney(draft);
  const done = `${who} ${change < 0 ? 'pays' : 'gets'} ${money(scene, Math.abs(change))}${reason && ` for ${reason}`}`;
  const meaning = { kind: 'payment', owner, amount: change, reason, ...(gained && { gained }) } as const;
  // The GM's purse may stand otherwise by the time that it hears, so it is told only what was paid.
  const line = { time: group.dawn + group.awake, text: `${done}.`, meaning };
  doDeed(draft, {
    does: 'add',
    ...purseOf(draft, owner),
    amount: change,
    byHand: true,
    ...(key && { key }),
    ...(scene.about.role === 'player' && { line }),
  });
  draft.tell({
    topic: 'supplies',
    text: `${done}: ${balanceWords(scene, left)}.`,
    meaning,
    rules: ['C18'],
    ...(secret && { knownTo: 'gm' }),
  });
}

/**
 * Enters whatever an action has done to a purse without an entry of its own, such as a merge or a loss, so that a
 * purse's entries always add up to what it holds.
 */
export function enterTheRest(draft: Draft, cause: string): void {
  const { before, scene } = draft;
  // A scan brings the GM's entries with it.
  if (before.player.table !== scene.player.table) return;
  const entered = meaningsOf(draft.lines, 'payment');
  const ids = before.items === scene.items ? [] : Object.keys({ ...before.items, ...scene.items });
  const purses = ids.filter((id) => isPurse({ id })).map((id) => id.slice(0, id.lastIndexOf('.')));
  for (const owner of new Set([...purses, ...entered.map((entry) => entry.owner)])) {
    const [had, has] = [inPurse(before, owner), inPurse(scene, owner)];
    const rest = has - had - sum(entered.map((entry) => (entry.owner === owner ? entry.amount : 0)));
    const holder = holderName(scene.creatures[owner] ? scene : before, owner);
    if (rest !== 0)
      draft.tell({
        topic: 'supplies',
        text: `${holder}'s purse: ${amount(has - rest)} → ${money(scene, has)}, after ${cause}.`,
        meaning: { kind: 'payment', owner, amount: rest, reason: cause },
      });
  }
}

/** The party has paid for tonight's lodging, which takes the place of what any player paid for it on their own phone. */
export function paidForNight(draft: Draft): void {
  for (const { id } of characters(draft.scene)) {
    const key = draft.key('inn', id);
    draft.mark('ledger', dayOfKey(key), { [key]: OWN_RESULT });
    doDeed(draft, { does: 'nothing', sheet: id, key });
  }
}

/** Pays one of the GM's prices, where money is counted. */
export function payFor(draft: Draft, what: string, price: number): void {
  const { scene } = draft;
  const held = inPurse(scene, payer(scene));
  if (!scene.settings.purse || price === 0) return;
  if (held < price)
    draft.object('warning', 'C12', `That costs ${money(scene, price)}, and ${balanceWords(scene, held)}.`);
  transact(draft, payer(scene), -price, what);
}

export function takeOffBill(draft: Draft, what: string, off: number): void {
  transact(draft, payer(draft.scene), off, what);
}

/** Why nothing can go into or out of someone's purse, if it cannot. */
export function faultInPurse({ creatures, items, groups }: Campaign, owner: Id): string | null {
  if (owner !== STORES && !creatures[owner] && !(isStores(owner) && groups[owner]))
    return 'That creature is no longer in the campaign.';
  const purse = items[`${owner}.purse`];
  return purse?.amount && purse.owner !== owner
    ? 'That purse is being carried by someone else, or was left behind.'
    : null;
}

declare module '../engine/commands' {
  interface Commands {
    /** Sets what a creature's purse holds, or the party's. */
    purse: { owner: Id; amount: number };
  }
}

export const purseHandlers: Handlers = {
  purse(draft, { owner, amount: held }) {
    const { scene } = draft;
    const fault = faultInPurse(scene, owner);
    if (fault) return draft.reject(fault);
    const had = inPurse(scene, owner);
    doDeed(draft, { does: 'count', ...purseOf(draft, owner), to: held, byHand: true });
    draft.tell({
      topic: 'override',
      text: `${holderName(scene, owner)}'s purse: ${amount(had)} → ${money(scene, held)}.`,
      meaning: { kind: 'payment', owner, amount: held - had, reason: 'a count of the purse' },
    });
    return 'the change to the purse';
  },
};

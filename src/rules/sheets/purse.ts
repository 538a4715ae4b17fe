import type { Campaign } from '../../model/campaign';
import { nextOrder } from '../../model/campaign';
import type { Item, Supply } from '../../model/party/creature';
import { STORES } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { ONE, sum } from '../../model/values';
import { amount } from '../../model/words';
import type { Draft } from '../engine/draft';
import type { Handlers } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { doDeed, onItem, setItem } from './deeds';
import { present } from './members';
import { newSupply } from './presets';

// Money (C12). A purse is an item, so it is carried, left, lost and exchanged between phones like any other.

export function isPurse({ id }: Item): boolean {
  return id.endsWith('.purse');
}

export function inPurse({ items }: Campaign, owner: Id): number {
  const purse = items[`${owner}.purse`];
  return purse?.owner === owner ? purse.amount : 0;
}

/** Whose purse pays: the party's, or on a player's phone their own. */
export function payer({ player }: Campaign): Id {
  return player.character ?? STORES;
}

export function money({ settings }: Campaign, thousandths: number): string {
  return `${amount(thousandths)} ${settings.coin}`;
}

/** To the hundredth of a coin, upwards. */
export function priceOfSupplies({ settings }: Campaign, amounts: readonly [Supply, number][]): number {
  return 10 * Math.ceil(sum(amounts.map(([supply, some]) => some * settings.prices[supply])) / ONE / 10);
}

/** A day's board for everyone who lives on supplies. */
export function boardPrice(campaign: Campaign): number {
  return sum(present(campaign).map(({ kind, keep }) => (keep === 'supplies' ? campaign.settings.prices[kind] : 0)));
}

/** Someone's purse, which is an empty one until there is money in it. */
function purseOf(draft: Draft, owner: Id): ReturnType<typeof onItem> {
  const { items, settings } = draft.scene;
  const id = `${owner}.purse`;
  const held = items[id];
  if (held && held.owner !== owner) {
    doDeed(draft, { does: 'count', ...onItem(draft, held), to: 0 });
    setItem(draft, held, { owner });
  }
  const empty = newSupply(rulesOf(draft.scene), id, owner, 'food', 0);
  return onItem(draft, { ...empty, order: nextOrder(items), kind: 'gear', name: 'Purse', unit: settings.coin });
}

/** A purse never goes below nothing. Returns what it paid. */
export function payFor(draft: Draft, what: string, price: number): number {
  const { scene } = draft;
  const held = inPurse(scene, payer(scene));
  if (!scene.settings.purse || price === 0) return 0;
  const paid = Math.min(held, price);
  if (paid < price)
    draft.object('warning', 'C12', `That costs ${money(scene, price)}, and the purse holds ${money(scene, held)}.`);
  doDeed(draft, { does: 'add', ...purseOf(draft, payer(scene)), amount: 0 - paid });
  const rest = paid < price ? `${money(scene, price - paid)} is still owed` : `${money(scene, held - paid)} is left`;
  draft.tell({ topic: 'supplies', text: `Paid ${money(scene, paid)} for ${what}: ${rest}.`, rules: ['C12'] });
  return paid;
}

/** What is taken off a bill goes first against what is still owed on it. Only money that was paid comes back. */
export function takeOffBill(draft: Draft, what: string, off: number, owed: number): void {
  const { scene } = draft;
  if (off > owed) doDeed(draft, { does: 'add', ...purseOf(draft, payer(scene)), amount: off - owed });
  const text =
    off > owed
      ? `${money(scene, off - owed)} comes back for ${what}${owed > 0 ? ', and nothing is owed' : ''}.`
      : `${money(scene, off)} comes off the bill for ${what}: ${off < owed ? `${money(scene, owed - off)} is still` : 'nothing is'} owed.`;
  draft.tell({ topic: 'supplies', text, rules: ['C12'] });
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
    const holder = owner === STORES ? 'The party' : scene.creatures[owner]?.name;
    if (!holder) return draft.reject('That creature is no longer in the campaign.');
    if (scene.items[`${owner}.purse`]?.amount && scene.items[`${owner}.purse`]?.owner !== owner)
      return draft.reject('That purse is being carried by someone else, or was left behind.');
    const had = inPurse(scene, owner);
    doDeed(draft, { does: 'count', ...purseOf(draft, owner), to: held, byHand: true });
    draft.tell({
      topic: 'override',
      text: `${holder}'s purse: ${amount(had)} → ${money(scene, held)}.`,
    });
    return 'the change to the purse';
  },
};

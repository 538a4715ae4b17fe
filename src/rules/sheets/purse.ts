import type { Campaign } from '../../model/campaign';
import { nextOrder } from '../../model/campaign';
import { STORES, type Supply } from '../../model/party/creature';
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

export function inPurse({ items }: Campaign, owner: Id): number {
  const purse = items[`${owner}.purse`];
  return purse?.owner === owner ? purse.amount : 0;
}

/** Whose purse pays: the party's, or on a player's phone their own. */
export function payer({ player }: Campaign): Id {
  return player.character ?? STORES;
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

/** The one way that money changes hands. An amount below zero is paid out, and may leave the purse in debt (C18). */
export function transact(draft: Draft, owner: Id, change: number, reason: string): void {
  const { scene, group } = draft;
  const left = inPurse(scene, owner) + change;
  const who = scene.creatures[owner]?.name ?? 'The party';
  const done = `${who} ${change < 0 ? 'pays' : 'gets'} ${money(scene, Math.abs(change))}${reason && ` for ${reason}`}`;
  const rest = left < 0 ? `${money(scene, -left)} is owed` : `the purse holds ${money(scene, left)}`;
  const meaning = { kind: 'payment', owner, amount: change, reason } as const;
  // The GM's purse may stand otherwise by the time that it hears, so it is told only what was paid.
  const line = { time: group.dawn + group.awake, text: `${done}.`, meaning };
  doDeed(draft, {
    does: 'add',
    ...purseOf(draft, owner),
    amount: change,
    byHand: true,
    ...(scene.about.role === 'player' && { line }),
  });
  draft.tell({ topic: 'supplies', text: `${done}: ${rest}.`, meaning, rules: ['C12'] });
}

/** Pays one of the GM's prices, where money is counted. */
export function payFor(draft: Draft, what: string, price: number): void {
  const { scene } = draft;
  const held = inPurse(scene, payer(scene));
  if (!scene.settings.purse || price === 0) return;
  if (held < price)
    draft.object('warning', 'C12', `That costs ${money(scene, price)}, and the purse holds ${money(scene, held)}.`);
  transact(draft, payer(scene), -price, what);
}

export function takeOffBill(draft: Draft, what: string, off: number): void {
  transact(draft, payer(draft.scene), off, what);
}

/** Why nothing can go into or out of someone's purse, if it cannot. */
export function faultInPurse({ creatures, items }: Campaign, owner: Id): string | null {
  if (owner !== STORES && !creatures[owner]) return 'That creature is no longer in the campaign.';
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
    const holder = scene.creatures[owner]?.name ?? 'The party';
    const had = inPurse(scene, owner);
    doDeed(draft, { does: 'count', ...purseOf(draft, owner), to: held, byHand: true });
    draft.tell({
      topic: 'override',
      text: `${holder}'s purse: ${amount(had)} → ${money(scene, held)}.`,
    });
    return 'the change to the purse';
  },
};

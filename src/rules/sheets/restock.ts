import { storesOf } from '../../model/groups';
import { type Creature, isAnimal, SUPPLIES, type Supply } from '../../model/party/creature';
import { sum } from '../../model/values';
import { count, listed } from '../../model/words';
import type { Draft } from '../engine/draft';
import type { Handlers, Ruleset } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { asOneEvent, doDeed, onItem } from './deeds';
import { fillSkins } from './land';
import { makeUp, provide } from './meals';
import { present } from './members';
import { payFor, priceOfSupplies } from './purse';
import { spareItem } from './sheets';
import { carried, dailyNeed, inStores, measure, ownedBy, shortOf, supplyFor, total } from './stock';

export const MOST_RESTOCK_DAYS = 365;

/** What a creature's own items lack for so many days. Below zero, they hold more than it needs. */
function ownLack({ scene }: Draft, creature: Creature, supply: Supply, days: number): number {
  const need = supply === 'water' ? 'water' : 'food';
  const today = supplyFor(creature, need) === supply ? shortOf(scene, creature, need) : 0;
  const own = ownedBy(carried(scene, supply), creature.id);
  return days * dailyNeed(scene, creature, supply) + today - total(own);
}

/** What companions carry beyond their own needs, as far as anyone may draw on it. */
function surplus(draft: Draft, supply: Supply, days: number): number {
  const { scene } = draft;
  const animals = present(scene).filter(isAnimal);
  // Animals are not watered from the characters' skins, and the characters drink the stores before they borrow.
  const watered = supply === 'water' && animals.some((animal) => dailyNeed(scene, animal, supply) > 0);
  return sum((watered ? animals : present(scene)).map((one) => Math.max(0, -ownLack(draft, one, supply, days))));
}

/**
 * Fills each creature's own items as far as they hold, and puts the rest in the stores. When `sharing`, the stores and
 * companions' surplus count before anything is bought. Returns what was added.
 */
function restock(draft: Draft, supply: Supply, days: number, sharing: boolean): number {
  const before = total(carried(draft.scene, supply));
  const stores = carried(draft.scene, supply).filter((item) => inStores(draft.scene, item));
  let spare = sharing ? total(stores) + surplus(draft, supply, days) : 0;
  const lacking = present(draft.scene).map((creature) => {
    const own = ownedBy(carried(draft.scene, supply), creature.id);
    let lack = Math.max(0, ownLack(draft, creature, supply, days));
    const shared = Math.min(lack, spare);
    spare -= shared;
    lack -= shared;
    for (const item of own.filter(({ foraged }) => !foraged)) {
      const added = Math.min(lack, item.full - item.amount);
      if (added > 0) doDeed(draft, { does: 'fill', ...onItem(draft, item), to: item.amount + added });
      lack -= Math.max(0, added);
    }
    // A player's phone has no stores, so their own pack grows instead.
    if (draft.scene.about.role === 'gm' || lack === 0) return lack;
    const pack = own.find(({ foraged }) => !foraged) ?? spareItem(draft.scene, creature.id, supply);
    const to = (draft.scene.items[pack.id]?.amount ?? 0) + lack;
    doDeed(draft, { does: 'fill', ...onItem(draft, pack), to });
    return 0;
  });
  const rest = sum(lacking) - (sharing ? 0 : total(stores));
  // A boat or a train stays behind when the party walks on, so nothing that is bought goes into one.
  const travels = stores.find(
    ({ owner }) => owner === storesOf(draft.scene) || draft.scene.vehicles[owner]?.kind === 'wagon',
  );
  if (rest > 0)
    doDeed(draft, {
      does: 'add',
      ...onItem(draft, travels ?? spareItem(draft.scene, storesOf(draft.scene), supply)),
      amount: rest,
    });
  return total(carried(draft.scene, supply)) - before;
}

/** Restocks each supply to its own number of days. Returns how much of each was added. */
export function restockAll(draft: Draft, days: Partial<Record<Supply, number>>, sharing = false): [Supply, number][] {
  return SUPPLIES.flatMap((supply): [Supply, number][] => {
    const added = days[supply] ? restock(draft, supply, days[supply], sharing) : 0;
    return added > 0 ? [[supply, added]] : [];
  });
}

export function measures(rules: Ruleset, amounts: readonly [Supply, number][]): string {
  return listed(amounts.map(([supply, added]) => measure(rules, supply, added)));
}

function buy(draft: Draft, days: number | object, each: Partial<Record<Supply, number>>, pay: boolean): string {
  const added = restockAll(draft, each, typeof days !== 'number');
  const bought = measures(rulesOf(draft.scene), added);
  const time = typeof days === 'number' ? count(days, 'day') : 'the journey';
  if (bought === '') return draft.reject(`The party already has enough for ${time}.`);
  draft.tell({ topic: 'supplies', text: `Restocked ${typeof days === 'number' ? 'to' : 'for'} ${time}: ${bought}.` });
  if (pay) payFor(draft, 'supplies', priceOfSupplies(draft.scene, added));
  makeUp(draft, present(draft.scene));
  return 'restocking';
}

declare module '../engine/commands' {
  interface Commands {
    fillWater: object;
    /** `days` is one number for every supply, or one for each. */
    restock: { days: number | Partial<Record<Supply, number>>; water: boolean; pay?: boolean };
  }
}

export const restockHandlers: Handlers = {
  fillWater(draft) {
    if (carried(draft.scene, 'water').length === 0) return draft.reject('Nobody has anything to carry water in.');
    draft.tell({ topic: 'supplies', text: 'The party fills up with water.', rules: ['C4'] });
    // Everyone drinks at the source. What the morning took comes back only as far as the skins hold it.
    provide(draft, ['water'], present(draft.scene), { toTheBrim: true });
    fillSkins(draft);
    return 'filling water';
  },

  restock(draft, { days, water, pay }) {
    const each = typeof days === 'number' ? { food: days, feed: days, ...(water && { water: days }) } : days;
    if (Object.values(each).some((some) => !Number.isInteger(some) || some < 1 || some > MOST_RESTOCK_DAYS))
      return draft.reject(`The days must be a whole number from 1 to ${MOST_RESTOCK_DAYS}.`);
    return asOneEvent(draft, 'restock', () => buy(draft, days, each, pay === true));
  },
};

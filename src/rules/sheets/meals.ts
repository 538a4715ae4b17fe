import { type Campaign, inOrder, itemsOf, leftWith, vehicles } from '../../model/campaign';
import {
  type Creature,
  type Item,
  isAnimal,
  isCharacter,
  type Meal,
  NEEDS,
  type Need,
  STORES,
  type Supply,
} from '../../model/party/creature';
import { MOMENTS, momentOf } from '../../model/party/sheetEvent';
import type { Id } from '../../model/values';
import { sum } from '../../model/values';
import { names } from '../../model/words';
import { type Draft, hasResult } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { newSupply } from './presets';
import { carried, MEAL, mealToday, needToday, shortOf, supplyFor, total } from './stock';
import { freeId, stow } from './stow';

// A creature's meal says what it has paid today, from where, and what it still lacks. Together those are its need (C4).

export const DAYS_SHORT = { food: 'daysHungry', water: 'daysThirsty' } as const;

/** How far a creature reaches past its own items: to the stores; to companions too; or even to a character's water. */
export type Reach = 'stores' | 'companions' | 'anyone';

/** The items of a supply that are where this creature is: with the party, or where it was left. */
function atHand(campaign: Campaign, creature: Creature, supply: Supply): Item[] {
  const left = creature.status === 'present' ? undefined : leftWith(campaign, creature.id);
  if (!left) return carried(campaign, supply);
  return inOrder(campaign.items).filter((item) => item.kind === supply && leftWith(campaign, item.owner) === left);
}

/** What a creature can eat from, in the order that it does. Those further off are looked for only if it gets to them. */
function* larder({ campaign }: Draft, creature: Creature, need: Need, reach: Reach): Generator<Item> {
  const supply = supplyFor(creature, need);
  const usable = (items: Item[]): Item[] =>
    items
      .filter(({ kind, amount }) => kind === supply && amount > 0)
      .sort((a, b) => Number(b.foraged) - Number(a.foraged) || a.order - b.order);
  if (creature.id !== STORES) yield* usable(itemsOf(campaign, creature.id));
  const stored =
    creature.status === 'present'
      ? [STORES, ...vehicles(campaign).map(({ id }) => id)].flatMap((owner) => itemsOf(campaign, owner))
      : atHand(campaign, creature, supply).filter(({ owner }) => !campaign.creatures[owner]);
  yield* usable(stored);
  if (reach === 'stores') return;
  const lends = ({ owner }: Item): boolean => {
    const holder = campaign.creatures[owner];
    if (!holder || owner === creature.id) return false;
    return reach === 'anyone' || !(need === 'water' && isAnimal(creature) && isCharacter(holder));
  };
  yield* usable(atHand(campaign, creature, supply).filter(lends));
}

export function paid({ took }: Meal): number {
  return took.reduce((all, [, taken]) => all + taken, 0);
}

/** The change to a meal as an event. The pack has been changed already. */
function noteMeal(draft: Draft, creature: Creature, need: Need, meal: Meal): void {
  const was = mealToday(draft.campaign, creature, need);
  const took = [...meal.took, ...(was?.took ?? []).map(([item, amount]): [Id, number] => [item, -amount])];
  const isOwn = ([item]: [Id, number]): boolean => draft.campaign.items[item]?.owner === creature.id;
  const outside = sum(took.filter((part) => !isOwn(part)).map(([, amount]) => amount));
  const about = { need, supply: supplyFor(creature, need), outside, short: meal.short };
  const first = !was && { key: draft.key(need, creature.id), at: momentOf(meal.day, MOMENTS.meal) };
  const amount = paid(meal) + meal.short - (was ? paid(was) + was.short : 0);
  // Board covers what is still lacking, and gives nothing back.
  if (meal.covered && !was) draft.events.record(creature.id, { does: 'cover', ...about });
  else if (!was?.covered)
    draft.events.record(creature.id, { does: 'eat', ...about, amount }, first || {}, took.filter(isOwn));
}

export function recordMeal(draft: Draft, id: Id, need: Need, meal: Meal, noted = false): void {
  const creature = draft.creature(id);
  if (draft.records && !noted) noteMeal(draft, creature, need, meal);
  const wasShort = (mealToday(draft.campaign, creature, need)?.short ?? 0) > 0;
  const change = Number(meal.short > 0) - Number(wasShort);
  const field = DAYS_SHORT[need];
  draft.setCreature(id, {
    [MEAL[need]]: meal,
    ...(change !== 0 && { [field]: Math.max(0, creature[field] + change) }),
  });
}

/** On a player's phone: the party's stores, if at the last scan they held this much for each day since. The GM's phone pays. */
function storedAtTable({ campaign, party }: Draft, creature: Creature, need: Need, amount: number): Item | undefined {
  const { table } = campaign.seat;
  if (!table || creature.status !== 'present') return undefined;
  const owners = [STORES, ...table.vehicles.filter(({ lost }) => !lost).map(({ id }) => id)];
  const stores = table.items.filter((item) => item.kind === supplyFor(creature, need) && owners.includes(item.owner));
  const enough = total(stores) >= amount * Math.max(1, party.day - table.party.day);
  return enough ? stores.find((item) => item.amount > 0) : undefined;
}

/** Takes what it can towards a meal, and returns the meal as it then stands. */
export function serve(draft: Draft, creature: Creature, need: Need, meal: Meal, reach: Reach): Meal {
  let { short } = meal;
  const took = [...meal.took];
  for (const item of short > 0 ? larder(draft, creature, need, reach) : []) {
    const taken = Math.min(short, item.amount);
    draft.setItem(item.id, { amount: item.amount - taken });
    took.push([item.id, taken]);
    short -= taken;
    if (short === 0) break;
  }
  const stored = short > 0 && storedAtTable(draft, creature, need, short);
  if (stored) return { day: meal.day, short: 0, took: [...took, [stored.id, short]], covered: meal.covered };
  return { day: meal.day, short, took, covered: meal.covered };
}

/** Puts an amount back in the item that it came from, wherever that now is (C4). Only for a deleted item do the stores get it. */
function giveBack(
  draft: Draft,
  creature: Creature,
  supply: Supply,
  source: Id,
  amount: number,
  toTheBrim: boolean,
): void {
  const { campaign } = draft;
  const item = campaign.items[source];
  const isPlayer = campaign.about.role === 'player';
  if (item?.kind === supply) {
    const back = toTheBrim ? Math.min(item.amount + amount, item.full) : item.amount + amount;
    draft.setItem(source, { amount: back, ...(back > item.full && { full: back }) });
    // On a player's phone an unknown source is the party's, which only the GM's phone can repay.
  } else if (!toTheBrim && !(isPlayer && campaign.seat.table && !campaign.items[source])) {
    const owner = isPlayer || creature.status !== 'present' ? creature.id : STORES;
    stow(draft, newSupply(rulesOf(draft.campaign), freeId(draft, owner, supply, supply), owner, supply, 0), amount);
  }
}

/** Gives back so much of a meal, the last taken first, and returns the meal as it then stands. */
export function refund(
  draft: Draft,
  creature: Creature,
  need: Need,
  meal: Meal,
  amount: number,
  toTheBrim = false,
): Meal {
  let left = amount;
  const took = [...meal.took].reverse().flatMap(([source, taken]): Meal['took'] => {
    const back = Math.min(left, taken);
    left -= back;
    if (back > 0) giveBack(draft, creature, supplyFor(creature, need), source, back, toTheBrim);
    return back < taken ? [[source, taken - back]] : [];
  });
  return { ...meal, took: took.reverse() };
}

/** Food or water that turns up later in the day makes up the shortfall (S29). */
export function makeUp(draft: Draft, who: readonly Creature[], reach: Reach = 'stores'): void {
  for (const need of NEEDS) {
    const helped: Creature[] = [];
    for (const { id } of who) {
      const creature = draft.creature(id);
      const meal = mealToday(draft.campaign, creature, need);
      if (!meal || shortOf(draft.campaign, creature, need) === 0) continue;
      const served = serve(draft, creature, need, meal, reach);
      if (served.short < meal.short) recordMeal(draft, id, need, served);
      if (served.short === 0) helped.push(creature);
    }
    if (helped.length > 0) {
      draft.tell({ topic: 'supplies', text: `Today's ${need} is made up for ${names(helped)}.`, rules: ['C4'] });
    }
  }
}

/** Covers the day, and gives back what the morning took (C4). */
export function provide(
  draft: Draft,
  needs: readonly Need[],
  who: readonly Creature[],
  { byParty = false, toTheBrim = false } = {},
): void {
  for (const need of needs) {
    for (const { id } of who) {
      const meal = mealToday(draft.campaign, draft.creature(id), need);
      const first = draft.key(need, id);
      const key = meal || hasResult(draft.campaign, first) ? draft.nextKey(`${need}-found`, id) : first;
      draft.once(key, () => {
        const { items, about } = draft.campaign;
        const outside = sum((meal?.took ?? []).map(([item, amount]) => (items[item]?.owner === id ? 0 : -amount)));
        const how = { ...(byParty && about.role === 'player' && { byParty }), ...(toTheBrim && { toTheBrim }) };
        draft.events.record(id, {
          does: 'cover',
          need,
          supply: supplyFor(draft.creature(id), need),
          outside,
          short: 0,
          ...how,
        });
        if (meal) refund(draft, draft.creature(id), need, meal, paid(meal), toTheBrim);
        recordMeal(
          draft,
          id,
          need,
          { day: draft.party.day, short: 0, took: [], covered: true, ...(byParty && { byParty }) },
          true,
        );
      });
    }
  }
}

/** Takes from the party's stores what a player's phone says that the party gave. */
export function chargeParty(draft: Draft, who: readonly Creature[]): void {
  for (const need of NEEDS) {
    for (const creature of who.filter((fed) => mealToday(draft.campaign, fed, need)?.byParty)) {
      const short = needToday(draft.campaign, creature, need);
      const meal = { day: draft.party.day, short, took: [], covered: false };
      recordMeal(draft, creature.id, need, serve(draft, { ...creature, id: STORES }, need, meal, 'companions'));
    }
  }
}

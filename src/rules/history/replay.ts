import type { Campaign } from '../../model/campaign';
import { itemsOf } from '../../model/campaign';
import type { Creature, Meal, Need, Supply } from '../../model/party/creature';
import { NEEDS } from '../../model/party/creature';
import type { Deed, Held, MealState, SheetEvent, SheetState } from '../../model/party/sheetEvent';
import { dayOf } from '../../model/party/sheetEvent';
import type { Id } from '../../model/values';
import { LIMITS, ONE, sum } from '../../model/values';
import { MEAL } from '../sheets/stock';

// Works a sheet out from its events.

const NO_MEAL: MealState = { owing: 0, took: [], given: 0, used: 0, covered: false, byParty: false };

export function heldOf({ kind, full, foraged, order }: Held): Held {
  return { kind, full, foraged, order };
}

/** A creature's sheet as it stands, as the state that later events start from. */
export function stateOf(campaign: Campaign, creature: Creature): SheetState {
  const pack = Object.fromEntries(
    itemsOf(campaign, creature.id).map((item) => [item.id, { ...heldOf(item), amount: item.amount }]),
  );
  const meals = NEEDS.flatMap((need): [string, MealState][] => {
    const meal = creature[MEAL[need]];
    if (!meal) return [];
    const given = sum(meal.took.map(([item, amount]) => (item in pack ? 0 : amount)));
    const took = meal.took.filter(([item]) => item in pack);
    return [
      [`${meal.day}/${need}`, { owing: meal.short, took, given, used: given, covered: meal.covered, byParty: false }],
    ];
  });
  return {
    strain: creature.strain,
    exhausted: creature.exhausted,
    pack,
    meals: Object.fromEntries(meals),
    over: [],
    parted: {},
  };
}

function holding(state: SheetState, item: Id, amount: (now: number, full: number) => number): SheetState {
  const held = state.pack[item];
  if (!held) return state;
  const to = Math.max(0, Math.min(LIMITS.amount * ONE, amount(held.amount, held.full)));
  return { ...state, pack: { ...state.pack, [item]: { ...held, amount: to, full: Math.max(to, held.full) } } };
}

/** Puts so much of what a meal took back in the pack, the last taken first. */
function givingBack(state: SheetState, meal: MealState, amount: number, toTheBrim = false): [SheetState, MealState] {
  let [next, left] = [state, amount];
  const took = [...meal.took].reverse().flatMap(([item, taken]): MealState['took'] => {
    const back = Math.min(left, taken);
    left -= back;
    next = holding(next, item, (now, full) => (toTheBrim ? Math.min(full, now + back) : now + back));
    return back < taken ? [[item, taken - back]] : [];
  });
  return [next, { ...meal, took: took.reverse() }];
}

/** Pays what is owing: from the pack, foraged food first, and then with what came from outside it. */
function paying(state: SheetState, meal: MealState, supply: Supply): [SheetState, MealState] {
  let [next, { owing, took }] = [state, meal];
  const own =
    meal.byParty || owing <= 0
      ? []
      : Object.entries(state.pack).filter(([, { kind, amount }]) => kind === supply && amount > 0);
  for (const [item, { amount }] of own.sort(
    ([, a], [, b]) => Number(b.foraged) - Number(a.foraged) || a.order - b.order,
  )) {
    const taken = Math.min(owing, amount);
    if (taken > 0)
      [next, owing, took] = [holding(next, item, () => amount - taken), owing - taken, [...took, [item, taken]]];
  }
  const used = Math.max(0, Math.min(owing, meal.given - meal.used));
  return [next, { ...meal, owing: owing - used, took, used: meal.used + used }];
}

function afterMeal(state: SheetState, day: number, deed: Extract<Deed, { need: Need }>): SheetState {
  const key = `${day}/${deed.need}`;
  const was = state.meals[key] ?? NO_MEAL;
  // A refund to an item that has since left the pack is told as going outside, though nothing came from there.
  let [next, meal] = [state, { ...was, given: Math.max(0, was.given + deed.outside) }];
  if (deed.does === 'cover') {
    const paid = sum(was.took.map(([, amount]) => amount));
    [next, meal] = givingBack(state, meal, paid, deed.toTheBrim);
    const byParty = deed.byParty === true && !(was.covered && deed.outside === 0);
    meal = byParty
      ? { ...meal, owing: was.owing + paid, covered: false, byParty }
      : { ...meal, owing: 0, used: 0, covered: true, byParty };
  } else if (!was.covered) {
    const spare = Math.max(0, -deed.amount - was.owing);
    const unused = Math.min(spare, was.used);
    [next, meal] = givingBack(
      state,
      { ...meal, owing: Math.max(0, was.owing + deed.amount), used: was.used - unused },
      spare - unused,
    );
  }
  [next, meal] = paying(next, meal, deed.supply);
  return { ...next, meals: { ...next.meals, [key]: meal } };
}

function afterRest(state: SheetState, day: number, rest: Extract<Deed, { does: 'rest' }>): SheetState {
  const unfed = rest.needs.some((need) => state.meals[`${day}/${need}`]?.owing);
  if (unfed || state.exhausted >= (rest.deadAt ?? Number.POSITIVE_INFINITY)) return state;
  const strain = { all: 0, half: Math.floor(state.strain / 2), none: state.strain }[rest.strain];
  return { ...state, strain, exhausted: Math.max(0, state.exhausted - rest.exhausted) };
}

export function after(state: SheetState, event: Pick<SheetEvent, 'deed' | 'at' | 'key'>): SheetState {
  const { deed } = event;
  switch (deed.does) {
    case 'nothing':
      return state;
    case 'strain':
      return state.strain < deed.max
        ? { ...state, strain: state.strain + 1 }
        : { ...state, over: [...state.over, event.key ?? 'none'] };
    case 'exhaust':
      return deed.over && !state.over.includes(deed.over)
        ? state
        : { ...state, exhausted: Math.min(LIMITS.track, state.exhausted + deed.by) };
    case 'recover':
      return { ...state, strain: Math.max(0, state.strain - deed.amount) };
    case 'rest':
      return afterRest(state, dayOf(event), deed);
    case 'mark':
      return { ...state, [deed.track]: deed.to };
    case 'eat':
    case 'cover':
      return afterMeal(state, dayOf(event), deed);
    case 'add': {
      const gained =
        deed.held && !state.pack[deed.item]
          ? { ...state, pack: { ...state.pack, [deed.item]: { ...deed.held, amount: 0 } } }
          : state;
      return holding(gained, deed.item, (now) => now + deed.amount);
    }
    case 'stock':
      return holding(state, deed.item, (now) => Math.max(now, deed.to));
    case 'count':
      return holding(state, deed.item, () => deed.to);
    case 'refit': {
      const held = state.pack[deed.item];
      return held ? { ...state, pack: { ...state.pack, [deed.item]: { ...deed.held, amount: held.amount } } } : state;
    }
    case 'part': {
      const { [deed.item]: held, ...pack } = state.pack;
      const more = (state.parted[deed.item] ?? 0) + (held ? held.amount - deed.amount : 0);
      return { ...state, pack, parted: more ? { ...state.parted, [deed.item]: more } : state.parted };
    }
  }
}

export interface History {
  base: SheetState;
  events: readonly SheetEvent[];
}

export function replayed({ base, events }: History): SheetState {
  return events.reduce(after, base);
}

const read = new WeakMap<object, History & { state: SheetState }>();

/** A creature's history, and the state that it comes to. One that has none starts from its sheet as it stands. */
export function historyOf(campaign: Campaign, creature: Creature): History & { state: SheetState } {
  const page = campaign.history[creature.id];
  if (!page?.base) return { base: stateOf(campaign, creature), events: [], state: stateOf(campaign, creature) };
  if (!read.has(page)) {
    const { base, ...cells } = page;
    const history = {
      base: base as SheetState,
      events: (Object.values(cells) as SheetEvent[]).sort((a, b) => (a.order ?? 0) - (b.order ?? 0)),
    };
    read.set(page, { ...history, state: replayed(history) });
  }
  return read.get(page) as History & { state: SheetState };
}

/** A day's meal as a sheet writes it. What the party is to pay counts as covered. */
export function mealOf({ meals }: SheetState, day: number, need: Need): Meal {
  const { owing, took, covered, byParty } = meals[`${day}/${need}`] ?? NO_MEAL;
  return { day, short: byParty ? 0 : owing, took, covered: covered || byParty };
}

import { inOrder, present } from '../../model/campaign';
import {
  type Creature,
  type Item,
  isAnimal,
  isCharacter,
  type Meal,
  NEEDS,
  type Need,
  STORES,
  SUPPLIES,
  type Supply,
} from '../../model/creature';
import type { Id } from '../../model/values';
import { listed, names } from '../../model/words';
import { outOfTurn } from '../day/clock';
import { nextOfMorning } from '../day/weather';
import type { Draft } from '../engine/draft';
import type { Handlers } from '../engine/ruleset';
import { carried, inStores, MEAL, mealToday, measure, needToday, shortOf, supplyFor } from './stock';

const DAYS_SHORT = { food: 'daysHungry', water: 'daysThirsty' } as const;

/** How far a creature reaches past its own items: to the stores; to companions too; or even to a character's water. */
type Reach = 'stores' | 'companions' | 'anyone';

function larder(draft: Draft, creature: Creature, need: Need, reach: Reach): Item[] {
  const { campaign } = draft;
  const rank = (item: Item): number => {
    if (item.owner === creature.id) return 0;
    if (inStores(campaign, item)) return 1;
    const spared = need === 'water' && isAnimal(creature) && campaign.creatures[item.owner]?.kind === 'character';
    return reach === 'anyone' || (reach === 'companions' && !spared) ? 2 : -1;
  };
  return carried(campaign, supplyFor(creature, need))
    .filter((item) => item.amount > 0 && rank(item) >= 0)
    .sort((a, b) => rank(a) - rank(b) || Number(b.foraged) - Number(a.foraged));
}

function record(draft: Draft, id: Id, need: Need, meal: Meal): void {
  const creature = draft.creature(id);
  const wasShort = (mealToday(draft.campaign, creature, need)?.short ?? 0) > 0;
  const change = Number(meal.short > 0) - Number(wasShort);
  const field = DAYS_SHORT[need];
  draft.setCreature(id, {
    [MEAL[need]]: meal,
    ...(change !== 0 && { [field]: Math.max(0, creature[field] + change) }),
  });
}

/** Takes what it can towards a meal, and returns the meal as it then stands. */
function serve(draft: Draft, creature: Creature, need: Need, meal: Meal, reach: Reach): Meal {
  let { short } = meal;
  const took = [...meal.took];
  for (const item of larder(draft, creature, need, reach)) {
    if (short === 0) break;
    const taken = Math.min(short, item.amount);
    draft.setItem(item.id, { amount: item.amount - taken });
    took.push([item.id, taken]);
    short -= taken;
  }
  return { day: meal.day, short, took, covered: meal.covered };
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
      if (served.short < meal.short) record(draft, id, need, served);
      if (served.short === 0) helped.push(creature);
    }
    if (helped.length > 0) {
      draft.tell({ topic: 'supplies', text: `Today's ${need} is made up for ${names(helped)}.`, rules: ['C4'] });
    }
  }
}

function charge(draft: Draft, need: Need, share: boolean, used: Record<Supply, number>): void {
  const { day } = draft.party;
  const all = present(draft.campaign).filter((creature) => !mealToday(draft.campaign, creature, need));
  // Characters come to the stores before animals do, and nobody borrows until everyone has had their own.
  const eaters = [...all.filter(isCharacter), ...all.filter(isAnimal)].filter(
    (creature) =>
      draft.rules.charges(draft.party.phase, creature, need) &&
      needToday(draft.campaign, draft.rules, creature, need) > 0,
  );
  const meals = new Map<Id, Meal>();
  for (const creature of eaters) {
    const short = needToday(draft.campaign, draft.rules, creature, need);
    draft.once(draft.key(need, creature.id), () => {
      meals.set(creature.id, serve(draft, creature, need, { day, short, took: [], covered: false }, 'stores'));
    });
  }
  for (const creature of eaters) {
    const first = meals.get(creature.id);
    if (!first) continue;
    draft.under(draft.key(need, creature.id), () => {
      const meal = share && first.short > 0 ? serve(draft, creature, need, first, 'companions') : first;
      record(draft, creature.id, need, meal);
      for (const [, taken] of meal.took) used[supplyFor(creature, need)] += taken;
    });
  }
}

export function eat(draft: Draft, share: boolean): void {
  const lacking = (need: Need): Id[] =>
    present(draft.campaign)
      .filter((creature) => shortOf(draft.campaign, creature, need) > 0)
      .map(({ id }) => id);
  const lacked = { food: lacking('food'), water: lacking('water') };
  const used = { food: 0, water: 0, feed: 0 };
  const held = draft.records ? inOrder(draft.campaign.items).filter(({ amount }) => amount > 0) : [];
  for (const need of NEEDS) charge(draft, need, share, used);
  const spent = SUPPLIES.filter((supply) => used[supply] > 0).map((supply) =>
    measure(draft.rules, supply, used[supply]),
  );
  const rules = draft.rules.cites.supplies;
  if (spent.length > 0) draft.tell({ topic: 'supplies', text: `The day's supplies: ${listed(spent)}.`, rules });
  const emptied = held
    .filter(({ id }) => draft.campaign.items[id]?.amount === 0)
    .map(({ owner, name }) => {
      const holder = draft.campaign.creatures[owner];
      return holder ? `${holder.name}'s ${name}` : `the party's ${name}`;
    });
  if (emptied.length > 0) draft.tell({ topic: 'supplies', text: `Now empty: ${listed(emptied)}.`, rules });
  for (const need of NEEDS) {
    const short = lacking(need)
      .filter((id) => !lacked[need].includes(id))
      .map((id) => draft.creature(id));
    if (short.length > 0) draft.tell({ topic: 'harm', text: `Short of ${need}: ${names(short)}.`, rules });
  }
  draft.rules.afterMeal?.(draft);
  nextOfMorning(draft);
}

/** Covers the day, and gives back what the morning took (C4). */
export function provide(draft: Draft, needs: readonly Need[], who: readonly Creature[], byParty = false): void {
  for (const need of needs) {
    for (const { id } of who) {
      const cover = (): void => {
        for (const [source, taken] of mealToday(draft.campaign, draft.creature(id), need)?.took ?? []) {
          const item = draft.campaign.items[source];
          // An item filled since the morning has no room to take it back.
          if (item) draft.setItem(source, { amount: Math.min(item.amount + taken, Math.max(item.amount, item.full)) });
        }
        record(draft, id, need, {
          day: draft.party.day,
          short: 0,
          took: [],
          covered: true,
          ...(byParty && { byParty }),
        });
      };
      if (mealToday(draft.campaign, draft.creature(id), need)) draft.once(draft.nextKey(`${need}-found`, id), cover);
      else draft.once(draft.key(need, id), cover);
    }
  }
}

/** Takes from the party's stores what a player's phone says that the party gave. */
export function chargeParty(draft: Draft, who: readonly Creature[]): void {
  for (const need of NEEDS) {
    for (const creature of who.filter((fed) => mealToday(draft.campaign, fed, need)?.byParty)) {
      const meal = {
        day: draft.party.day,
        short: needToday(draft.campaign, draft.rules, creature, need),
        took: [],
        covered: false,
      };
      record(draft, creature.id, need, serve(draft, { ...creature, id: STORES }, need, meal, 'companions'));
    }
  }
}

function named(draft: Draft, ids: readonly Id[]): Creature[] {
  return present(draft.campaign).filter((creature) => ids.includes(creature.id));
}

export const mealHandlers: Handlers = {
  eat(draft, { share }) {
    if (outOfTurn(draft, ['rations', 'supplies'])) return '';
    eat(draft, share);
    return "the day's supplies";
  },

  provide(draft, { needs, who }) {
    const creatures = named(draft, who);
    if (creatures.length === 0) return draft.reject('There is nobody to provide for.');
    provide(draft, needs, creatures);
    const what = listed(needs.map((need) => (need === 'food' && creatures.every(isAnimal) ? 'grazing' : need)));
    const whom =
      creatures.length > 2 && creatures.length === present(draft.campaign).length ? 'everyone' : names(creatures);
    draft.tell({ topic: 'supplies', text: `Today's ${what} is found for ${whom}.`, rules: ['C4'] });
    return `finding ${what}`;
  },

  fedByParty(draft) {
    const { campaign } = draft;
    for (const need of NEEDS) {
      const unpaid = present(campaign).filter((creature) => {
        const meal = mealToday(campaign, creature, need);
        return (
          needToday(campaign, draft.rules, creature, need) > 0 &&
          (!meal || meal.short > 0 || meal.took.some(([item]) => item in campaign.items))
        );
      });
      provide(draft, [need], unpaid, true);
    }
    if (draft.campaign === campaign) return draft.reject("Today's food and water are already covered.");
    draft.tell({ topic: 'supplies', text: 'Fed by the party today.', rules: ['C4'] });
    if (draft.party.phase === 'rations' || draft.party.phase === 'supplies') nextOfMorning(draft);
    return 'being fed by the party';
  },

  share(draft, { who }) {
    makeUp(draft, named(draft, who), 'anyone');
    return draft.campaign === draft.before ? draft.reject('Nobody carries what is missing.') : 'sharing supplies';
  },
};

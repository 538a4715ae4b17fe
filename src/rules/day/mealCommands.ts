import { type Creature, isAnimal, NEEDS, type Need } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { listed, names } from '../../model/words';
import type { Draft } from '../engine/draft';
import { isMealtime } from '../engine/phases';
import type { Handlers } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { settleMeals } from '../sheets/dailyNeed';
import { drinkAndGraze } from '../sheets/land';
import { makeUp, provide, serve } from '../sheets/meals';
import { present } from '../sheets/members';
import { mealToday, needToday, shortfall } from '../sheets/stock';
import { outOfTurn } from '../travel/clock';
import { nextOfMorning } from './weather';

function named(draft: Draft, ids: readonly Id[]): Creature[] {
  return present(draft.scene).filter((creature) => ids.includes(creature.id));
}

export function eat(draft: Draft, share: boolean): void {
  nextOfMorning(draft);
  drinkAndGraze(draft);
  settleMeals(draft, { share });
  rulesOf(draft.scene).supplies.afterMeal?.(
    draft,
    present(draft.scene).map(({ id }) => id),
  );
}

declare module '../engine/commands' {
  interface Commands {
    eat: { share: boolean };
    provide: { needs: Need[]; who: Id[] };
    /** Without `who`, it is everyone on this phone. */
    fedByParty: { who?: Id[] };
    share: { who: Id[] };
  }
}

export const mealHandlers: Handlers = {
  eat(draft, { share }) {
    if (outOfTurn(draft, isMealtime(draft.scene))) return '';
    eat(draft, share);
    return "the day's supplies";
  },

  provide(draft, { needs, who }) {
    const creatures = named(draft, who);
    if (creatures.length === 0) return draft.reject('There is nobody to provide for.');
    provide(draft, needs, creatures);
    const what = listed(needs.map((need) => (need === 'food' && creatures.every(isAnimal) ? 'grazing' : need)));
    const whom =
      creatures.length > 2 && creatures.length === present(draft.scene).length ? 'everyone' : names(creatures);
    draft.tell({ topic: 'supplies', text: `Today's ${what} is found for ${whom}.`, rules: ['C4'] });
    return `finding ${what}`;
  },

  fedByParty(draft, { who }) {
    const { scene } = draft;
    for (const need of NEEDS)
      for (const creature of who ? named(draft, who) : present(scene)) {
        const [meal, amount] = [mealToday(scene, creature, need), needToday(scene, creature, need)];
        const isPaid = meal?.short === 0 && !meal.took.some(([item]) => scene.items[item]?.owner === creature.id);
        if (amount === 0 || isPaid || meal?.covered) continue;
        if (!meal) serve(draft, creature.id, need, 'stores', { amount });
        serve(draft, creature.id, need, 'companions', { byParty: true });
      }
    if (draft.writes === 0) return draft.reject("Today's food and water are already covered.");
    draft.tell({ topic: 'supplies', text: 'Fed by the party today.', rules: ['C4'] });
    if (isMealtime(draft.scene)) nextOfMorning(draft);
    return 'being fed by the party';
  },

  share(draft, { who }) {
    const lacking = shortfall(draft.scene);
    makeUp(draft, named(draft, who), 'anyone');
    return shortfall(draft.scene) < lacking ? 'sharing supplies' : draft.reject('Nobody carries what is missing.');
  },
};

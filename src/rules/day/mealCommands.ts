import { present } from '../../model/campaign';
import { type Creature, isAnimal, NEEDS, type Need } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { listed, names } from '../../model/words';
import type { Draft } from '../engine/draft';
import { isMealtime, phaseNow } from '../engine/phases';
import type { Handlers } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { makeWayFor } from '../history/keep';
import { settleMeals } from '../sheets/dailyNeed';
import { drinkAndGraze } from '../sheets/land';
import { makeUp, provide } from '../sheets/meals';
import { mealToday, needToday } from '../sheets/stock';
import { outOfTurn } from '../travel/clock';
import { nextOfMorning } from './weather';

function named(draft: Draft, ids: readonly Id[]): Creature[] {
  return present(draft.campaign).filter((creature) => ids.includes(creature.id));
}

export function eat(draft: Draft, share: boolean): void {
  const { charges } = phaseNow(draft.campaign);
  makeWayFor(draft, 'eat', (creature) => NEEDS.filter((need) => charges?.(creature, need)));
  nextOfMorning(draft);
  drinkAndGraze(draft);
  settleMeals(draft, { share });
  rulesOf(draft.campaign).afterMeal?.(
    draft,
    present(draft.campaign).map(({ id }) => id),
  );
}

declare module '../engine/commands' {
  interface Commands {
    eat: { share: boolean };
    provide: { needs: Need[]; who: Id[] };
    fedByParty: object;
    share: { who: Id[] };
  }
}

export const mealHandlers: Handlers = {
  eat(draft, { share }) {
    if (outOfTurn(draft, isMealtime(draft.campaign))) return '';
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
          needToday(campaign, creature, need) > 0 &&
          (!meal || meal.short > 0 || meal.took.some(([item]) => item in campaign.items))
        );
      });
      provide(draft, [need], unpaid, { byParty: true });
    }
    if (draft.writes === 0) return draft.reject("Today's food and water are already covered.");
    draft.tell({ topic: 'supplies', text: 'Fed by the party today.', rules: ['C4'] });
    if (isMealtime(draft.campaign)) nextOfMorning(draft);
    return 'being fed by the party';
  },

  share(draft, { who }) {
    makeUp(draft, named(draft, who), 'anyone');
    return draft.writes === 0 ? draft.reject('Nobody carries what is missing.') : 'sharing supplies';
  },
};

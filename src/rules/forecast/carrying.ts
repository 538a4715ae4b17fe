import { sum } from '../../model/values';
import { rulesOf } from '../engine/ruleset';
import { present } from '../sheets/members';
import { MULE, newAnimal } from '../sheets/presets';
import { carried, dailyNeed, total } from '../sheets/stock';
import { partyLoad, poundsOf } from '../travel/load';
import type { Plan } from './plan';
import type { ShoppingList } from './verdict';

export interface Carrying {
  /** What the party would carry beyond its capacity. Zero when it all fits. */
  over: number;
  /** The mules that would make up for it, or null when a mule's own feed and water would outweigh what it bears. */
  mules: number | null;
  /** The pounds of water beyond what the journey's longest dry stretch needs, with a day in hand. */
  spareWater: number;
}

/** The longest run of days on which the land does not give this, and for which it must therefore be carried. */
function daysCarried({ days }: Plan, supply: 'water' | 'feed'): number {
  let [run, most] = [0, 0];
  for (const { offers } of days) {
    const given = supply === 'feed' ? offers.includes('grazing') : offers.includes('water') || offers.includes('fresh');
    run = supply === 'water' && offers.includes('fresh') ? 0 : run + Number(!given);
    most = Math.max(most, run);
  }
  return most;
}

/** Whether the party can carry its shopping, and how many more pack animals it would take, counting their own keep (C12). */
export function carrying(plan: Plan, { after, days }: ShoppingList): Carrying {
  const rules = rulesOf(after);
  const { pounds, capacity } = partyLoad(after);
  const over = Math.max(0, pounds - capacity);
  const mule = newAnimal('mule', MULE);
  const keep = (['feed', 'water'] as const).map((supply) => {
    const carriedFor = Math.max(days[supply] ?? 0, daysCarried(plan, supply) + 1);
    return poundsOf(rules, supply, carriedFor * dailyNeed(after, mule, supply));
  });
  const bears = (mule.capacity ?? 0) - sum(keep);
  const drunk = sum(present(after).map((creature) => dailyNeed(after, creature, 'water')));
  const spare = total(carried(after, 'water')) - drunk * Math.max(days.water ?? 0, daysCarried(plan, 'water') + 1);
  return {
    over,
    spareWater: Math.max(0, Math.floor(poundsOf(rules, 'water', spare))),
    mules: over === 0 ? 0 : bears > 0 ? Math.ceil(over / bears) : null,
  };
}

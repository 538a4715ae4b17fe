import type { Campaign } from '../../model/campaign';
import { SUPPLIES } from '../../model/creature';
import { count, listed } from '../../model/words';
import { preview } from '../engine/decide';
import { rulesOf } from '../engine/rulesets';
import { carried, measure, total } from '../supplies/stock';
import { MOST_DAYS } from './journey';
import { type Odds, within } from './odds';
import type { Plan } from './plan';

/** Bad luck is the worst run in ten. */
const BAD_LUCK = 0.9;

export function typicalDays({ days, runs }: Odds): number | null {
  return within(days, runs, 0.5);
}

export function unluckyDays({ days, runs }: Odds): number | null {
  return within(days, runs, BAD_LUCK);
}

/** "Can we make it?", in one sentence. */
export function verdict(plan: Plan, odds: Odds | null): string {
  if (!plan.arrives)
    return plan.days.at(-1)?.hexes || plan.days.at(-1)?.minutes
      ? `No: it would take more than ${MOST_DAYS} days.`
      : 'No: the party cannot finish this route as it is.';
  const [typical, unlucky] = odds ? [typicalDays(odds), unluckyDays(odds)] : [plan.days.length, plan.days.length];
  const worse = unlucky === null ? ', and may never arrive' : unlucky === typical ? '' : `, ${unlucky} with bad luck`;
  const takes = typical === null ? 'most attempts never arrive' : `it takes ${count(typical, 'day')}${worse}`;
  const [first] = plan.supplies
    .filter(({ shortOn }) => shortOn !== null)
    .sort((a, b) => (a.shortOn ?? 0) - (b.shortOn ?? 0));
  if (first) return `Not on these supplies: ${takes}, and the ${first.supply} runs out on day ${first.shortOn}.`;
  const short = odds ? odds.short / odds.runs : 0;
  if (short >= 0.05)
    return `${short < 0.5 ? 'Probably' : 'Probably not on these supplies'}: ${takes}, with a ${Math.round(100 * short)}% chance of going short.`;
  return `${typical === null ? 'No' : unlucky === null ? 'Perhaps' : 'Yes'}: ${takes}${unlucky === null ? '' : ', with supplies enough'}.`;
}

/** What to buy to cover bad luck and leave a day over. `days` is for the Restock command. */
export function shoppingList(campaign: Campaign, plan: Plan, odds: Odds | null): { days: number; buy: string } {
  const unlucky = odds && unluckyDays(odds) !== null ? within(odds.meals, odds.runs, BAD_LUCK) : null;
  const days = Math.max(plan.days.length, unlucky ?? 0) + 1;
  const { after } = preview(campaign, { type: 'restock', days, water: true });
  const buy = SUPPLIES.flatMap((supply) => {
    const more = total(carried(after, supply)) - total(carried(campaign, supply));
    return more > 0 ? measure(rulesOf(campaign), supply, more) : [];
  });
  return { days, buy: listed(buy) };
}

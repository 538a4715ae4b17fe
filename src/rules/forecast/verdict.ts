import type { Scene } from '../../model/campaign';
import type { Supply } from '../../model/party/creature';
import { SUPPLIES } from '../../model/party/creature';
import { sum } from '../../model/values';
import { count, signed } from '../../model/words';
import { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { MOST_RESTOCK_DAYS, measures, restockAll } from '../sheets/restock';
import { daysLeft } from '../sheets/stock';
import { MOST_DAYS } from './journey';
import { FIRST_RUNS, type Odds, within } from './odds';
import { isBeyondLeader, type Plan } from './plan';

/** Bad luck is the worst run in ten. */
const BAD_LUCK = 0.9;

export function typicalDays({ days, runs }: Odds): number | null {
  return within(days, runs, 0.5);
}

export function unluckyDays({ days, runs }: Odds): number | null {
  return within(days, runs, BAD_LUCK);
}

/** The chances of going short at which the answer changes. */
const [UNLIKELY, EVEN, SURE] = [0.05, 0.5, 0.95];
/** Advice covers more than nine runs in ten, since a few hundred runs only estimate the tenth. */
const COVERED = 0.99;

/** Whether more runs could still change the kind of answer. */
function isInDoubt({ runs, short, died, killed, days }: Odds): boolean {
  const near = (some: number, line: number): boolean =>
    Math.abs(some / runs - line) < 3 * Math.sqrt((line * (1 - line)) / runs);
  return (
    runs < FIRST_RUNS ||
    [UNLIKELY, EVEN, SURE].some((line) => near(short, line)) ||
    [died, killed, runs - sum(days)].some((some) => near(some, UNLIKELY)) ||
    near(sum(days), EVEN)
  );
}

/** What becomes of a supply in a typical run: the day on which it runs out, or else the days of it left. */
export interface Outlook {
  supply: Supply;
  shortOn: number | null;
  left: number;
}

export function outlooks(plan: Plan, { supplies, runs }: Odds): Outlook[] {
  return plan.supplies.map((supply) => {
    const after = within(supplies[supply].shortOn, runs, EVEN);
    const left = within(supplies[supply].left, runs, EVEN) ?? 0;
    return { supply, shortOn: after === null ? null : plan.firstDay + after, left };
  });
}

/** The Navigation Check that is to blame, when a journey drags on far past its plan. */
function lostBecause({ hardest, days, arrives }: Plan, odds: Odds | null): string {
  if (!hardest) return '';
  const { leader, skill, bonus, dc } = hardest;
  if (isBeyondLeader(hardest))
    return ` ${leader} cannot reach DC ${dc} with ${skill} ${signed(bonus)}, so the party keeps getting lost.`;
  const drags =
    arrives && odds && odds.lost / odds.runs >= EVEN && (unluckyDays(odds) ?? Infinity) > 2 * days.length + 1;
  // A journey that is nearly too long anyway owes little of that to its checks.
  return drags && 2 * days.length < MOST_DAYS
    ? ` The danger is getting lost: ${leader} has ${skill} ${signed(bonus)} against DC ${dc}.`
    : '';
}

function answer(plan: Plan, odds: Odds): string {
  const { runs } = odds;
  const percent = (some: number): string => `${Math.round((100 * some) / runs)}%`;
  const [typical, unlucky, never] = [typicalDays(odds), unluckyDays(odds), runs - sum(odds.days)];
  const mayNotArrive = never / runs >= UNLIKELY;
  const worse = mayNotArrive
    ? `, but ${percent(never)} of attempts never arrive`
    : unlucky === typical
      ? ''
      : `, ${unlucky} with bad luck`;
  const takes = typical === null ? 'most attempts never arrive' : `it takes ${count(typical, 'day')}${worse}`;
  if (odds.killed / runs >= UNLIKELY)
    return `Not safely: ${takes}, and the chance that someone dies of exhaustion is ${percent(odds.died)}.`;
  if (typical === null) return `No: ${takes}.`;
  const short = odds.short / runs;
  const [first] = outlooks(plan, odds)
    .filter(({ shortOn }) => shortOn !== null)
    .sort((a, b) => (a.shortOn ?? 0) - (b.shortOn ?? 0));
  if (first && short >= SURE)
    return `Not on these supplies: ${takes}, and the ${first.supply} runs out on day ${first.shortOn}.`;
  if (odds.died / runs >= UNLIKELY)
    return `Not safely: ${takes}${mayNotArrive ? '' : `, and the chance that not everyone arrives is ${percent(odds.died)}`}.`;
  if (short >= UNLIKELY)
    return `${short < EVEN ? 'Probably' : 'Probably not on these supplies'}: ${takes}, and the chance of going short is ${percent(odds.short)}.`;
  return `Yes: ${takes}, with supplies enough.`;
}

/** "Can we make it?", and what most stands in the way, or null while it is not known. `final` says that no more runs will come. */
export function verdict(plan: Plan, odds: Odds | null, final = true): string | null {
  const why = lostBecause(plan, odds);
  if (!plan.arrives) {
    if (why) return `No.${why}`;
    return plan.days.at(-1)?.hexes || plan.days.at(-1)?.minutes
      ? `No: it would take more than ${MOST_DAYS} days.`
      : 'No: the party cannot finish this route as it is.';
  }
  if (!odds || odds.runs < FIRST_RUNS || (!final && isInDoubt(odds))) return null;
  return answer(plan, odds) + why;
}

export interface ShoppingList {
  /** The mild days of each supply to restock to, for those that the party has too little of. */
  days: Partial<Record<Supply, number>>;
  buy: string;
  bought: [Supply, number][];
  /** The campaign with it all in the packs. */
  after: Scene;
  /** The party would very likely get by without it. */
  spare: boolean;
  /** It covers bad luck. Otherwise too many runs never ended, and it covers only those that did. */
  covers: boolean;
}

/** What to buy to cover bad luck and leave a day over. */
export function shoppingList(scene: Scene, { supplies, short, runs, endless }: Odds): ShoppingList {
  const rules = rulesOf(scene);
  const days: ShoppingList['days'] = {};
  let covers = true;
  for (const supply of SUPPLIES) {
    const { needed, shortOn } = supplies[supply];
    const enough = within(needed, sum(needed) + endless, COVERED);
    const wanted = Math.min(MOST_RESTOCK_DAYS, (enough ?? Math.max(0, needed.length - 1)) + 1);
    covers &&= enough !== null && enough < MOST_RESTOCK_DAYS;
    // There can be enough in all, and yet not where those who need it may take it.
    const lacking = (daysLeft(scene, supply) ?? wanted) < wanted || sum(shortOn) / runs >= UNLIKELY;
    if (lacking) days[supply] = wanted;
  }
  const shopping = new Draft(scene, null);
  const bought = restockAll(shopping, days, true);
  return {
    days,
    bought,
    after: shopping.scene,
    buy: measures(rules, bought),
    covers,
    spare: short / runs < UNLIKELY,
  };
}

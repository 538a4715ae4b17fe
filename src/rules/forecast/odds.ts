import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Campaign, present } from '../../model/campaign';
import type { Route } from '../../model/party';
import { type Id, sum } from '../../model/values';
import type { Dice } from '../engine/dice';
import type { Draft } from '../engine/draft';
import { perform } from '../engine/perform';
import { firstDay, isOver, MOST_DAYS, settingOut, shortages, usualCommand } from './journey';
import { Rehearsal } from './rehearsal';

/** For each number, how many runs came to it. */
export type Spread = number[];

export interface Odds {
  runs: number;
  /** Of the runs that arrived. */
  days: Spread;
  encounters: Spread;
  /** Mild days' worth of supplies that a run called for. Extreme weather counts double. */
  meals: Spread;
  /** How many runs got lost at least once, went short, or had an animal give out. */
  lost: number;
  short: number;
  gaveOut: number;
  /** For each creature, how many runs it ended Exhausted. */
  exhausted: Record<Id, number>;
}

export function noOdds(): Odds {
  return { runs: 0, days: [], encounters: [], meals: [], lost: 0, short: 0, gaveOut: 0, exhausted: {} };
}

function count(spread: Spread, number: number): void {
  while (spread.length <= number) spread.push(0);
  spread[number] = (spread[number] ?? 0) + 1;
}

/** Plays one journey to its end or to its last day, pressing the primary button, and adds it to the odds. */
export function tally(odds: Odds, draft: Draft, mostDays: number): void {
  const from = firstDay(draft.campaign);
  const goal = draft.party.route?.stops.at(-1);
  const mishaps = { lost: false, short: false, gaveOut: false };
  let [encounters, meals] = [0, 0];
  const endOfDay = (): void => {
    if (draft.party.day < from) return;
    meals += draft.party.weather?.extreme ? 2 : 1;
    mishaps.short ||= shortages(draft.campaign).length > 0;
  };
  while (!isOver(draft) && draft.party.day < from + mostDays) {
    const command = usualCommand(draft);
    if (command.type === 'stray') mishaps.lost = true;
    else if (command.type === 'encounter') encounters++;
    else if (command.type === 'newDay') endOfDay();
    if (perform(draft, command) === '') break;
    mishaps.gaveOut ||= present(draft.campaign).some(draft.rules.isSpent);
  }
  if (isOver(draft) && draft.party.at?.hex === goal) {
    endOfDay();
    count(odds.days, draft.party.day - from + 1);
  }
  odds.runs++;
  count(odds.encounters, encounters);
  count(odds.meals, meals);
  for (const mishap of ['lost', 'short', 'gaveOut'] as const) odds[mishap] += Number(mishaps[mishap]);
  for (const { id, exhausted } of present(draft.campaign))
    odds.exhausted[id] = (odds.exhausted[id] ?? 0) + Number(exhausted > 0);
}

/** A forecast's dice owe nothing to the campaign's seed, so they give away no roll that is still to come. */
export function ownDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // The first numbers from a small seed are poorly mixed.
  generator.jump();
  return (_key, sides) => uniformInt(generator, 1, sides);
}

/** A run is given up at three times the planned days, and ten more. */
export function capFor(plannedDays: number): number {
  return Math.min(MOST_DAYS, 3 * plannedDays + 10);
}

/** Gives a way to play so many more runs, which returns the odds so far. */
export function forecaster(campaign: Campaign, route: Route, mostDays: number): (runs: number) => Odds {
  const start = settingOut(campaign, route);
  const [odds, dice, paths] = [noOdds(), ownDice(1), new Map()];
  return (runs) => {
    for (let run = 0; run < runs; run++) tally(odds, new Rehearsal(start, dice, paths), mostDays);
    return odds;
  };
}

/** The number that this share of all runs stay within, or null when too few arrive. */
export function within(spread: Spread, runs: number, share: number): number | null {
  let reached = 0;
  const found = spread.findIndex((some) => {
    reached += some;
    return reached >= share * runs;
  });
  return found < 0 ? null : found;
}

export function mean(spread: Spread): number {
  return sum(spread.map((runs, number) => runs * number)) / Math.max(1, sum(spread));
}

/** The most that a share can be off, 19 times in 20. */
export function marginOfError(runs: number): number {
  return 0.98 / Math.sqrt(runs);
}

import { byId, groupOf, type Scene } from '../../model/campaign';
import { storesOf } from '../../model/groups';
import type { Supply } from '../../model/party/creature';
import { type Creature, SUPPLIES, trackOn } from '../../model/party/creature';
import type { Route } from '../../model/party/party';
import { type Id, LIMITS, ONE, sum } from '../../model/values';
import type { Dice } from '../engine/dice';
import { seededDice } from '../engine/dice';
import { rulesOf } from '../engine/ruleset';
import { characters, present } from '../sheets/members';
import { newSupply } from '../sheets/presets';
import { dailyNeed, daysLeft } from '../sheets/stock';
import { tracksOf } from '../sheets/tracks';
import { firstDay, MOST_DAYS, settingOut } from './journey';
import { rehearsals } from './rehearsals';
import type { Run } from './run';

const MOST_DAYS_LEFT = 999;

/** For each number, how many runs came to it. */
export type Spread = number[];

/** Enough for an answer, and as many as are ever played, for each pace. */
export const FIRST_RUNS = 200;
export const MOST_RUNS = 2000;

export interface SupplyOdds {
  /** The day of the journey, from 0, on which a run first went short of it. */
  shortOn: Spread;
  /** Mild days of it left at a run's end. */
  left: Spread;
  /** Mild days of it that would have seen a run through. Only the first runs count, so that advice stays put. */
  needed: Spread;
}

export interface Odds {
  runs: number;
  /** Of the runs that arrived. */
  days: Spread;
  encounters: Spread;
  supplies: Record<Supply, SupplyOdds>;
  /** How many runs got lost at least once, went short, or had an animal give out. */
  lost: number;
  short: number;
  gaveOut: number;
  /** How many runs cost someone their life, or may have; and how many were seen to. */
  died: number;
  killed: number;
  /** How many runs were given up on the way. */
  stopped: number;
  /** How many of the first runs were given up even with plenty, so that no amount is known to be enough for them. */
  endless: number;
  /** For each creature, how many runs it ended Exhausted. */
  exhausted: Record<Id, number>;
}

export function noOdds(): Odds {
  const none = (): SupplyOdds => ({ shortOn: [], left: [], needed: [] });
  const supplies = { food: none(), water: none(), feed: none() };
  return {
    runs: 0,
    days: [],
    encounters: [],
    supplies,
    lost: 0,
    short: 0,
    gaveOut: 0,
    died: 0,
    killed: 0,
    stopped: 0,
    endless: 0,
    exhausted: {},
  };
}

function count(spread: Spread, number: number): void {
  while (spread.length <= number) spread.push(0);
  spread[number] = (spread[number] ?? 0) + 1;
}

/** A run that was stopped counts as the worst case in every figure. */
function tally(odds: Odds, run: Run, before: Scene): void {
  const { stopped, end: scene } = run;
  const killed = characters(scene).length < characters(before).length;
  odds.runs++;
  if (run.days !== null) count(odds.days, run.days);
  count(odds.encounters, run.encounters);
  odds.stopped += Number(stopped);
  odds.lost += Number(stopped || run.lost);
  odds.gaveOut += Number(stopped || run.gaveOut);
  odds.short += Number(stopped || run.shortOn.size > 0);
  odds.killed += Number(killed);
  odds.died += Number(stopped || killed);
  const lastDay = Math.max(0, groupOf(scene).day - firstDay(before));
  for (const supply of SUPPLIES) {
    const { shortOn, left } = odds.supplies[supply];
    const day = run.shortOn.get(supply) ?? (stopped ? lastDay : null);
    if (day !== null) count(shortOn, day);
    count(left, stopped ? 0 : Math.min(MOST_DAYS_LEFT, daysLeft(scene, supply) ?? 0));
  }
  for (const { id } of present(before)) {
    const creature = scene.creatures[id] as Creature;
    const isWorn = tracksOf(scene, creature).some((track) => track.lasting && trackOn(creature, track.id) > 0);
    odds.exhausted[id] = (odds.exhausted[id] ?? 0) + Number(stopped || isWorn);
  }
}

/**
 * A forecast's dice owe nothing to the campaign's seed, so they give away no roll that is still to come. A run has the
 * same weather and finds on the same day of any journey, so a longer one never comes out cheaper.
 */
export function diceOfRun(run: number): Dice {
  return seededDice(`run ${run}`);
}

/** With more in the stores than any journey uses. */
function wellStocked(scene: Scene): Scene {
  const plenty = SUPPLIES.map((supply) =>
    newSupply(rulesOf(scene), `plenty.${supply}`, storesOf(scene), supply, LIMITS.amount * ONE),
  );
  return { ...scene, items: { ...scene.items, ...byId(plenty) } };
}

/** Whether the first runs have all said what they needed. */
export function knowsNeeds({ runs, supplies, endless }: Odds): boolean {
  return sum(supplies.food.needed) + endless >= Math.min(runs, FIRST_RUNS);
}

/**
 * Gives a way to play so many more runs, which returns the odds so far. With `hurry`, what the runs that went short
 * needed waits for a later call.
 */
export function forecaster(scene: Scene, route: Route, mostDays = MOST_DAYS): (runs: number, hurry?: boolean) => Odds {
  const start = settingOut(scene, route);
  const [odds, rehearse, stocked] = [noOdds(), rehearsals(start), wellStocked(start)];
  const lacked: number[] = [];
  const countNeeds = ({ drawn, stopped }: Run): void => {
    odds.endless += Number(stopped);
    for (const supply of stopped ? [] : SUPPLIES) {
      const daily = sum(present(start).map((creature) => dailyNeed(start, creature, supply)));
      count(odds.supplies[supply].needed, daily && Math.ceil(drawn[supply] / daily));
    }
  };
  const playOne = (): void => {
    const run = rehearse(start, diceOfRun(odds.runs), mostDays);
    if (odds.runs < FIRST_RUNS && run.lacked) lacked.push(odds.runs);
    else if (odds.runs < FIRST_RUNS) countNeeds(run);
    tally(odds, run, start);
  };
  return (runs, hurry = false) => {
    for (let run = 0; run < runs; run++) playOne();
    // Going without changes what follows, so what such a run needed is found by playing it again with plenty.
    for (const run of hurry ? [] : lacked.splice(0)) countNeeds(rehearse(stocked, diceOfRun(run), mostDays));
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

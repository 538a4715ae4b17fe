import type { Danger } from '../../model/settings';
import type { Ground } from '../../model/tables';
import { HOUR } from '../../model/values';

// The rules' figures. The engine and the rules reference both read them here. Times are in minutes.

export const FIRST_DAWN = 6 * HOUR;
export const WAKING_DAY = 16 * HOUR;
export const LONG_REST = 8 * HOUR;
export const TRAVEL_DAY = 8 * HOUR;
export const MAKE_CAMP = HOUR;
export const TAKE_A_BREAK = 10;

export const OPEN_HEX = HOUR;
export const WILDERNESS_HEX = 4 * HOUR;
export const OPEN_GROUNDS: readonly Ground[] = ['plains', 'hills'];
export const PORTAGE = HOUR;
export const PACE = { foot: 1, mounted: 2, wagonOnRoad: 1.5, rowed: 2, sail: 3, train: 6 } as const;

export const FIRST_FORCED_HOUR = 9;
export const LAST_FORCED_HOUR = 16;
export const CRITICAL_MARGIN = 10;
export const PREFILLED_MAX_STRAIN = 4;
/** The Exhausted that ends an animal's day. */
export const SPENT = 3;

export function saveDc(hour: number): number {
  return 10 + 2 * (hour - FIRST_FORCED_HOUR);
}

/** Each Take a Break die, with the level at which it starts. */
export const BREAK_DICE = [
  [1, 4],
  [5, 6],
  [9, 8],
  [13, 10],
  [17, 12],
] as const;

/** The chance of an encounter in each effective hour, in percent. */
export const DANGER: Record<Danger, number> = { safe: 0, normal: 2, dangerous: 4, deadly: 8 };

/** Pounds and gallons a day. */
export const DAILY_NEED = { character: { food: 1, water: 1 }, horse: { food: 10, water: 10 } } as const;

export const FORAGE_DC = 10;
export const FORAGE_STEP = 5;

export function forageYield(total: number): number {
  return total < FORAGE_DC ? 0 : 1 + Math.floor((total - FORAGE_DC) / FORAGE_STEP);
}

/** The 5e rules: minutes to enter a Regional hex on foot. Water is entered on foot only by an override. */
export const ENTERING: Record<Ground | 'road', number> = {
  road: HOUR,
  plains: 2 * HOUR,
  hills: 2 * HOUR,
  forest: 4 * HOUR,
  swamp: 4 * HOUR,
  mountains: 8 * HOUR,
  water: 4 * HOUR,
};
export const MILES_A_HEX = { regional: 3, world: 24 } as const;

/** Days for a World hex: leaving the road doubles them, so does forest or mountain, and a horse may halve them. */
export function worldDays(ground: Ground, road: boolean, mounted: boolean): number {
  const rough = ground === 'forest' || ground === 'mountains';
  return ((road ? 1 : 2) * (rough ? 2 : 1)) / (mounted && (road || OPEN_GROUNDS.includes(ground)) ? 2 : 1);
}

export const TRACKLESS_GROUNDS: readonly Ground[] = ['forest', 'swamp', 'mountains'];
export const NAVIGATION_DC = { landmark: 10, usual: 15, alike: 20 } as const;

export function overtimeDc(hours: number): number {
  return 10 + hours - TRAVEL_DAY / HOUR;
}

export const DOWNTIME = 4 * HOUR;
export const CHORE_TAKES = { forage: DOWNTIME, craft: DOWNTIME, scout: 2 * HOUR, other: 2 * HOUR } as const;
/** Days of work that one evening's crafting does. */
export const CRAFT_DAYS = 0.5;

export const DEADLY_EXHAUSTION = 6;
/** From this level on, the app warns before a move. */
export const GRAVE_EXHAUSTION = 5;
/** The 2014 rules: the levels from which checks and saves have disadvantage. */
export const DISADVANTAGE_FROM = { check: 1, save: 3 } as const;
/** The 2024 rules: what each level takes off every d20. */
export const PENALTY_A_LEVEL = 2;

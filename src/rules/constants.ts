import type { Danger } from '../model/settings';
import { HOUR } from '../model/values';
import type { Ground } from '../model/world/tables';

// Figures that both rulesets use. The rules and their reference text both read them here. Times are in minutes.

export const FIRST_DAWN = 6 * HOUR;
export const WAKING_DAY = 16 * HOUR;
export const LONG_REST = 8 * HOUR;
export const TRAVEL_DAY = 8 * HOUR;

export const OPEN_HEX = HOUR;
export const WILDERNESS_HEX = 4 * HOUR;
export const OPEN_GROUNDS: readonly Ground[] = ['plains', 'hills'];
export const PORTAGE = HOUR;
export const PACE = { foot: 1, mounted: 2, wagonOnRoad: 1.5, rowed: 2, sail: 3, train: 6 } as const;

export const PREFILLED_MAX_STRAIN = 4;
/** The chance of an encounter in each effective hour, in percent. */
export const DANGER: Record<Danger, number> = { safe: 0, normal: 2, dangerous: 4, deadly: 8 };

/** Pounds and gallons a day. */
export const DAILY_NEED = { character: { food: 1, water: 1 }, horse: { food: 10, water: 10 } } as const;

export const FORAGE_DC = 10;
export const FORAGE_STEP = 5;

export function forageYield(total: number): number {
  return total < FORAGE_DC ? 0 : 1 + Math.floor((total - FORAGE_DC) / FORAGE_STEP);
}

export const MILES_A_HEX = { regional: 3, world: 24 } as const;

export const TRACKLESS_GROUNDS: readonly Ground[] = ['forest', 'swamp', 'mountains'];
export const NAVIGATION_DC = { landmark: 10, usual: 15, alike: 20 } as const;

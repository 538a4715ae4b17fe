import { HOUR } from '../../../model/values';

// Figures that only the Strain rules use. Times are in minutes.

export const MAKE_CAMP = HOUR;
export const TAKE_A_BREAK = 10;

export const FIRST_FORCED_HOUR = 9;
export const LAST_FORCED_HOUR = 16;
export const CRITICAL_MARGIN = 10;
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

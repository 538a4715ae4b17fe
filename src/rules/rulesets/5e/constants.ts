import type { Settings } from '../../../model/settings';
import { HOUR } from '../../../model/values';
import type { Ground } from '../../../model/world/tables';
import { OPEN_GROUNDS, TRAVEL_DAY } from '../../constants';

// Figures that only the 5e rules use. Times are in minutes.

/** Minutes to enter a Regional hex on foot. Water is entered on foot only by an override. */
export const ENTERING: Record<Ground | 'road', number> = {
  road: HOUR,
  plains: 2 * HOUR,
  hills: 2 * HOUR,
  forest: 4 * HOUR,
  swamp: 4 * HOUR,
  mountains: 8 * HOUR,
  water: 4 * HOUR,
};

/** Days for a World hex: leaving the road doubles them, so does forest or mountain, and a horse may halve them. */
export function worldDays(ground: Ground, road: boolean, mounted: boolean): number {
  const rough = ground === 'forest' || ground === 'mountains';
  return ((road ? 1 : 2) * (rough ? 2 : 1)) / (mounted && (road || OPEN_GROUNDS.includes(ground)) ? 2 : 1);
}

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

const EFFECTS_2014 = [
  'disadvantage on checks',
  'half speed',
  'disadvantage on attacks and saves',
  'half maximum hit points',
  'no speed at all',
];

/** What a level of exhaustion does, in words. Only what touches a d20 is applied by the app (F13). */
export function exhaustionEffects(edition: Settings['exhaustion'], level: number): string[] {
  if (level >= DEADLY_EXHAUSTION) return ['death'];
  if (edition === '2014') return EFFECTS_2014.slice(0, level);
  return level === 0 ? [] : [`−${PENALTY_A_LEVEL * level} on every d20`, `speed ${5 * level} feet less`];
}

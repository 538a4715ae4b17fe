import type { Scene } from '../../model/campaign';
import { ONE } from '../../model/values';
import { amount, duration } from '../../model/words';
import { TRAVEL_DAY } from '../constants';
import { rulesOf } from '../engine/ruleset';

// Words for a hex that takes more than one day to cross.

export function marchDays(minutes: number, inHours = duration): string {
  const days = minutes / TRAVEL_DAY;
  return Number.isInteger(days * 2)
    ? `${amount(days * ONE)} ${days === 1 ? 'day' : 'days'}`
    : days < 1
      ? inHours(minutes)
      : `${days.toFixed(1)} days`;
}

/** "day 2 of 4": the day just marched or, in the morning, the day about to be marched. */
export function crossingProgress({ left, total }: { left: number; total: number }, morning = false): string {
  return `day ${Math.max(1, Math.ceil((total - left + (morning ? Math.min(left, TRAVEL_DAY) : 0)) / TRAVEL_DAY))} of ${Math.ceil(total / TRAVEL_DAY)}`;
}

/** Days on a World map, and on a Regional one hours or the ruleset's own units. */
export function marchTime(scene: Scene, minutes: number, inHours = duration): string {
  if (scene.settings.scale === 'world') return marchDays(minutes, inHours);
  return rulesOf(scene).day.inUnits?.(scene, minutes) ?? inHours(minutes);
}

/** How long a route's days are, such as "8 h". Null for the usual march of a ruleset that counts its own day. */
export function daysMarch(scene: Scene, hours: number): string | null {
  const { ownDay } = rulesOf(scene).travel;
  if (!ownDay) return `${hours} h`;
  const minutes = ownDay.pushed(scene, hours);
  return minutes === null ? null : marchTime(scene, minutes);
}

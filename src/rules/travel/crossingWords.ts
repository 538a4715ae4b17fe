import type { Campaign } from '../../model/campaign';
import { ONE } from '../../model/values';
import { amount, duration } from '../../model/words';
import { TRAVEL_DAY } from '../constants';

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

/** Days on a World map, and hours on a Regional one. */
export function marchTime({ settings }: Campaign, minutes: number, inHours = duration): string {
  return settings.scale === 'world' ? marchDays(minutes, inHours) : inHours(minutes);
}

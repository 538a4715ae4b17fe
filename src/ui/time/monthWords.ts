import { count } from '../../model/words';
import type { Month } from '../../model/world/calendar';

/** "28 days, and 1 more every 4 years, but not every 100, yet every 400" */
export function monthWords({ days, feast, leap }: Month): string {
  const length = (number: number): string => count(number, feast ? 'feast day' : 'day');
  if (!leap) return length(days);
  const rule = leap.every.map(
    (years, at) => [`every ${count(years, 'year')}`, `but not every ${years}`, `yet every ${years}`][at],
  );
  return `${days > 0 ? `${length(days)}, and ${leap.days} more` : length(leap.days)} ${rule.join(', ')}`;
}

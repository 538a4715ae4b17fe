import { count } from '../../model/words';

const DAY_MS = 24 * 60 * 60 * 1000;

/** By the calendar, so that last night is yesterday. */
function daysSince(moment: number): number {
  const midnight = (of: number): number => new Date(of).setHours(0, 0, 0, 0);
  return Math.round((midnight(Date.now()) - midnight(moment)) / DAY_MS);
}

export function ago(moment: number): string {
  const days = daysSince(moment);
  return days <= 0 ? 'today' : days === 1 ? 'yesterday' : `${count(days, 'day')} ago`;
}

export function dateAndTime(moment: number): string {
  return new Date(moment).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** The local date in a form that sorts, for file names. */
export function isoDate(moment: number): string {
  return new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

import { DAY, HOUR, sum } from '../values';
import { type Calendar, dateOf } from './calendar';

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const UNITS = 'min|minute|h|hr|hour|turn|d|day|night|w|wk|week|tenday|fortnight|month|y|yr|year';
const WHEN = new RegExp(
  `^(.*\\S)\\s+(in|after|every|each)\\s+(?:(\\d{1,5})\\s*|(an?|other|${NUMBERS.join('|')})\\s+)?(?:(${UNITS})s?)?\\.?$`,
  'i',
);
const SAME_AS: Record<string, string> = {
  tomorrow: 'in 1 day',
  daily: 'every day',
  weekly: 'every week',
  monthly: 'every month',
  yearly: 'every year',
};
const SHORT_FOR = new RegExp(`\\s(${Object.keys(SAME_AS).join('|')})\\.?$`, 'i');
const MINUTES: Record<string, number> = { min: 1, minute: 1, turn: 10, h: HOUR, hr: HOUR, hour: HOUR };
const DAYS: Record<string, number> = { w: 7, wk: 7, week: 7, tenday: 10, fortnight: 14, month: 30 };

/** To the same date so many months on, or to that month's last day. Feasts between them are not months. */
function daysInMonths(calendar: Calendar, today: number, months: number): number {
  const { month, date } = dateOf(calendar, today);
  let [at, days] = [calendar.months.indexOf(month), 0];
  const current = (): Calendar['months'][number] => calendar.months.at(at % calendar.months.length) ?? month;
  for (let left = months; left > 0; left -= Number(!current().feast)) {
    days += current().days;
    at++;
  }
  return days + Math.min(date, current().days) - date;
}

function daysIn(number: number, unit: string, calendar: Calendar | null, today: number): number {
  if (unit in MINUTES) return (number * (MINUTES[unit] ?? 0)) / DAY;
  if (unit.startsWith('y')) return number * (calendar ? sum(calendar.months.map(({ days }) => days)) : 365);
  if (calendar && unit === 'month') return daysInMonths(calendar, today, number);
  if (calendar?.weekdays.length && unit.startsWith('w')) return number * calendar.weekdays.length;
  return number * (DAYS[unit] ?? 1);
}

export interface Said {
  name: string;
  /** Not a whole number when it was given in hours or less. */
  days: number;
  repeats: boolean;
}

/** Reads "The curse falls in 18 days" or "the ferry comes every week". Weeks, months and years are the calendar's own. */
export function readCountdown(typed: string, calendar: Calendar | null, today: number): Said | null {
  const said = readWhen(typed);
  return said && { name: said.name, days: daysIn(said.number, said.unit, calendar, today), repeats: said.repeats };
}

/** Reads "The spell ends in 1 hour": what happens once, in minutes, turns or hours. */
export function readTimer(typed: string, turn: number): { name: string; minutes: number } | null {
  const said = readWhen(typed);
  const each = said && !said.repeats && (said.unit === 'turn' ? turn : MINUTES[said.unit]);
  return said && each ? { name: said.name, minutes: said.number * each } : null;
}

function readWhen(typed: string): { name: string; number: number; unit: string; repeats: boolean } | null {
  const spelt = typed.trim().replace(SHORT_FOR, (_, word: string) => ` ${SAME_AS[word.toLowerCase()]}`);
  const [, name, ...rest] = WHEN.exec(spelt) ?? [];
  const [how, digits, word = '', unit] = rest.map((part) => part?.toLowerCase());
  const repeats = how === 'every' || how === 'each';
  if (!name || !(digits || (unit && (word || repeats)))) return null;
  const number = digits ? Number(digits) : word === 'other' ? 2 : NUMBERS.indexOf(word) + 1 || 1;
  return { name, number, unit: unit ?? 'day', repeats };
}

// A calendar only names days (C9). Everything that happens keeps its day's number, so changing one moves nothing.
import * as v from 'valibot';
import type { Id } from '../values';
import { CountSchema, DAY, DaySchema, IdSchema, LIMITS, NameSchema, ONE, same, sum, whole } from '../values';

const TimeSchema = whole('A time', 0, DAY - 1);

export const MonthSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  days: whole("A month's days", 1, 400),
  /** Feast days lie outside the months, and outside the week. */
  feast: v.boolean(),
});
export type Month = v.InferOutput<typeof MonthSchema>;

const CYCLE = "A moon's cycle must be from 2 to 10,000 days.";

export const MoonSchema = v.object({
  name: NameSchema,
  /** Thousandths of a day. */
  cycle: v.pipe(v.number(), v.integer(), v.minValue(2 * ONE, CYCLE), v.maxValue(10_000 * ONE, CYCLE)),
  /** A day on which it is full. */
  fullOn: whole('The day', -10 * LIMITS.day, 10 * LIMITS.day),
});
export type Moon = v.InferOutput<typeof MoonSchema>;

export const SeasonSchema = v.pipe(
  v.object({
    name: NameSchema,
    month: IdSchema,
    date: whole('The day of the month', 1, 400),
    weatherTable: v.nullable(IdSchema),
    sunrise: TimeSchema,
    sunset: TimeSchema,
  }),
  v.check(({ sunrise, sunset }) => sunrise < sunset, 'The sun must rise before it sets.'),
);
export type Season = v.InferOutput<typeof SeasonSchema>;

export const YearSchema = whole('The year', -99_999, 99_999);

function upTo<T>(most: number, what: string, one: v.GenericSchema<T>): v.GenericSchema<T[]> {
  return v.pipe(v.array(one), v.maxLength(most, `A calendar can have at most ${most} ${what}.`));
}

/** All that gives a day its date. */
const ReckoningSchema = v.object({
  months: v.pipe(
    upTo(60, 'months and feasts', MonthSchema),
    v.check((months) => months.some(({ feast }) => !feast), 'A calendar needs at least one month.'),
  ),
  weekdays: upTo(20, 'weekdays', NameSchema),
  /** The date of one day of the campaign, from which every other is counted. */
  anchor: v.object({
    day: DaySchema,
    year: YearSchema,
    month: IdSchema,
    date: whole('The day of the month', 1, 400),
    weekday: CountSchema,
  }),
});
type Reckoning = v.InferOutput<typeof ReckoningSchema>;

export const CalendarSchema = v.object({
  name: NameSchema,
  ...ReckoningSchema.entries,
  moons: upTo(6, 'moons', MoonSchema),
  seasons: upTo(12, 'seasons', SeasonSchema),
  /** How days were dated before each change, the oldest first. `until` is the day of the change. */
  earlier: v.optional(v.array(v.object({ ...ReckoningSchema.entries, until: DaySchema }))),
});
export type Calendar = v.InferOutput<typeof CalendarSchema>;

export interface CalendarDate {
  year: number;
  month: Month;
  date: number;
  /** Its place in the week. A feast day has none. */
  weekday: number | null;
}

/** The remainder that is never negative, for days before the anchor. */
function wrapped(number: number, by: number): number {
  return ((number % by) + by) % by;
}

/** Days since the year began. A month that is gone counts as the first, and a date past its end as its last. */
export function dayOfYear({ months }: Reckoning, { month, date }: { month: Id; date: number }): number {
  const at = Math.max(
    0,
    months.findIndex(({ id }) => id === month),
  );
  return sum(months.slice(0, at).map(({ days }) => days)) + Math.min(date, months[at]?.days ?? 1) - 1;
}

function placeIn({ months }: Reckoning, inYear: number): { month: Month; date: number; weekdaysPassed: number } {
  let [left, weekdaysPassed] = [inYear, 0];
  const month = months.find(({ days, feast }) => {
    weekdaysPassed += feast ? 0 : Math.min(left, days);
    left -= days;
    return left < 0;
  }) as Month;
  return { month, date: left + month.days + 1, weekdaysPassed };
}

/** The calendar as it was when a day was played. */
export function reckoningOn(calendar: Calendar, day: number): Reckoning {
  return calendar.earlier?.find(({ until }) => day < until) ?? calendar;
}

/** A calendar that takes over today, with the days that were played under the old one keeping their dates (C9). */
export function succeeding(old: Calendar | null, { earlier: _given, ...next }: Calendar, today: number): Calendar {
  if (!old) return next;
  const { months, weekdays, anchor } = old;
  const isUnchanged = same([months, weekdays, anchor], [next.months, next.weekdays, next.anchor]);
  // One that was anchored today has dated no day that is over.
  const ended = isUnchanged || anchor.day === today ? [] : [{ months, weekdays, anchor, until: today }];
  const all = [...(old.earlier ?? []), ...ended];
  const earlier = all
    .filter((_, at) => (all[at - 1]?.until ?? 1) < today)
    .map((one) => ({ ...one, until: Math.min(one.until, today) }));
  return earlier.length > 0 ? { ...next, earlier } : next;
}

export function dateOf(calendar: Calendar, day: number): CalendarDate {
  return reckoned(reckoningOn(calendar, day), day);
}

/** The first and last of the days around this one that are dated in its month. */
export function monthAround(calendar: Calendar, day: number): [first: number, last: number] {
  const followsOn = (one: number): boolean => {
    const [before, now] = [dateOf(calendar, one - 1), dateOf(calendar, one)];
    return now.date === before.date + 1 && now.month.name === before.month.name && now.year === before.year;
  };
  let [first, last] = [day, day];
  while (followsOn(first)) first--;
  while (followsOn(last + 1)) last++;
  return [first, last];
}

function reckoned(calendar: Reckoning, day: number): CalendarDate {
  const { months, weekdays, anchor } = calendar;
  const [length, start] = [sum(months.map(({ days }) => days)), dayOfYear(calendar, anchor)];
  const since = start + day - anchor.day;
  const years = Math.floor(since / length);
  const { month, date, weekdaysPassed } = placeIn(calendar, wrapped(since, length));
  const inWeeks = years * sum(months.map(({ days, feast }) => (feast ? 0 : days))) + weekdaysPassed;
  const weekday = wrapped(anchor.weekday + inWeeks - placeIn(calendar, start).weekdaysPassed, weekdays.length);
  return { year: anchor.year + years, month, date, weekday: month.feast || weekdays.length === 0 ? null : weekday };
}

/** "4 Harvest", or a feast by its name. */
export function shortDate({ month, date }: CalendarDate): string {
  return month.feast && month.days === 1 ? month.name : `${date} ${month.name}`;
}

export function longDate(calendar: Calendar, day: number): string {
  const date = dateOf(calendar, day);
  return [reckoningOn(calendar, day).weekdays[date.weekday ?? -1], shortDate(date), `year ${date.year}`]
    .filter(Boolean)
    .join(', ');
}

export function seasonOn(calendar: Calendar | null, day: number): Season | undefined {
  if (!calendar) return undefined;
  const { month, date } = reckoned(calendar, day);
  const today = dayOfYear(calendar, { month: month.id, date });
  const seasons = [...calendar.seasons].sort((a, b) => dayOfYear(calendar, a) - dayOfYear(calendar, b));
  return seasons.findLast((season) => dayOfYear(calendar, season) <= today) ?? seasons.at(-1);
}

export type MoonPhase = 'full' | 'waning' | 'new' | 'waxing';

/** It is full or new on the one day nearest to that moment. Whole thousandths keep it from ever drifting. */
export function moonPhase({ cycle, fullOn }: Moon, day: number): MoonPhase {
  const age = wrapped((day - fullOn) * ONE, cycle);
  const isAt = (moment: number): boolean => wrapped(age - moment + ONE / 2, cycle) < ONE;
  return isAt(0) ? 'full' : isAt(cycle / 2) ? 'new' : age < cycle / 2 ? 'waning' : 'waxing';
}

/** What fell in a month that is taken out, today and the seasons' starts, moves to the first day of the next. */
export function withoutMonth(calendar: Calendar, id: Id): Calendar {
  const { months, anchor, seasons } = calendar;
  const at = months.findIndex((month) => month.id === id);
  const next = { month: months[(at + 1) % months.length]?.id ?? id, date: 1 };
  return {
    ...calendar,
    months: months.filter((month) => month.id !== id),
    anchor: anchor.month === id ? { ...anchor, ...next, year: anchor.year + Number(at === months.length - 1) } : anchor,
    seasons: seasons.map((season) => (season.month === id ? { ...season, ...next } : season)),
  };
}

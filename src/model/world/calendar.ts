// A calendar only names days (C9). Everything that happens keeps its day's number, so changing one moves nothing.
import * as v from 'valibot';
import type { Id } from '../values';
import { CountSchema, DAY, DaySchema, IdSchema, LIMITS, NameSchema, ONE, same, sum, whole } from '../values';

const TimeSchema = whole('A time', 0, DAY - 1);

export const YearSchema = whole('The year', -99_999, 99_999);
export const IntervalSchema = whole('The years between', 1, 99_999);

/** Days that a month gains in some years. */
export const LeapSchema = v.object({
  days: whole('The leap days', 1, 400),
  /** Ours is 4, 100, 400: every 4 years, but not every 100, yet every 400. */
  every: v.pipe(
    v.array(IntervalSchema),
    v.minLength(1),
    v.maxLength(3),
    v.check(
      (every) => every.every((years, at) => years % (every[at - 1] ?? 1) === 0),
      'Each exception must be a multiple of the number before it, as with 4, 100 and 400.',
    ),
  ),
  /** The year from which they are counted. */
  from: YearSchema,
});
export type Leap = v.InferOutput<typeof LeapSchema>;

export const MonthDaysSchema = whole("A month's days", 0, 400);

export const MonthSchema = v.pipe(
  v.object({
    id: IdSchema,
    name: NameSchema,
    days: MonthDaysSchema,
    /** Feast days lie outside the months, and outside the week. */
    feast: v.boolean(),
    leap: v.optional(LeapSchema),
  }),
  v.check(({ days, leap }) => days > 0 || leap !== undefined, 'A month needs at least one day, or a leap day.'),
);
export type Month = v.InferOutput<typeof MonthSchema>;

export const MOST_MOONS = 50;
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

function upTo<T>(most: number, what: string, one: v.GenericSchema<T>): v.GenericSchema<T[]> {
  return v.pipe(v.array(one), v.maxLength(most, `A calendar can have at most ${most} ${what}.`));
}

/** All that gives a day its date. */
const ReckoningSchema = v.object({
  months: v.pipe(
    upTo(60, 'months and feasts', MonthSchema),
    v.check((months) => months.some(({ feast, days }) => !feast && days > 0), 'A calendar needs at least one month.'),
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
  moons: upTo(MOST_MOONS, 'moons', MoonSchema),
  seasons: upTo(12, 'seasons', SeasonSchema),
  /** How days were dated before each change, the oldest first. `until` is the day of the change. */
  earlier: v.optional(v.array(v.object({ ...ReckoningSchema.entries, until: DaySchema }))),
});
export type Calendar = v.InferOutput<typeof CalendarSchema>;

export interface CalendarDate {
  year: number;
  /** With the days that it has in that year. */
  month: Month;
  date: number;
  /** Its place in the week. A feast day has none. */
  weekday: number | null;
}

/** The remainder that is never negative, for days before the anchor. */
export function wrapped(number: number, by: number): number {
  return ((number % by) + by) % by;
}

/** How many leap years come before this one, counted from the first of its rule. */
function leapsBefore({ every, from }: Leap, year: number): number {
  return sum(every.map((years, at) => (-1) ** at * Math.ceil((year - from) / years)));
}

export function daysIn({ days, leap }: Month, year: number): number {
  return days + (leap ? leap.days * (leapsBefore(leap, year + 1) - leapsBefore(leap, year)) : 0);
}

export function meanYear(months: readonly Month[]): number {
  const gained = ({ days, every }: Leap): number => days * sum(every.map((years, at) => (-1) ** at / years));
  return sum(months.map(({ days, leap }) => days + (leap ? gained(leap) : 0)));
}

type Dated = Pick<Reckoning['anchor'], 'year' | 'month' | 'date'>;

/**
 * The days before a date, from a start that all dates share. `inWeeks` counts only those that have a weekday.
 * A month that is gone counts as the first, and a date past its end as its last.
 */
export function daysBefore(months: readonly Month[], { year, month, date }: Dated, inWeeks = false): number {
  const place = Math.max(
    0,
    months.findIndex(({ id }) => id === month),
  );
  return sum(
    months.map((one, at) => {
      if (inWeeks && one.feast) return 0;
      const years = year + Number(at < place);
      const begun = at === place ? Math.max(0, Math.min(date, daysIn(one, year)) - 1) : 0;
      return years * one.days + (one.leap ? one.leap.days * leapsBefore(one.leap, years) : 0) + begun;
    }),
  );
}

/** The date that has this many days before it. */
export function dateAfter(months: readonly Month[], days: number): Omit<CalendarDate, 'weekday'> {
  const startOf = (year: number): number => daysBefore(months, { year, month: '', date: 1 });
  let year = Math.floor((days - startOf(0)) / meanYear(months));
  while (startOf(year) > days) year--;
  while (startOf(year + 1) <= days) year++;
  let left = days - startOf(year);
  const month = months.find((one) => {
    left -= daysIn(one, year);
    return left < 0;
  }) as Month;
  const length = daysIn(month, year);
  return { year, month: length === month.days ? month : { ...month, days: length }, date: left + length + 1 };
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

/** A day's date, with the next weekday if it is a feast. */
function anchorOn(
  { months, weekdays, anchor }: Reckoning,
  day: number,
): Omit<CalendarDate, 'weekday'> & { weekday: number } {
  const found = dateAfter(months, daysBefore(months, anchor) + day - anchor.day);
  const passed = daysBefore(months, { ...found, month: found.month.id }, true) - daysBefore(months, anchor, true);
  return { ...found, weekday: wrapped(anchor.weekday + passed, weekdays.length || 1) };
}

function reckoned(calendar: Reckoning, day: number): CalendarDate {
  const found = anchorOn(calendar, day);
  return found.month.feast || calendar.weekdays.length === 0 ? { ...found, weekday: null } : found;
}

/** The calendar with the date and the moons of the day `there` falling on `today`. */
export function startingOn(calendar: Calendar, there: number, today: number): Calendar {
  const { year, month, date, weekday } = anchorOn(reckoningOn(calendar, there), there);
  return {
    ...calendar,
    anchor: { day: today, year, month: month.id, date, weekday },
    moons: calendar.moons.map((moon) => ({ ...moon, fullOn: moon.fullOn - there + today })),
  };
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
  const { year, month, date } = reckoned(calendar, day);
  const startOf = (season: Omit<Dated, 'year'>): number => daysBefore(calendar.months, { ...season, year });
  const today = startOf({ month: month.id, date });
  const seasons = [...calendar.seasons].sort((a, b) => startOf(a) - startOf(b));
  return seasons.findLast((season) => startOf(season) <= today) ?? seasons.at(-1);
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

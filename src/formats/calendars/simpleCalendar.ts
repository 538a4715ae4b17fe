import * as v from 'valibot';
import {
  counted,
  Figure,
  Flag,
  type ForeignCalendar,
  type ForeignDate,
  type ForeignSeason,
  listOf,
  parsed,
  Things,
  Whole,
  Words,
} from './foreign';

// Simple Calendar counts its months and its days from 0, and its times in seconds.

const Dated = { year: v.nullish(Whole, 0), month: v.nullish(Whole, 0), day: v.nullish(Whole, 0) };

const FileSchema = v.object({
  id: Words,
  name: Words,
  currentDate: v.object(Dated),
  year: v.nullish(
    v.object({
      firstWeekday: v.nullish(Whole, 0),
      yearZero: v.nullish(Whole, 0),
      yearNames: Things,
      prefix: Words,
      postfix: Words,
    }),
    {},
  ),
  leapYear: v.nullish(v.object({ rule: Words, customMod: v.nullish(Whole, 0) }), {}),
  months: listOf(
    v.object({
      name: Words,
      numberOfDays: Whole,
      numberOfLeapYearDays: v.nullish(Whole),
      numericRepresentationOffset: v.nullish(Whole, 0),
      intercalary: Flag,
      intercalaryInclude: Flag,
      startingWeekday: v.nullish(Whole),
    }),
  ),
  weekdays: listOf(v.object({ name: Words })),
  moons: listOf(
    v.object({
      name: Words,
      cycleLength: Figure,
      cycleDayAdjust: v.nullish(Figure, 0),
      firstNewMoon: v.nullish(v.object({ ...Dated, yearReset: Words }), {}),
    }),
  ),
  seasons: listOf(
    v.object({
      name: Words,
      startingMonth: Whole,
      startingDay: Whole,
      sunriseTime: v.nullish(Figure, 0),
      sunsetTime: v.nullish(Figure, 0),
    }),
  ),
  time: v.nullish(
    v.object({
      hoursInDay: v.nullish(Figure, 24),
      minutesInHour: v.nullish(Figure, 60),
      secondsInMinute: v.nullish(Figure, 60),
    }),
    {},
  ),
});

/** `notes` are the file's, by the id of their calendar. */
export function fromSimpleCalendar(json: unknown, notes: Record<string, unknown[]>): ForeignCalendar {
  const { id, name, currentDate, year, leapYear, months, weekdays, moons, seasons, time } = parsed(
    FileSchema,
    json,
    'Simple Calendar',
  );
  const every =
    leapYear.rule === 'gregorian'
      ? [4, 100, 400]
      : leapYear.rule === 'custom' && leapYear.customMod > 0
        ? [leapYear.customMod]
        : [];
  const intervals = every.map((years, at) => ({ years, from: 0, skips: at === 1 }));
  const gained = months.map((month) =>
    every.length > 0 ? (month.numberOfLeapYearDays ?? month.numberOfDays) - month.numberOfDays : 0,
  );
  const isOurClock = time.hoursInDay === 24 && time.minutesInHour === 60;
  const dated = ({ year, month, day }: typeof currentDate): ForeignDate => ({ year, month, date: day + 1 });
  return {
    name,
    months: months.map((month) => ({
      name: month.name,
      days: month.numberOfDays,
      feast: month.intercalary && !month.intercalaryInclude,
    })),
    leaps: gained.flatMap((days, month) => (days > 0 ? { name: '', month, days, feast: false, intervals } : [])),
    weekdays: weekdays.map(({ name }) => name),
    week: { year: year.yearZero, weekday: year.firstWeekday },
    // Its moon is new for the whole day that follows the moment, and ours on the day nearest to it.
    moons: moons.map(({ name, cycleLength, cycleDayAdjust, firstNewMoon }) => ({
      name,
      cycle: cycleLength,
      shift: 0.5 - cycleDayAdjust,
      since: dated(firstNewMoon),
    })),
    seasons: seasons.map(
      ({ name, startingMonth, startingDay, sunriseTime, sunsetTime }): ForeignSeason => ({
        name,
        start: { month: startingMonth, date: startingDay + 1 },
        ...(isOurClock && { light: [sunriseTime / time.secondsInMinute, sunsetTime / time.secondsInMinute] }),
      }),
    ),
    today: dated(currentDate),
    leftOut: [
      ...months.flatMap(({ name, startingWeekday, numericRepresentationOffset }, at) => [
        (gained[at] ?? 0) < 0 && `The days that ${name} loses in a leap year`,
        typeof startingWeekday === 'number' && `The fixed first weekday of ${name}`,
        numericRepresentationOffset !== 0 && `The numbers of the days of ${name}, which start from 1 here`,
      ]),
      ...moons.map(
        ({ name, firstNewMoon }) =>
          !['', 'none'].includes(firstNewMoon.yearReset) && `The years in which ${name} starts its cycle again`,
      ),
      (year.yearNames.length > 0 || year.prefix + year.postfix !== '') && 'The names and titles of the years',
      !isOurClock && `A day of ${time.hoursInDay} hours of ${time.minutesInHour} minutes`,
      counted(notes[id] ?? [], 'note'),
    ],
  };
}

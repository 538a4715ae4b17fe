import * as v from 'valibot';
import { counted, Figure, Flag, type ForeignCalendar, inTurn, listOf, parsed, Things, Whole, Words } from './foreign';

const Seasonal = v.nullish(
  v.object({
    type: Words,
    offset: v.nullish(Figure, 0),
    seasons: listOf(
      v.object({ name: Words, month: v.nullish(Whole, 0), day: v.nullish(Whole, 1), duration: v.nullish(Figure, 0) }),
    ),
  }),
);

const FileSchema = v.object({
  name: Words,
  static: v.object({
    firstWeekDay: v.nullish(Whole, 0),
    offset: v.nullish(Whole, 0),
    overflow: v.nullish(v.boolean(), true),
    weekdays: listOf(v.object({ name: Words })),
    months: listOf(
      v.object({
        name: Words,
        type: Words,
        length: Whole,
        interval: v.nullish(Whole, 1),
        offset: v.nullish(Whole, 0),
        week: Things,
      }),
    ),
    leapDays: listOf(
      v.object({
        name: Words,
        timespan: Whole,
        intercalary: Flag,
        after: v.nullish(Whole),
        offset: v.nullish(Whole, 0),
        interval: listOf(v.object({ interval: v.nullish(Whole, 0), exclusive: Flag, ignore: Flag })),
      }),
    ),
    moons: listOf(v.object({ name: Words, cycle: Figure, offset: v.nullish(Figure, 0) })),
    eras: Things,
    useCustomYears: Flag,
    seasonal: Seasonal,
  }),
  seasonal: Seasonal,
  weather: v.nullish(v.object({ enabled: Flag }), {}),
  // A new calendar has no date until one is picked.
  current: v.nullish(v.object({ year: v.nullish(Whole, 1), month: v.nullish(Whole, 0), day: v.nullish(Whole, 1) }), {}),
  events: Things,
});

export function fromCalendarium(json: unknown): ForeignCalendar {
  const {
    name,
    static: fixed,
    current,
    events,
    weather,
    seasonal = fixed.seasonal,
  } = parsed(FileSchema, json, 'Calendarium');
  const since = { year: 1, month: 0, date: 1 };
  const seasons = (seasonal?.seasons ?? []).map(({ name, month, day }) => ({ name, start: { month, date: day } }));
  return {
    name,
    months: fixed.months.map(({ name, type, length, interval, offset }) => ({
      name,
      days: length,
      feast: type === 'intercalary',
      intervals: [{ years: interval || 1, from: offset, skips: false }],
    })),
    leaps: fixed.leapDays.map(({ name, timespan, intercalary, after, offset, interval }) => ({
      name,
      month: timespan,
      days: 1,
      feast: intercalary,
      after: intercalary ? (after ?? undefined) : undefined,
      intervals: interval.map((one) => ({ years: one.interval, from: one.ignore ? 0 : offset, skips: one.exclusive })),
    })),
    weekdays: fixed.weekdays.map(({ name }) => name),
    week: fixed.overflow ? { year: 1, weekday: fixed.firstWeekDay + (current.year > 1 ? fixed.offset : 0) } : null,
    moons: fixed.moons.map(({ name, cycle, offset }) => ({ name, cycle, shift: offset, since })),
    ...(seasonal?.type === 'Periodic'
      ? inTurn(
          seasons,
          seasonal.seasons.map(({ duration }) => duration),
          seasonal.offset,
        )
      : { seasons }),
    today: { year: current.year, month: current.month, date: current.day },
    leftOut: [
      ...fixed.months.map(({ name, week }) => week.length > 0 && `The weekdays that only ${name} has`),
      fixed.useCustomYears && 'The names of the years',
      weather.enabled && 'Its weather',
      counted(events, 'event'),
      counted(fixed.eras, 'era'),
    ],
  };
}

import * as v from 'valibot';
import { HOUR } from '../../model/values';
import {
  counted,
  Figure,
  Flag,
  type ForeignCalendar,
  type ForeignSeason,
  type Interval,
  inTurn,
  listOf,
  parsed,
  Things,
  Whole,
  Words,
} from './foreign';

const Time = v.object({ hour: Figure, minute: v.nullish(Figure, 0) });
const Recurring = { name: Words, interval: Words, offset: v.nullish(Whole, 0) };

const FileSchema = v.object({
  name: Words,
  static_data: v.object({
    year_data: v.object({
      first_day: v.nullish(Whole, 1),
      overflow: v.nullish(v.boolean(), true),
      global_week: listOf(Words),
      timespans: listOf(v.object({ ...Recurring, type: Words, length: Whole, week: Things })),
      leap_days: listOf(
        v.object({ ...Recurring, timespan: Whole, intercalary: Flag, adds_week_day: Flag, day: v.nullish(Whole) }),
      ),
    }),
    moons: listOf(
      v.object({
        name: Words,
        cycle: v.nullish(Figure, 0),
        shift: v.nullish(Figure, 0),
        custom_phase: Flag,
        hidden: Flag,
      }),
    ),
    clock: v.nullish(v.object({ hours: v.nullish(Figure, 24), minutes: v.nullish(Figure, 60) }), {}),
    seasons: v.nullish(
      v.object({
        data: listOf(
          v.object({
            name: Words,
            timespan: v.nullish(Whole, 0),
            day: v.nullish(Whole, 1),
            transition_length: v.nullish(Figure, 0),
            duration: v.nullish(Figure, 0),
            time: v.nullish(v.object({ sunrise: Time, sunset: Time })),
          }),
        ),
        locations: Things,
        global_settings: v.nullish(
          v.object({
            periodic_seasons: v.nullish(v.boolean()),
            season_offset: v.nullish(Figure, 0),
            enable_weather: Flag,
          }),
          {},
        ),
      }),
      {},
    ),
    eras: Things,
    cycles: v.nullish(v.object({ data: Things }), {}),
    settings: v.nullish(v.object({ year_zero_exists: Flag, hide_moons: Flag }), {}),
  }),
  dynamic_data: v.object({ year: Whole, timespan: Whole, day: Whole }),
  events: Things,
});

/** In "400,!100,4", a ! skips those years. A + ignores the offset. */
function intervalsOf({ interval, offset }: { interval: string; offset: number }): Interval[] {
  return (interval || '1').split(',', 20).map((one) => ({
    years: Number(one.replace(/[!+]/g, '')),
    from: one.includes('+') ? 0 : offset,
    skips: one.includes('!'),
  }));
}

export function fromFantasyCalendar(json: unknown): ForeignCalendar {
  const { name, static_data: fixed, dynamic_data: now, events } = parsed(FileSchema, json, 'Fantasy-Calendar');
  const { year_data: year, clock, settings } = fixed;
  const { data, locations, global_settings: climate } = fixed.seasons;
  const since = { year: settings.year_zero_exists ? 0 : 1, month: 0, date: 1 };
  const isOurClock = clock.hours === 24 && clock.minutes === 60;
  const minutes = ({ hour, minute }: v.InferOutput<typeof Time>): number => hour * HOUR + minute;
  const seasons = data.map(
    ({ name, timespan, day, time }): ForeignSeason => ({
      name,
      start: { month: timespan, date: day },
      ...(time && isOurClock && { light: [minutes(time.sunrise), minutes(time.sunset)] }),
    }),
  );
  const lengths = data.map(({ transition_length, duration }) => transition_length + duration);
  // The players see every moon, so one that is hidden from them must stay out.
  const faultOf = ({ hidden, custom_phase }: (typeof fixed.moons)[number]): string | false =>
    hidden || settings.hide_moons ? 'is hidden from the players' : custom_phase && 'has its own list of phases';
  return {
    name,
    months: year.timespans.map((span) => ({
      name: span.name,
      days: span.length,
      feast: span.type === 'intercalary',
      intervals: intervalsOf(span),
    })),
    leaps: year.leap_days.map((leap) => ({
      name: leap.name,
      month: leap.timespan,
      days: 1,
      feast: leap.intercalary,
      after: leap.intercalary ? (leap.day ?? undefined) : undefined,
      intervals: intervalsOf(leap),
    })),
    weekdays: year.global_week,
    week: year.overflow ? { year: since.year, weekday: year.first_day - 1 } : null,
    moons: fixed.moons
      .filter((moon) => !faultOf(moon))
      .map(({ name, cycle, shift }) => ({ name, cycle, shift, since })),
    ...((climate.periodic_seasons ?? lengths.some(Boolean))
      ? inTurn(seasons, lengths, climate.season_offset)
      : { seasons }),
    today: { year: now.year, month: now.timespan, date: now.day },
    leftOut: [
      ...fixed.moons.map((moon) => faultOf(moon) && `The moon ${moon.name}, which ${faultOf(moon)}`),
      ...year.timespans.map(({ name, week }) => week.length > 0 && `The weekdays that only ${name} has`),
      ...year.leap_days.map(({ name, adds_week_day }) => adds_week_day && `The weekday that ${name} adds`),
      now.year < since.year &&
        !settings.year_zero_exists &&
        'The lack of a year 0: check the weekday, the moons and the leap years',
      !isOurClock && `A day of ${clock.hours} hours of ${clock.minutes} minutes`,
      climate.enable_weather && 'Its weather',
      counted(events, 'event'),
      counted(fixed.eras, 'era'),
      counted(fixed.cycles.data, 'cycle'),
      counted(locations, 'location'),
    ],
  };
}

import { describe, expect, test } from 'vitest';
import { faultIn } from '../../src/model/values';
import {
  CalendarSchema,
  dateOf,
  longDate,
  moonPhase,
  seasonOn,
  startingOn,
  succeeding,
  withoutMonth,
} from '../../src/model/world/calendar';
import { coming } from '../../src/model/world/countdown';
import { readCountdown } from '../../src/model/world/countdownWords';
import { WEATHER_TABLES } from '../../src/rules/setup/content/weather';
import { CALENDARS, calendarFrom } from '../../src/rules/world/calendars';

const [plain, drovers] = CALENDARS.map((shipped) => calendarFrom(shipped, 1));

describe.each(CALENDARS.map((shipped) => [shipped.name, calendarFrom(shipped, 500)]))('%s', (_name, calendar) => {
  test('is sound, and its seasons have tables', () => {
    expect(faultIn(CalendarSchema, calendar)).toBeNull();
    expect(WEATHER_TABLES.map(({ id }) => id)).toEqual(
      expect.arrayContaining(calendar.seasons.map(({ weatherTable }) => weatherTable)),
    );
  });

  test('agrees with turning its pages one day at a time, before the first day too', () => {
    const { months, weekdays } = calendar;
    const first = dateOf(calendar, -900);
    let [year, at, date, weekday] = [
      first.year,
      months.findIndex(({ id }) => id === first.month.id),
      first.date,
      first.weekday,
    ];
    for (let day = -900; day < 2000; day++) {
      const { feast } = months[at];
      const days = months[at].days + (months[at].leap && year % 4 === 0 ? 1 : 0);
      expect(dateOf(calendar, day)).toEqual({
        year,
        month: { ...months[at], days },
        date,
        weekday: feast ? null : weekday,
      });
      if (!feast) weekday = (weekday + 1) % weekdays.length;
      if (++date > days) [date, at] = [1, at + 1];
      if (at === months.length) [at, year] = [0, year + 1];
    }
    expect(dateOf(calendar, 500)).toMatchObject({ year: calendar.anchor.year, date: 1, weekday: 0 });
  });
});

test('dates and seasons', () => {
  expect([1, 31, 276, -89].map((day) => longDate(plain, day))).toEqual([
    'Monday, 1 April, year 1',
    'Wednesday, 1 May, year 1',
    'Wednesday, 1 January, year 2',
    'Tuesday, 1 January, year 1',
  ]);
  expect([36, 37, 38].map((day) => longDate(drovers, day))).toEqual([
    'Hearth, 36 Lambing, year 412',
    'Gate Day, year 412',
    'Yoke, 1 Longgrass, year 412',
  ]);
  expect([61, 62, 300].map((day) => seasonOn(plain, day).name)).toEqual(['Spring', 'Summer', 'Winter']);
});

test('a moon of 29.53 days does not drift in a century either way, whatever feasts go by', () => {
  const moon = { name: 'Moon', cycle: 29_530, fullOn: 10 };
  const days = Array.from({ length: 73_000 }, (_, n) => n - 36_500);
  const nearest = (offset) =>
    Array.from({ length: 2600 }, (_, n) => Math.ceil((1000 + offset + (n - 1300) * 2953 - 50) / 100) + 0).filter(
      (day) => day >= -36_500 && day < 36_500,
    );
  expect(days.filter((day) => moonPhase(moon, day) === 'full')).toEqual(nearest(0));
  expect(days.filter((day) => moonPhase(moon, day) === 'new')).toEqual(nearest(1476.5));
  expect([11, 24, 26, 39].map((day) => moonPhase(moon, day))).toEqual(['waning', 'waning', 'waxing', 'waxing']);
});

test('a countdown is read from its sentence, and repeats', () => {
  expect(
    [
      'The curse falls in 18 days',
      "Ada's fever ends in 2",
      'the ferry comes every 7',
      'Rent in 2 weeks',
      'Meet in Foxlock',
    ].map((typed) => readCountdown(typed, null, 1)),
  ).toEqual([
    { name: 'The curse falls', days: 18, repeats: false },
    { name: "Ada's fever ends", days: 2, repeats: false },
    { name: 'the ferry comes', days: 7, repeats: true },
    { name: 'Rent', days: 14, repeats: false },
    null,
  ]);
  expect(
    [3, 4, 10, 11].map((from) =>
      coming(
        [
          { day: 3, every: 7 },
          { day: 4, every: null },
        ],
        from,
      ).map(({ day }) => day),
    ),
  ).toEqual([[3, 4], [4, 10], [10], [17]]);
});

test.each([
  ['every week', null, 1, 7, true],
  ['every other day', null, 1, 2, true],
  ['weekly', drovers, 1, drovers.weekdays.length, true],
  ['tomorrow', null, 1, 1, false],
  ['in a fortnight', null, 1, 14, false],
  ['in three days.', null, 1, 3, false],
  ['in 1 month', null, 1, 30, false],
  ['in 1 month', plain, 31, 31, false],
  // From 31 May to the last of June.
  ['in 1 month', plain, 61, 30, false],
  // The feast after Lambing is no month.
  ['in a month', drovers, 1, 37, false],
  ['in 1 year', plain, 1, 365, false],
  ['in 48 hours', null, 1, 2, false],
  ['in 1 hour', null, 1, 1 / 24, false],
])('a countdown %s means what it says', (words, calendar, today, days, repeats) => {
  expect(readCountdown(`Rent ${words}`, calendar, today)).toEqual({ name: 'Rent', days, repeats });
});

test('taking out any month leaves a sound calendar, and its seasons start with the next', () => {
  for (const [at, { id }] of plain.months.entries()) {
    const left = withoutMonth(plain, id);
    const next = plain.months[(at + 1) % 12].id;
    expect(faultIn(CalendarSchema, left)).toBeNull();
    expect(left.seasons.map(({ month }) => month)).toEqual(
      plain.seasons.map(({ month }) => (month === id ? next : month)),
    );
  }
});

test('the twelve months keep step with the real calendar, over the centuries that leap and those that do not', () => {
  const calendar = { ...plain, anchor: { day: 1, year: 2001, month: 'm1', date: 1, weekday: 0 } };
  for (let day = -150_000; day < 150_000; day += 97) {
    const real = new Date(Date.UTC(2001, 0, day));
    const { year, month, date, weekday } = dateOf(calendar, day);
    expect([year, month.id, date, weekday]).toEqual([
      real.getUTCFullYear(),
      `m${real.getUTCMonth() + 1}`,
      real.getUTCDate(),
      (real.getUTCDay() + 6) % 7,
    ]);
  }
});

test('a feast that comes every third year is outside the week, and adding it moves no day that was played', () => {
  const month = { id: 'a', name: 'Long', days: 2, feast: false };
  const old = { ...plain, seasons: [], months: [month], anchor: { day: 1, year: 1, month: 'a', date: 1, weekday: 0 } };
  const feast = { id: 'b', name: 'Revel', days: 0, feast: true, leap: { days: 1, every: [3], from: 1 } };
  const calendar = succeeding(old, { ...startingOn(old, 7, 7), months: [month, feast] }, 7);
  expect(faultIn(CalendarSchema, calendar)).toBeNull();
  expect([3, 8, 9, 10, 12].map((day) => longDate(calendar, day))).toEqual([
    'Wednesday, 1 Long, year 2',
    'Monday, 2 Long, year 4',
    'Revel, year 4',
    'Tuesday, 1 Long, year 5',
    'Thursday, 1 Long, year 6',
  ]);
  const leap = { ...feast.leap, every: [4, 10] };
  expect(faultIn(CalendarSchema, { ...old, months: [{ ...month, leap }] })).toMatch('multiple of the number before');
});

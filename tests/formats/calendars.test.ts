import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCalendars } from '../../src/formats/calendars/read';
import { calendarProgram } from '../../src/formats/calendars/recognise';
import { longDate, moonPhase, seasonOn } from '../../src/model/world/calendar';
import { arrivingCalendar, importCalendar, todayIn } from '../../src/rules/setup/importCalendar';
import { monthWords } from '../../src/ui/time/monthWords';
import { atDawn } from '../support/table';

const file = (name: string) => JSON.parse(readFileSync(new URL(`../cases/imports/${name}`, import.meta.url), 'utf8'));
const readAll = (json) => readCalendars(JSON.stringify(json), calendarProgram(JSON.stringify(json)));
const read = (json) => readAll(json)[0];
const monthsOf = ({ months }) => months.map((month) => `${month.name}: ${monthWords(month)}`);
const daysWhen = (moon, phase, days) =>
  Array.from({ length: days }, (_, n) => n + 1).filter((day) => moonPhase(moon, day) === phase);

function orchard(change = (_fixed, _file) => {}) {
  const json = file('k-fantasy-calendar.json');
  change(json.static_data, json);
  return json;
}

test('a Fantasy-Calendar export', () => {
  const { calendar, leftOut } = read(orchard());
  expect(monthsOf(calendar)).toEqual(['Blossom: 30 days', 'Cider Day: 1 feast day', 'Windfall: 30 days']);
  expect([longDate(calendar, 1), calendar.weekdays, leftOut]).toEqual([
    'Hoe, 5 Blossom, year 12',
    ['Sow', 'Hoe', 'Rest'],
    [],
  ]);
  // Today is 675 days after a new moon, and 33 cycles are 676.5.
  expect(calendar.moons).toMatchObject([{ name: 'Pip', cycle: 20_500 }]);
  expect(daysWhen(calendar.moons[0], 'full', 60)).toEqual([13, 33, 54]);
});

test('its leap days, leap months and seasons come, and the rest is named', () => {
  const { calendar, leftOut } = read(
    orchard((fixed, json) => {
      fixed.year_data.timespans.push({ name: 'Spare', type: 'month', length: '9', interval: 5, offset: 2 });
      fixed.year_data.leap_days = [
        { name: 'Leap', timespan: 0, interval: '400,!100,4', offset: 0 },
        { name: 'Wassail', timespan: 2, intercalary: true, day: 12, interval: '3,7', offset: 0 },
      ];
      fixed.moons.push({ name: 'Wraith', cycle: 9, shift: 0, hidden: true });
      const time = { sunrise: { hour: 7, minute: 30 }, sunset: { hour: 17, minute: 0 } };
      fixed.seasons = { data: [{ name: 'Cold', timespan: 2, day: 4, time }] };
      json.events = [{}, {}];
    }),
  );
  expect(monthsOf(calendar)).toEqual([
    'Blossom: 30 days, and 1 more every 4 years, but not every 100, yet every 400',
    'Cider Day: 1 feast day',
    'Windfall: 30 days',
    'Wassail: 1 feast day every 3 years',
    'Spare: 9 days every 5 years',
  ]);
  expect([27, 59, 60].map((day) => longDate(calendar, day).replace(/^(Sow|Hoe|Rest), /, ''))).toEqual([
    '31 Blossom, year 12',
    'Wassail, year 12',
    '1 Spare, year 12',
  ]);
  expect(calendar.seasons).toMatchObject([{ name: 'Cold', month: 'm3', date: 4, sunrise: 450, sunset: 1020 }]);
  expect(leftOut).toEqual([
    'Part of the rule for the years of Wassail',
    'The place of Wassail within Windfall: it comes at the end',
    'The moon Wraith, which is hidden from the players',
    '2 events',
  ]);
  expect(calendar.moons).toHaveLength(1);
});

test('Calendarium’s data, or one calendar of it, with seasons by their lengths', () => {
  const json = file('k-calendarium.json');
  const { calendar, leftOut } = read(json);
  expect(monthsOf(calendar)).toEqual(['Highwater: 40 days', 'Lowwater: 40 days']);
  expect([longDate(calendar, 1), leftOut]).toEqual(['Ebb, 7 Lowwater, year 3', []]);
  expect(daysWhen(calendar.moons[0], 'new', 20)).toEqual([3, 19]);
  const seasonal = {
    type: 'Periodic',
    offset: 10,
    seasons: [
      { name: 'Wet', duration: 50 },
      { name: 'Dry', duration: 30 },
    ],
  };
  const seasoned = read({ ...json.calendars[0], seasonal }).calendar;
  expect([14, 15].map((day) => seasonOn(seasoned, day).name)).toEqual(['Wet', 'Dry']);
  expect(readAll({ calendars: [{}, ...json.calendars] })).toEqual([expect.any(Error), { calendar, leftOut }]);
});

test('a Simple Calendar export has the real calendar’s weekdays, and counts its days from 0', () => {
  const months = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].map((days, at) => ({
    name: `M${at + 1}`,
    numberOfDays: days,
    numberOfLeapYearDays: days === 28 ? 29 : days,
  }));
  const earth = {
    id: 'default',
    months,
    currentDate: { year: 2024, month: 1, day: 27 },
    leapYear: { rule: 'gregorian' },
    year: { yearZero: 1970, firstWeekday: 4 },
    weekdays: ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'].map((name) => ({ name })),
    moons: [
      { name: 'Moon', cycleLength: 29.53059, cycleDayAdjust: 0.5, firstNewMoon: { year: 2000, month: 0, day: 5 } },
    ],
    seasons: [{ name: 'Spring', startingMonth: 2, startingDay: 19, sunriseTime: 21_600, sunsetTime: 64_800 }],
  };
  const { calendar, leftOut } = read({ exportVersion: 2, calendars: [earth], notes: { default: [{}] } });
  expect([2, 3].map((day) => longDate(calendar, day))).toEqual(['Thu, 29 M2, year 2024', 'Fri, 1 M3, year 2024']);
  expect(longDate(calendar, daysWhen(calendar.moons[0], 'new', 30)[0])).toBe('Sun, 10 M3, year 2024');
  expect([calendar.seasons, leftOut]).toMatchObject([
    [{ month: 'm3', date: 20, sunrise: 360, sunset: 1080 }],
    ['1 note'],
  ]);
});

test.each([34, 125])('a Simple Calendar moon of %i days is new on the day that its file says', (cycleLength) => {
  const { calendar } = read({
    months: [{ name: 'Long', numberOfDays: 300 }],
    currentDate: { year: 1 },
    moons: [{ name: 'Ash', cycleLength, firstNewMoon: { year: 1, month: 0, day: 13 } }],
  });
  expect(daysWhen(calendar.moons[0], 'new', 14 + cycleLength)).toEqual([14, 14 + cycleLength]);
});

test('names are unescaped, and a calendar with no date yet starts with its first year', () => {
  expect(read(orchard((_, json) => Object.assign(json, { name: 'Crow&#39;s' }))).calendar.name).toBe("Crow's");
  const undated = { ...file('k-calendarium.json').calendars[0], current: { year: null, month: null, day: null } };
  expect(longDate(read(undated).calendar, 1)).toBe('Ebb, 1 Highwater, year 1');
});

const moons = (length: number) => Array.from({ length }, (_, n) => ({ name: `Moon ${n}`, cycle: 10 + n }));

test.each([
  [(fixed) => Object.assign(fixed, { moons: moons(51) }), 'at most 50 moons'],
  [(fixed) => Object.assign(fixed, { moons: moons(5000) }), 'more than 200 entries'],
  [(fixed) => Object.assign(fixed.year_data, { timespans: [] }), 'at least one month'],
  [(fixed) => Object.assign(fixed.year_data.timespans[0], { length: 'long' }), 'timespans.0.length'],
  [(_, json) => Object.assign(json, { name: 'x'.repeat(11_000_000) }), 'the limit is 10 MB'],
])('a calendar that cannot be held is refused with the cause (%#)', (change, cause) => {
  expect(() => read(orchard(change))).toThrow(cause);
});

test('twelve moons go into a campaign, and the same file again keeps the date that play has reached', () => {
  const { calendar } = read(orchard((fixed) => Object.assign(fixed, { moons: moons(12) })));
  const table = atDawn();
  const bring = (there: (scene) => number) =>
    table.rule((draft) => importCalendar(draft, arrivingCalendar(draft.scene, calendar, there(draft.scene)))).campaign;
  const first = bring(() => 40);
  expect(first.settings.calendar.moons).toHaveLength(12);
  expect(longDate(first.settings.calendar, 1)).toBe(longDate(calendar, 40));
  expect(bring((scene) => todayIn(scene, calendar))).toEqual(first);
});

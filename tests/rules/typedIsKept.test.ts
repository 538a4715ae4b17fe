import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../src/model/map/map';
import { longDate, monthAround } from '../../src/model/world/calendar';
import { PRINTED } from '../../src/model/world/ownNumbers';
import { replaceCalendar, revise } from '../../src/rules/play/calendar';
import { carryOut } from '../../src/rules/play/decide';
import { copyWorld } from '../../src/rules/setup/copyWorld';
import { addMap } from '../../src/rules/travel/map/maps';
import { resizeMap } from '../../src/rules/travel/map/resize';
import { CALENDARS, calendarFrom } from '../../src/rules/world/calendars';
import { sixMileHexes } from '../../src/rules/world/ownNumbers';
import { at, drawn } from '../support/maps';
import { atDawn } from '../support/table';

const warning = (table, rule) => carryOut(table.campaign, null, rule).objections?.[0].reason ?? null;
const goesAhead = (table, rule) => carryOut(table.campaign, null, rule, 'warning').ok;

test('making a map smaller names what it would cut off, and asks nothing about empty hexes', () => {
  const mapData = drawn('pp.', 'pp.');
  mapData.keys.set(at(1, 1), { danger: 'deadly' });
  const table = atDawn().rule((draft) => addMap(draft, 'map', mapData));
  const to = (size) => (draft) => resizeMap(draft, draft.scene.maps.map, size);
  expect(warning(table, to({ cols: 1 }))).toContain('the key to 1 hex (0202) and the terrain of 2 hexes.');
  expect(warning(table, to({ rows: 1 }))).toContain('(0202)');
  expect(goesAhead(table, to({ cols: 1 }))).toBe(true);
  table.rule(to({ cols: 2 })).rule(to({ cols: 3 }));
  expect(cellsOf(table.campaign.keys, 'map')).toEqual(mapData.keys);
});

test("six-mile hexes keep the GM's own times, difficulties, paces and hours", () => {
  const numbers = {
    ...PRINTED,
    minutes: { forest: 300 },
    mountsHelp: { swamp: true },
    navigationDc: { hills: 9 },
    forage: { plains: 2 },
    gaits: [{ id: 'amble', name: 'Amble', multiplier: 900, navigation: 1 }],
  };
  const table = atDawn().set({ numbers, encounterHours: [720] });
  expect(table.set(sixMileHexes(table.campaign.settings)).campaign.settings).toMatchObject({
    numbers: { ...numbers, miles: 6000, keepsProgress: true },
    encounterHours: [720],
  });
});

describe('a calendar', () => {
  const onDay = (day) =>
    atDawn()
      .set({ calendar: calendarFrom(CALENDARS[0], 1) })
      .play({ type: 'setDay', day });
  const change = (table, how) => table.play(revise(how)(table.campaign));
  const dated = (table, day) => longDate(table.campaign.settings.calendar, day);
  const datesBefore = (table, day) => Array.from({ length: day - 1 }, (_, n) => dated(table, n + 1));
  const lengthOf =
    (at, days) =>
    ({ months }) => ({ months: months.with(at, { ...months[at], days }) });
  const preset = (n) => (draft) => replaceCalendar(draft, calendarFrom(CALENDARS[n], draft.group.day));
  const none = (draft) => replaceCalendar(draft, null);

  test("names the GM's own parts before a preset, or none, erases them", () => {
    expect([warning(onDay(5), preset(1)), warning(onDay(1), none)]).toEqual([null, null]);
    expect(warning(onDay(5), none)).toContain('the dates of the days played');
    const table = change(onDay(1), ({ moons }) => ({ moons: [...moons, { name: 'Sliver', cycle: 9000, fullOn: 2 }] }));
    for (const rule of [preset(0), preset(1), none]) {
      expect(warning(table, rule)).toContain('This erases your moon Sliver.');
      expect(goesAhead(table, rule)).toBe(true);
    }
    expect(warning(change(table, lengthOf(3, 28)), preset(1))).toContain('your moon Sliver and your months');
  });

  test('that gives April 28 days on day 41 leaves day 30 the 30th of April', () => {
    const table = change(onDay(41), lengthOf(3, 28));
    expect([1, 30, 41].map((day) => dated(table, day))).toEqual([
      'Monday, 1 April, year 1',
      'Tuesday, 30 April, year 1',
      'Saturday, 11 May, year 1',
    ]);
    const { calendar } = table.campaign.settings;
    expect([monthAround(calendar, 5), monthAround(calendar, 41), monthAround(calendar, 370)]).toEqual([
      [1, 30],
      [31, 61],
      [366, 393],
    ]);
  });

  test('never gives a played day another date, whatever is changed and when', () => {
    const changes = [
      (table, n) => change(table, lengthOf(n % 9, 1 + n)),
      (table, n) => change(table, ({ anchor }) => ({ anchor: { ...anchor, year: n + 1 } })),
      (table, n) => change(table, () => ({ weekdays: ['A', 'B', 'C'].slice(n % 4) })),
      (table, n) => table.set({ calendar: calendarFrom(CALENDARS[n % 3], table.party.day) }),
    ];
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(40), fc.constantFrom(0, 0, 1, 25))), (steps) => {
        const table = onDay(3);
        for (const [which, n, wait] of steps) {
          const day = table.party.day + wait;
          if (wait > 0) table.play({ type: 'setDay', day });
          const before = datesBefore(table, day);
          changes[which](table, n);
          expect(datesBefore(table, day)).toEqual(before);
        }
      }),
      { seed: 9, numRuns: 40 },
    );
  });

  test("comes to another campaign without the first one's past", () => {
    const from = change(onDay(41), lengthOf(3, 28)).campaign;
    const into = atDawn().rule((draft) => copyWorld(draft, from, new Map()).join());
    expect(dated(into, 1)).toBe('Saturday, 11 May, year 1');
  });
});

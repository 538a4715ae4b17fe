import { describe, expect, test } from 'vitest';
import { faultIn, sum } from '../../src/model/values';
import { readNotation, rollInText, span } from '../../src/model/world/notation';
import {
  EncounterTableSchema,
  FORTIFIED,
  GROUNDS,
  PreparationSchema,
  WeatherTableSchema,
} from '../../src/model/world/tables';
import { ENCOUNTER_TABLES } from '../../src/rules/setup/content/encounters';
import { PREPARATIONS } from '../../src/rules/setup/content/preparations';
import { WEATHER_TABLES } from '../../src/rules/setup/content/weather';

test.each([
  ['weather tables', WeatherTableSchema, WEATHER_TABLES],
  ['encounter tables', EncounterTableSchema, ENCOUNTER_TABLES],
  ['preparations', PreparationSchema, PREPARATIONS],
])('%s pass their schema, each with its own id and order', (_, schema, records) => {
  for (const record of records) expect(faultIn(schema, record), record.id).toBeNull();
  expect(new Set(records.map(({ id }) => id)).size).toBe(records.length);
  expect(new Set(records.map(({ order }) => order)).size).toBe(records.length);
});

describe('weather', () => {
  test('temperate spring comes first', () => {
    expect(WEATHER_TABLES[0]?.id).toBe('temperate-spring');
  });

  test.each(WEATHER_TABLES)('$id rolls on a d20 and fits a phone header', ({ name, rows }) => {
    expect(sum(rows.map(({ weight }) => weight))).toBe(20);
    expect([name, ...rows.map((row) => row.name)].filter((name) => name.length > 16)).toEqual([]);
  });
});

describe('encounters', () => {
  const rows = ENCOUNTER_TABLES.flatMap((table) => table.rows);
  const timesOf = (terrain: string) =>
    ENCOUNTER_TABLES.filter((table) => table.terrain === terrain).map(({ time }) => time);

  test.each(ENCOUNTER_TABLES.filter(({ dice }) => dice))(
    '$id has one row for every result of $dice',
    ({ dice, rows }) => {
      const results = ([low, high]: [number, number]) =>
        Array.from({ length: high - low + 1 }, (_, index) => low + index);
      const notation = readNotation(dice ?? '');
      expect(rows.flatMap(({ range }) => (range ? results(range) : [null]))).toEqual(
        notation && results(span(notation)),
      );
    },
  );

  test.each(ENCOUNTER_TABLES.filter(({ dice }) => !dice))('$id gives every row a weight', ({ rows }) => {
    expect(rows.filter(({ weight, range }) => weight < 1 || range)).toEqual([]);
  });

  test.each([...GROUNDS, 'road'])('%s has a day and a night table', (terrain) => {
    expect(timesOf(terrain)).toEqual(['day', 'night']);
  });

  test.each(['desert', 'tundra', 'jungle'])('%s has one table for any time', (terrain) => {
    expect(timesOf(terrain)).toEqual(['any']);
  });

  test('rows call exactly the tables without a terrain, and those call no further', () => {
    const called = ENCOUNTER_TABLES.filter(({ terrain }) => terrain === null);
    expect(new Set(rows.flatMap(({ calls }) => calls ?? []))).toEqual(new Set(called.map(({ id }) => id)));
    expect(called.flatMap((table) => table.rows).filter(({ calls }) => calls)).toEqual([]);
  });

  test('every row says something, and its lowest roll leaves no dice and no "1 wolves"', () => {
    for (const { text, calls } of rows) {
      expect(text || calls).toBeTruthy();
      expect(rollInText(text, () => 1)).not.toMatch(/\b[01]\b|d\d|×/);
    }
  });
});

test('preparations cut both ways, and Fortified removes 2 hours', () => {
  expect(PREPARATIONS.find(({ id }) => id === FORTIFIED)).toMatchObject({
    name: 'Fortified',
    hours: -2,
  });
  expect(new Set(PREPARATIONS.map(({ hours }) => Math.sign(hours)))).toEqual(new Set([-1, 1]));
});

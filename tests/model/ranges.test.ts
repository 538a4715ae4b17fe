import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNotation } from '../../src/model/world/notation';
import {
  asDice,
  asWeights,
  type Range,
  rangeFaults,
  rangeWarnings,
  shares,
  spread,
} from '../../src/model/world/ranges';

const ranged = (dice: string, ...ranges: (Range | null)[]) => ({
  dice,
  rows: ranges.map((range) => ({ text: 'Wolves', weight: 1, range, calls: null })),
});
const weighted = (weights: number[]) => ({
  dice: null,
  rows: weights.map((weight) => ({ text: 'Wolves', weight, range: null, calls: null })),
});
const SEEDED = { seed: 7, numRuns: 200 };

test('a table that covers its dice once, in any order, has no warnings', () => {
  expect(rangeWarnings(ranged('2d6', [8, 12], null, [2, 7]))).toEqual([]);
  expect(rangeWarnings(weighted([1, 2]))).toEqual([]);
});

test('gaps, overlaps and impossible results are each named', () => {
  expect(rangeWarnings(ranged('2d6', [1, 3], [6, 8], [7, 9], [8, 9], [11, 14]))).toEqual([
    'No row has 4–5 and 10: such a result is rolled again.',
    'More than one row has 7–9: the first is used.',
    '2d6 cannot give 1 and 13–14.',
  ]);
});

test('the faults agree with a count of every result', () => {
  const range = fc.tuple(fc.integer({ min: -5, max: 15 }), fc.nat(6)).map(([low, more]): Range => [low, low + more]);
  const results = Array.from({ length: 30 }, (_, at) => at - 6);
  fc.assert(
    fc.property(fc.array(range), (ranges) => {
      const faults = rangeFaults({ dice: [6, 6], bonus: -3 }, ranges);
      for (const result of results) {
        const within = (list: Range[]) => list.filter(([low, high]) => low <= result && result <= high).length;
        const possible = result >= -1 && result <= 9;
        const rows = within(ranges);
        expect([faults.gaps, faults.overlaps, faults.beyond].map(within)).toEqual(
          [possible && rows === 0, possible && rows > 1, !possible && rows > 0].map(Number),
        );
      }
    }),
    SEEDED,
  );
});

test('shares follow the curve of the dice, and a shared result goes to the first row', () => {
  expect(shares(ranged('2d6', [0, 2], [3, 7], [7, 12], [13, 20], [-4, 0], null))).toEqual([1, 20, 15, 0, 0, 0]);
});

test('dice become weights with the same chances, and a rare row stays possible', () => {
  const weights = (table: ReturnType<typeof ranged>) => asWeights(table).rows.map(({ weight }) => weight);
  expect(weights(ranged('2d6', [2, 2], [3, 11], [12, 12]))).toEqual([1, 34, 1]);
  expect(weights(ranged('10d10', [10, 10], [11, 100]))).toEqual([1, 1000]);
});

test('weights become one die and come back unchanged', () => {
  expect(asDice(weighted([3, 0, 1]))).toMatchObject({
    dice: 'd4',
    rows: [{ range: [1, 3] }, { range: null }, { range: [4, 4] }],
  });
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 2, maxLength: 20 }), (weights) => {
      expect(asWeights(asDice(weighted(weights)))).toEqual(weighted(weights));
    }),
    SEEDED,
  );
});

test('spreading leaves no fault, and gives every row a result while they last', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 15 });
  fc.assert(
    fc.property(weights, fc.constantFrom(['d4', 4], ['2d6', 11], ['d8+d12-5', 19]), (given, [dice, results]) => {
      const rows = spread(weighted(given).rows, readNotation(dice) ?? expect.unreachable());
      expect(rangeWarnings({ dice, rows })).toEqual([]);
      expect(rows.filter(({ range }) => range)).toHaveLength(Math.min(given.length, results));
    }),
    SEEDED,
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allHexes, hexIn, hexNumber, hexNumbered, plainGrid } from '../../src/model/map/hex';
import { faultInHexNumber, numbered } from '../../src/model/map/numbering';

const grid = plainGrid(8, 8);
const read = (...readings: [number, number, string][]) =>
  numbered(
    grid,
    readings.map(([col, row, typed]) => ({ hex: hexIn(grid, col, row), typed })),
  );
const corner = (result) =>
  [
    [0, 0],
    [1, 0],
    [0, 1],
  ].map(([col, row]) => hexNumber(result.grid, hexIn(grid, col, row)));

test.each([
  ['0305', ['0101', '0201', '0102']],
  ['0204', ['0000', '0100', '0001']],
  ['0503', ['0101', '0102', '0201']],
  ['23.35', ['21.31', '22.31', '21.32']],
  ['3-5', ['01-01', '02-01', '01-02']],
  ['c5', ['A1', 'B1', 'A2']],
  ['E-3', ['A-1', 'A-2', 'B-1']],
])('one hex that reads %s numbers the rest', (typed, expected) => {
  expect(corner(read([2, 4, typed]))).toEqual(expected);
});

test('a second hex shows that every other column is one off', () => {
  expect(read([2, 4, '0305']).settled).toBe(false);
  const result = read([2, 4, '0305'], [5, 0, '0602']);
  expect(corner(result)).toEqual(['0101', '0202', '0102']);
  expect(hexNumbered(result.grid, '0201')).toBeNull();
});

test('a reading that a later one contradicts is dropped and named', () => {
  const result = read([2, 4, '0905'], [3, 1, '0402']);
  expect([corner(result), result.dropped.map(({ typed }) => typed)]).toEqual([['0101', '0201', '0102'], ['0905']]);
});

test('what is no number is refused', () => {
  expect(faultInHexNumber('swamp')).toMatch(/such as 0304/);
  expect(faultInHexNumber('99999.1')).toMatch(/at most/);
});

test('two hexes give any numbering, and each number leads back to its hex', () => {
  const side = fc.constantFrom('odd', 'even');
  const [first, flag] = [fc.integer({ min: 10, max: 120 }), fc.boolean()];
  const prints = fc.record({
    pointy: flag,
    shifted: side,
    numberedAs: side,
    firstCol: first,
    firstRow: first,
    rowFirst: flag,
    upward: flag,
    leftward: flag,
    lettered: flag,
  });
  fc.assert(
    fc.property(prints, (style) => {
      const print = { ...grid, ...style };
      const found = { ...grid, pointy: style.pointy, shifted: style.shifted };
      const tapped = [hexIn(found, 0, 0), style.pointy ? hexIn(found, 5, 1) : hexIn(found, 1, 5)];
      const result = numbered(
        found,
        tapped.map((hex) => ({ hex, typed: hexNumber(print, hex) })),
      );
      expect(result.settled).toBe(true);
      expect(allHexes(found).map((hex) => hexNumbered(result.grid, hexNumber(print, hex)))).toEqual(allHexes(found));
    }),
    { seed: 16, numRuns: 200 },
  );
});

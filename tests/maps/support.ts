import fc from 'fast-check';
import * as v from 'valibot';
import { expect } from 'vitest';
import { type Chart, hasLink, INFLOW, OUTFLOW, ROAD } from '../../src/model/chart';
import { beside, faultInSize, type Grid, GridSchema, isOn } from '../../src/model/hex';
import { HexKeySchema } from '../../src/model/hexKey';
import { IdSchema, LIMITS } from '../../src/model/values';

const first = fc.oneof(
  fc.integer({ min: -12, max: 2 }),
  fc.integer({ min: 90, max: 101 }),
  fc.constantFrom(-9999, 9999),
);

export const grids = (longest: number): fc.Arbitrary<Grid> =>
  fc.record(
    {
      pointy: fc.boolean(),
      shifted: fc.constantFrom('odd', 'even'),
      cols: fc.integer({ min: 1, max: longest }),
      rows: fc.integer({ min: 1, max: longest }),
      firstCol: first,
      firstRow: first,
      rowFirst: fc.boolean(),
      separator: fc.constantFrom('', '', '.', '-', ', ', ' ', '"'),
    },
    { noNullPrototype: true },
  );

export const SIX = [0, 1, 2, 3, 4, 5];

/** A campaign would accept the chart, and both ends of each link agree. */
export function expectSound({ name, grid, land, links, keys }: Chart) {
  v.parse(GridSchema, grid);
  expect(faultInSize(grid.cols, grid.rows)).toBeNull();
  expect(name.length).toBeLessThanOrEqual(LIMITS.name);
  expect([...land.keys(), ...links.keys(), ...keys.keys()].filter((hex) => !isOn(grid, hex))).toEqual([]);
  for (const id of new Set(land.values())) v.parse(IdSchema, id);
  for (const key of keys.values()) v.parse(HexKeySchema, key);
  const ends = [
    [ROAD, ROAD],
    [OUTFLOW, INFLOW],
    [INFLOW, OUTFLOW],
  ];
  const loose = [...links].filter(([hex, bits]) =>
    SIX.filter((side) => isOn(grid, beside(hex, side))).some((side) =>
      ends.some(
        ([here, there]) =>
          hasLink(bits, here, side) !== hasLink(links.get(beside(hex, side)) ?? 0, there, (side + 3) % 6),
      ),
    ),
  );
  expect(loose).toEqual([]);
}

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  allHexes,
  beside,
  centreOf,
  colOf,
  compass,
  faultInSize,
  hexAt,
  hexesApart,
  hexIn,
  hexLine,
  hexNumber,
  hexNumbered,
  hexUnder,
  isOn,
  neighbours,
  plainGrid,
  ROOT3,
  rowOf,
  sideTo,
} from '../../src/model/map/hex';
import { blankMapData, hasLink, INFLOW, join, OUTFLOW, ROAD } from '../../src/model/map/mapData';
import { grids, SIX } from '../maps/support';

const seeded = { seed: 6, numRuns: 200 };
const axis = fc.integer({ min: -60, max: 60 });
const hexes = fc.tuple(axis, axis).map(([q, r]) => hexAt(q, r));

describe('geometry', () => {
  test('each side leads one hex away, in the direction that the compass names', () => {
    fc.assert(
      fc.property(hexes, fc.boolean(), fc.constantFrom(...SIX), (hex, pointy, side) => {
        const other = beside(hex, side);
        expect([sideTo(hex, other), sideTo(other, hex), hexesApart(hex, other)]).toEqual([side, (side + 3) % 6, 1]);
        const [x, y] = centreOf(pointy, other).map((part, axis) => part - centreOf(pointy, hex)[axis]);
        expect(Math.hypot(x, y)).toBeCloseTo(ROOT3);
        const way = [y < -0.1 && 'north', y > 0.1 && 'south', x > 0.1 && 'east', x < -0.1 && 'west'];
        expect(compass(pointy, side)).toBe(way.filter(Boolean).join('-'));
      }),
      seeded,
    );
  });

  test('a point lies in the hex whose centre is nearest', () => {
    const part = fc.integer({ min: -9999, max: 9999 }).map((n) => n / 97);
    fc.assert(
      fc.property(fc.boolean(), part, part, (pointy, x, y) => {
        const away = (hex: number) => Math.hypot(centreOf(pointy, hex)[0] - x, centreOf(pointy, hex)[1] - y);
        const hex = hexUnder(pointy, [x, y]);
        expect(away(hex)).toBeLessThanOrEqual(Math.min(...neighbours(hex).map(away)) + 1e-9);
      }),
      seeded,
    );
  });

  test('a line goes from neighbour to neighbour, by a shortest way', () => {
    fc.assert(
      fc.property(hexes, hexes, (from, to) => {
        const line = hexLine(from, to);
        expect([line[0], line.at(-1), line.length]).toEqual([from, to, hexesApart(from, to) + 1]);
        expect(line.slice(1).map((hex, at) => sideTo(line[at], hex))).not.toContain(-1);
      }),
      seeded,
    );
  });

  test('the shifted columns sit lower, and the shifted rows to the right', () => {
    const second = (pointy: boolean, shifted: 'odd' | 'even') => {
      const grid = { ...plainGrid(2, 2), pointy, shifted };
      return compass(pointy, sideTo(hexIn(grid, 0, 0), pointy ? hexIn(grid, 0, 1) : hexIn(grid, 1, 0)));
    };
    expect([second(false, 'odd'), second(false, 'even')]).toEqual(['south-east', 'north-east']);
    expect([second(true, 'odd'), second(true, 'even')]).toEqual(['south-east', 'south-west']);
  });

  test('the far corner of the longest map still packs', () => {
    for (const grid of [plainGrid(2000, 125), { ...plainGrid(125, 2000), pointy: true }]) {
      const corner = hexIn(grid, grid.cols - 1, grid.rows - 1);
      expect([colOf(grid, corner), rowOf(grid, corner)]).toEqual([grid.cols - 1, grid.rows - 1]);
      expect(neighbours(corner).filter((hex) => isOn(grid, hex))).toHaveLength(2);
    }
    expect(faultInSize(500, 500)).toBeNull();
    expect(faultInSize(501, 500)).toContain('250,000');
    expect(faultInSize(2001, 1)).toContain('2000');
  });
});

describe('numbering', () => {
  test('every printed number names its own hex', () => {
    fc.assert(
      fc.property(grids(12), (grid) => {
        const all = allHexes(grid);
        expect(new Set(all).size).toBe(grid.cols * grid.rows);
        expect(all.map((hex) => hexNumbered(grid, hexNumber(grid, hex)))).toEqual(all);
      }),
      seeded,
    );
  });

  test.each(['0304', '304', ' #0304', '03.04', '3, 4', '03-04', '3-4', '003004', '０３０４'])('%j is 0304', (typed) => {
    const grid = plainGrid(9, 9);
    expect(hexNumbered(grid, typed)).toBe(hexIn(grid, 2, 3));
  });

  test.each(['', 'forest', '0000', '1001', '03.-04', '1.2.3'])('%j is no hex', (typed) => {
    expect(hexNumbered(plainGrid(9, 9), typed)).toBeNull();
  });
});

describe('join', () => {
  const grid = plainGrid(3, 3);
  const [a, b] = [hexIn(grid, 1, 0), hexIn(grid, 1, 1)];

  test('a river has one direction, the latest, and is erased without the road beside it', () => {
    const mapData = blankMapData('', grid);
    const kinds = (hex: number, to: number) =>
      [ROAD, OUTFLOW, INFLOW].filter((kind) => hasLink(mapData.links.get(hex) ?? 0, kind, sideTo(hex, to)));
    join(mapData, 'road', a, b);
    join(mapData, 'river', a, b);
    join(mapData, 'river', b, a);
    expect([kinds(a, b), kinds(b, a)]).toEqual([
      [ROAD, INFLOW],
      [ROAD, OUTFLOW],
    ]);
    join(mapData, 'river', a, b, false);
    expect([kinds(a, b), kinds(b, a)]).toEqual([[ROAD], [ROAD]]);
    join(mapData, 'road', b, a, false);
    expect(mapData.links.size).toBe(0);
  });

  test('keeps only the end on the map, and ignores hexes that do not touch', () => {
    const mapData = blankMapData('', grid);
    join(mapData, 'road', a, hexIn(grid, 1, 2));
    join(mapData, 'river', beside(a, 2), a);
    expect([...mapData.links]).toEqual([[a, 1 << (INFLOW + 2)]]);
  });
});

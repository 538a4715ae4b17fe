import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Chart, hasLink, OUTFLOW, ROAD } from '../../src/model/chart';
import { beside, hexesApart, hexIn, isOn, neighbours, plainGrid } from '../../src/model/hex';
import { SETTLEMENTS } from '../../src/model/hexKey';
import { generateRegion } from '../../src/rules/map/generate';
import { expectSound, grids, SIX } from './support';

const GRID = plainGrid(30, 24);
const regions = Array.from({ length: 30 }, (_, n) => generateRegion(`seed ${n}`, { ...GRID, pointy: n % 3 === 0 }));

const ways = (chart: Chart, kind: number, hex: number) =>
  SIX.filter((side) => hasLink(chart.links.get(hex) ?? 0, kind, side)).map((side) => beside(hex, side));
const settlements = (chart: Chart) =>
  [...chart.keys].filter(([, key]) => SETTLEMENTS.some((kind) => kind === key.features?.[0].kind));

function reached(from: number, next: (hex: number) => number[]) {
  const found = new Set([from]);
  for (const hex of found) for (const other of next(hex)) found.add(other);
  return found;
}

describe('a generated region', () => {
  test('depends on its seed, and not on its name', () => {
    const { chart, start } = generateRegion('moss', GRID);
    expect(generateRegion('moss', GRID, 'Home')).toEqual({ chart: { ...chart, name: 'Home' }, start });
    expect(chart.name).toMatch(/\w+ \w+/);
    expect(generateRegion('mosr', GRID).chart.land).not.toEqual(chart.land);
  });

  test('fills any grid, however small, and starts in a town on plains with a road', () => {
    fc.assert(
      fc.property(fc.string(), grids(16), (seed, grid) => {
        const { chart, start } = generateRegion(seed, grid);
        expectSound(chart);
        expect(chart.land.size).toBe(grid.cols * grid.rows);
        expect(chart.land.get(start)).toBe('plains');
        expect(chart.keys.get(start)?.features).toMatchObject([{ kind: 'town', sight: 'landmark' }]);
        expect(ways(chart, ROAD, start)).not.toEqual([]);
      }),
      { seed: 6, numRuns: 150 },
    );
  });

  test('has terrain in patches, and every terrain on some seed', () => {
    for (const { chart } of regions) {
      const alone = [...chart.land].filter(([hex, id]) => !neighbours(hex).some((by) => chart.land.get(by) === id));
      expect(alone.length).toBeLessThan(720 * 0.05);
      expect(new Set(chart.land.values()).size).toBeGreaterThanOrEqual(5);
    }
    expect(new Set(regions.flatMap(({ chart }) => [...chart.land.values()])).size).toBe(9);
  });

  test('has rivers that never climb, fork or loop, and end in water or off the edge', () => {
    const height = (id?: string) => (id === 'mountains' ? 2 : Number(id === 'hills'));
    for (const { chart } of regions) {
      const wet = [...chart.links.keys()].filter((hex) => ways(chart, OUTFLOW, hex).length > 0);
      expect(wet.length).toBeGreaterThan(10);
      for (const hex of wet) {
        const [next, ...forks] = ways(chart, OUTFLOW, hex);
        expect(forks).toEqual([]);
        expect(height(chart.land.get(next))).toBeLessThanOrEqual(height(chart.land.get(hex)));
        const mouth = [...reached(hex, (on) => ways(chart, OUTFLOW, on))].at(-1) as number;
        expect(chart.land.get(mouth) ?? 'water').toBe('water');
      }
    }
  });

  test('joins by road all the settlements that share land with the start, which is near the middle', () => {
    for (const { chart, start } of regions) {
      const dry = (hex: number) => isOn(chart.grid, hex) && chart.land.get(hex) !== 'water';
      const mainland = reached(start, (hex) => neighbours(hex).filter(dry));
      const paved = reached(start, (hex) => ways(chart, ROAD, hex));
      expect(settlements(chart).filter(([hex]) => mainland.has(hex) !== paved.has(hex))).toEqual([]);
      expect([...paved].filter((hex) => chart.land.get(hex) === 'water')).toEqual([]);
      expect(paved.size).toBeGreaterThan(30);
      expect(hexesApart(start, hexIn(chart.grid, 15, 12))).toBeLessThanOrEqual(7);
    }
  });

  test('names each settlement differently, and has something to find in most hexes', () => {
    for (const { chart } of regions) {
      const names = settlements(chart).map(([, key]) => key.name);
      expect(new Set(names).size).toBe(names.length);
      const dry = [...chart.land.values()].filter((id) => id !== 'water').length;
      const keys = [...chart.keys.values()];
      const features = keys.flatMap((key) => key.features ?? []);
      expect(keys.length).toBeGreaterThan(dry * 0.6);
      expect(new Set(features.map(({ sight }) => sight)).size).toBe(3);
      expect(new Set(features.map(({ name }) => name)).size).toBeGreaterThan(features.length * 0.5);
      expect(features.filter(({ name }) => /[@~*]/.test(name))).toEqual([]);
      expect(keys.filter((key) => key.danger).length).toBeGreaterThan(2);
    }
  });
});

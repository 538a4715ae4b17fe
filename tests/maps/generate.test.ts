import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { beside, hexesApart, hexIn, isOn, neighbours, plainGrid } from '../../src/model/map/hex';
import { SETTLEMENTS } from '../../src/model/map/hexKey';
import { hasLink, type MapData, OUTFLOW, ROAD } from '../../src/model/map/mapData';
import { generateRegion } from '../../src/rules/setup/generate';
import { expectSound, grids, SIX } from './support';

const GRID = plainGrid(30, 24);
const regions = Array.from({ length: 30 }, (_, n) => generateRegion(`seed ${n}`, { ...GRID, pointy: n % 3 === 0 }));

const ways = (mapData: MapData, kind: number, hex: number) =>
  SIX.filter((side) => hasLink(mapData.links.get(hex) ?? 0, kind, side)).map((side) => beside(hex, side));
const settlements = (mapData: MapData) =>
  [...mapData.keys].filter(([, key]) => SETTLEMENTS.some((kind) => kind === key.features?.[0].kind));

function reached(from: number, next: (hex: number) => number[]) {
  const found = new Set([from]);
  for (const hex of found) for (const other of next(hex)) found.add(other);
  return found;
}

describe('a generated region', () => {
  test('depends on its seed, and not on its name', () => {
    const { mapData, start } = generateRegion('moss', GRID);
    expect(generateRegion('moss', GRID, 'Home')).toEqual({ mapData: { ...mapData, name: 'Home' }, start });
    expect(mapData.name).toMatch(/\w+ \w+/);
    expect(generateRegion('mosr', GRID).mapData.land).not.toEqual(mapData.land);
  });

  test('fills any grid, however small, and starts in a town on plains with a road', () => {
    fc.assert(
      fc.property(fc.string(), grids(16), (seed, grid) => {
        const { mapData, start } = generateRegion(seed, grid);
        expectSound(mapData);
        expect(mapData.land.size).toBe(grid.cols * grid.rows);
        expect(mapData.land.get(start)).toBe('plains');
        expect(mapData.keys.get(start)?.features).toMatchObject([{ kind: 'town', sight: 'landmark' }]);
        expect(ways(mapData, ROAD, start)).not.toEqual([]);
      }),
      { seed: 6, numRuns: 150 },
    );
  });

  test('has terrain in patches, and every terrain on some seed', () => {
    for (const { mapData } of regions) {
      const alone = [...mapData.land].filter(([hex, id]) => !neighbours(hex).some((by) => mapData.land.get(by) === id));
      expect(alone.length).toBeLessThan(720 * 0.05);
      expect(new Set(mapData.land.values()).size).toBeGreaterThanOrEqual(5);
    }
    expect(new Set(regions.flatMap(({ mapData }) => [...mapData.land.values()])).size).toBe(9);
  });

  test('has rivers that never climb, fork or loop, and end in water or off the edge', () => {
    const height = (id?: string) => (id === 'mountains' ? 2 : Number(id === 'hills'));
    for (const { mapData } of regions) {
      const wet = [...mapData.links.keys()].filter((hex) => ways(mapData, OUTFLOW, hex).length > 0);
      expect(wet.length).toBeGreaterThan(10);
      for (const hex of wet) {
        const [next, ...forks] = ways(mapData, OUTFLOW, hex);
        expect(forks).toEqual([]);
        expect(height(mapData.land.get(next))).toBeLessThanOrEqual(height(mapData.land.get(hex)));
        const mouth = [...reached(hex, (on) => ways(mapData, OUTFLOW, on))].at(-1) as number;
        expect(mapData.land.get(mouth) ?? 'water').toBe('water');
      }
    }
  });

  test('joins by road all the settlements that share land with the start, which is near the middle', () => {
    for (const { mapData, start } of regions) {
      const dry = (hex: number) => isOn(mapData.grid, hex) && mapData.land.get(hex) !== 'water';
      const mainland = reached(start, (hex) => neighbours(hex).filter(dry));
      const paved = reached(start, (hex) => ways(mapData, ROAD, hex));
      expect(settlements(mapData).filter(([hex]) => mainland.has(hex) !== paved.has(hex))).toEqual([]);
      expect([...paved].filter((hex) => mapData.land.get(hex) === 'water')).toEqual([]);
      expect(paved.size).toBeGreaterThan(30);
      expect(hexesApart(start, hexIn(mapData.grid, 15, 12))).toBeLessThanOrEqual(7);
    }
  });

  test('names each settlement differently, and has something to find in most hexes', () => {
    for (const { mapData } of regions) {
      const names = settlements(mapData).map(([, key]) => key.name);
      expect(new Set(names).size).toBe(names.length);
      const dry = [...mapData.land.values()].filter((id) => id !== 'water').length;
      const keys = [...mapData.keys.values()];
      const features = keys.flatMap((key) => key.features ?? []);
      expect(keys.length).toBeGreaterThan(dry * 0.6);
      expect(new Set(features.map(({ sight }) => sight)).size).toBe(3);
      expect(new Set(features.map(({ name }) => name)).size).toBeGreaterThan(features.length * 0.5);
      expect(features.filter(({ name }) => /[@~*]/.test(name))).toEqual([]);
      expect(keys.filter((key) => key.danger).length).toBeGreaterThan(2);
    }
  });
});

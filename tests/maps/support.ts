import fc from 'fast-check';
import { strToU8 } from 'fflate';
import * as v from 'valibot';
import { expect } from 'vitest';
import { readMap } from '../../src/formats/maps';
import { beside, faultInSize, type Grid, GridSchema, hexNumber, isOn } from '../../src/model/map/hex';
import { HexKeySchema } from '../../src/model/map/hexKey';
import { hasLink, INFLOW, type MapData, OUTFLOW, ROAD } from '../../src/model/map/mapData';
import { IdSchema, LIMITS } from '../../src/model/values';
import { capital } from '../../src/model/words';
import { GROUNDS, type Terrain } from '../../src/model/world/tables';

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

/** A campaign would accept the map, and both ends of each link agree. */
export function expectSound({ name, grid, land, links, keys }: MapData) {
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

export const TERRAINS: Terrain[] = [
  ...GROUNDS.map((id) => [id, capital(id), id] as const),
  ...([
    ['desert', 'Desert', 'plains'],
    ['tundra', 'Tundra', 'plains'],
    ['jungle', 'Jungle', 'forest'],
    ['t1', 'Glass Waste', 'hills'],
    ['t2', 'Moors', 'swamp'],
  ] as const),
].map(([id, name, travelsAs], order) => ({ id, name, travelsAs, order }));

export const sourceOf = (file: string | Uint8Array) =>
  typeof file === 'string' ? { bytes: strToU8(file), text: file } : { bytes: file, text: null };

export function read(file: string | Uint8Array, terrains: Terrain[] = TERRAINS) {
  const reading = readMap(sourceOf(file), terrains);
  expectSound(reading.mapData);
  return reading;
}

/** A map from hexes, as an object keyed by their printed numbers. */
export const printed = <T>(grid: Grid, byHex: Map<number, T>) =>
  Object.fromEntries([...byHex].map(([hex, value]) => [hexNumber(grid, hex), value]));

/** Each road as "0101-0102", and each river as "0101>0102". */
export function linksOf({ grid, links }: MapData) {
  const found = new Set<string>();
  for (const [hex, bits] of links) {
    for (const side of SIX) {
      const [here, there] = [hexNumber(grid, hex), hexNumber(grid, beside(hex, side))];
      if (hasLink(bits, ROAD, side)) found.add([here, there].sort().join('-'));
      if (hasLink(bits, OUTFLOW, side)) found.add(`${here}>${there}`);
      if (hasLink(bits, INFLOW, side)) found.add(`${there}>${here}`);
    }
  }
  return [...found].sort();
}

import fc from 'fast-check';
import type { Campaign } from '../../src/model/campaign';
import { allHexes, beside, type Grid, hexIn, neighbours, plainGrid } from '../../src/model/map/hex';
import { forPlayers, SIGHTS } from '../../src/model/map/hexKey';
import { blankMapData, join, type MapData } from '../../src/model/map/mapData';
import { whereabouts } from '../../src/model/map/mapLayers';
import { type Marker, newMarker } from '../../src/model/map/marker';
import { addMap, placeParty } from '../../src/rules/travel/map/maps';
import { moveTo } from '../../src/rules/travel/map/passage';
import { pathThrough } from '../../src/rules/travel/map/pathfinding';
import { setRoute } from '../../src/rules/travel/route';
import { Table } from './table';

const LETTERS = { p: 'plains', h: 'hills', f: 'forest', s: 'swamp', m: 'mountains', w: 'water' };

/** The hex in this column and row of any plain grid. */
export const at = (col: number, row: number) => hexIn(plainGrid(1, 1), col, row);

/** A map from rows of letters. A dot is unpainted. */
export function drawn(...rows: string[]): MapData {
  const mapData = blankMapData('Test map', plainGrid(rows[0].length, rows.length));
  rows.forEach((letters, row) => {
    for (const [col, letter] of [...letters].entries())
      if (LETTERS[letter]) mapData.land.set(at(col, row), LETTERS[letter]);
  });
  return mapData;
}

export function linked(mapData: MapData, kind: 'road' | 'river', ...through: [number, number][]) {
  through.slice(1).forEach((to, n) => void join(mapData, kind, at(...through[n]), at(...to)));
  return mapData;
}

/** A small map of everything, at random. */
export function patchwork(seed: number, grid: Grid = plainGrid(8, 8), unpainted = true): MapData {
  const mapData = blankMapData('Patchwork', grid);
  const numbers = fc.sample(fc.noBias(fc.nat(2 ** 30)), { seed, numRuns: 6 * grid.cols * grid.rows });
  const upTo = (n: number) => numbers.pop() % n;
  for (const hex of allHexes(grid)) {
    const terrain = LETTERS['ppphffsmw.'[upTo(unpainted ? 10 : 9)]];
    if (terrain) mapData.land.set(hex, terrain);
    for (const kind of ['road', 'river'] as const) {
      const side = upTo(kind === 'road' ? 14 : 8);
      if (side < 6) join(mapData, kind, hex, beside(hex, side));
    }
    const feature = { name: `Feature ${seed} ${hex}`, kind: 'ruin', sight: SIGHTS[upTo(3)] } as const;
    const key = [
      { impassable: true },
      { closed: true },
      { portage: true },
      { features: [feature], name: `Hex ${hex}` },
      { features: [feature] },
      { danger: 'deadly' },
    ][upTo(16)];
    if (key) mapData.keys.set(hex, key);
  }
  return { ...mapData, keys: forPlayers(mapData.keys) };
}

export function place(table: Table, mapData: MapData, col: number, row: number) {
  return table.rule(
    (draft) => addMap(draft, 'map', mapData) && placeParty(draft, { map: 'map', hex: hexIn(mapData.grid, col, row) }),
  );
}

/** Sets a route through these columns and rows, if there is one. */
export function headFor(table: Table, through: number[][], hours = 8) {
  const where = whereabouts(table.campaign);
  const stops = through.map(([col, row]) => hexIn(where.map.grid, col, row));
  const path = pathThrough(table.campaign, where, where.hex, stops, 'plains');
  return Array.isArray(path) && path.length > 0
    ? table.rule((draft) => setRoute(draft, { stops, path, unpainted: 'plains', legs: [], hours }))
    : table;
}

export function onMap(campaign: Campaign, mapData: MapData, col: number, row: number, through: number[][] = []) {
  return headFor(place(new Table(campaign), mapData, col, row), through, 11).campaign;
}

/** The command to enter a neighbouring hex. */
export function stepTo(table: Table, col: number, row: number) {
  const where = whereabouts(table.campaign);
  return { type: 'move', move: moveTo(table.campaign, where, where.hex, hexIn(where.map.grid, col, row)) } as const;
}

/** A storm that circles the middle of a patchwork, and a caravan that the players know of, which soon stops. */
export function wanderers(): Marker[] {
  const told = { name: 'Wagons', hex: at(4, 2), day: 1 };
  return [
    { ...newMarker('storm', 'Storm', 0, 1), path: neighbours(at(4, 5)), round: true, flies: true },
    { ...newMarker('band', 'Caravan', 0, 1), path: [at(4, 2), at(4, 3), at(4, 4)], told },
  ];
}

import { hexesApart, hexIn } from '../../../model/map/hex';
import type { FeatureKind } from '../../../model/map/hexKey';
import type { MapData } from '../../../model/map/mapData';
import { CASTLES, HEADS, type Land, QUALIFIERS, TAILS } from '../content/places';
import { at, type Cell, type Cells } from './cells';
import type { Luck } from './luck';

const APPEAL: Record<Land, number> = {
  plains: 3,
  hills: 2,
  forest: 1.6,
  tundra: 0.8,
  jungle: 0.8,
  desert: 0.4,
  swamp: 0,
  mountains: -9,
  water: -Infinity,
};
const HEXES_A_SETTLEMENT = 42;
/** No two settlements are this close. */
const ELBOW_ROOM = 3;

function mainland(cells: Cells, land: readonly Land[]): Cell[] {
  const seen = new Uint8Array(land.length);
  let largest: Cell[] = [];
  for (const first of cells.all) {
    if (seen[first] || land[first] === 'water') continue;
    seen[first] = 1;
    const island = [first];
    for (const cell of island) {
      for (const other of cells.around(cell)) {
        if (!seen[other] && land[other] !== 'water') island.push(other);
        seen[other] = 1;
      }
    }
    if (island.length > largest.length) largest = island;
  }
  return largest;
}

/** Open ground near the middle of the mainland. If only woods or waste are near, the settlers have cleared a hex. */
function findStart(mapData: MapData, cells: Cells, land: Land[]): Cell {
  const { grid } = mapData;
  const middle = hexIn(grid, grid.cols >> 1, grid.rows >> 1);
  const drawback = (cell: Cell): number =>
    hexesApart(middle, cells.hex(cell)) +
    (land[cell] === 'plains' ? 0 : land[cell] === 'hills' || land[cell] === 'mountains' ? 9999 : 4);
  const start = mainland(cells, land).reduce((best, cell) => (drawback(cell) < drawback(best) ? cell : best));
  land[start] = 'plains';
  return start;
}

export function placeName(luck: Luck, tails: readonly string[] = TAILS.anywhere): string {
  const [head, tail] = [luck.pick(HEADS), luck.pick(tails)];
  // "Ashholt" and "Millley" are hard to read.
  return head.at(-1) === tail[0] || head.toLowerCase() === tail ? placeName(luck, tails) : head + tail;
}

/** Founds and names the settlements. The first is where the party starts. */
export function settle(mapData: MapData, cells: Cells, luck: Luck, land: Land[]): Cell[] {
  const start = findStart(mapData, cells, land);
  const onRiver = (cell: Cell): boolean => mapData.links.has(cells.hex(cell));
  const onShore = (cell: Cell): boolean => cells.around(cell).some((other) => land[other] === 'water');
  const appeal = land.map((terrain, cell) => {
    const watered = Number(onRiver(cell)) * 1.3 + Number(onShore(cell));
    return APPEAL[terrain] + watered + luck.between(0, 2.5) - (cells.beyond(cell) === null ? 0 : 3);
  });
  const sites = cells.all.filter((cell) => at(appeal, cell) > 2).sort((a, b) => at(appeal, b) - at(appeal, a));
  const wanted = Math.max(2, land.filter((terrain) => terrain !== 'water').length / HEXES_A_SETTLEMENT);
  const crowded = new Uint8Array(land.length);
  const homes: Cell[] = [];
  for (const cell of [start, ...sites]) {
    if (crowded[cell] || homes.length >= wanted) continue;
    homes.push(cell);
    for (const other of cells.within(cell, ELBOW_ROOM + Number(luck.chance(0.6)))) crowded[other] = 1;
  }

  const taken = new Set<string>();
  const nameFor = (cell: Cell, kind: FeatureKind): string => {
    const wooded = land[cell] === 'forest' || land[cell] === 'jungle';
    const dry = land[cell] === 'hills' ? 'hills' : wooded ? 'woods' : 'anywhere';
    const tails = TAILS[onShore(cell) ? 'shore' : onRiver(cell) ? 'river' : dry];
    for (let tries = 0; ; tries++) {
      const plain = placeName(luck, luck.chance(0.7) ? tails : TAILS.anywhere);
      const full = tries < 4 ? plain : `${luck.pick(QUALIFIERS)} ${plain}`;
      const name = kind === 'castle' ? luck.pick(CASTLES).replace('*', full) : full;
      if (taken.has(name)) continue;
      taken.add(name);
      return name;
    }
  };
  homes.forEach((cell, rank) => {
    // The best sites come first, and grow largest.
    const share = rank / homes.length;
    const guarding = luck.chance(land[cell] === 'hills' ? 0.7 : 0.12);
    const lesser = share < 0.3 ? 'town' : guarding ? 'castle' : 'village';
    const kind = rank > 0 && homes.length > 5 && (rank === 1 || share < 0.05) ? 'city' : lesser;
    const name = nameFor(cell, kind);
    mapData.keys.set(cells.hex(cell), { name, features: [{ name, kind, sight: 'landmark' }] });
  });
  return homes;
}

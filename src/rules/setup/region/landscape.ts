import { join, type MapData } from '../../../model/map/mapData';
import type { Land } from '../content/places';
import { at, type Cell, type Cells, levelBelow, NOWHERE, Waiting } from './cells';
import type { Luck } from './luck';

const CLIMATES = ['mild', 'mild', 'mild', 'mild', 'cold', 'dry', 'steamy'] as const;
const COASTS = [
  [1, 0],
  [0, 1],
  [0.8, 0.6],
  [0.8, -0.6],
] as const;
/** How many hexes of ordinary rainfall must drain through a hex to make a river. */
const RIVER_RAIN = 11;
const HEXES_A_LAKE = 330;

/** Broad swells with ridges across them, tilted towards a coast. A larger map has larger features. */
function raise(cells: Cells, luck: Luck, tilt: number): Float64Array {
  const span = Math.sqrt(cells.all.length);
  const width = 6 + span / 5;
  const swells = luck.field(width, span > 60 ? 5 : 3);
  const ridges = luck.field(8 + span / 10, 2);
  const [east, south] = luck.pick(COASTS);
  const slope = (luck.pick([-1, 1]) * tilt) / span;
  return cells.sample((x, y) => {
    const ridge = Math.max(0, 1 - 5 * Math.abs(ridges(x, y) - 0.5));
    const inland = slope * (x * east + y * south);
    // Ridges die away towards the sea, and in the middle, where the party starts.
    const rugged = Math.max(0, Math.min(1, 0.7 + 1.5 * inland, (x * x + y * y) / 40));
    return swells(x, y) + Math.min(inland, 0.12) + 0.36 * ridge * ridge * rugged;
  });
}

/** The sea takes the lowest ground, and lakes fill some hollows. */
function flood(cells: Cells, luck: Luck, height: Float64Array, sea: number, lakes: number): Uint8Array {
  const shore = levelBelow(height, sea);
  const water = Uint8Array.from(height, (level) => Number(level < shore));
  const lowest = (a: Cell, b: Cell): number => at(height, a) - at(height, b);
  const hollows = cells.all
    .filter((cell) => !water[cell] && cells.around(cell).filter((other) => lowest(cell, other) < 0).length === 6)
    .filter((cell) => !cells.within(cell, 3).some((other) => water[other]));
  for (let left = Math.floor((lakes * cells.all.length) / HEXES_A_LAKE); left > 0 && hollows.length > 0; left--) {
    const lake = hollows.splice(Math.floor(luck.between(0, hollows.length)), 1);
    for (let size = luck.between(1, 7); size > 1; size--) {
      const banks = lake.flatMap((cell) => cells.around(cell)).filter((cell) => !lake.includes(cell));
      lake.push(...banks.sort(lowest).slice(0, 1));
    }
    for (const cell of lake) water[cell] = 1;
  }
  return water;
}

interface Drainage {
  /** Where each cell's water goes next. */
  below: Int32Array;
  /** The land, with every cell before the one that it drains into. */
  downhill: Cell[];
}

/** Climbs from the water and the edges, lowest ground first, so that every cell has one way out and none loops. */
function drain(cells: Cells, luck: Luck, height: Float64Array, water: Uint8Array): Drainage {
  const below = new Int32Array(height.length).fill(NOWHERE);
  const done = new Uint8Array(height.length);
  const waiting = new Waiting();
  for (const cell of cells.all) {
    if (water[cell]) waiting.add(cell, -Infinity);
    else if (cells.beyond(cell) !== null) waiting.add(cell, at(height, cell) + 0.1);
  }
  const uphill: Cell[] = [];
  for (let cell = waiting.take(); cell !== NOWHERE; cell = waiting.take()) {
    if (done[cell]) continue;
    done[cell] = 1;
    if (!water[cell]) uphill.push(cell);
    for (const other of cells.around(cell)) {
      if (done[other] || water[other] || below[other] !== NOWHERE) continue;
      // Water at the edge runs off the map, not along it.
      if (cells.beyond(cell) !== null && cells.beyond(other) !== null && !water[cell]) continue;
      below[other] = cell;
      // Uneven ground makes rivers wander.
      waiting.add(other, at(height, other) + luck.between(0, 0.07));
    }
  }
  return { below, downhill: uphill.reverse() };
}

/** Draws the rivers, and cuts a valley wherever one meets higher ground. */
function runRivers(mapData: MapData, cells: Cells, height: Float64Array, rain: Float64Array, drainage: Drainage): void {
  const { below, downhill } = drainage;
  const flow = rain.map((wet, cell) => wet + at(height, cell));
  const usual = levelBelow(flow, 0.5);
  const fed = new Uint8Array(height.length);
  for (const cell of downhill) {
    const next = at(below, cell);
    if (next !== NOWHERE) flow[next] = at(flow, next) + at(flow, cell);
  }
  const runs = (cell: Cell): boolean => at(flow, cell) >= RIVER_RAIN * usual;
  const ashore = new Set(downhill);
  // A river's source is some way above where it first runs strongly, and no stream is one hex long.
  const strongest = new Int32Array(height.length).fill(NOWHERE);
  for (const cell of downhill) {
    const next = at(below, cell);
    if (next !== NOWHERE && at(flow, cell) > (flow[at(strongest, next)] ?? 0)) strongest[next] = cell;
  }
  for (const cell of downhill) {
    if (!runs(cell) || runs(at(strongest, cell)) || !ashore.has(at(below, cell))) continue;
    const above = at(strongest, cell);
    fed[above === NOWHERE ? cell : above] = 1;
  }
  for (const cell of downhill) {
    ashore.delete(cell);
    if (!fed[cell]) continue;
    // Two rivers that meet become one, and do not run side by side.
    let next = at(below, cell);
    for (const other of ashore.has(next) ? cells.around(cell) : []) {
      if (ashore.has(other) && (fed[other] || runs(other)) && at(flow, other) > at(flow, next)) next = other;
    }
    join(mapData, 'river', cells.hex(cell), next === NOWHERE ? (cells.beyond(cell) as number) : cells.hex(next));
    if (next === NOWHERE) continue;
    fed[next] = 1;
    height[next] = Math.min(at(height, next), at(height, cell));
  }
}

/** Gives every cell its terrain, and draws the rivers on the map. */
export function shapeLand(mapData: MapData, cells: Cells, luck: Luck): Land[] {
  const climate = luck.pick(CLIMATES);
  const coastal = luck.chance(0.8);
  const height = raise(cells, luck, coastal ? 1.1 : 0.35);
  const water = flood(cells, luck, height, coastal ? luck.between(0.12, 0.24) : 0.025, coastal ? 1 : 2);
  const rain = cells.sample(luck.field(5 + Math.sqrt(cells.all.length) / 20, 3));
  const drainage = drain(cells, luck, height, water);
  runRivers(mapData, cells, height, rain, drainage);

  const levelOf = (values: Float64Array, share: number): number =>
    levelBelow(
      drainage.downhill.map((cell) => at(values, cell)),
      share,
    );
  const peaks = luck.between(0.86, 0.92);
  const [low, hilly, high] = [levelOf(height, 0.3), levelOf(height, peaks - 0.17), levelOf(height, peaks)];
  const damp = rain.map((wet, cell) => wet + (mapData.links.has(cells.hex(cell)) ? 0.04 : 0));
  const open = climate === 'dry' ? 0.78 : climate === 'steamy' ? 0.42 : luck.between(0.5, 0.62);
  const [wooded, sodden] = [levelOf(damp, open), levelOf(damp, climate === 'dry' ? 0.93 : 0.78)];
  // The climate tells on one side of the map: cold in the north, heat in the south.
  const fringe = luck.field(6, 2);
  const poleward = (climate === 'cold' ? -1.6 : 1.6) / cells.grid.rows;
  const harshness = cells.sample((x, y) => y * poleward + fringe(x, y));
  const harsh = levelOf(harshness, climate === 'steamy' ? 0.4 : 0.64);

  return cells.all.map((cell): Land => {
    const [level, wet] = [at(height, cell), at(damp, cell)];
    const extreme = at(harshness, cell) > harsh ? climate : 'mild';
    if (water[cell]) return 'water';
    if (level > high) return 'mountains';
    if (level > hilly) return 'hills';
    if (wet > sodden && level < low) return 'swamp';
    if (wet > wooded) return extreme === 'steamy' ? 'jungle' : 'forest';
    if (extreme === 'dry' && !mapData.links.has(cells.hex(cell))) return 'desert';
    return extreme === 'cold' ? 'tundra' : 'plains';
  });
}

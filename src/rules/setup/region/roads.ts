import { sideTo } from '../../../model/map/hex';
import { hasLink, INFLOW, join, type MapData, OUTFLOW, RIVERS } from '../../../model/map/mapData';
import type { Land } from '../content/places';
import { at, type Cell, type Cells, NOWHERE, Waiting } from './cells';
import type { Luck } from './luck';

const EFFORT: Record<Land, number> = {
  plains: 1,
  tundra: 1.6,
  desert: 2,
  forest: 2.2,
  hills: 2.6,
  jungle: 3.5,
  swamp: 6,
  mountains: 8,
  water: Infinity,
};

/** For every cell: the settlement easiest to reach, the effort, and the first step towards it. */
interface Reach {
  home: Int32Array;
  effort: Float64Array;
  step: Int32Array;
}

function reachOut(mapData: MapData, cells: Cells, luck: Luck, land: readonly Land[], homes: readonly Cell[]): Reach {
  const home = new Int32Array(land.length).fill(NOWHERE);
  const step = home.slice();
  const effort = new Float64Array(land.length).fill(Infinity);
  const going = land.map((terrain) => EFFORT[terrain] + luck.between(0, 0.5));
  const done = new Uint8Array(land.length);
  const waiting = new Waiting();
  for (const cell of homes) {
    home[cell] = cell;
    effort[cell] = 0;
    waiting.add(cell, 0);
  }
  for (let cell = waiting.take(); cell !== NOWHERE; cell = waiting.take()) {
    if (done[cell]) continue;
    done[cell] = 1;
    const links = mapData.links.get(cells.hex(cell)) ?? 0;
    for (const other of cells.around(cell)) {
      // A road crosses a river sooner than run down its bed.
      const side = sideTo(cells.hex(cell), cells.hex(other));
      const wet = hasLink(links, OUTFLOW, side) || hasLink(links, INFLOW, side) ? 2 : links & RIVERS ? 0.4 : 0;
      const total = at(effort, cell) + at(going, other) + wet;
      if (total >= at(effort, other)) continue;
      home[other] = at(home, cell);
      step[other] = cell;
      effort[other] = total;
      waiting.add(other, total);
    }
  }
  return { home, effort, step };
}

/** Neighbouring cells of two settlements' country, by which the easiest road between those two would go. */
type Crossing = readonly [from: Cell, to: Cell, effort: number];

function crossings(cells: Cells, { home, effort }: Reach): Crossing[] {
  const easiest = new Map<number, Crossing>();
  for (const cell of cells.all) {
    if (home[cell] === NOWHERE) continue;
    for (const other of cells.around(cell)) {
      if (at(home, other) <= at(home, cell)) continue;
      const pair = at(home, cell) * home.length + at(home, other);
      const total = at(effort, cell) + at(effort, other);
      if (total < (easiest.get(pair)?.[2] ?? Infinity)) easiest.set(pair, [cell, other, total]);
    }
  }
  return [...easiest.values()].sort((a, b) => a[2] - b[2]);
}

/** Whether so few roads lead from one settlement to another. */
function linked(roads: Map<Cell, Cell[]>, from: Cell, to: Cell, most: number): boolean {
  return from === to || (most > 0 && (roads.get(from) ?? []).some((next) => linked(roads, next, to, most - 1)));
}

/** Joins all the settlements that share land, with a few loops, and leads some roads on off the map. */
export function layRoads(
  mapData: MapData,
  cells: Cells,
  luck: Luck,
  land: readonly Land[],
  homes: readonly Cell[],
): void {
  const reach = reachOut(mapData, cells, luck, land, homes);
  const { home, effort, step } = reach;
  const paveHome = (from: Cell): void => {
    for (let cell = from; step[cell] !== NOWHERE; cell = at(step, cell)) {
      join(mapData, 'road', cells.hex(cell), cells.hex(at(step, cell)));
    }
  };
  const roads = new Map<Cell, Cell[]>(homes.map((cell) => [cell, []]));
  const joinedTo = Int32Array.from(cells.all);
  const networkOf = (member: Cell): Cell => {
    let cell = member;
    while (joinedTo[cell] !== cell) cell = joinedTo[cell] = at(joinedTo, at(joinedTo, cell));
    return cell;
  };
  const isDeadEnd = (cell: Cell): boolean => (roads.get(cell)?.length ?? 0) < 2;
  for (const [from, to, total] of crossings(cells, reach)) {
    const [a, b] = [at(home, from), at(home, to)];
    const needed = networkOf(a) !== networkOf(b);
    const throughStart = [a, b].some((cell) => cell === homes[0] && isDeadEnd(cell));
    if (!needed && !throughStart && (total > 18 || linked(roads, a, b, 4))) continue;
    joinedTo[networkOf(a)] = networkOf(b);
    roads.get(a)?.push(b);
    roads.get(b)?.push(a);
    join(mapData, 'road', cells.hex(from), cells.hex(to));
    paveHome(from);
    paveHome(to);
  }

  const exits = cells.all.filter((cell) => isDeadEnd(at(home, cell)) && home[cell] !== NOWHERE);
  const left = new Set<Cell>();
  for (const cell of exits.sort((a, b) => at(effort, a) - at(effort, b))) {
    const beyond = cells.beyond(cell);
    if (beyond === null || left.has(at(home, cell))) continue;
    left.add(at(home, cell));
    if (at(effort, cell) > 9 && home[cell] !== homes[0]) continue;
    join(mapData, 'road', cells.hex(cell), beyond);
    paveHome(cell);
  }
}

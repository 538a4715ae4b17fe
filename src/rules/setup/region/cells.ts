import { allHexes, beside, centreOf, colOf, type Grid, type Hex, isOn, rowOf, SIDES } from '../../../model/map/hex';
import type { Field } from './luck';

/** A hex's place in `Cells.hexes`. */
export type Cell = number;
export const NOWHERE = -1;

/** A grid's hexes numbered from 0, so that what is known about them fits in typed arrays. */
export class Cells {
  readonly hexes: Hex[];
  readonly all: Cell[];

  constructor(readonly grid: Grid) {
    this.hexes = allHexes(grid);
    this.all = this.hexes.map((_, cell) => cell);
  }

  hex(cell: Cell): Hex {
    return this.hexes[cell] as Hex;
  }

  /** The neighbours that are on the map. */
  around(cell: Cell): Cell[] {
    const found: Cell[] = [];
    for (const step of SIDES) {
      const hex = this.hex(cell) + step;
      if (isOn(this.grid, hex)) found.push(colOf(this.grid, hex) * this.grid.rows + rowOf(this.grid, hex));
    }
    return found;
  }

  /** The neighbour most squarely off the edge of the map, or null for an inner hex. */
  beyond(cell: Cell): Hex | null {
    const hex = this.hex(cell);
    const off = (side: number): boolean => !isOn(this.grid, beside(hex, side));
    const sides = [0, 1, 2, 3, 4, 5].filter(off);
    const side = sides.find((one) => off(one - 1) && off(one + 1)) ?? sides[0];
    return side === undefined ? null : beside(hex, side);
  }

  /** The cell, then the others within so many steps, nearest first. */
  within(cell: Cell, steps: number): Cell[] {
    const found = new Set([cell]);
    let ring = [cell];
    for (let step = 0; step < steps; step++) {
      ring = ring.flatMap((inner) => this.around(inner)).filter((outer) => !found.has(outer) && found.add(outer));
    }
    return [...found];
  }

  /** A field's value in every cell. It is measured from the middle of the map, where neighbours are 1 apart. */
  sample(field: Field): Float64Array {
    const centre = (cell: Cell): readonly [number, number] => centreOf(this.grid.pointy, this.hex(cell));
    const [right, bottom] = centre(this.hexes.length - 1);
    return Float64Array.from(this.all, (cell) => {
      const [x, y] = centre(cell);
      return field((x - right / 2) / Math.sqrt(3), (y - bottom / 2) / Math.sqrt(3));
    });
  }
}

export function at(values: ArrayLike<number>, cell: Cell): number {
  return values[cell] as number;
}

/** The value that this share of the values lie below. */
export function levelBelow(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.floor(values.length * share)] ?? Infinity;
}

/** Cells waiting their turn, lowest cost first: a binary heap. */
export class Waiting {
  private readonly cells: Cell[] = [];
  private readonly costs: number[] = [];

  add(cell: Cell, cost: number): void {
    let place = this.cells.length;
    for (; place > 0 && at(this.costs, (place - 1) >> 1) > cost; place = (place - 1) >> 1) {
      this.move((place - 1) >> 1, place);
    }
    this.cells[place] = cell;
    this.costs[place] = cost;
  }

  take(): Cell {
    const first = this.cells[0] ?? NOWHERE;
    const last = this.cells.length - 1;
    let place = 0;
    for (let child = 1; child < last; child = 2 * place + 1) {
      if (child + 1 < last && at(this.costs, child + 1) < at(this.costs, child)) child++;
      if (at(this.costs, child) >= at(this.costs, last)) break;
      this.move(child, place);
      place = child;
    }
    if (last > 0) this.move(last, place);
    this.cells.pop();
    this.costs.pop();
    return first;
  }

  private move(from: number, to: number): void {
    this.cells[to] = at(this.cells, from);
    this.costs[to] = at(this.costs, from);
  }
}

import { allHexes, colOf, type Grid, type Hex, hexIn, neighbours, qOf, rOf, rowOf } from '../../model/map/hex';
import type { Edges } from './edges';
import { type Lattice, lineAlong, outlineOf, pixelAt } from './lattice';

export interface Drawn {
  /** Most of it is on the picture. */
  whole: boolean;
  /** Every side is there, and clear. */
  plain: boolean;
}

export interface Frame {
  col: number;
  row: number;
  cols: number;
  rows: number;
  score: number;
}

/** Shares of the usual line's strength, from which a side counts as drawn, and as clear. */
const [FAINT, CLEAR] = [0.22, 0.45];
/** What a hex that is not drawn costs a frame. Below 1, so that a last row with every other hex is kept. */
const GAP = 0.6;

/** A hex that the picture's edge cuts may be no more than the gap between two others, so it is kept only to fill a row. */
function worthOf(hex: Drawn | undefined): number {
  return !hex ? -GAP : hex.whole ? 1 : -0.1;
}

/** The hexes that have an outline on the picture, and how strong the usual line is. */
export function drawnHexes(edges: Edges, lattice: Lattice, grid: Grid): { drawn: Map<Hex, Drawn>; usual: number } {
  const sides = outlineOf(lattice);
  // A hand's line wanders, so each side is also looked for a little way in and out.
  const slack = Math.max(0.7, 0.025 * Math.hypot(...lattice.q));
  const hexes = allHexes(grid).flatMap((hex) => {
    const [x, y] = pixelAt(lattice, qOf(hex), rOf(hex));
    const lines = sides.flatMap((side) => {
      const facing = Math.atan2(side[0]?.sin ?? 0, side[0]?.cos ?? 0) / 2;
      const tries = [-slack, 0, slack].flatMap(
        (out) => lineAlong(edges, lattice, side, x + out * Math.cos(facing), y + out * Math.sin(facing)) ?? [],
      );
      return tries.length > 0 ? Math.max(...tries) : [];
    });
    const inside = sides.flat().filter(({ q, r }) => {
      const [px, py] = pixelAt(lattice, qOf(hex) + 0.8 * q, rOf(hex) + 0.8 * r);
      return px >= 0 && py >= 0 && px < edges.width && py < edges.height;
    });
    const shown = inside.length / sides.flat().length;
    return shown > 0.3 && lines.length > 1 ? { hex, shown, lines: lines.sort((a, b) => b - a) } : [];
  });
  // A hex beside the map shares up to three sides with it, so the fourth strongest tells.
  const telling = (lines: number[]): number => lines[Math.min(3, lines.length - 1)] as number;
  const ranked = hexes.map(({ lines }) => telling(lines)).sort((a, b) => b - a);
  const strong = ranked.filter((line) => line > 0.4 * (ranked[Math.floor(ranked.length / 20)] as number));
  const usual = strong[strong.length >> 1] ?? 0;
  const drawn = hexes
    .filter(({ lines }) => usual > 0 && telling(lines) > FAINT * usual)
    .map(({ hex, shown, lines }) => [hex, { whole: shown > 0.7, plain: (lines[5] ?? 0) > CLEAR * usual }] as const);
  return { drawn: new Map(drawn), usual };
}

/** The columns and rows that hold the most drawn hexes and the fewest gaps. */
function fullestFrame(grid: Grid, drawn: Map<Hex, Drawn>): Frame {
  const worth = Array.from({ length: grid.cols }, (_, col) =>
    Array.from({ length: grid.rows }, (_, row) => worthOf(drawn.get(hexIn(grid, col, row)))),
  );
  let best: Frame = { col: 0, row: 0, cols: 0, rows: 0, score: 0 };
  for (let col = 0; col < grid.cols; col++) {
    const sums = new Float64Array(grid.rows);
    for (let last = col; last < grid.cols; last++) {
      let row = 0;
      let score = 0;
      for (let end = 0; end < grid.rows; end++) {
        (sums[end] as number) += worth[last]?.[end] as number;
        if (score <= 0) [row, score] = [end, 0];
        score += sums[end] as number;
        if (score > best.score) best = { col, row, cols: last - col + 1, rows: end - row + 1, score };
      }
    }
  }
  return best;
}

/** The part of the grid that is the map, without its margins or a legend that stands apart. */
export function frameOf(grid: Grid, drawn: Map<Hex, Drawn>): Frame {
  const frame = fullestFrame(grid, drawn);
  let [left, top, right, bottom] = [frame.col, frame.row, frame.col + frame.cols - 1, frame.row + frame.rows - 1];
  const within = (hex: Hex): boolean => {
    const [col, row] = [colOf(grid, hex), rowOf(grid, hex)];
    return col >= left && col <= right && row >= top && row <= bottom;
  };
  // An island's capes are too thin to fill a row, but they are joined to the rest.
  const joined = new Set([...drawn.keys()].filter(within));
  for (const hex of joined) {
    for (const next of neighbours(hex).filter((other) => drawn.get(other)?.plain)) {
      joined.add(next);
      const [col, row] = [colOf(grid, next), rowOf(grid, next)];
      [left, top, right, bottom] = [
        Math.min(left, col),
        Math.min(top, row),
        Math.max(right, col),
        Math.max(bottom, row),
      ];
    }
  }
  const [cols, rows] = [right - left + 1, bottom - top + 1];
  const score = [...joined].reduce((sum, hex) => sum + worthOf(drawn.get(hex)) + GAP, -GAP * cols * rows);
  return { col: left, row: top, cols, rows, score };
}

import { type Grid, type Hex, letteredParts, numberParts, printedAt } from './hex';

/** A hex, and the number that the GM has read off the print. */
export interface Reading {
  hex: Hex;
  typed: string;
}

export interface Numbered {
  grid: Grid;
  /** No other way of counting fits the readings. */
  settled: boolean;
  /** The earlier readings that the later ones contradict. */
  dropped: Reading[];
}

const MOST = 9000;

function partsOf(typed: string): readonly [number, number] | null {
  return letteredParts(typed) ?? numberParts(typed, false);
}

export function faultInHexNumber(typed: string): string | null {
  const parts = partsOf(typed);
  if (!parts) return 'Type a column and a row, such as 0304, 3.4 or C4.';
  return parts.some((part) => Math.abs(part) > MOST) ? 'A column or row can be at most 9,000.' : null;
}

/** Every way of counting, each started so that it gives this reading. */
function countings(grid: Grid, { hex, typed }: Reading): Grid[] {
  const { pointy, shifted, cols, rows, corner } = grid;
  const [first, last] = partsOf(typed) ?? [0, 0];
  const [, separator = ''] = /[a-z\d]([^a-z\d]{1,3}?)-?\d/i.exec(typed.trim()) ?? [];
  return Array.from({ length: 16 }, (_, choices) => {
    const [rowFirst, otherOffset, upward, leftward] = [1, 2, 4, 8].map((bit) => (choices & bit) !== 0);
    const way: Grid = {
      ...{ pointy, shifted, cols, rows, separator, firstCol: 0, firstRow: 0, rowFirst: rowFirst === true },
      ...(corner !== undefined && { corner }),
      ...(otherOffset && { numberedAs: shifted === 'odd' ? 'even' : 'odd' }),
      ...(upward && { upward }),
      ...(leftward && { leftward }),
      ...(letteredParts(typed) && { lettered: true }),
    };
    const [col, row] = printedAt(way, hex);
    return { ...way, firstCol: (rowFirst ? last : first) - col, firstRow: (rowFirst ? first : last) - row };
  });
}

/** How unusual a way of counting is. Most prints start at 0101 or 0000, at the top left, with the column first. */
function oddness({ firstCol, firstRow, cols, rows, rowFirst, numberedAs, upward, leftward }: Grid): number {
  const start = (lowest: number): number => (lowest === 1 ? 0 : lowest === 0 ? 2 : lowest > 0 ? 6 : 9);
  return (
    start(leftward ? firstCol - cols + 1 : firstCol) +
    start(upward ? firstRow - rows + 1 : firstRow) +
    (rowFirst ? 2 : 0) +
    (numberedAs ? 3 : 0) +
    (upward ? 5 : 0) +
    (leftward ? 7 : 0)
  );
}

function gives(grid: Grid, { hex, typed }: Reading): boolean {
  const printed = printedAt(grid, hex);
  return String(grid.rowFirst ? printed.reverse() : printed) === String(partsOf(typed));
}

/** The grid with the most usual numbering that fits the readings. Its hexes stay where they are. */
export function numbered(grid: Grid, readings: readonly Reading[]): Numbered {
  const latest = readings.at(-1);
  let ways = latest ? countings(grid, latest).sort((a, b) => oddness(a) - oddness(b)) : [];
  const dropped = [...readings].reverse().filter((reading) => {
    const fitting = ways.filter((way) => gives(way, reading));
    if (fitting.length > 0) ways = fitting;
    return fitting.length === 0;
  });
  return { grid: ways[0] ?? grid, settled: ways.length === 1, dropped };
}

const USUAL_STARTS = [
  [1, 1],
  [0, 0],
  [0, 1],
  [1, 0],
] as const;

/** The ways in which a picture may be numbered, if nobody has read a number off it. The first holds most of a key's hexes. */
export function likelyStarts(grid: Grid, keyed: readonly (readonly [col: number, row: number])[]): Grid[] {
  const held = ([firstCol, firstRow]: readonly [number, number]): number =>
    keyed.filter(
      ([col, row]) => col >= firstCol && row >= firstRow && col < firstCol + grid.cols && row < firstRow + grid.rows,
    ).length;
  return [...USUAL_STARTS]
    .sort((a, b) => held(b) - held(a))
    .map(([firstCol, firstRow]) => ({
      ...grid,
      firstCol,
      firstRow,
    }));
}

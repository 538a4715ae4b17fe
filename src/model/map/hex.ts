import * as v from 'valibot';
import { text, whole } from '../values';

/** Axial coordinates packed into one small integer, so that a neighbour is one addition away. */
export type Hex = number;

const SPAN = 4096;
const MIDDLE = SPAN / 2;
const MAX_HEXES = 250_000;
const MAX_SIDE = 2000;

export const HexSchema = whole('A hex', 0, SPAN * SPAN - 1);

export function hexAt(q: number, r: number): Hex {
  return (q + MIDDLE) * SPAN + r + MIDDLE;
}

export function qOf(hex: Hex): number {
  return (hex >> 12) - MIDDLE;
}

export function rOf(hex: Hex): number {
  return (hex & (SPAN - 1)) - MIDDLE;
}

/** What to add for each of the six sides, anticlockwise from +q. */
export const SIDES = [SPAN, SPAN - 1, -1, -SPAN, 1 - SPAN, 1] as const;

export function beside(hex: Hex, side: number): Hex {
  return hex + (SIDES[(side + 6) % 6] as number);
}

export function neighbours(hex: Hex): Hex[] {
  return SIDES.map((step) => hex + step);
}

/** The side by which one hex touches another, or −1. */
export function sideTo(from: Hex, to: Hex): number {
  return (SIDES as readonly number[]).indexOf(to - from);
}

export function hexesApart(a: Hex, b: Hex): number {
  const [q, r] = [qOf(a) - qOf(b), rOf(a) - rOf(b)];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** How a map's hexes are laid out and numbered. Columns and rows count from 0 at the top left. */
export const GridSchema = v.object({
  pointy: v.boolean(),
  /** Which columns sit half a hex lower, or with pointy tops which rows sit half a hex to the right. */
  shifted: v.picklist(['odd', 'even']),
  cols: whole('The columns', 1, MAX_SIDE),
  rows: whole('The rows', 1, MAX_SIDE),
  /** The printed number of the top left hex. */
  firstCol: whole('The first column', -9999, 9999),
  firstRow: whole('The first row', -9999, 9999),
  rowFirst: v.boolean(),
  separator: text(3),
  /** The print counts as if these were the shifted ones. */
  numberedAs: v.optional(v.picklist(['odd', 'even'])),
  /** The print counts from the right, or from the bottom. */
  leftward: v.optional(v.boolean()),
  upward: v.optional(v.boolean()),
  /** The first part is a letter, as in "C4". */
  lettered: v.optional(v.boolean()),
  /** The top left hex, once that is no longer the one at the origin. So no hex changes its id as a map grows. */
  corner: v.optional(HexSchema),
});
export type Grid = v.InferOutput<typeof GridSchema>;

export function plainGrid(cols: number, rows: number): Grid {
  return { pointy: false, shifted: 'odd', cols, rows, firstCol: 1, firstRow: 1, rowFirst: false, separator: '' };
}

/** Why a map cannot be this large, or null. */
export function faultInSize(cols: number, rows: number): string | null {
  if (cols * rows > MAX_HEXES) return `A map can have at most 250,000 hexes, and this one spans ${cols} by ${rows}.`;
  return Math.max(cols, rows) > MAX_SIDE ? `A map can be at most ${MAX_SIDE} hexes across.` : null;
}

function stagger({ shifted }: Grid, line: number): number {
  return (line + Number(shifted === 'even')) >> 1;
}

const ORIGIN = hexAt(0, 0);

export function cornerOf({ corner = ORIGIN }: Grid): Hex {
  return corner;
}

export function hexIn(grid: Grid, col: number, row: number): Hex {
  const steps = grid.pointy ? (col - stagger(grid, row)) * SPAN + row : col * SPAN + row - stagger(grid, col);
  return cornerOf(grid) + steps;
}

export function colOf(grid: Grid, hex: Hex): number {
  const corner = cornerOf(grid);
  return qOf(hex) - qOf(corner) + (grid.pointy ? stagger(grid, rOf(hex) - rOf(corner)) : 0);
}

export function rowOf(grid: Grid, hex: Hex): number {
  const corner = cornerOf(grid);
  return rOf(hex) - rOf(corner) + (grid.pointy ? 0 : stagger(grid, qOf(hex) - qOf(corner)));
}

export function isOn(grid: Grid, hex: Hex): boolean {
  const [col, row] = [colOf(grid, hex), rowOf(grid, hex)];
  return col >= 0 && row >= 0 && col < grid.cols && row < grid.rows;
}

/** Whether a map's corners lie within the range of hexes' ids, with room for their neighbours. */
export function hasRoom(grid: Grid): boolean {
  const [corner, { cols, rows }] = [cornerOf(grid), grid];
  const [left, above] = grid.pointy ? [stagger(grid, rows), 0] : [0, stagger(grid, cols)];
  return Math.max(left - qOf(corner), above - rOf(corner), qOf(corner) + cols, rOf(corner) + rows) < MIDDLE - 1;
}

export function allHexes(grid: Grid): Hex[] {
  return Array.from({ length: grid.cols * grid.rows }, (_, n) => hexIn(grid, Math.floor(n / grid.rows), n % grid.rows));
}

/** A hex's column and row as they are printed. */
export function printedAt(grid: Grid, hex: Hex): [col: number, row: number] {
  const counted = asPrinted(grid);
  return [
    grid.firstCol + colOf(counted, hex) * (grid.leftward ? -1 : 1),
    grid.firstRow + rowOf(counted, hex) * (grid.upward ? -1 : 1),
  ];
}

function asPrinted(grid: Grid): Grid {
  return grid.numberedAs ? { ...grid, shifted: grid.numberedAs } : grid;
}

/** A is 1, and AA is 27. */
function letters(count: number): string {
  return count > 0 ? letters(Math.floor((count - 1) / 26)) + String.fromCharCode(65 + ((count - 1) % 26)) : '';
}

/** The two parts of a number such as "C4", or null. */
export function letteredParts(typed: string): readonly [number, number] | null {
  const [, word, figures] = /^([A-Z]{1,3})\W{0,3}(\d{1,4})$/.exec(typed.trim().toUpperCase()) ?? [];
  return word ? [[...word].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0), Number(figures)] : null;
}

/** The printed number, such as "0304". Maps numbered past 99 put a point between the parts, to keep it unambiguous. */
export function hexNumber(grid: Grid, hex: Hex): string {
  const { firstCol, firstRow, cols, rows } = grid;
  const [col, row] = printedAt(grid, hex);
  const [first, last] = grid.rowFirst ? [row, col] : [col, row];
  if (grid.lettered && first > 0 && last >= 0) return letters(first) + grid.separator + last;
  const [lastCol, lastRow] = [firstCol + (grid.leftward ? 0 : cols - 1), firstRow + (grid.upward ? 0 : rows - 1)];
  const long = Math.max(lastCol, lastRow, -firstCol, -firstRow, col, row) > 99;
  return [first, last]
    .map((part) => `${part < 0 ? '-' : ''}${String(Math.abs(part)).padStart(2, '0')}`)
    .join(grid.separator || (long ? '.' : ''));
}

/**
 * The two parts of a printed number, or null. Spreadsheets drop leading zeros, so "304" is 0304.
 * "03-04" is two parts and a dash, unless the second part can be negative.
 */
export function numberParts(typed: string, negative: boolean): readonly [number, number] | null {
  const clean = typed.normalize('NFKC').trim().replace(/^#/, '');
  const found =
    /^(-?\d{1,2})(\d\d)$/.exec(clean.replace(/^\d{1,3}$/, (short) => short.padStart(4, '0'))) ??
    (negative ? /^(-?\d{1,2})(-\d\d)$/.exec(clean) : null) ??
    /^(-?\d{1,5})\D{1,3}?(-?\d{1,5})$/.exec(clean) ??
    /^(\d{2,3})(\d{3})$/.exec(clean);
  return found && [Number(found[1]), Number(found[2])];
}

/** The hex that a printed number names, or null. */
export function hexNumbered(grid: Grid, typed: string): Hex | null {
  // Replace a dash separator first, so that it is not read as a minus sign.
  const dash = grid.separator.includes('-');
  const parted = dash ? typed.replace(/(\d)(\D+)/, (_, digit, gap) => digit + gap.replace(grid.separator, '.')) : typed;
  const parts =
    (grid.lettered && letteredParts(typed)) || numberParts(parted, (grid.rowFirst ? grid.firstCol : grid.firstRow) < 0);
  if (!parts) return null;
  const [first, last] = parts;
  const col = ((grid.rowFirst ? last : first) - grid.firstCol) * (grid.leftward ? -1 : 1);
  const row = ((grid.rowFirst ? first : last) - grid.firstRow) * (grid.upward ? -1 : 1);
  const hex = hexIn(asPrinted(grid), col, row);
  // A number far off the map would wrap round onto it.
  return Math.max(Math.abs(col), Math.abs(row)) <= MAX_SIDE && isOn(grid, hex) ? hex : null;
}

export type Point = readonly [x: number, y: number];

export const ROOT3 = Math.sqrt(3);

/** A hex's centre, where a hex is 1 from centre to corner and the map's first top left hex is at the origin. */
export function centreOf(pointy: boolean, hex: Hex): Point {
  const [q, r] = [qOf(hex), rOf(hex)];
  return pointy ? [ROOT3 * (q + r / 2), 1.5 * r] : [1.5 * q, ROOT3 * (r + q / 2)];
}

/** The hex nearest to fractional axial coordinates. */
export function nearestHex(q: number, r: number): Hex {
  const [a, b, c] = [Math.round(q), Math.round(r), Math.round(-q - r)];
  const [da, db, dc] = [Math.abs(a - q), Math.abs(b - r), Math.abs(c + q + r)];
  return da > db && da > dc ? hexAt(-b - c, b) : db > dc ? hexAt(a, -a - c) : hexAt(a, b);
}

export function hexUnder(pointy: boolean, [x, y]: Point): Hex {
  return pointy ? nearestHex(x / ROOT3 - y / 3, y / 1.5) : nearestHex(x / 1.5, y / ROOT3 - x / 3);
}

/** The hexes in a straight line, both ends included. */
export function hexLine(from: Hex, to: Hex): Hex[] {
  const steps = hexesApart(from, to);
  // The tiny offset makes a line that runs exactly along an edge always round to the same side.
  const along = (a: number, b: number, step: number): number => a + 1e-6 + ((b - a) * step) / (steps || 1);
  return Array.from({ length: steps + 1 }, (_, step) =>
    nearestHex(along(qOf(from), qOf(to), step), along(rOf(from), rOf(to), step)),
  );
}

const FLAT_DIRECTIONS = ['south-east', 'north-east', 'north', 'north-west', 'south-west', 'south'];
const POINTY_DIRECTIONS = ['east', 'north-east', 'north-west', 'west', 'south-west', 'south-east'];

export function compass(pointy: boolean, side: number): string {
  return (pointy ? POINTY_DIRECTIONS : FLAT_DIRECTIONS)[side] as string;
}

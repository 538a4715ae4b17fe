import { faultInSize, type Grid, GridSchema, type Hex, hexIn } from '../../model/map/hex';
import type { MapData } from '../../model/map/mapData';
import { faultIn } from '../../model/values';
import { MB, megabytes, ReadError } from '../reading';

export interface MapSource {
  bytes: Uint8Array;
  /** Null when the bytes are not UTF-8. */
  text: string | null;
}

export interface MapReading {
  format: 'Text Mapper' | 'Hexfriend' | 'Worldographer' | 'Tiled';
  /** Its name is empty when the file gives none. */
  mapData: MapData;
  /** How many distinct hexes the file has. */
  hexes: number;
  /** Terrain words that we could not place. Their hexes are unpainted, or hold a guess from a colour. */
  unknown: Map<string, Hex[]>;
  /** Short phrases for the preview, such as "3 borders". */
  leftOut: string[];
}

/** A date, as a workbook's cell is read. */
export const AS_DATE = /^\d{4}-\d\d-\d\d$/;

export const LARGEST_MAP_FILE = 50 * MB;

export function checkLength(text: string, what: string): void {
  if (text.length > LARGEST_MAP_FILE) {
    throw new ReadError(`${what} is too large: the limit is ${megabytes(LARGEST_MAP_FILE)}.`);
  }
}

/** A hex's printed column and row. */
export type Spot = readonly [col: number, row: number];

export type Layout = Pick<Grid, 'pointy' | 'shifted' | 'rowFirst' | 'separator'>;

/** The smallest grid that holds the spots. Here `layout.shifted` refers to printed numbers, not to indexes from 0. */
export function gridAround(spots: readonly Spot[], layout: Layout, what: string): Grid {
  if (spots.length === 0) throw new ReadError(`${what} has no hexes.`);
  let [firstCol, firstRow, lastCol, lastRow] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [col, row] of spots) {
    firstCol = Math.min(firstCol, col + 0);
    firstRow = Math.min(firstRow, row + 0);
    lastCol = Math.max(lastCol, col);
    lastRow = Math.max(lastRow, row);
  }
  const [cols, rows] = [lastCol - firstCol + 1, lastRow - firstRow + 1];
  const tooLarge = faultInSize(cols, rows);
  if (tooLarge) throw new ReadError(tooLarge);
  const startsOdd = (layout.pointy ? firstRow : firstCol) % 2 !== 0;
  const shifted = startsOdd === (layout.shifted === 'even') ? 'odd' : 'even';
  // A separator with a digit in it would make the numbers unreadable.
  const separator = /^\D{0,3}$/.test(layout.separator) ? layout.separator : '.';
  const grid: Grid = { ...layout, shifted, separator, cols, rows, firstCol, firstRow };
  const fault = faultIn(GridSchema, grid);
  if (fault) throw new ReadError(`${what} is numbered in a way that Wayworn cannot show. ${fault}`);
  return grid;
}

export function hexPrinted(grid: Grid, [col, row]: Spot): Hex {
  return hexIn(grid, col - grid.firstCol, row - grid.firstRow);
}

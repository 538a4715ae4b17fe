import { type Grid, type Hex, hexNumbered, numberParts } from '../../model/hex';
import type { HexKey } from '../../model/hexKey';
import type { Terrain } from '../../model/tables';
import type { Id } from '../../model/values';
import { capital, count, plural } from '../../model/words';
import { ReadError } from '../reading';
import { bareNumber, type KeyRows, keyRows, looksLikeHex, MOST_ROWS, type Role, rolesIn } from './keyRows';
import { MapBuilder, shortList } from './mapBuilder';
import { checkLength, gridAround, type Spot } from './reading';
import { placeKind, TerrainNames } from './vocabulary';

export interface HexKeyReading {
  grid: Grid;
  land: Map<Hex, Id>;
  keys: Map<Hex, HexKey>;
  /** How many rows were taken. */
  rows: number;
  unknown: Map<string, Hex[]>;
  leftOut: string[];
}

const WHAT = 'This hex key';
const NO = /^([-–—]*|n\/a|#n\/a|none|null|no|n|false|0)$/i;
const YES = /^(yes|y|x|true|1|✓|hidden|secret)$/i;

interface Entry {
  /** Counted from 1, as a spreadsheet does. */
  line: number;
  number: string;
  cells: string[];
}

function entriesIn({ rows, header, roles }: KeyRows): Entry[] {
  const [hex, col, row] = [roles.indexOf('hex'), roles.indexOf('col'), roles.indexOf('row')];
  const entries: Entry[] = [];
  let above = '';
  rows.forEach((cells, at) => {
    const pair = [cells[col], cells[row]].filter(Boolean).map((part) => String(Number(part)).padStart(2, '0'));
    const typed = hex >= 0 ? (cells[hex] ?? '') : pair.join('.');
    const blank = cells.every((cell) => /^([-:=\s]*|```\w*)$/.test(cell));
    const title = entries.length === 0 && header < 0 && !looksLikeHex(typed);
    if (at <= header || blank || title || (!looksLikeHex(typed) && rolesIn(cells))) above = '';
    else {
      // A row with no hex carries on from the one above, as merged cells do.
      above = typed === '' ? above : bareNumber(typed);
      entries.push({ line: at + 1, number: above, cells });
    }
  });
  return entries;
}

/** Spreadsheets reformat hex numbers as decimals. The whole column shows how, and the result reverses it. */
function hexNumberFixer(numbers: readonly string[]): (number: string) => string {
  const most = (pattern: RegExp): boolean =>
    numbers.filter((number) => pattern.test(number)).length * 2 > numbers.length;
  // 0304 as 304.0, and 1204 as 1,204.
  if (numbers.every((number) => !/^\d+[.,]\d+$/.test(number) || /^\d{3,}[.,]0$/.test(number)) || most(/^\d{3,4}$/)) {
    const digits = most(/^\d{5,6}$/) ? 6 : 0;
    return (number) =>
      number
        .replace(/^(\d{3,})[.,]0$|^(\d)[., ](\d{3})$/, '$1$2$3')
        .replace(/^\d+$/, (all) => all.padStart(digits, '0'));
  }
  // 03.10 as 3.1, and 03.00 as 3.
  if (!numbers.some((number) => /^-?\d+[.,]0\d$/.test(number))) return (number) => number;
  return (number) => number.replace(/^-?\d{1,2}$/, '$&.00').replace(/^-?\d+[.,]\d$/, '$&0');
}

/** Flat-topped, and numbered from 0101 unless the key starts before that or far beyond it. */
function gridFor(numbers: readonly string[]): Grid {
  const negative = numbers.some((number) => /^-\d/.test(number));
  const spots = numbers.map((number) => numberParts(number, negative)).filter((spot) => spot !== null);
  const sign = numbers.map((number) => /^\d+([.-])\d+$/.exec(number)?.[1]).find(Boolean) ?? '';
  const layout = {
    pointy: false,
    shifted: 'even',
    rowFirst: false,
    separator: negative && sign === '-' ? '' : sign,
  } as const;
  const { firstCol, firstRow } = gridAround(spots, layout, WHAT);
  const corner: Spot =
    Math.max(firstCol, firstRow) < 100 ? [Math.min(1, firstCol), Math.min(1, firstRow)] : [firstCol, firstRow];
  return gridAround([corner, ...spots], layout, WHAT);
}

function keyHex(builder: MapBuilder, names: TerrainNames, hex: Hex, cells: string[], table: KeyRows): void {
  const column = (role: Role): string[] => cells.filter((cell, at) => table.roles[at] === role && !NO.test(cell));
  const lines = (role: Role): string[] => column(role).flatMap((cell) => cell.split('\n').map((line) => line.trim()));
  // "Yes" under Hidden says that the row's own place is the hidden one.
  const secret = column('hidden').some((cell) => YES.test(cell));
  const [name = '', ...otherNames] = lines('name');

  for (const words of column('terrain').reverse()) {
    const [terrain, kind] = [names.meaning(words), names.named(words) ? null : placeKind(words)];
    if (terrain) builder.paint(hex, terrain);
    else if (!kind) builder.markUnknown(hex, words.toLowerCase());
    if (kind) builder.featureOnce(hex, name || capital(words), kind, secret ? 'hidden' : undefined);
  }
  const place = (text: string, sight: 'landmark' | 'plain' | 'hidden'): void =>
    builder.featureOnce(hex, text, placeKind(text) ?? 'other', secret ? 'hidden' : sight);
  for (const text of [name, ...otherNames]) {
    if (secret) place(text, 'hidden');
    else builder.label(hex, text);
  }
  for (const text of lines('landmark')) place(text, 'landmark');
  for (const text of lines('feature')) place(text, 'plain');
  for (const text of lines('hidden')) if (!YES.test(text)) place(text, 'hidden');
  for (const text of column('aloud')) builder.note(hex, text, secret ? 'notes' : 'text');
  for (const text of column('notes')) builder.note(hex, text);
  cells.forEach((cell, at) => {
    const heading = table.rows[table.header]?.[at];
    if ((table.roles[at] ?? 'other') !== 'other' || cell === '') return;
    builder.note(hex, heading ? `${heading}: ${cell}` : cell);
  });
}

/** Reads CSV or pasted cells onto a map's grid. With no grid, it makes one that fits the hex numbers. */
export function readHexKey(text: string, onto: Grid | null, terrains?: readonly Terrain[]): HexKeyReading {
  checkLength(text, WHAT);
  const table = keyRows(text);
  if (table.rows.length > MOST_ROWS + 1) throw new ReadError(`${WHAT} is too long: the limit is 500,000 rows.`);
  if (table.broken !== null) {
    throw new ReadError(`${WHAT} is damaged or cut short: the quotes in row ${table.broken + 1} do not close.`);
  }
  const entries = entriesIn(table);
  const numbers = entries.map(({ number }) => number).filter(looksLikeHex);
  if (numbers.length === 0) throw new ReadError(`${WHAT} has no hexes. Each row needs a hex’s number, such as 0304.`);
  const fixNumber = hexNumberFixer(numbers);
  const grid = onto ?? gridFor(numbers.map(fixNumber));

  const builder = new MapBuilder('', grid);
  const names = new TerrainNames(terrains);
  const outside: string[] = [];
  const unnumbered: string[] = [];
  for (const { line, number, cells } of entries) {
    const hex = hexNumbered(grid, fixNumber(number));
    if (hex !== null) keyHex(builder, names, hex, cells, table);
    else if (looksLikeHex(number)) outside.push(number);
    else unnumbered.push(String(line));
  }
  const rows = entries.length - outside.length - unnumbered.length;
  if (rows === 0) throw new ReadError(`None of the hexes in this key is on the map: it has ${shortList(outside)}.`);
  if (outside.length > 0) builder.noteLeftOut(`${count(outside.length, 'row')} off the map (${shortList(outside)})`);
  if (unnumbered.length > 0)
    builder.noteLeftOut(`${plural(unnumbered.length, 'row')} ${shortList(unnumbered)} (no hex number)`);
  const { mapData, unknown, leftOut } = builder.result();
  return { grid, land: mapData.land, keys: mapData.keys, rows, unknown, leftOut };
}

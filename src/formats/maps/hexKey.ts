import {
  type Grid,
  type Hex,
  hexAt,
  hexIn,
  hexNumber,
  hexNumbered,
  isOn,
  numberParts,
  printedAt,
} from '../../model/map/hex';
import type { HexKey } from '../../model/map/hexKey';
import type { Id } from '../../model/values';
import { capital, count, plural } from '../../model/words';
import type { Terrain } from '../../model/world/tables';
import { cellText, letterNumber } from '../grid';
import { ReadError } from '../reading';
import type { KeyRows, Role } from './keyColumns';
import { severalHexes } from './keyNumbers';
import { bareNumber, type ChosenRoles, keyRows, LETTERED, looksLikeHex, MOST_ROWS, rolesIn } from './keyRows';
import {
  isError,
  isMark,
  isPlainAnswer,
  isSecretHeading,
  isSecretKind,
  isSecretWord,
  type Secrecy,
  underHidden,
  underVisible,
  untagged,
  withoutAsides,
} from './keySecrets';
import { MapBuilder, shortened, shortList } from './mapBuilder';
import { AS_DATE, checkLength, gridAround, hexPrinted, type Spot } from './reading';
import { placeKind, TerrainNames } from './vocabulary';

export interface HexKeyReading {
  grid: Grid;
  land: Map<Hex, Id>;
  keys: Map<Hex, HexKey>;
  /** The hexes that have a row, and those whose rows plainly say that they are public. */
  hexes: Set<Hex>;
  open: Set<Hex>;
  /** How many rows were taken. */
  rows: number;
  unknown: Map<string, Hex[]>;
  leftOut: string[];
}

const WHAT = 'This hex key';
const NO = /^([-–—]*|n\/a|none|null|no|n|false|0)$/i;
const MOST_QUOTED = 8;
/** The columns that the players come to see or hear. */
const SHOWN: (Role | undefined)[] = ['name', 'landmark', 'feature', 'hidden', 'aloud'];

interface Entry {
  /** Counted from 1, as a spreadsheet does. */
  line: number;
  number: string;
  cells: string[];
  /** It has no number of its own, and carries on the row above. */
  follows: boolean;
  /** It stands below a divider such as "Secret locations". */
  secret: boolean;
}

/** A few words alone on a row. Outside the column of hex numbers, they may be one more place in the hex above. */
function isDivider(cells: readonly string[], typed: string): boolean {
  const [first = '', ...rest] = typed ? cells.filter(Boolean) : cells;
  const alone = /^\P{L}*\p{L}[^.!?\d]{0,40}$/u.test(first) && !rest.some(Boolean) && !looksLikeHex(first);
  return alone && (first === typed || /\b(secrets|locations|places|sites|only)\W*$/i.test(first));
}

function entriesIn({ rows, lines, header, roles, ownTables }: KeyRows): Entry[] {
  const [hex, col, row] = [roles.indexOf('hex'), roles.indexOf('col'), roles.indexOf('row')];
  const entries: Entry[] = [];
  let [above, secret]: [string[], boolean] = [[''], false];
  rows.forEach((cells, at) => {
    const pair = [cells[col] ?? '', cells[row] ?? ''].filter(Boolean).map((part) => part.replace(/^\d$/, '0$&'));
    const typed = cells[hex] || pair.map((part) => part.replace(/^(\d+)\.0$/, '$1')).join('.');
    const blank = cells.every((cell) => /^([-:=\s]*|```\w*)$/.test(cell));
    const isHeader = at === header || (!looksLikeHex(typed) && rolesIn(cells));
    // Each of a note's tables says for itself whether it is secret.
    if (isHeader && ownTables) secret = false;
    if (isHeader || blank) above = [''];
    else {
      if (!lines && at > Math.max(0, header) && typed !== '?' && isDivider(cells, typed)) {
        secret = isSecretHeading(cells.find(Boolean) ?? '');
        if (ownTables) return;
      }
      const several = severalHexes(typed) ?? [bareNumber(typed)];
      // A row with no hex carries on from the one above, as merged cells do.
      above = at < header || several.length === 0 ? [''] : typed === '' ? above : several;
      for (const number of above)
        entries.push({ line: lines?.[at] ?? at + 1, number, cells, follows: typed === '', secret });
      if (entries.length > MOST_ROWS + 1) throw new ReadError(`${WHAT} is too long: the limit is 500,000 rows.`);
    }
  });
  return entries;
}

/** B3 is the second column's third row, if the map does not print letters itself. */
function letteredHex(grid: Grid, number: string): Hex | null {
  const [, letters, row] = LETTERED.exec(number) ?? [];
  const hex = letters
    ? hexPrinted(grid, [printedAt(grid, hexAt(0, 0))[0] + letterNumber(letters) - 1, Number(row)])
    : null;
  return hex !== null && isOn(grid, hex) ? hex : null;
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
  const spotOf = (number: string): Spot | null => {
    const [, letters, row] = LETTERED.exec(number) ?? [];
    return letters ? [letterNumber(letters), Number(row)] : numberParts(number, negative);
  };
  const spots = numbers.map(spotOf).filter((spot) => spot !== null);
  const signs = numbers.flatMap((number) => /^\d+([.-])\d+$/.exec(number)?.[1] ?? []);
  // One note that gives a column and a row does not renumber a vault of 0304s.
  const isPlain = numbers.filter((number) => /^\d{4}$/.test(number)).length > signs.length;
  const sign = isPlain ? '' : (signs[0] ?? '');
  const layout = {
    pointy: false,
    shifted: 'even',
    rowFirst: false,
    separator: negative && sign === '-' ? '' : sign,
  } as const;
  const lettered = numbers.filter((number) => LETTERED.test(number)).length * 2 > numbers.length;
  const { firstCol, firstRow } = gridAround(spots, layout, WHAT);
  const corner: Spot =
    Math.max(firstCol, firstRow) < 100 ? [Math.min(1, firstCol), Math.min(1, firstRow)] : [firstCol, firstRow];
  return { ...gridAround([corner, ...spots], layout, WHAT), ...(lettered && { lettered }) };
}

function secrecyOf(cells: readonly string[], { roles, rows, header }: KeyRows): Secrecy {
  const said = roles.map((role, at): Secrecy => {
    const cell = cells[at] ?? '';
    if (role === 'secret') return underHidden(cell);
    if (role === 'visible') return underVisible(cell);
    if (role === 'skip') return 'unsaid';
    const tagged = (role === 'name' || role === 'terrain') && untagged(cell) !== cell;
    const kind = isSecretKind(cell, rows[header]?.[at] ?? '', role === 'terrain');
    return tagged || kind || isSecretWord(cell) || (role === 'hidden' && isMark(cell)) ? 'hidden' : 'unsaid';
  });
  return said.includes('hidden') ? 'hidden' : said.includes('public') ? 'public' : 'unsaid';
}

/** A comma that nobody quoted pushes the later cells along, and there is no telling which comma it was. */
function overflows(cells: readonly string[], { rows, header }: KeyRows): boolean {
  const width = rows[header]?.length ?? Infinity;
  if (cells.length <= width) return false;
  // An empty cell can be pushed off the end too, but so can a row simply end in a comma.
  const runsOn = /^\p{Ll}+ \p{Ll}/u.test(cells[width - 1] ?? '');
  return runsOn || cells.slice(width).some(Boolean);
}

function keyHex(
  builder: MapBuilder,
  names: TerrainNames,
  hex: Hex,
  cells: string[],
  table: KeyRows,
  secret: boolean,
): void {
  const parted = cells.map((cell, at) =>
    SHOWN.includes(table.roles[at]) ? withoutAsides(cell) : ([cell, []] as const),
  );
  const column = (role: Role): string[] =>
    parted
      .map(([open]) => open)
      .filter((cell, at) => table.roles[at] === role && !NO.test(cell) && !isError(cell))
      .map(cellText);
  const lines = (role: Role): string[] => column(role).flatMap((cell) => cell.split('\n').map((line) => line.trim()));
  const [name = '', ...otherNames] = lines('name').map(untagged);
  const hasPlace = name !== '' || lines('landmark').length + lines('feature').length > 0;

  for (const words of column('terrain')
    .map(untagged)
    .filter((cell) => cell && !isSecretWord(cell))
    .reverse()) {
    const [terrain, kind] = [names.meaning(words), names.named(words) ? null : placeKind(words)];
    if (terrain) builder.paint(hex, terrain);
    else if (!kind) builder.markUnknown(hex, words.toLowerCase());
    if (kind) builder.featureOnce(hex, name || capital(words), kind, secret ? 'hidden' : undefined);
  }
  const place = (text: string, sight: 'landmark' | 'plain' | 'hidden'): void =>
    builder.featureOnce(
      hex,
      untagged(text),
      placeKind(text) ?? 'other',
      secret || untagged(text) !== text ? 'hidden' : sight,
    );
  for (const text of [name, ...otherNames]) {
    if (secret) place(text, 'hidden');
    else builder.label(hex, text);
  }
  for (const text of lines('landmark')) place(text, 'landmark');
  for (const text of lines('feature')) place(text, 'plain');
  for (const text of lines('hidden')) if (!isMark(text)) place(text, 'hidden');
  for (const text of column('aloud')) builder.note(hex, text, secret ? 'notes' : 'text');
  for (const text of [...column('notes'), ...parted.flatMap(([, asides]) => asides)]) builder.note(hex, text);
  cells.forEach((cell, at) => {
    const heading = table.rows[table.header]?.[at];
    const role = table.roles[at] ?? 'other';
    const marks = role === 'secret' || role === 'visible' || (role === 'hidden' && isMark(cell));
    if (marks ? isPlainAnswer(cell) : role !== 'other' || cell === '') return;
    // In a row with no place of its own, the secret is the place.
    if (role === 'secret' && !hasPlace && !isMark(cell) && !isError(cell)) place(cell, 'hidden');
    else builder.note(hex, heading ? `${heading}: ${cell}` : cell);
  });
}

function withRoles(table: KeyRows, chosen: ChosenRoles): KeyRows {
  // Only one column can number the hexes.
  const renumbered = Object.values(chosen).includes('hex');
  return {
    ...table,
    roles: table.roles.map((role, at) => chosen[at] ?? (renumbered && role === 'hex' ? 'other' : role)),
  };
}

function columnsIn({ rows, header, roles }: KeyRows): { name: string; role: Role; sample: string }[] {
  const body = rows.slice(header + 1).filter((cells) => cells.some(looksLikeHex));
  return roles.map((role, at) => ({
    name: rows[header]?.[at] || `Column ${at + 1}`,
    role,
    sample: (body.length > 0 ? body : rows).find((cells) => cells[at])?.[at] ?? '',
  }));
}

/** What each column of a key is taken to hold, even if the key is refused. */
export function keyColumns(text: string, chosen: ChosenRoles = {}): ReturnType<typeof columnsIn> {
  return columnsIn(withRoles(keyRows(text), chosen));
}

/** Reads a sheet or prose onto a map's grid. With no grid, it makes one that fits the hex numbers. */
export function readHexKey(
  text: string,
  onto: Grid | null,
  terrains?: readonly Terrain[],
  chosen: ChosenRoles = {},
): HexKeyReading {
  checkLength(text, WHAT);
  const table = withRoles(keyRows(text), chosen);
  if (table.rows.length > MOST_ROWS + 1) throw new ReadError(`${WHAT} is too long: the limit is 500,000 rows.`);
  if (table.broken !== null) {
    throw new ReadError(`${WHAT} is damaged or cut short: the quotes in row ${table.broken + 1} do not close.`);
  }
  const entries = entriesIn(table);
  const dated = entries.find(({ number }) => AS_DATE.test(number));
  if (dated)
    throw new ReadError(
      `Row ${dated.line}: “${dated.number}” looks like a hex’s number that a spreadsheet turned into a date. Format the column as Text, and type it again.`,
    );
  const numbers = entries.map(({ number }) => number).filter(looksLikeHex);
  if (numbers.length === 0) throw new ReadError(`${WHAT} has no hexes. Each row needs a hex’s number, such as 0304.`);
  if (table.lines && numbers.every((number) => /^\d\d?$/.test(number)))
    throw new ReadError(
      `${WHAT} has numbers such as ${numbers[0]}, which give no column and row. Number its hexes as 0304 or 3.4.`,
    );
  const fixNumber = hexNumberFixer(numbers);
  const grid = onto ?? gridFor(numbers.map(fixNumber));

  const builder = new MapBuilder('', grid);
  const names = new TerrainNames(terrains);
  const outside: string[] = [];
  const unnumbered: Entry[] = [];
  const [taken, shifted] = [new Set<Entry['cells']>(), new Set<string>()];
  const [hexes, open, closed] = [new Set<Hex>(), new Set<Hex>(), new Set<Hex>()];
  let secret = false;
  for (const entry of entries) {
    const { number, cells, follows } = entry;
    const hex = hexNumbered(grid, fixNumber(number)) ?? letteredHex(grid, number);
    const isShifted = overflows(cells, table);
    const marked = isShifted ? 'hidden' : secrecyOf(cells, table);
    const said = marked === 'unsaid' && entry.secret ? 'hidden' : marked;
    // Saved as CSV, a merged cell holds its mark on the first of its rows only.
    secret = said === 'hidden' || (follows && said === 'unsaid' && secret);
    if (hex !== null) {
      if (isShifted) {
        builder.note(hex, cells.filter((cell) => cell && bareNumber(cell) !== number).join(', '));
        shifted.add(`${entry.line} (${number})`);
      } else keyHex(builder, names, hex, cells, table, secret);
      taken.add(cells);
      hexes.add(hex);
      (said === 'public' ? open : closed).add(hex);
    } else if (looksLikeHex(number)) outside.push(number);
    else unnumbered.push(entry);
  }
  for (const hex of closed) open.delete(hex);
  const rows = taken.size;
  if (rows === 0) {
    const [first, last] = [hexIn(grid, 0, 0), hexIn(grid, grid.cols - 1, grid.rows - 1)].map((hex) =>
      hexNumber(grid, hex),
    );
    throw new ReadError(
      `None of the hexes in this key is on the map: it has ${shortList(outside)}, and the map runs from ${first} to ${last}. To renumber the map, open Map settings in its menu.`,
    );
  }
  if (shifted.size > 0)
    builder.noteLeftOut(
      `The columns of ${plural(shifted.size, 'row')} ${shortList([...shifted])}, with more cells than headings: the words are in the GM’s notes. Put quotes round a cell with a comma in it`,
    );
  if (outside.length > 0) builder.noteLeftOut(`${count(outside.length, 'row')} off the map (${shortList(outside)})`);
  for (const { line, cells } of unnumbered.slice(0, MOST_QUOTED)) {
    const words = shortened(cells.filter((cell) => cell && cell !== '?').join(', '), 60);
    builder.noteLeftOut(`${table.lines ? 'Line' : 'Row'} ${line}, with no hex number: “${words}”`);
  }
  const others = unnumbered.slice(MOST_QUOTED).map(({ line }) => String(line));
  if (others.length > 0)
    builder.noteLeftOut(`${plural(others.length, 'Row')} ${shortList(others)}, with no hex number`);
  for (const { name, role, sample } of table.roles.includes('skip') ? columnsIn(table) : [])
    if (role === 'skip' && sample) builder.noteLeftOut(`${name}, which starts “${shortened(sample, 30)}”`);
  const { mapData, unknown, leftOut } = builder.result();
  return { grid, land: mapData.land, keys: mapData.keys, hexes, open, rows, unknown, leftOut };
}

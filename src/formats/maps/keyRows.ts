import Papa from 'papaparse';
import { tidied, withSpeechMarks } from '../grid';
import { withoutLinks } from '../links';
import { unmarked } from '../notes/inline';
import { readNote } from '../notes/note';
import { headingRole, type KeyRows, type Role } from './keyColumns';
import { severalHexes } from './keyNumbers';
import { passagesIn } from './keyPassages';
import { proseRows } from './keyProse';
import { isMark, isPlainAnswer } from './keySecrets';
import { sheetOf } from './keyTables';
import { isOnlyTerrain, placeKind } from './vocabulary';

/** What the user has said that columns hold, by their place from 0. */
export type ChosenRoles = Readonly<Record<number, Role>>;

/** Ambiguous headings, taken as the hex column only when no other heading names it. */
const AMBIGUOUS_HEADING = /^(#|no\.?|number|id|(hex )?key|ref|location)$/i;
const DELIMITERS = ['\t', ';', '|', ','];
export const MOST_ROWS = 500_000;
/** A column's letters and a row's number, as in B12. */
export const LETTERED = /^([a-z]{1,2})[ .-]?(\d{1,3})$/i;
const SAMPLE_CHARS = 20_000;

/** Strips what surrounds a hex number, such as "Hex", "#" or quotes. */
export function bareNumber(cell: string): string {
  return cell
    .slice(0, 40)
    .normalize('NFKC')
    .replace(/^(hex ?)?[#'="(\s]*|[")\s:]*$/gi, '')
    .replace(/[−–]/g, '-');
}

export function looksLikeHex(cell: string): boolean {
  return (
    severalHexes(cell) !== null ||
    /^-?\d{1,6}(\D{1,3}\d{1,5})?$/.test(bareNumber(cell)) ||
    LETTERED.test(bareNumber(cell))
  );
}

export function rolesIn(cells: readonly string[]): Role[] | null {
  const roles = cells.map(headingRole);
  const placed = roles.includes('hex') || (roles.includes('col') && roles.includes('row'));
  const vague =
    placed || roles.every((role) => role === 'other') ? -1 : cells.findIndex((cell) => AMBIGUOUS_HEADING.test(cell));
  if (vague >= 0) roles[vague] = 'hex';
  return (placed || vague >= 0) && cells.filter(Boolean).length > 1 && !cells.some(looksLikeHex) ? roles : null;
}

/** With no headings, a column is known by what is in it. A narrow sheet is hex, terrain, name, notes, hidden location. */
function guessRoles(rows: readonly string[][]): Role[] {
  const width = Math.min(50, Math.max(0, ...rows.map((row) => row.findLastIndex(Boolean) + 1)));
  const columns = Array.from({ length: width }, (_, at) => rows.map((row) => row[at] ?? '').filter(Boolean));
  const share = (cells: string[], test: (cell: string) => boolean): number =>
    cells.filter((cell) => test(cell)).length / (cells.length || 1);
  const best = (score: (cells: string[]) => number): number => {
    const scores = columns.map(score);
    return scores.some(Boolean) ? scores.indexOf(Math.max(...scores)) : -1;
  };
  // A whole number beats the column and the row that it is made of, and a count of rows.
  const hex = best((cells) => {
    const numbers = [...new Set(cells.filter(looksLikeHex))];
    return numbers.length + 2 * numbers.filter((cell) => !/^\d\d?$/.test(cell)).length;
  });
  // "Lake Town" is a name, though each of its words could be under Terrain.
  const isGround = (cell: string): boolean => isOnlyTerrain(cell) && !(/ \p{Lu}/u.test(cell) && placeKind(cell));
  const terrain = best((cells) => (share(cells, isGround) >= 0.25 ? cells.filter(isGround).length : 0));
  const isSentence = (cell: string): boolean => cell.length > 50 || /[.!?]$/.test(cell);
  const narrow = width - hex <= 5;
  const taken = new Set<Role>();
  return columns.map((cells, at): Role => {
    if (at === hex || at === terrain) return at === hex ? 'hex' : 'terrain';
    if (cells.length > 0 && share(cells, (cell) => /^[\d\s.:/-]+$/.test(cell) && !/^[01]$/.test(cell)) === 1)
      return 'skip';
    if (share(cells, isPlainAnswer) > 0.5) return 'secret';
    if (cells.length === 0 && (!narrow || at < hex)) return 'other';
    const repeats = cells.length > 3 && new Set(cells).size <= cells.length / 2;
    if (terrain < 0 && at === hex + 1 && repeats) return 'terrain';
    const order: Role[] = share(cells, isSentence) > 0.5 ? ['notes'] : narrow ? ['name', 'notes', 'hidden'] : ['name'];
    const role = order.find((one) => !taken.has(one)) ?? 'other';
    taken.add(role);
    if (role === 'notes') taken.add('name');
    return role;
  });
}

/** Yes and no under "Players" or "Player facing" say who may see the row. */
function withAudience(roles: readonly Role[], headings: readonly string[], body: readonly string[][]): Role[] {
  return roles.map((role, at) => {
    const cells = body.map((row) => row[at] ?? '').filter(Boolean);
    const answers = cells.length > 0 && cells.filter(isPlainAnswer).length >= cells.length / 2;
    const open = (role === 'aloud' || role === 'other') && /\b(players?|pcs?|party)\b/i.test(headings[at] ?? '');
    return open && answers ? 'visible' : role;
  });
}

/** Landmark, Hidden and Secret are a common way to write a hex's three layers. With no marks in them, they hide nothing. */
function withLayers(roles: readonly Role[], headings: readonly string[], body: readonly string[][]): Role[] {
  const isMarked = (cell = ''): boolean => isMark(cell) || (/\p{L}/u.test(cell) && isPlainAnswer(cell));
  const [hidden = -1, secret = -1] = [/^hidden$/i, /^secrets?$/i].map((name) =>
    headings.findIndex((heading, at) => name.test(heading) && !body.some((row) => isMarked(row[at]))),
  );
  const areLayers = roles.includes('landmark') && hidden >= 0 && secret >= 0;
  return roles.map((role, at) => (areLayers && at === hidden ? 'hidden' : areLayers && at === secret ? 'other' : role));
}

function split(text: string, delimiter: string): Pick<KeyRows, 'rows' | 'broken'> {
  const { data, errors } = Papa.parse<string[]>(withSpeechMarks(text, delimiter), {
    delimiter,
    newline: '\n',
    preview: MOST_ROWS + 2,
  });
  const plain = (cell: string): string => (delimiter === '|' ? unmarked(cell) : cell).trim();
  return { rows: data.map((row) => row.map(plain)), broken: errors[0]?.row ?? null };
}

/** The row above the first hex, if some of its headings are known though that of the numbers is not. */
function unfamiliarHeader(rows: readonly string[][], guessed: readonly Role[]): { at: number; roles: Role[] } | null {
  const hex = guessed.indexOf('hex');
  const at = rows.findIndex((row) => looksLikeHex(row[hex] ?? '')) - 1;
  const roles = rows[at]?.map((cell, column) => (column === hex ? 'hex' : headingRole(cell))) ?? [];
  const known = roles.filter((role) => role !== 'other').length;
  return known > 1 && rows[at]?.[hex] !== undefined && rows[at].filter(Boolean).length > 1 ? { at, roles } : null;
}

function withHeadings({ rows, broken }: Pick<KeyRows, 'rows' | 'broken'>): KeyRows {
  const top = rows.slice(0, 200);
  const known = (row: string[]): number => rolesIn(row)?.filter((role) => role !== 'other').length ?? 0;
  const counts = top.map(known);
  const body = top.filter((row) => row.some(looksLikeHex));
  const familiar = counts.some(Boolean) ? counts.indexOf(Math.max(...counts)) : -1;
  const roles = rolesIn(rows[familiar] ?? []) ?? guessRoles(body);
  const other = familiar < 0 ? unfamiliarHeader(top, roles) : null;
  const header = other?.at ?? familiar;
  const headings = rows[header] ?? [];
  return {
    rows,
    broken,
    header,
    roles: withLayers(withAudience(other?.roles ?? roles, headings, body), headings, rows.slice(header + 1)),
  };
}

/** The start of a text, in whole lines. */
export function sampleOf(text: string): string {
  return text.length > SAMPLE_CHARS ? text.slice(0, text.lastIndexOf('\n', SAMPLE_CHARS) + 1 || SAMPLE_CHARS) : text;
}

/** The delimiter of a text that starts with a spreadsheet's headings. */
function headedBy(text: string): string | undefined {
  const first = /\S.*/.exec(text)?.[0] ?? '';
  return [...'\t;,'].find((delimiter) => !/^# |\|/.test(first) && rolesIn(split(first, delimiter).rows[0] ?? []));
}

function sheetRows(text: string, delimiter: string): KeyRows {
  // People type a space after the delimiter, which would hide the quotes that follow it.
  const tight =
    delimiter === '\t' ? text : text.replace(new RegExp(`("[^"]*")|([${delimiter}]) {1,40}(?=")`, 'g'), '$1$2');
  return withHeadings(split(tight, delimiter));
}

/** The cells of a hex key, and what each column holds. */
export function keyRows(text: string): KeyRows {
  const written = tidied(text);
  const sample = sampleOf(written);
  // Under such headings, any Markdown is the text of a cell.
  const parting = headedBy(sample);
  if (parting) return sheetRows(withoutLinks(written), parting);
  const hexes = passagesIn(sample).filter(({ number }) => number);
  // A hex's own passage can have a table in it, whose numbers are no hexes.
  const headed = hexes.filter(({ level }) => level > 0);
  if (headed.length > 1 || headed.some(({ called, number }) => called || /^0[1-9]/.test(number)))
    return proseRows(passagesIn(written));
  const hasTable = readNote(sample).blocks.some(({ kind }) => kind === 'table');
  const sheet = hasTable && sheetOf(readNote(written).blocks, rolesIn);
  if (sheet) return { ...withHeadings({ rows: sheet, broken: null }), ownTables: true };
  const clean = withoutLinks(written);
  // Counting delimiters is misled by titles and notes, so pick the one that gives most rows a hex number cell.
  const scores = DELIMITERS.map(
    (delimiter) =>
      split(clean.slice(0, SAMPLE_CHARS), delimiter).rows.filter(
        (row) => row.length > 1 && (row.some(looksLikeHex) || rolesIn(row)),
      ).length,
  );
  if (hexes.length > Math.max(...scores)) return proseRows(passagesIn(written));
  return sheetRows(clean, DELIMITERS[scores.indexOf(Math.max(...scores))] as string);
}

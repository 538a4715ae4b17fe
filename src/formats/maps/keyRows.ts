import Papa from 'papaparse';
import { isOnlyTerrain, wordsIn } from './vocabulary';

const HEADINGS = {
  hex: /^(hex(es|agon)?( ?(number|num|no|nr|id|ref|code|coords?|coordinates?))?|coords?|coordinates?|(grid|map) ref(erence)?|xxyy)$/,
  col: /^(col|column|x)$/,
  row: /^(row|y)$/,
  hidden: /^(hidden|secrets?)\b/,
  terrain: /^((hex|main|primary) )?(terrains?( type)?|biome|land(scape)?|ground|environment|type)$/,
  name: /^((hex|place|location|site) )?(name|title|label)$|^(place|location|settlement|site)$/,
  notes: /^((gm|dm|referee)( s)? )?(notes?|descriptions?|desc|details?|comments?|text|contents?|remarks?|info)$/,
  aloud: /^(read ?aloud|boxed|flavou?r|players?( s)?)( (text|description))?$/,
  landmark: /^landmarks?$/,
  feature: /^(features?|poi|points? of interest)$/,
} as const;
export type Role = keyof typeof HEADINGS | 'other';

/** Ambiguous headings, taken as the hex column only when no other heading names it. */
const AMBIGUOUS_HEADING = /^(#|no\.?|number|id|(hex )?key|ref|location)$/i;
const DELIMITERS = ['\t', ';', '|', ','];
export const MOST_ROWS = 500_000;
const SAMPLE_CHARS = 20_000;

export interface KeyRows {
  rows: string[][];
  /** The index of the row of headings, or −1. */
  header: number;
  roles: Role[];
  /** The index of a row whose quotes do not close, or null. */
  broken: number | null;
}

/** Strips what surrounds a hex number, such as "Hex", "#" or quotes. */
export function bareNumber(cell: string): string {
  return cell
    .slice(0, 40)
    .normalize('NFKC')
    .replace(/^(hex ?)?[#'="(\s]*|[")\s:]*$/gi, '')
    .replace(/[−–]/g, '-');
}

export function looksLikeHex(cell: string): boolean {
  return /^-?\d{1,6}(\D{1,3}\d{1,5})?$/.test(bareNumber(cell));
}

export function rolesIn(cells: readonly string[]): Role[] | null {
  const roles = cells.map((cell): Role => {
    const words = wordsIn(cell.replace(/\(.{0,40}\)/, ''));
    return (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).find((role) => HEADINGS[role].test(words)) ?? 'other';
  });
  const placed = roles.includes('hex') || (roles.includes('col') && roles.includes('row'));
  const vague =
    placed || roles.every((role) => role === 'other') ? -1 : cells.findIndex((cell) => AMBIGUOUS_HEADING.test(cell));
  if (vague >= 0) roles[vague] = 'hex';
  return (placed || vague >= 0) && cells.filter(Boolean).length > 1 && !cells.some(looksLikeHex) ? roles : null;
}

/** With no headings: the hex, then terrain, name, notes and hidden location, unless the terrain is plainly elsewhere. */
function guessRoles(rows: readonly string[][]): Role[] {
  const width = Math.min(
    50,
    rows.reduce((widest, row) => Math.max(widest, row.length), 0),
  );
  const best = (test: (cell: string) => boolean): number => {
    const counts = Array.from({ length: width }, (_, at) => rows.filter((row) => test(row[at] ?? '')).length);
    return counts.some(Boolean) ? counts.indexOf(Math.max(...counts)) : -1;
  };
  const [hex, terrain] = [best(looksLikeHex), best(isOnlyTerrain)];
  const rest: Role[] = terrain < 0 ? ['terrain', 'name', 'notes', 'hidden'] : ['name', 'notes', 'hidden'];
  return Array.from({ length: width }, (_, at) =>
    at === hex ? 'hex' : at === terrain ? 'terrain' : (at > hex && rest.shift()) || 'other',
  );
}

function split(text: string, delimiter: string): Pick<KeyRows, 'rows' | 'broken'> {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: MOST_ROWS + 2 });
  return { rows: data.map((row) => row.map((cell) => cell.trim())), broken: errors[0]?.row ?? null };
}

/** The cells of a hex key, and what each column holds. */
export function keyRows(text: string): KeyRows {
  const clean = text.replace(/\r\n?/g, '\n');
  // Counting delimiters is misled by titles and notes, so pick the one that gives most rows a hex number cell.
  const scores = DELIMITERS.map(
    (delimiter) =>
      split(clean.slice(0, SAMPLE_CHARS), delimiter).rows.filter(
        (row) => row.length > 1 && (row.some(looksLikeHex) || rolesIn(row)),
      ).length,
  );
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))] as string;
  // People type a space after the delimiter, which would hide the quotes that follow it.
  const tight =
    delimiter === '\t' ? clean : clean.replace(new RegExp(`("[^"]*")|([${delimiter}]) {1,40}(?=")`, 'g'), '$1$2');
  const { rows, broken } = split(tight, delimiter);
  const top = rows.slice(0, 200);
  const known = (row: string[]): number => rolesIn(row)?.filter((role) => role !== 'other').length ?? 0;
  const counts = top.map(known);
  const header = counts.some(Boolean) ? counts.indexOf(Math.max(...counts)) : -1;
  return { rows, broken, header, roles: rolesIn(rows[header] ?? []) ?? guessRoles(top) };
}

import { cellText, filled, type Grid, type GridRow, rejoined } from '../grid';
import { readHeaded } from './headed';
import { type ChosenRoles, type Column, type Entry, type Layout, roleOf } from './layout';
import { occasionOf } from './occasions';
import { diceIn, fault, isNumber, quoted, readResult } from './results';

// Tables that come in columns, with or without a header.

/** How far down a header is looked for. */
const HEADER_SEARCH_ROWS = 12;
/** The highest that a table starts at, as a d66 does. */
const FIRST_RESULT = 11;
const TOTAL_ROW = /^(grand )?(total|sum)s?:?$/i;

/** The number must be in the first or last cell, so that a title with a date in it is not taken as a row. */
function isNumbered(row: GridRow): boolean {
  const cells = filled(row);
  return cells.length > 1 && (isNumber(cells[0]) || isNumber(cells.at(-1)));
}

/** How many of a row's cells are headings that we know. */
function knownHeadings(row: GridRow): number {
  const cells = filled(row);
  if (cells.some((cell) => isNumber(cell))) return 0;
  const overMatrix = ['result', 'dice', 'weight', 'text', 'weather'].includes(roleOf(cells[0] ?? '') ?? '');
  return cells.filter((cell) => roleOf(cell) || (overMatrix && occasionOf(cell))).length;
}

/** A matrix with no dice has only terrains, or only seasons, over its columns. */
function isBareMatrix(row?: GridRow): boolean {
  const occasions = row ? filled(row).map(occasionOf) : [];
  return occasions.length > 1 && occasions.every((occasion) => occasion && occasion === occasions[0]);
}

/** As many cells in each row, as a spreadsheet saves them, and more words in the second. */
function isNamesAndTexts(rows: readonly GridRow[]): boolean {
  const width = Math.max(2, rows[0]?.cells.length ?? 0);
  const even = rows.every((row) => row.cells.length === width && !/^\s/.test(row.cells[1] ?? '') && !isNumbered(row));
  const described = rows.filter((row) => filled(row).length > 1);
  const told = rows.map(filled).filter(([name = '', text = '']) => /\p{L}/u.test(name) && / .* |[.!?]$/.test(text));
  return described.length > 1 && even && told.length > described.length / 2;
}

/** Scores how well the grid reads as a table, roughly in rows. Zero means not at all. */
export function gridScore({ rows: written, delimiter }: Grid): number {
  const rows = upright(written);
  const headings = Math.max(0, ...rows.slice(0, HEADER_SEARCH_ROWS).map(knownHeadings));
  if (headings > 1) return rows.length + headings;
  if (isBareMatrix(rows[0])) return rows.length;
  const several = rows.map(filled).filter((cells) => cells.length > 1);
  const numbered = Math.max(
    several.filter((cells) => isNumber(cells[0])).length,
    0.9 * several.filter((cells) => cells.some((cell) => isNumber(cell))).length,
  );
  if (numbered >= 0.4 * rows.length) return numbered;
  if (isNamesAndTexts(rows)) return 0.5;
  // A word processor puts a tab after each bullet.
  const bulleted = several.every(([first]) => /^[•◦▪●·*-]$/.test(first ?? ''));
  return !bulleted && '\t|'.includes(delimiter) && several.length > rows.length / 2 ? 0.5 : 0;
}

function headerAt(rows: readonly GridRow[]): number {
  const counts = rows.slice(0, HEADER_SEARCH_ROWS).map(knownHeadings);
  if (Math.max(...counts) > 1) return counts.findIndex((count) => count > 1);
  if (isBareMatrix(rows[0])) return 0;
  const above = rows.findIndex((row) => filled(row).length > 1 && filled(row).some((cell) => isNumber(cell))) - 1;
  const row = rows[above];
  if (!row) return -1;
  const cells = filled(row);
  // A mistyped first row must be refused, not dropped as a header.
  const mistyped = cells.some((cell) => /^\S{0,2}\d\S{0,4}$/.test(cell) && !diceIn(cell) && !/^w\d+$/i.test(cell));
  // "Forest, by day" is a title, unless the rows put a space after their commas too.
  const spaced = (other?: GridRow): boolean => other?.cells[1]?.startsWith(' ') ?? false;
  const title = knownHeadings(row) === 0 && spaced(row) && !spaced(rows[above + 1]);
  return cells.length > 1 && !mistyped && !title ? above : -1;
}

function rowText(row: GridRow, delimiter: string): string {
  return rejoined(row.cells, delimiter);
}

/** Two leading columns are From and To when each row starts past the end of the one before. */
function hasFromAndTo(rows: readonly GridRow[]): boolean {
  const ends = rows.map((row) => filled(row).slice(0, 2).map(Number) as [number, number]);
  const paired = ends.filter(([, high]) => Number.isInteger(high));
  const rising = ends.every(([low], at) => at === 0 || low >= ((ends[at - 1]?.[1] || ends[at - 1]?.[0]) ?? 0));
  return paired.length > rows.length / 2 && rising && paired.every(([low, high]) => low <= high || high === 0);
}

function withoutHeader({ rows: all, delimiter }: Grid, chosen: ChosenRoles): Layout[] {
  const numbered = all.filter(isNumbered);
  const leading = numbered.filter((row) => isNumber(filled(row)[0])).length >= numbered.length / 2;
  const hasNumbers = numbered.length >= all.length / 3;
  const start = all.findIndex((row) => filled(row).length > 1 && (!hasNumbers || /\d/.test(row.cells.join(''))));
  const rows = all.slice(Math.max(0, start));
  const paired = leading && hasFromAndTo(numbered);
  const described = isNamesAndTexts(rows);
  const entries = rows.map((row): Entry => {
    const cells = row.cells.filter((cell) => cell.trim());
    const [name, ...said] = filled(row);
    const whole = described && said.length > 0 ? `${name} (${said.join('; ')})` : rowText(row, delimiter);
    const lone = cells.length === 1 && !isNumber(whole);
    const width = !hasNumbers || lone ? 0 : paired && isNumber(cells[1]) ? 2 : 1;
    const number = cells
      .splice(leading ? 0 : cells.length - width, width)
      .map(cellText)
      .join('-');
    return { line: row.line, number, text: rejoined(cells, delimiter), whole, byRole: {} };
  });
  const titles = all.slice(0, Math.max(0, start)).map((row) => rowText(row, delimiter));
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const samples = Array.from({ length: width }, (_, at) =>
    cellText(rows.find(({ cells }) => cells[at]?.trim())?.cells[at]),
  );
  const numberAt = !hasNumbers ? -1 : leading ? samples.findIndex(Boolean) : samples.findLastIndex(Boolean);
  const columns = samples.map((sample, at): Column => {
    const role = at === numberAt ? (paired ? 'from' : 'index') : paired && at === numberAt + 1 ? 'to' : 'text';
    return { name: `Column ${at + 1}`, role: chosen[at] ?? role, sample };
  });
  if (Object.keys(chosen).length === 0) return [{ titles, heading: '', entries, numbers: null, columns, notes: [] }];
  const blanks = columns.map(() => '');
  const roles = Object.fromEntries(columns.map(({ role }, at) => [at, role]));
  return readHeaded(blanks, rows, delimiter, roles).map((layout) => ({ ...layout, titles }));
}

/** Some books put the die results along the top, and a terrain on each row. */
function upright(rows: readonly GridRow[]): readonly GridRow[] {
  const at = rows.findIndex((row) => filled(row).length > 1);
  const [top, ...rest] = rows.slice(at);
  const ranges =
    top?.cells
      .slice(1)
      .filter((cell) => cell.trim())
      .map(readResult) ?? [];
  const counting = ranges.every((range, n) => range && (n === 0 || range[0] === (ranges[n - 1]?.[1] ?? NaN) + 1));
  if (!top || ranges.length < 3 || !counting || rest.some((row) => filled(row).some((cell) => isNumber(cell))))
    return rows;
  const turned = top.cells.map((cell, column) => ({
    line: top.line,
    cells: [column > 0 ? cell : (diceIn(cell) ?? 'Roll'), ...rest.map(({ cells }) => cells[column] ?? '')],
  }));
  return [...rows.slice(0, at), ...turned.filter((row) => filled(row).length > 0)];
}

/** Books print a long table as two halves side by side, under the same headings. */
function stackSideBySide(header: GridRow, rows: readonly GridRow[]): [GridRow, readonly GridRow[]] {
  const headings = header.cells.map(cellText);
  const first = headings.findIndex(Boolean);
  const width = headings.indexOf(headings[first] ?? '', first + 1) - first;
  // "d6, Forest, d6, Hills" is two tables, and not two halves of one.
  const repeats = headings.every((heading, at) => at < first + width || !heading || heading === headings[at - width]);
  if (width < 2 || !repeats) return [header, rows];
  const part = (row: GridRow, n: number): GridRow => ({
    ...row,
    cells: row.cells.slice(first + n * width, first + (n + 1) * width),
  });
  const parts = Array.from({ length: Math.ceil((headings.length - first) / width) }, (_, n) => n);
  return [part(header, 0), parts.flatMap((n) => rows.map((row) => part(row, n))).filter((row) => filled(row)[0])];
}

function withHeader({ rows: all, delimiter }: Grid, at: number, chosen: ChosenRoles): Layout[] {
  const [header, rows] = stackSideBySide(all[at] as GridRow, all.slice(at + 1));
  const titles = all.slice(0, at).map((row) => rowText(row, delimiter));
  const guessed = knownHeadings(header) === 0 ? [`Line ${header.line} is taken as the header.`] : [];
  const headings = header.cells.map(cellText);
  // Tables side by side each start with their own dice.
  const starts = [...headings.keys()].filter((column) => roleOf(headings[column] ?? '') === 'result');
  const abreast = starts.length > 1 && starts.every((start, n) => (starts[n + 1] ?? headings.length) > start + 1);
  if (!abreast)
    return readHeaded(headings, rows, delimiter, chosen).map((layout) => ({
      ...layout,
      titles,
      notes: [...guessed, ...layout.notes],
    }));
  return starts.flatMap((start, n) => {
    const cut = (cells: readonly string[]): string[] => cells.slice(n && start, starts[n + 1]);
    const own = rows.map((row) => ({ ...row, cells: cut(row.cells) })).filter((row) => filled(row).length > 0);
    const above = cut(all[at - 1]?.cells ?? [])
      .map(cellText)
      .find(Boolean);
    return readHeaded(cut(headings), own, delimiter).map((layout) => ({
      ...layout,
      ...(above ? { titles: [above] } : { titles, part: layout.part ?? headings[start + 1] }),
      columns: [],
    }));
  });
}

function startsWithDice(row: GridRow): boolean {
  const [first = '', second] = filled(row);
  return second !== undefined && diceIn(first) !== null && roleOf(first) === 'result';
}

/** Each table of a grid. A header that comes again starts another, unless the numbers carry on over it. */
function sections(rows: readonly GridRow[]): GridRow[][] {
  const all: GridRow[][] = [[]];
  const low = (row?: GridRow): number => readResult((row && filled(row)[0]) ?? '')?.[0] ?? NaN;
  let header: string | null = null;
  // How many single-cell lines are directly above. They may be the next table's title.
  let titled = 0;
  let diced = false;
  for (const [at, row] of rows.entries()) {
    const current = all.at(-1) as GridRow[];
    // Once a table is headed by its dice, so is the next, whatever word stands beside them.
    const isRolled: boolean = (header === null || diced) && startsWithDice(row) && low(rows[at + 1]) <= FIRST_RESULT;
    const words: string | null = knownHeadings(row) > 1 || isRolled ? filled(row).join() : null;
    diced ||= isRolled;
    if (words === null || header === null) current.push(row);
    else if (words !== header || titled > 0 || low(rows[at + 1]) <= low(rows[at - 1]))
      all.push([...current.splice(current.length - titled), row]);
    header = words ?? header;
    titled = filled(row).length > 1 ? 0 : titled + 1;
  }
  return all;
}

export function readColumns(grid: Grid, chosen: ChosenRoles = {}): Layout[] {
  if (grid.unclosed) throw fault(grid.unclosed, 'a quotation mark opens and never closes. Is the file cut short?');
  return sections(upright(grid.rows)).flatMap((all, nth) => {
    const sums = all.filter((row, at) => at > 1 && at >= all.length - 3 && TOTAL_ROW.test(filled(row)[0] ?? ''));
    const rows = all.filter((row) => !sums.includes(row));
    const at = headerAt(rows);
    // A line on its own under the last row is a footnote.
    const end = rows.findLastIndex((row) => filled(row).length > 1 || isNumber(filled(row)[0])) + 1;
    const numbered = rows.some(isNumbered);
    const below = numbered ? rows.slice(end).filter((row) => isFootnote(row, rows[end - 1])) : [];
    const kept = { ...grid, rows: rows.filter((row) => !below.includes(row)) };
    const layouts = at < 0 ? withoutHeader(kept, chosen) : withHeader(kept, at, chosen);
    const dropped = [...sums, ...below].map(
      (row) => `Left out: line ${row.line}, ${quoted(rowText(row, grid.delimiter))}.`,
    );
    // With no title, a later table goes by the word beside its dice.
    const own = layouts[0]?.columns.filter(({ name, role }) => role === 'text' && !roleOf(name)) ?? [];
    const titles = nth > 0 && at === 0 && !layouts[0]?.part && { titles: own.map(({ name }) => name) };
    return layouts.map((layout) => ({ ...layout, ...titles, notes: [...layout.notes, ...dropped] }));
  });
}

/** Whether a line below the table is a footnote: it is marked as one, or has text in the number column. */
function isFootnote(row: GridRow, last?: GridRow): boolean {
  const column = row.cells.findIndex((cell) => cell.trim());
  return isNumber(cellText(last?.cells[column])) || /^[*#†]|^(source|notes?):/i.test(filled(row)[0] ?? '');
}

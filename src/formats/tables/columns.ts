import { listed, plural } from '../../model/words';
import { cellText, filled, type Grid, type GridRow } from '../grid';
import { type Entry, type Layout, type Role, roleOf } from './layout';
import { diceIn, fault, isNumber, quoted, readResult } from './results';

// Tables that come in columns, with or without a header.

/** How far down a header is looked for. */
const HEADER_SEARCH_ROWS = 12;
const NUMBER_ROLES: (Role | null)[] = ['from', 'to', 'result', 'weight', 'index'];
const TEXT_ROLES: (Role | null)[] = [null, 'text', 'weather', 'amount', 'notes'];
const TOTAL_ROW = /^(grand )?(total|sum)s?:?$/i;

/** The number must be in the first or last cell, so that a title with a date in it is not taken as a row. */
function isNumbered(row: GridRow): boolean {
  const cells = filled(row);
  return cells.length > 1 && (isNumber(cells[0]) || isNumber(cells.at(-1)));
}

/** How many of a row's cells are headings that we know. */
function knownHeadings(row: GridRow): number {
  const cells = filled(row);
  return cells.some((cell) => isNumber(cell)) ? 0 : cells.filter(roleOf).length;
}

/** Scores how well the grid reads as a table, roughly in rows. Zero means not at all. */
export function gridScore({ rows, delimiter }: Grid): number {
  const headings = Math.max(0, ...rows.slice(0, HEADER_SEARCH_ROWS).map(knownHeadings));
  if (headings > 1) return rows.length + headings;
  const several = rows.map(filled).filter((cells) => cells.length > 1);
  const numbered = Math.max(
    several.filter((cells) => isNumber(cells[0])).length,
    0.9 * several.filter((cells) => cells.some((cell) => isNumber(cell))).length,
  );
  if (numbered >= 0.4 * rows.length) return numbered;
  // A word processor puts a tab after each bullet.
  const bulleted = several.every(([first]) => /^[•◦▪●·*-]$/.test(first ?? ''));
  return !bulleted && '\t|'.includes(delimiter) && several.length > rows.length / 2 ? 0.5 : 0;
}

function headerAt(rows: readonly GridRow[]): number {
  const counts = rows.slice(0, HEADER_SEARCH_ROWS).map(knownHeadings);
  if (Math.max(...counts) > 1) return counts.findIndex((count) => count > 1);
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

/** Joins cells that were split at a comma or semicolon that belonged to the text. */
function rejoined(cells: readonly string[], delimiter: string): string {
  const parts = cells.filter((cell) => cell.trim());
  if (parts.length < 2) return cellText(parts[0]);
  const punctuation = ',;'.includes(delimiter);
  const withDelimiter = (part: string): string =>
    punctuation && part.startsWith(' ') ? delimiter + part : `, ${part.trim()}`;
  return cellText(parts.reduce((text, part) => text + withDelimiter(part)));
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

function withoutHeader({ rows: all, delimiter }: Grid): Layout {
  const numbered = all.filter(isNumbered);
  const leading = numbered.filter((row) => isNumber(filled(row)[0])).length >= numbered.length / 2;
  const hasNumbers = numbered.length >= all.length / 3;
  const start = all.findIndex((row) => filled(row).length > 1 && (!hasNumbers || /\d/.test(row.cells.join(''))));
  const rows = all.slice(Math.max(0, start));
  const paired = leading && hasFromAndTo(numbered);
  const entries = rows.map((row): Entry => {
    const cells = row.cells.filter((cell) => cell.trim());
    const whole = rowText(row, delimiter);
    const lone = cells.length === 1 && !isNumber(whole);
    const width = !hasNumbers || lone ? 0 : paired && isNumber(cells[1]) ? 2 : 1;
    const number = cells
      .splice(leading ? 0 : cells.length - width, width)
      .map(cellText)
      .join('-');
    return { line: row.line, number, text: rejoined(cells, delimiter), whole, byRole: {} };
  });
  const titles = all.slice(0, Math.max(0, start)).map((row) => rowText(row, delimiter));
  return { titles, heading: '', entries, numbers: null, columns: [], used: [], notes: [] };
}

/** Headings are checked against what is under them: "Result" can be a die's result or what is met. */
function rolesOf(headings: readonly string[], rows: readonly GridRow[]): (Role | null)[] {
  const numeric = headings.map((_, at) => {
    const cells = rows.map(({ cells }) => cellText(cells[at])).filter(Boolean);
    return cells.length > 0 && cells.filter((cell) => isNumber(cell)).length >= cells.length / 2;
  });
  const roles = headings.map(roleOf);
  if (roles.some((role) => role !== 'index' && NUMBER_ROLES.includes(role))) return roles;
  const mayBeNumberColumn = (role: Role | null, at: number): boolean =>
    Boolean(numeric[at]) &&
    (role === null || ['dice', 'text', 'index'].includes(role) || (role === 'amount' && at === 0));
  const at = roles.findIndex(mayBeNumberColumn);
  return roles.map((role, other) => (other !== at ? role : role === 'dice' || role === 'text' ? 'result' : 'index'));
}

/** Books print a long table as two halves side by side, under the same headings. */
function stackSideBySide(header: GridRow, rows: readonly GridRow[]): [GridRow, readonly GridRow[]] {
  const headings = header.cells.map(cellText);
  const first = headings.findIndex(Boolean);
  const width = headings.indexOf(headings[first] ?? '', first + 1) - first;
  if (width < 2) return [header, rows];
  const part = (row: GridRow, n: number): GridRow => ({
    ...row,
    cells: row.cells.slice(first + n * width, first + (n + 1) * width),
  });
  const parts = Array.from({ length: Math.ceil((headings.length - first) / width) }, (_, n) => n);
  return [part(header, 0), parts.flatMap((n) => rows.map((row) => part(row, n))).filter((row) => filled(row)[0])];
}

function withHeader({ rows: all, delimiter }: Grid, at: number, wanted?: readonly string[]): Layout {
  const [header, rows] = stackSideBySide(all[at] as GridRow, all.slice(at + 1));
  const headings = header.cells.map(cellText);
  const roles = rolesOf(headings, rows);
  const names = headings.map((heading, column) => heading || `Column ${column + 1}`);
  const textColumns = [...names.keys()].filter(
    (column) => TEXT_ROLES.includes(roles[column] ?? null) && rows.some(({ cells }) => cells[column]?.trim()),
  );
  const having = (role: Role | null): number | undefined => textColumns.find((column) => roles[column] === role);
  const main = having('weather') ?? having('text') ?? having('notes') ?? having(null) ?? textColumns[0] ?? -1;
  const usual = (column: number): boolean =>
    column === main || (!roles.includes('weather') && ['amount', 'notes'].includes(roles[column] ?? ''));
  const used = textColumns.filter((column) => (wanted ? wanted.includes(names[column] ?? '') : usual(column)));
  const counted = (['from', 'result', 'weight', 'index'] as const).find((role) => roles.includes(role));

  const entries = rows.map((row): Entry => {
    const raw = [...row.cells];
    // Cells past the header's end come from delimiters in the text that nobody quoted.
    const over = raw.findLastIndex((cell) => cell.trim()) + 1 - headings.length;
    if (over > 0 && main >= 0) raw.splice(main, over + 1, rejoined(raw.slice(main, main + over + 1), delimiter));
    const cells = raw.map((cell, column) => (over > 0 && column === main ? cell : cellText(cell)));
    const byRole: Entry['byRole'] = {};
    for (const [column, role] of roles.entries()) if (role) byRole[role] ??= cells[column] ?? '';
    const amount = used.find((column) => roles[column] === 'amount' && column !== main);
    const [first, ...others] = [
      ...used.filter((column) => column === main),
      ...used.filter((column) => column !== main),
    ]
      .filter((column) => column !== amount)
      .map((column) => cells[column])
      .filter(Boolean);
    const text = [cells[amount ?? -1], first, others.length > 0 && `(${others.join('; ')})`].filter(Boolean).join(' ');
    const from = counted ? (byRole[counted] ?? '') : '';
    const number = counted === 'from' && from && byRole.to && byRole.to !== from ? `${from} to ${byRole.to}` : from;
    return { line: row.line, number, text, whole: `${number} ${text}`.trim(), byRole };
  });
  const left = textColumns.filter((column) => !used.includes(column)).map((column) => quoted(names[column] ?? ''));
  const notes = [
    knownHeadings(header) === 0 && `Line ${header.line} is taken as the header.`,
    left.length > 0 && `Left out: the ${plural(left.length, 'column')} ${listed(left)}.`,
    entries.some(({ number, byRole }) => number && byRole.weight) &&
      counted !== 'weight' &&
      'The die results are used, and not the weights.',
  ].filter((note) => note !== false);
  return {
    titles: all.slice(0, at).map((row) => rowText(row, delimiter)),
    heading: counted ? (headings[roles.indexOf(counted)] ?? '') : '',
    entries,
    numbers: !counted || counted === 'index' ? null : counted === 'weight' ? 'weights' : 'results',
    columns: textColumns.map((column) => names[column] ?? ''),
    used: used.map((column) => names[column] ?? ''),
    notes,
  };
}

/** Each table of a grid. A header that comes again starts another, unless the numbers carry on over it. */
function sections(rows: readonly GridRow[]): GridRow[][] {
  const all: GridRow[][] = [[]];
  const low = (row?: GridRow): number => readResult((row && filled(row)[0]) ?? '')?.[0] ?? NaN;
  let header: string | null = null;
  // How many single-cell lines are directly above. They may be the next table's title.
  let titled = 0;
  for (const [at, row] of rows.entries()) {
    const current = all.at(-1) as GridRow[];
    const words = knownHeadings(row) > 1 ? filled(row).join() : null;
    if (words === null || header === null) current.push(row);
    else if (words !== header || titled > 0 || low(rows[at + 1]) <= low(rows[at - 1]))
      all.push([...current.splice(current.length - titled), row]);
    header = words ?? header;
    titled = filled(row).length > 1 ? 0 : titled + 1;
  }
  return all;
}

export function readColumns(grid: Grid, wanted?: readonly string[]): Layout[] {
  if (grid.unclosed) throw fault(grid.unclosed, 'a quotation mark opens and never closes. Is the file cut short?');
  return sections(grid.rows).map((all) => {
    const sums = all.filter((row, at) => at > 1 && at >= all.length - 3 && TOTAL_ROW.test(filled(row)[0] ?? ''));
    const rows = all.filter((row) => !sums.includes(row));
    const at = headerAt(rows);
    // A line on its own under the last row is a footnote.
    const end = rows.findLastIndex((row) => filled(row).length > 1 || isNumber(filled(row)[0])) + 1;
    const numbered = rows.some(isNumbered);
    const below = numbered ? rows.slice(end).filter((row) => isFootnote(row, rows[end - 1])) : [];
    const kept = { ...grid, rows: rows.filter((row) => !below.includes(row)) };
    const layout = at < 0 ? withoutHeader(kept) : withHeader(kept, at, wanted);
    const dropped = [...sums, ...below].map(
      (row) => `Left out: line ${row.line}, ${quoted(rowText(row, grid.delimiter))}.`,
    );
    return { ...layout, notes: [...layout.notes, ...dropped] };
  });
}

/** Whether a line below the table is a footnote: it is marked as one, or has text in the number column. */
function isFootnote(row: GridRow, last?: GridRow): boolean {
  const column = row.cells.findIndex((cell) => cell.trim());
  return isNumber(cellText(last?.cells[column])) || /^[*#†]|^(source|notes?):/i.test(filled(row)[0] ?? '');
}

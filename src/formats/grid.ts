import Papa from 'papaparse';

// Text as a spreadsheet's rows and cells, in both directions.

export interface GridRow {
  /** Where the row starts in the text, from 1. */
  line: number;
  /** As written, with their spaces. */
  cells: string[];
}

export interface Grid {
  delimiter: string;
  /** Blank rows are left out. */
  rows: GridRow[];
  /** The line of a quotation mark that is never closed. */
  unclosed?: number;
}

const DELIMITERS = ['\t', '|', ';', ','];
const SEPARATOR_LINE = /^\ufeff?"?sep=(.)"?[,;\t]*(?=[\r\n])/i;
/** A cell that a spreadsheet would run as a formula. Leading apostrophes match too, so escaping can be reversed. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** A cell's text, without the apostrophe or ="…" that stops a spreadsheet from reformatting it. */
export function cellText(cell = ''): string {
  const text = cell.trim();
  if (text.startsWith("'") && FORMULA.test(text)) return text.slice(1);
  // A CSV parser does not see a quotation mark that follows a space.
  return /^(?:=| +)"([^"]*)" *$/.exec(cell)?.[1]?.trim() ?? text;
}

export function filled({ cells }: GridRow): string[] {
  return cells.map(cellText).filter(Boolean);
}

/** Joins cells that were split at a comma or semicolon that belonged to the text. */
export function rejoined(cells: readonly string[], delimiter: string): string {
  const parts = cells.filter((cell) => cell.trim());
  if (parts.length < 2) return cellText(parts[0]);
  const punctuation = ',;'.includes(delimiter);
  const withDelimiter = (part: string): string =>
    punctuation && part.startsWith(' ') ? delimiter + part : `, ${part.trim()}`;
  return cellText(parts.reduce((text, part) => text + withDelimiter(part)));
}

/** A column's letters as its number: A is 1, and AA is 27. */
export function letterNumber(letters: string): number {
  return [...letters.toUpperCase()].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
}

/** Quotes each cell that only starts with speech marks, as `"Old" wrecks` does, so that a parser keeps them. */
export function withSpeechMarks(text: string, delimiter: string): string {
  const sign = delimiter.replace(/[^\w\s]/, '\\$&');
  const cell = `(^|${sign})(?:"[^"]*(?:""[^"]*)*" *(?=${sign}|$)|("[^"\\n]*"[^${sign}\\n]+))`;
  return text.replace(new RegExp(cell, 'gm'), (all, before: string, speech?: string) =>
    speech ? `${before}"${speech.replaceAll('"', '""')}"` : all,
  );
}

function split(text: string, delimiter: string): Grid {
  const quoted = Papa.parse<string[]>(withSpeechMarks(text, delimiter), { delimiter, newline: '\n' });
  // Any quotes that are still misplaced are part of the text, so parse again with quoting off.
  const hasLiteralQuotes = quoted.errors.some(({ code }) => code === 'InvalidQuotes');
  const { data, errors } = hasLiteralQuotes
    ? Papa.parse<string[]>(text, { delimiter, newline: '\n', fastMode: true })
    : quoted;
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells };
  });
  return { delimiter, rows, unclosed: errors.length > 0 ? rows.at(-1)?.line : undefined };
}

/** With one kind of line ending, no invisible spaces, and Excel's `sep=` line blanked. */
export function tidied(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\ufeff\u200b]/g, '')
    .replace(SEPARATOR_LINE, '');
}

/** The text split at each delimiter that it might be using. Only what the cells hold can tell which is right. */
export function grids(text: string): Grid[] {
  const declared = SEPARATOR_LINE.exec(text)?.[1];
  const clean = tidied(text);
  return (declared ? [declared] : DELIMITERS)
    .filter((delimiter) => delimiter === ',' || declared || clean.includes(delimiter))
    .map((delimiter) => split(clean, delimiter))
    .map((grid) => ({ ...grid, rows: grid.rows.filter(({ cells }) => cells.some((cell) => cell.trim())) }));
}

/** The byte order mark is what makes Excel read the file as UTF-8. */
export function writeCsv(rows: (string | number)[][]): string {
  const quotes = (cell: unknown): boolean => /[;\t|]/.test(String(cell));
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes })}\r\n`;
}

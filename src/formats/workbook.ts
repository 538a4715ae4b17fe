import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { plural } from '../model/words';
import { letterNumber } from './grid';
import { type Merge, withMergedCells } from './maps/keyMerges';
import { shortList } from './maps/mapBuilder';
import { joined, MB, megabytes, ReadError } from './reading';

/** A sheet of a workbook, as CSV. */
export interface Sheet {
  name: string;
  text: string;
  hidden?: true;
  /** The cells that hold an error such as #REF!. */
  errors?: string[];
}

const LIMITS = { unpacked: 20 * MB, withEmptyRows: 150 * MB, parts: 2000, sheets: 100, cells: 2_000_000 } as const;
/** Small, so that the limit is checked often. */
const CHUNK_BYTES = 4096;
const DAMAGED = 'That workbook is damaged or cut short.';
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const ERROR_CELL = /(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g;
const MERGED_CELLS = /<(?:\w+:)?mergeCell\s[^<>]*?\bref=["']([A-Z]+)(\d+):[A-Z]+(\d+)/g;
const EMPTY_CELL = /<(?:\w+:)?c r="[A-Z]+\d+"[^<>]*\/>/g;
const EMPTY_ROW = /<(?:\w+:)?row r="\d+"[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g;
const NUMBER_CELL = /(<(?:\w+:)?c\s[^<>]*>)((?:<f\b[^<>]*(?:\/>|>[^<>]*<\/f>))?<(?:\w+:)?v>)([\d.]+)(?=<)/g;
const GRID = /^xl\/worksheets\/[^/]+$/;

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
}

/** Drops the cells and rows that hold only formatting, as a sheet is unpacked. There can be a million. */
function withoutEmptyRows(): (part: Uint8Array, last: boolean) => Uint8Array {
  const decoder = new TextDecoder();
  let held = '';
  return (part, last) => {
    const text = (held + decoder.decode(part, { stream: !last })).replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
    // The last row may not be whole yet.
    const tail = text.slice(-CHUNK_BYTES);
    const start = last ? -1 : tail.search(/<((\w+:)?row |[^<>]*$)/);
    held = start < 0 ? '' : tail.slice(start);
    return strToU8(text.slice(0, text.length - held.length));
  };
}

/** The archive's XML. The sizes that it declares are not trusted. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  let [size, whole, entries] = [0, 0, 0];
  const zip = new Unzip((file) => {
    entries++;
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const parts: Uint8Array[] = [];
    const thinned = GRID.test(file.name) && withoutEmptyRows();
    file.ondata = (error, given, last) => {
      if (error) throw error;
      const part = thinned ? thinned(given, last) : given;
      whole += given.length;
      size += part.length;
      parts.push(part);
      if (last) files[file.name] = joined(parts);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    zip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    if (size > LIMITS.unpacked || whole > LIMITS.withEmptyRows || entries > LIMITS.parts)
      throw new ReadError(
        `That workbook is too large: the limit is ${megabytes(LIMITS.unpacked)} once unpacked, in ${LIMITS.parts} parts.`,
      );
  }
  return files;
}

/** The library fills in every cell up to the farthest, so one stray cell could take all the memory. */
function cellsSpanned(xml: Uint8Array): number {
  const text = strFromU8(xml);
  let [cols, rows] = [1, 0];
  for (const [, col = ''] of text.matchAll(FILLED_CELL)) cols = Math.max(cols, letterNumber(col));
  for (const [, row] of text.matchAll(/<(?:\w+:)?row [^<>]*?\br="(\d+)"/g)) rows = Math.max(rows, Number(row));
  return cols * rows;
}

function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}[\\s/][^<>]*`, 'g')) ?? [];
}

function attribute(tag: string, name: string): string {
  return new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';
}

/** For each style, its number format if that pads with zeros, as 0000 and 00.00 do. */
function paddings(styles: string): (string | undefined)[] {
  const formats = new Map(
    tagsIn(styles, 'numFmt').map((tag) => [attribute(tag, 'numFmtId'), attribute(tag, 'formatCode')]),
  );
  return tagsIn(styles.slice(styles.search(/<(\w+:)?cellXfs/)), 'xf').map(
    (tag) => /^0{2,8}(\.0{1,4})?$/.exec(formats.get(attribute(tag, 'numFmtId')) ?? '')?.[0],
  );
}

/** The library reads 0101 as 101, and an error such as #REF! as a blank, which under Hidden would mean "no". */
function asShown(xml: string, padding: ReturnType<typeof paddings>): string {
  const told = xml.replace(ERROR_CELL, '$1str');
  if (!padding.some(Boolean)) return told;
  return told.replace(NUMBER_CELL, (cell, tag: string, between: string, number: string) => {
    const format = padding[Number(attribute(tag, 's'))];
    if (!format || !['', 'n'].includes(attribute(tag, 't'))) return cell;
    const shown = Number(number)
      .toFixed(format.split('.')[1]?.length ?? 0)
      .padStart(format.length, '0');
    return tag.replace(/\st=["']n["']/, '').replace(/>$/, ' t="str">') + between + shown;
  });
}

interface Tab {
  merges: Merge[];
  hidden: boolean;
  errors: string[];
}

/** What the library does not give of each sheet, in the workbook's order. */
function tabsIn(xml: (path: string) => string): Tab[] {
  const paths = new Map(
    tagsIn(xml('xl/_rels/workbook.xml.rels'), 'Relationship').map((tag) => [
      attribute(tag, 'Id'),
      attribute(tag, 'Target').replace(/^(\/xl\/)?/, 'xl/'),
    ]),
  );
  const tabs = tagsIn(xml('xl/workbook.xml'), 'sheet');
  if (tabs.length > LIMITS.sheets) throw new ReadError(`That workbook has more than ${LIMITS.sheets} sheets.`);
  return tabs.map((tag) => {
    const grid = xml(paths.get(attribute(tag, 'id')) ?? '');
    return {
      merges: [...grid.matchAll(MERGED_CELLS)].map(([, col = '', top, bottom]) => ({
        col: letterNumber(col) - 1,
        top: Number(top) - 1,
        bottom: Number(bottom) - 1,
      })),
      hidden: /hidden/i.test(attribute(tag, 'state')),
      errors: [...grid.matchAll(ERROR_CELL)].map(([cell]) => attribute(cell, 'r')),
    };
  });
}

/** A date is written out, so that a reader can name it as one. */
function cellAsText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return String(typeof cell === 'number' ? Number(cell.toPrecision(12)) : (cell ?? ''));
}

async function sheetsIn(bytes: Uint8Array): Promise<Sheet[]> {
  const files = unpack(bytes);
  if (!files['xl/workbook.xml'])
    throw new ReadError(
      'That is a document or a zip archive, or a workbook that is not a whole .xlsx. Save it as .xlsx, or copy its table and paste that here.',
    );
  const grids = Object.entries(files).filter(([name]) => GRID.test(name));
  const xml = (path: string): string => strFromU8(files[path] ?? new Uint8Array());
  const tabs = tabsIn(xml);
  if (grids.reduce((cells, [, grid]) => cells + cellsSpanned(grid), 0) > LIMITS.cells)
    throw new ReadError('That workbook spans more than 2,000,000 cells. Delete the rows and columns past its tables.');
  const padding = paddings(xml('xl/styles.xml'));
  for (const [name] of grids) files[name] = strToU8(asShown(xml(name), padding));
  const { default: read } = await import('read-excel-file/universal');
  // Uncompressed, since the library would inflate a large part in a worker that the content policy forbids.
  const sheets = await read(zipSync(files, { level: 0 }).slice().buffer);
  // A tab that holds only a chart has no data.
  return sheets
    .map(({ sheet, data = [] }, at): Sheet => {
      const { merges = [], hidden, errors = [] } = tabs[at] ?? {};
      const text = withMergedCells(
        data.map((row) => row.map(cellAsText)),
        merges,
      );
      return { name: sheet, text, ...(hidden && { hidden }), ...(errors.length > 0 && { errors }) };
    })
    .filter(({ text }) => /[^\s,]/.test(text));
}

/** Every sheet of an .xlsx file that has anything in it. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const sheets = await sheetsIn(bytes).catch((error: unknown) => {
    throw error instanceof ReadError ? error : new ReadError(DAMAGED, { cause: error });
  });
  if (sheets.every(({ hidden }) => hidden))
    throw new ReadError('That workbook is empty, or only its hidden sheets hold anything.');
  return sheets;
}

/** What the GM should know of a workbook before any of it is imported. */
export function workbookNotes(sheets: readonly Sheet[]): string[] {
  const hidden = sheets.filter((sheet) => sheet.hidden).map(({ name }) => `“${name}”`);
  return [
    ...(hidden.length > 0 ? [`Left out: the hidden ${plural(hidden.length, 'sheet')} ${shortList(hidden)}.`] : []),
    ...sheets.flatMap(({ name, hidden, errors }) =>
      errors && !hidden ? `The sheet “${name}” has a formula’s error in ${shortList(errors)}.` : [],
    ),
  ];
}

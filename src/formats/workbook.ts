import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { letterNumber } from './grid';
import { type Merge, withMergedMarks } from './maps/keyMerges';
import { joined, MB, megabytes, ReadError } from './reading';

/** A sheet of a workbook, as CSV. */
export interface Sheet {
  name: string;
  text: string;
}

const LIMITS = { unpacked: 20 * MB, parts: 2000, sheets: 100, cells: 2_000_000 } as const;
/** Small, so that the limit is checked often. */
const CHUNK_BYTES = 4096;
const DAMAGED = 'That workbook is damaged or cut short.';
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const ERROR_CELL = /(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g;
const MERGED_CELLS = /<(?:\w+:)?mergeCell\s[^<>]*?\bref=["']([A-Z]+)(\d+):[A-Z]+(\d+)/g;

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
}

/** The archive's XML. The sizes that it declares are not trusted. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  let [size, entries] = [0, 0];
  const zip = new Unzip((file) => {
    entries++;
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const parts: Uint8Array[] = [];
    file.ondata = (error, part, last) => {
      if (error) throw error;
      size += part.length;
      parts.push(part);
      if (last) files[file.name] = joined(parts);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    zip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    if (size > LIMITS.unpacked || entries > LIMITS.parts)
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

/** The library reads an error such as #REF! as a blank, which under Hidden would mean "no". */
function withErrorsAsText(xml: Uint8Array): Uint8Array {
  return strToU8(strFromU8(xml).replace(ERROR_CELL, '$1str'));
}

/** The library gives neither a sheet's merged cells nor its file, so they are looked up in the workbook's order. */
function mergesBySheet(files: Record<string, Uint8Array>): Merge[][] {
  const xml = (path: string): string => strFromU8(files[path] ?? new Uint8Array());
  const tags = (path: string, name: string): string[] =>
    xml(path).match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*`, 'g')) ?? [];
  const attribute = (tag: string, name: string): string =>
    new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';
  const paths = new Map(
    tags('xl/_rels/workbook.xml.rels', 'Relationship').map((tag) => [
      attribute(tag, 'Id'),
      attribute(tag, 'Target').replace(/^(\/xl\/)?/, 'xl/'),
    ]),
  );
  return tags('xl/workbook.xml', 'sheet')
    .map((tag) => paths.get(attribute(tag, 'id')) ?? '')
    .map((path) =>
      [...xml(path).matchAll(MERGED_CELLS)].map(([, col = '', top, bottom]) => ({
        col: letterNumber(col) - 1,
        top: Number(top) - 1,
        bottom: Number(bottom) - 1,
      })),
    );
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
  const grids = Object.entries(files).filter(([name]) => /^xl\/worksheets\/[^/]+$/.test(name));
  if (grids.length > LIMITS.sheets) throw new ReadError(`That workbook has more than ${LIMITS.sheets} sheets.`);
  if (grids.reduce((cells, [, xml]) => cells + cellsSpanned(xml), 0) > LIMITS.cells)
    throw new ReadError('That workbook spans more than 2,000,000 cells. Delete the rows and columns past its tables.');
  for (const [name, xml] of grids) files[name] = withErrorsAsText(xml);
  const { default: read } = await import('read-excel-file/universal');
  // Uncompressed, since the library would inflate a large part in a worker that the content policy forbids.
  const sheets = await read(zipSync(files, { level: 0 }).slice().buffer);
  const merges = mergesBySheet(files);
  // A tab that holds only a chart has no data.
  return sheets
    .map(({ sheet, data = [] }, at) => ({
      name: sheet,
      text: withMergedMarks(
        data.map((row) => row.map(cellAsText)),
        merges[at] ?? [],
      ),
    }))
    .filter(({ text }) => /[^\s,]/.test(text));
}

/** Every sheet of an .xlsx file that has anything in it. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const sheets = await sheetsIn(bytes).catch((error: unknown) => {
    throw error instanceof ReadError ? error : new ReadError(DAMAGED, { cause: error });
  });
  if (sheets.length === 0) throw new ReadError('That workbook is empty.');
  return sheets;
}

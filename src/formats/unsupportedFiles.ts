import { ReadError, readJson } from './reading';
import { isFoundry } from './tables/foundry';

// Files that people try to import and that Wayworn does not read, each with what to do instead.

const COPY_IT = 'Copy the table in it and paste that here.';
const SAVE_IT = 'Save it as “CSV UTF-8”, or copy its cells and paste them here.';

const SIGNATURES: [start: RegExp, message: string][] = [
  [/^%PDF-/, `That is a PDF, which Wayworn does not read. ${COPY_IT}`],
  [
    /^d0 cf 11 e0/,
    `That is an older or locked Excel or Word file. Save it as .xlsx with no password, or paste its cells here.`,
  ],
  [/^\{\\rtf/, `That is a rich text document, which Wayworn does not read. ${COPY_IT}`],
  [/^1f 8b/, 'That is a compressed file, but not a backup or a map that Wayworn reads.'],
  [/^(89 50 4e 47|ff d8 ff|47 49 46 38)/, 'That is a picture, and Wayworn cannot read a table from one.'],
];

const NOT_UTF8 =
  'That file is not UTF-8 text, or it is cut short. In Excel, save it as “CSV UTF-8”; in a text editor, choose UTF-8 under Save As. Or copy the table and paste it here.';

/** The file's text, or null if it is not UTF-8. */
export function textOf(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Returns text that might be a table, and refuses anything that is plainly something else. */
export function tableText(bytes: Uint8Array, text: string | null): string {
  const head = [...bytes.subarray(0, 8)];
  const starts = [String.fromCharCode(...head), head.map((byte) => byte.toString(16).padStart(2, '0')).join(' ')];
  const known = SIGNATURES.find(([signature]) => starts.some((start) => signature.test(start)));
  if (known) throw new ReadError(known[1]);
  if (text === null) throw new ReadError(NOT_UTF8);
  if (text.includes('\0')) throw new ReadError(`That file is not plain text. ${SAVE_IT}`);
  const start = text.trimStart().slice(0, 200);
  if (/<tileset\s/.test(start))
    throw new ReadError('That is a Tiled tileset. Choose the map, which ends in .tmx or .tmj.');
  if (/^<(!doctype|\?xml|!--|(html|head|body|meta|table|div|p|ul|ol|svg|h\d)[\s>])/i.test(start))
    throw new ReadError(`That is HTML or XML, which Wayworn does not read. Open it in a browser. ${COPY_IT}`);
  if (!isFoundry(text) && /^(\{\s*("|\}|$)|\[\s*([[{"\]]|$|-?[\d.]+\s*,))/.test(start)) {
    readJson(text, 'That JSON');
    throw new ReadError('That is JSON, but not a backup, a map, a calendar or a Foundry table.');
  }
  return text;
}

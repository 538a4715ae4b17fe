import { tidied, writeCsv } from '../grid';
import { withoutLinks } from '../links';
import { textOf } from '../unsupportedFiles';
import { baseName, type NoteFile, type Pace } from '../vault';
import type { KeyRows } from './keyColumns';
import { proseHexes, proseRows } from './keyProse';
import { isHexKey } from './recognise';

// Many notes as one key. Each is read by itself, so that nothing in one can spill into the next.

const NUMBER = String.raw`\d{4}|\d{2,3}[.,-]\d{2,3}`;
/** A daily note's date is no hex, nor is a die. */
const NUMBERED_NAME = new RegExp(
  String.raw`^(?:[Hh]ex[ _-]*)?(${NUMBER}|(?!D(?:4|6|8|10|12|20|66)\b)[A-Z]\d{1,2})(?![-.]?\d|\p{L})[\s_.–—-]*(.*)$`,
  'u',
);
const FRONT_MATTER = /^---\n(.*?)\n---(?:\n|$)/s;
const HEX_FIELD = new RegExp(`^hex: *(${NUMBER}|[A-Z]\\d{1,2}) *$`, 'im');

/** The note under a heading that has its hex's number, with its properties as labelled lines. */
function underItsNumber(name: string, text: string): string | null {
  const [whole = '', front = ''] = FRONT_MATTER.exec(text) ?? [];
  const fields = front.replace(/^([^:\n]+: *)(["'])(.*)\2$/gm, '$1$3');
  const body = text.slice(whole.length).trim();
  const [headline = '', heading] = /^#{1,6} +(.*)/.exec(body) ?? [];
  const [[, inName, named = name] = [], [, inHeading, headed = heading] = []] = [name, heading ?? ''].map(
    (words) => NUMBERED_NAME.exec(words) ?? [],
  );
  const number = HEX_FIELD.exec(fields)?.[1] ?? inName ?? (fields && inHeading);
  if (!number) return isHexKey(body) ? body : null;
  const hasTitle = Boolean(inHeading) || headline.startsWith('# ');
  const title = /^name:/im.test(fields) ? '' : (hasTitle && headed) || named;
  const rest = body.slice(hasTitle ? headline.length : 0).replace(/^# /gm, '## ');
  return `# ${number} ${title}\n${fields.replace(HEX_FIELD, '')}\n\n${rest}`;
}

function noteRows({ path, bytes }: NoteFile): KeyRows | null {
  const text = underItsNumber(baseName(path).replace(/\.\w+$/, ''), (textOf(bytes) ?? '').replace(/\r\n?/g, '\n'));
  const clean = withoutLinks(tidied(text ?? ''));
  return proseHexes(clean) > 0 ? proseRows(clean) : null;
}

/** The key as CSV, how many notes are in it, and the notes that are not. */
export async function vaultKey(
  files: readonly NoteFile[],
  pace: Pace,
): Promise<{ text: string; notes: number; others: NoteFile[] }> {
  // In one order however they were chosen, so that the same notes always make the same key.
  const sorted = [...files].sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  const [rows, others]: [string[][], NoteFile[]] = [[], []];
  for (const [at, file] of sorted.entries()) {
    const read = noteRows(file);
    if (read) for (const row of read.rows.slice(rows.length > 0 ? read.header + 1 : read.header)) rows.push(row);
    else others.push(file);
    await pace(at / sorted.length);
  }
  return { text: writeCsv(rows), notes: files.length - others.length, others };
}

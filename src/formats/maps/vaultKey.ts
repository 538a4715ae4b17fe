import { tidied, writeCsv } from '../grid';
import { ReadError } from '../reading';
import { textOf } from '../unsupportedFiles';
import { baseName, isNote, type NoteFile, type Pace } from '../vault';
import type { KeyRows } from './keyColumns';
import { passagesIn } from './keyPassages';
import { isProseKey, proseRows } from './keyProse';

// Many notes as one key. Each is read by itself, so that nothing in one can spill into the next.

const NO_PLACE = /^(n?pc|person|character|faction|quest|item|session)s?$/i;

function noteRows({ path, bytes }: NoteFile): KeyRows | null {
  if (!isNote(path)) return null;
  try {
    const passages = passagesIn(tidied(textOf(bytes) ?? ''), baseName(path).replace(/\.\w+$/, ''));
    // A note on someone who lives in a hex is no place in it.
    const isOther = passages[0]?.said.some(
      ([role, text]) =>
        (role === 'terrain' && NO_PLACE.test(text)) ||
        (/^(Tags?|Category): /.test(text) && NO_PLACE.test(text.replace(/^.*[ #]/, ''))),
    );
    const isNumbered = /^(hex|\d)/i.test(baseName(path));
    return isProseKey(passages) && (isNumbered || !isOther) ? proseRows(passages) : null;
  } catch (error) {
    // One note that cannot be read is listed with those that are no hex.
    if (error instanceof ReadError) return null;
    throw error;
  }
}

/** Whether a note that comes alone is a hex by its name. "2024 tables" is not, since no map starts so far out. */
export function isNamedForHex(file: NoteFile): boolean {
  return /^(0\d|hex)/i.test(baseName(file.path)) && noteRows(file) !== null;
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

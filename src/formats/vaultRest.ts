import { tidied } from './grid';
import { passagesIn } from './maps/keyPassages';
import { keyRows, rolesIn } from './maps/keyRows';
import { isHexKey, isMapFile } from './maps/recognise';
import { cellsIn, readNote } from './notes/note';
import { MB, ReadError } from './reading';
import { isFoundry } from './tables/foundry';
import { hasRolledTable } from './tables/inNote';
import { textOf } from './unsupportedFiles';
import { baseName, isNote, type NoteFile, type Pace } from './vault';
import type { Sheet } from './workbook';

// What a vault holds besides its hexes' notes.

const MOST_TABLE_FILES = 100;

export interface VaultRest {
  /** Maps, and keys that are sheets, each to be previewed by itself. */
  apart: NoteFile[];
  /** To be previewed together, so that they can call each other. */
  tables: Sheet[];
  unread: NoteFile[];
}

/** The text of a key's note without its hexes, if what is left has a table to roll on. Every line keeps its number. */
export function tablesBesideKey(written: string): string | null {
  const text = tidied(written);
  if (text.length > MB) return null;
  const { lines: starts, ownTables } = keyRows(text);
  if (!starts && !ownTables) return null;
  const lines = text.split('\n');
  const passages = starts ? passagesIn(text) : [];
  for (const [at, { number, line }] of passages.entries())
    if (number) lines.fill('', line - 1, (passages[at + 1]?.line ?? Infinity) - 1);
  for (const { kind, lines: own } of ownTables ? readNote(text).blocks : []) {
    const [{ line = 1, text: header = '' } = {}] = own;
    if (kind === 'table' && rolesIn(cellsIn(header))) lines.fill('', line - 1, own.at(-1)?.line);
  }
  const rest = lines.join('\n');
  return hasRolledTable(readNote(rest)) ? rest : null;
}

function kindOf({ path, bytes }: NoteFile, text: string): keyof VaultRest {
  try {
    // A note that was no hex among the others is none by itself, unless its key is a table.
    if (isMapFile({ bytes, text }) || (isHexKey(text) && !(isNote(path) && keyRows(text).lines))) return 'apart';
    // A session's notes have lists too, so a note must say that it is rolled on.
    return !isNote(path) || isFoundry(text) || hasRolledTable(readNote(tidied(text))) ? 'tables' : 'unread';
  } catch (error) {
    if (error instanceof ReadError) return 'unread';
    throw error;
  }
}

/** `room` is how many can be previewed by themselves. */
export async function sortRest(files: readonly NoteFile[], room: number, pace: Pace): Promise<VaultRest> {
  const rest: VaultRest = { apart: [], tables: [], unread: [] };
  for (const [at, file] of files.entries()) {
    const text = textOf(file.bytes);
    const kind = text ? kindOf(file, text) : 'unread';
    if (kind === 'apart' && rest.apart.length < room) rest.apart.push(file);
    else if (text && kind === 'tables' && rest.tables.length < MOST_TABLE_FILES)
      rest.tables.push({ name: baseName(file.path), text });
    else rest.unread.push(file);
    await pace(at / files.length);
  }
  return rest;
}

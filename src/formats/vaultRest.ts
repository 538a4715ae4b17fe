import { tidied } from './grid';
import { isHexKey, isMapFile } from './maps/recognise';
import { readNote } from './notes/note';
import { ReadError } from './reading';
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

function kindOf({ path, bytes }: NoteFile, text: string): keyof VaultRest {
  try {
    if (isMapFile({ bytes, text }) || isHexKey(text)) return 'apart';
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

import { strToU8, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { count } from '../model/words';
import { shortList } from './maps/mapBuilder';
import { joined, MB, megabytes, ReadError } from './reading';
import { textOf } from './unsupportedFiles';

// A folder of notes, chosen as files or as a zip.

export const VAULT = { notes: 10_000, entries: 30_000, size: 20 * MB } as const;
/** Small, so that the limit is checked often. */
const CHUNK_BYTES = 4096;
const DAMAGED = 'That zip is damaged, cut short or locked with a password.';

export interface NoteFile {
  path: string;
  bytes: Uint8Array;
}

/** Told how much of the work is done, from 0 to 1. It may wait, or throw to call the work off. */
export type Pace = (share: number) => unknown;

export function isNote(path: string): boolean {
  return /\.(md|markdown|ya?ml)$/i.test(path);
}

/** A zip's sheets are read with its notes. */
function isRead(path: string): boolean {
  return isNote(path) || /\.[ct]sv$/i.test(path);
}

/** The folder or file that a program keeps for itself, such as `.obsidian`, if the path is in one. */
function housekeeping(path: string): string | undefined {
  return path.split(/[/\\]/).find((part) => /^\.[^.]|^__MACOSX$/.test(part));
}

export function checkVault(sizes: readonly number[]): void {
  if (sizes.length > VAULT.notes) throw new ReadError('That is too many notes: the limit is 10,000.');
  if (sizes.reduce((sum, size) => sum + size, 0) > VAULT.size)
    throw new ReadError(`Those notes are too large: the limit is ${megabytes(VAULT.size)} in all, once unpacked.`);
}

/** A zip's files with the sizes that it declares, or null if it is no zip of notes. Nothing is unpacked. */
export function vaultListing(bytes: Uint8Array): Map<string, number> | null {
  const listing = new Map<string, number>();
  let entries = 0;
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (++entries > VAULT.entries) throw new ReadError('That zip has too many files: the limit is 30,000.');
        if (!/[/\\]$/.test(name)) listing.set(name, originalSize);
        return false;
      },
    });
  } catch (error) {
    if (error instanceof ReadError) throw error;
    return null;
  }
  return [...listing.keys()].some(isRead) ? listing : null;
}

/** A Mac writes names in UTF-8 without saying so, and they are then read a byte at a time. */
function pathOf(name: string): string {
  return (/[^ -ÿ]/.test(name) ? null : textOf(strToU8(name, true))) ?? name;
}

export async function unpackVault(
  bytes: Uint8Array,
  listing: ReadonlyMap<string, number>,
  pace: Pace,
): Promise<{ files: NoteFile[]; leftOut: string[] }> {
  const paths = [...listing.keys()];
  const wanted = new Map([...listing].filter(([path]) => isRead(path) && !housekeeping(path)));
  checkVault([...wanted.values()]);
  const files: NoteFile[] = [];
  const zip = new Unzip((file) => {
    let room = wanted.get(file.name);
    if (!wanted.delete(file.name)) return;
    const parts: Uint8Array[] = [];
    file.ondata = (error, part, last) => {
      if (error) throw error;
      // The sizes that a zip declares have been checked, so it is held to them.
      room = (room ?? 0) - part.length;
      if (room < 0 || (last && room > 0)) throw new ReadError(DAMAGED);
      parts.push(part);
      if (last) files.push({ path: pathOf(file.name), bytes: joined(parts) });
    };
    file.start();
  });
  zip.register(UnzipInflate);
  const expected = wanted.size;
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    try {
      zip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    } catch (error) {
      throw new ReadError(DAMAGED, { cause: error });
    }
    await pace(at / bytes.length);
  }
  if (files.length < expected) throw new ReadError(DAMAGED);
  const own = paths.flatMap((path) => housekeeping(path) ?? []);
  const attachments = paths.filter((path) => !isRead(path) && !housekeeping(path)).map(pathOf);
  const leftOut = [
    own.length > 0 ? `Settings and system files (${shortList(own)})` : '',
    attachments.length > 0
      ? `${count(attachments.length, 'attachment')} (${shortList(attachments.map(baseName))})`
      : '',
  ];
  return { files, leftOut: leftOut.filter(Boolean) };
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}

import { shortList } from '../../formats/maps/mapBuilder';
import { vaultKey } from '../../formats/maps/vaultKey';
import { ReadError } from '../../formats/reading';
import { baseName, checkVault, type NoteFile, type Pace, unpackVault, vaultListing } from '../../formats/vault';
import { sortRest } from '../../formats/vaultRest';
import type { Sheet } from '../../formats/workbook';
import { count } from '../../model/words';
import { previewKey } from '../map/import/KeyPreview';
import type { Step } from './queue';
import type { Source } from './source';

const AT_ONCE = 50;

export interface VaultRead {
  /** The preview of the key, if the notes make one. */
  key: Step | null;
  /** The notes and sheets that hold tables. */
  tables: Sheet[];
  /** The files that are to be previewed by themselves. */
  others: File[];
  /** What is left out, if there is no key whose preview could say so. */
  notes: string[];
}

function within(pace: Pace, from: number, to: number): Pace {
  return (share) => pace(from + share * (to - from));
}

function asFile({ path, bytes }: NoteFile): File {
  return new File([bytes.slice()], baseName(path));
}

/** `zip` is null for notes that the GM chose, each of which is previewed if there is `room`. */
async function readVault(
  files: readonly NoteFile[],
  zip: { name: string; skipped: string[] } | null,
  room: number,
  pace: Pace,
): Promise<VaultRead> {
  const { text, notes, others } = await vaultKey(files, within(pace, 0.3, 0.9));
  const areFew = !zip && others.length <= room;
  if (areFew && notes < 2) return { key: null, tables: [], others: files.map(asFile), notes: [] };
  const { apart, tables, unread } = areFew
    ? { apart: others, tables: [], unread: [] }
    : await sortRest(others, room, within(pace, 0.9, 1));
  if (notes + apart.length + tables.length === 0)
    throw new ReadError(
      'None of those notes is a hex or a table. Start each hex’s name or heading with its number, such as 0304.',
    );
  const names = unread.map(({ path }) => baseName(path));
  const leftOut = [
    ...(names.length > 0 ? [`${count(names.length, 'note')} not read as a hex or a table (${shortList(names)})`] : []),
    ...(zip?.skipped ?? []),
  ];
  const source = { file: new File([], zip?.name ?? ''), bytes: new Uint8Array(), text, leftOut };
  const key = notes > 0 ? { name: zip?.name ?? count(notes, 'note'), preview: () => previewKey(source) } : null;
  return { key, tables, others: apart.map(asFile), notes: key ? [] : leftOut.map((words) => `Left out: ${words}.`) };
}

export async function chosenNotes(chosen: readonly File[], room: number, pace: Pace): Promise<VaultRead> {
  checkVault(chosen.map(({ size }) => size));
  const files: NoteFile[] = [];
  // Reading one file at a time leaves the phone waiting on its disk.
  for (let at = 0; at < chosen.length; at += AT_ONCE) {
    const read = async (file: File): Promise<NoteFile> => ({
      path: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    });
    files.push(...(await Promise.all(chosen.slice(at, at + AT_ONCE).map(read))));
    await within(pace, 0, 0.3)(at / chosen.length);
  }
  return readVault(files, null, room, pace);
}

/** Null if the zip holds no notes. */
export async function zippedNotes({ file, bytes }: Source, room: number, pace: Pace): Promise<VaultRead | null> {
  const listing = vaultListing(bytes);
  if (!listing) return null;
  const { files, leftOut } = await unpackVault(bytes, listing, within(pace, 0, 0.3));
  return readVault(files, { name: file.name, skipped: leftOut }, room, pace);
}

import { shortList } from '../../formats/maps/mapBuilder';
import { vaultKey } from '../../formats/maps/vaultKey';
import { ReadError } from '../../formats/reading';
import { baseName, checkVault, type NoteFile, type Pace, unpackVault, vaultListing } from '../../formats/vault';
import { count } from '../../model/words';
import { previewKey } from '../map/import/KeyPreview';
import type { Step } from './queue';
import type { Source } from './source';

const AT_ONCE = 50;

export interface VaultRead {
  /** The preview of the key, if the notes make one. */
  step: Step | null;
  /** The notes that are to be previewed by themselves. */
  others: File[];
}

function within(pace: Pace, from: number, to: number): Pace {
  return (share) => pace(from + share * (to - from));
}

async function keyOf(
  files: readonly NoteFile[],
  name: string,
  skipped: string[],
  room: number,
  pace: Pace,
): Promise<VaultRead> {
  const { text, notes, others } = await vaultKey(files, within(pace, 0.3, 1));
  const asFile = ({ path, bytes }: NoteFile): File => new File([bytes.slice()], baseName(path));
  if (room > 0 && others.length <= room && notes < 2) return { step: null, others: files.map(asFile) };
  if (notes === 0)
    throw new ReadError(
      'None of those notes is a hex. Start each note’s name or heading with its hex’s number, such as 0304.',
    );
  const apart = others.length <= room ? others : [];
  const names = others.map(({ path }) => baseName(path));
  const unread = `${count(names.length, 'note')} not written as a hex (${shortList(names)})`;
  const leftOut = others.length > apart.length ? [unread, ...skipped] : skipped;
  const source = { file: new File([], name), bytes: new Uint8Array(), text, leftOut };
  return { step: { name: name || count(notes, 'note'), preview: () => previewKey(source) }, others: apart.map(asFile) };
}

/** Notes that were chosen together. If at most `room` of them are no hexes, those may well be tables. */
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
  return keyOf(files, '', [], room, pace);
}

/** Null if the zip holds no notes. */
export async function zippedNotes({ file, bytes }: Source, pace: Pace): Promise<Step | null> {
  const listing = vaultListing(bytes);
  if (!listing) return null;
  const { files, leftOut } = await unpackVault(bytes, listing, within(pace, 0, 0.3));
  return (await keyOf(files, file.name, leftOut, 0, pace)).step;
}

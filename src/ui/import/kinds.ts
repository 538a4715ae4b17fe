import { h, type JSX } from 'preact';
import { isBackup } from '../../formats/backup/read';
import { isCodeText } from '../../formats/envelope';
import { isHexKey, isMapFile } from '../../formats/maps/recognise';
import { MB, megabytes, ReadError } from '../../formats/reading';
import { textOf } from '../../formats/unsupportedFiles';
import { previewKey } from '../map/import/KeyPreview';
import { previewMap } from '../map/import/MapPreview';
import { previewPicture } from '../map/import/PicturePreview';
import { previewCode } from './CodePreview';
import { previewTables } from './TablePreview';

/** A file, or pasted text, which has no name. */
export interface Source {
  file: File;
  bytes: Uint8Array;
  /** Null unless it is UTF-8. */
  text: string | null;
}

/** Reads a source and shows what importing it would do. A `ReadError` that it throws is shown instead. */
export type Previewer = (source: Source) => JSX.Element | Promise<JSX.Element>;

interface Kind {
  fits: (source: Source) => boolean;
  preview: Previewer;
}

const MOST_IMPORTED = 50 * MB;

/** By its first bytes, since a name can mislead, or else by what the phone takes it for. */
function isPicture({ file, bytes, text }: Source): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return text === null && (file.type.startsWith('image/') || /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s.test(start));
}

/** The first that fits is used. Whatever fits none is tried as a table. */
const KINDS: Kind[] = [
  { fits: ({ text }) => isCodeText(text ?? ''), preview: previewCode },
  { fits: isPicture, preview: previewPicture },
  { fits: isMapFile, preview: previewMap },
  {
    fits: ({ text }) => isHexKey(text ?? ''),
    preview: previewKey,
  },
];

export async function previewOf(file: File, onDone: () => void): Promise<JSX.Element> {
  if (file.size === 0) throw new ReadError('That file is empty.');
  // A backup can be far larger than the rest, and is never read into memory whole.
  if (await isBackup(file)) return h((await import('../keeping/RestorePreview')).RestorePreview, { file, onDone });
  if (file.size > MOST_IMPORTED)
    throw new ReadError(`That file is too large: the limit is ${megabytes(MOST_IMPORTED)} for anything but a backup.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const source = { file, bytes, text: textOf(bytes) };
  return (KINDS.find(({ fits }) => fits(source))?.preview ?? previewTables)(source);
}

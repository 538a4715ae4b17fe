import type { Id } from '../values';

export const MOST_PICTURE_BYTES = 50 * 1024 * 1024;

/** A map's picture. It is kept beside the log, whose entries name only its id. */
export interface PictureFile {
  id: Id;
  /** Its MIME type. */
  type: string;
  bytes: ArrayBuffer;
}

/** Every browser draws the common kinds. Only Safari draws HEIC, which iPhones hand over. */
export type PictureKind = 'common' | 'heic';

/** By its first bytes, since a name can mislead. */
export function pictureKind(bytes: Uint8Array): PictureKind | null {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (/^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s.test(start)) return 'common';
  return /^.{4}ftyp(hei|hev|mif1)/s.test(start) ? 'heic' : null;
}

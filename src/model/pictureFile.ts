import type { Id } from './values';

export const MOST_PICTURE_BYTES = 50 * 1024 * 1024;

/** A map's picture. It is kept beside the log, whose entries name only its id. */
export interface PictureFile {
  id: Id;
  /** Its MIME type. */
  type: string;
  bytes: ArrayBuffer;
}

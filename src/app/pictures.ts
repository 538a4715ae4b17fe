import { ReadError } from '../formats/reading';
import { MOST_PICTURE_BYTES } from '../model/pictureFile';
import type { Id } from '../model/values';
import { putPicture, readPicture } from '../storage/pictures';
import { opened } from './session';

/** Phones refuse much larger canvases. The file itself is kept whole. */
const MOST_PIXELS = 16_000_000;

export async function decodePicture(file: Blob): Promise<ImageBitmap> {
  if (file.size > MOST_PICTURE_BYTES) throw new ReadError('That picture is too large: the limit is 50 MB.');
  const whole = await createImageBitmap(file).catch(() => {
    throw new ReadError('That picture is damaged, or of a kind that this browser cannot show. Save it as PNG or JPEG.');
  });
  const shrink = Math.sqrt(MOST_PIXELS / (whole.width * whole.height));
  if (shrink >= 1) return whole;
  const [resizeWidth, resizeHeight] = [Math.round(whole.width * shrink), Math.round(whole.height * shrink)];
  return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: 'high' }).finally(() => whole.close());
}

/** A picture is stored before the map that names it, and outlasts it, so that undo can bring the map back. */
export function keepPicture(id: Id, file: Blob): Promise<void> {
  return putPicture(opened.value?.key ?? '', id, file);
}

let last: { name: string; picture: Promise<ImageBitmap | null> } | undefined;

/** Only the last one asked for stays decoded. */
export function pictureOf(id: Id): Promise<ImageBitmap | null> {
  const key = opened.value?.key ?? '';
  const name = `${key} ${id}`;
  if (last?.name !== name) last = { name, picture: readPicture(key, id).then((file) => file && decodePicture(file)) };
  return last.picture;
}

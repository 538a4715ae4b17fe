import { discard, NoRoomError, newCanvas } from '../device/canvas';
import { ReadError } from '../formats/reading';
import { MOST_PICTURE_BYTES, type PictureKind, pictureKind } from '../model/map/pictureFile';
import type { Id } from '../model/values';
import { putPicture, readPicture } from '../storage/pictures';
import { opened } from './session';

/** Phones refuse much larger canvases. The file itself is kept whole. */
const MOST_PIXELS = 16_000_000;

const JPEG_QUALITY = 0.92;

async function kindOf(file: Blob): Promise<PictureKind | null> {
  return pictureKind(new Uint8Array(await file.slice(0, 12).arrayBuffer()));
}

export async function decodePicture(file: Blob): Promise<ImageBitmap> {
  if (file.size > MOST_PICTURE_BYTES) throw new ReadError('That picture is too large: the limit is 50 MB.');
  const whole = await createImageBitmap(file).catch(async () => {
    if ((await kindOf(file)) === 'heic')
      throw new ReadError('That is a HEIC picture, which this browser cannot show. Save it as PNG or JPEG.');
    throw new ReadError('That picture is damaged, or of a kind that this browser cannot show. Save it as PNG or JPEG.');
  });
  const shrink = Math.sqrt(MOST_PIXELS / (whole.width * whole.height));
  if (shrink >= 1) return whole;
  const [resizeWidth, resizeHeight] = [Math.round(whole.width * shrink), Math.round(whole.height * shrink)];
  return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: 'high' }).finally(() => whole.close());
}

/** A backup may be opened in any browser, so a kind that only this one draws is stored as it was decoded. */
async function inCommonFormat(file: Blob): Promise<Blob> {
  if ((await kindOf(file)) === 'common') return file;
  const picture = await decodePicture(file);
  const pen = newCanvas(picture.width, picture.height);
  Object.assign(pen, { fillStyle: 'white' }).fillRect(0, 0, picture.width, picture.height);
  pen.drawImage(picture, 0, 0);
  picture.close();
  const jpeg = await new Promise<Blob | null>((done) => pen.canvas.toBlob(done, 'image/jpeg', JPEG_QUALITY));
  discard(pen.canvas);
  if (!jpeg) throw new NoRoomError();
  return jpeg;
}

/** A picture is stored before the map that names it, and outlasts it, so that undo can bring the map back. */
export async function keepPicture(id: Id, file: Blob): Promise<void> {
  await putPicture(opened.value?.key ?? '', id, await inCommonFormat(file));
}

let last: { name: string; picture: Promise<ImageBitmap | null> } | undefined;

/** Only the last one asked for stays decoded. */
export function pictureOf(id: Id): Promise<ImageBitmap | null> {
  const key = opened.value?.key ?? '';
  const name = `${key} ${id}`;
  if (last?.name !== name) last = { name, picture: readPicture(key, id).then((file) => file && decodePicture(file)) };
  return last.picture;
}

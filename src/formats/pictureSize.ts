import { imageDimensionsFromData } from 'image-dimensions';
import { ReadError } from './reading';

/** A browser unpacks a picture whole, at four bytes a pixel, even when it is asked for a smaller one. */
const MOST_PIXELS = 64_000_000;

/** Refuses a picture that is too large to unpack, by its header alone. */
export function checkPictureSize(bytes: Uint8Array): void {
  const size = imageDimensionsFromData(bytes);
  if (!size || size.width * size.height <= MOST_PIXELS) return;
  const [width, height] = [size.width, size.height].map((pixels) => pixels.toLocaleString('en'));
  throw new ReadError(
    `That picture is ${width} by ${height} pixels. The limit is 64 million, such as 8,000 by 8,000: save a smaller copy.`,
  );
}

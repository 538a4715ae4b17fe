import { discard, newCanvas } from '../device/canvas';
import type { Fit } from '../model/map/alignment';
import type { Answer, Question } from './pictureWorker';
import workerUrl from './pictureWorker.ts?chunk';

const LONGEST = 1024;

/** A picture shrunk to at most this many pixels on a side, on white. */
export function pixelsOf(picture: ImageBitmap, longest: number): ImageData {
  const shrink = Math.min(1, longest / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * shrink), Math.ceil(picture.height * shrink)];
  const pen = newCanvas(width, height);
  Object.assign(pen, { fillStyle: 'white', imageSmoothingQuality: 'high' }).fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  const pixels = pen.getImageData(0, 0, width, height);
  discard(pen.canvas);
  return pixels;
}

export interface Study {
  answer: Promise<Answer>;
  cancel: () => void;
}

/** Finds a picture's grid, unless one is given, and groups its hexes, off the main thread. */
export function studyPicture(picture: ImageBitmap, fit: Fit | null, progress: (share: number) => void): Study {
  const worker = new Worker(workerUrl, { type: 'module' });
  const answer = new Promise<Answer>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<number | Answer>) =>
      typeof data === 'number' ? progress(data) : resolve(data),
    );
    worker.addEventListener('error', ({ message }) => reject(new Error(message ?? 'It could not be started.')));
    const { data, width, height } = pixelsOf(picture, LONGEST);
    worker.postMessage({ pixels: { data, width, height }, fit } satisfies Question, [data.buffer]);
  });
  return { answer: answer.finally(() => worker.terminate()), cancel: () => worker.terminate() };
}

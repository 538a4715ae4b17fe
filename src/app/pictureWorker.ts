import type { Pixels } from '../formats/pictures/edges';
import { findGrid } from '../formats/pictures/findGrid';
import { groupHexes } from '../formats/pictures/groupHexes';
import type { Fit } from '../model/map/alignment';
import type { Hex } from '../model/map/hex';

export interface Question {
  pixels: Pixels;
  /** The grid, if it is known already. */
  fit: Fit | null;
}

export interface Answer {
  fit: Fit | null;
  groups: Hex[][];
}

const FINDING = 0.7;

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  const fit = data.fit ?? findGrid(data.pixels, (share) => postMessage(FINDING * share));
  postMessage(FINDING);
  postMessage({ fit, groups: fit ? groupHexes(data.pixels, fit) : [] } satisfies Answer);
});

import FFT from 'fft.js';
import type { Point } from '../../model/map/hex';
import type { Edges } from './edges';

/** The steps from a hex to two neighbours that also touch each other, in pixels. */
export type Steps = readonly [Point, Point];

/** How well the picture matches itself when it is moved so many whole pixels. */
type Match = (x: number, y: number) => number;

const SHORTEST_STEP = 8;
const MOST_PEAKS = 90;
const MOST_STRETCH = 1.3;
/** Of the candidates, so many of the strongest and so many of the finest are worth a closer look. */
const [STRONGEST, FINEST] = [4, 5];

/** Transforms each row of a square of complex numbers, and swaps rows with columns. */
function transformRows(fft: FFT, from: Float32Array, to: Float32Array, size: number): void {
  const [row, result] = [new Float64Array(2 * size), new Float64Array(2 * size)];
  for (let y = 0; y < size; y++) {
    row.set(from.subarray(2 * size * y, 2 * size * (y + 1)));
    fft.transform(result, row);
    for (let x = 0; x < size; x++) {
      to[2 * (x * size + y)] = result[2 * x] as number;
      to[2 * (x * size + y) + 1] = result[2 * x + 1] as number;
    }
  }
}

/** The autocorrelation of the edges. */
function selfMatch({ width, height, cos, sin }: Edges): Match {
  const longest = Math.max(width, height);
  const size = 2 ** Math.ceil(Math.log2(Math.max(longest, Math.min(1024, 1.5 * longest))));
  const [square, spare, fft] = [new Float32Array(2 * size * size), new Float32Array(2 * size * size), new FFT(size)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      square[2 * (y * size + x)] = cos[y * width + x] as number;
      square[2 * (y * size + x) + 1] = sin[y * width + x] as number;
    }
  }
  transformRows(fft, square, spare, size);
  transformRows(fft, spare, square, size);
  for (let at = 0; at < square.length; at += 2) {
    square[at] = (square[at] as number) ** 2 + (square[at + 1] as number) ** 2;
    square[at + 1] = 0;
  }
  // The real part is symmetric, so a second forward transform does for the inverse.
  transformRows(fft, square, spare, size);
  transformRows(fft, spare, square, size);
  return (x, y) => square[2 * ((y & (size - 1)) * size + (x & (size - 1)))] as number;
}

/** The best match within `reach` of a step, to a fraction of a pixel. */
function peakNear(match: Match, near: Point, reach: number): { at: Point; height: number } {
  const [nearX, nearY] = [Math.round(near[0]), Math.round(near[1])];
  let [x, y] = [nearX, nearY];
  for (let dy = -reach; dy <= reach; dy++)
    for (let dx = -reach; dx <= reach; dx++)
      if (match(nearX + dx, nearY + dy) > match(x, y)) [x, y] = [nearX + dx, nearY + dy];
  const height = match(x, y);
  const lean = (before: number, after: number): number =>
    Math.max(-0.5, Math.min(0.5, (after - before) / (2 * (2 * height - before - after)) || 0));
  return { at: [x + lean(match(x - 1, y), match(x + 1, y)), y + lean(match(x, y - 1), match(x, y + 1))], height };
}

/** The steps that stand out most from those around them, of each two opposite ones the one that leads down. */
function peaksOf(match: Match, reach: number): Point[] {
  const peaks: { at: Point; rise: number }[] = [];
  for (let y = 0; y <= reach; y++) {
    for (let x = y ? -reach : 1; x <= reach; x++) {
      const here = match(x, y);
      if (
        here <= 0 ||
        here < match(x - 1, y) ||
        here < match(x + 1, y) ||
        here < match(x, y - 1) ||
        here < match(x, y + 1)
      )
        continue;
      const length = Math.hypot(x, y);
      if (length < SHORTEST_STEP) continue;
      // A frame or a ruled line matches itself all along a ridge, which is no peak.
      const out = Math.round(2 + Math.min(4, length / 20));
      const around = Math.max(match(x - out, y) + match(x + out, y), match(x, y - out) + match(x, y + out)) / 2;
      // Short steps go first, since all their multiples match about as well.
      peaks.push({ at: [x, y], rise: (here - around) / Math.sqrt(length) });
    }
  }
  return peaks
    .sort((a, b) => b.rise - a.rise)
    .slice(0, MOST_PEAKS)
    .map(({ at }) => peakNear(match, at, 0).at);
}

/** Measures a step over ever more hexes, which divides its error. */
function refineStep(match: Match, step: Point, { width, height }: Edges): Point {
  const most = 0.4 / Math.max(Math.abs(step[0]) / width, Math.abs(step[1]) / height);
  let [x, y] = step;
  for (let times = 2; times <= most; times = Math.ceil(1.5 * times)) {
    const { at } = peakNear(match, [x * times, y * times], 2);
    [x, y] = [at[0] / times, at[1] / times];
  }
  return [x, y];
}

/** The six-sided patterns in which the picture repeats itself, finest first. */
export function repeatsIn(edges: Edges): Steps[] {
  const match = selfMatch(edges);
  const peaks = peaksOf(match, Math.floor(Math.min(edges.width, edges.height) / 2.5));
  const found: { steps: Steps; length: number; score: number }[] = [];
  for (const a of peaks) {
    for (const b of peaks) {
      const third: Point = [b[0] - a[0], b[1] - a[1]];
      // Of the three steps that lead down, `a` and `b` are the first two clockwise.
      if (a[0] * b[1] <= a[1] * b[0] || third[1] < -1) continue;
      const lengths = [a, b, third].map((step) => Math.hypot(...step));
      if (Math.max(...lengths) > MOST_STRETCH * Math.min(...lengths)) continue;
      const heights = [a, b, third].map((step) => peakNear(match, step, 1).height);
      const score = Math.min(...heights) + heights.reduce((sum, height) => sum + height) / 3;
      found.push({ steps: [a, b], length: Math.min(...lengths), score });
    }
  }
  found.sort((a, b) => b.score - a.score);
  const fine = found.filter(({ score }) => score > 0.35 * (found[0]?.score ?? 0)).sort((a, b) => a.length - b.length);
  return [...new Set([...fine.slice(0, FINEST), ...found.slice(0, STRONGEST)])]
    .sort((a, b) => a.length - b.length)
    .map(({ steps: [a, b] }) => [refineStep(match, a, edges), refineStep(match, b, edges)]);
}

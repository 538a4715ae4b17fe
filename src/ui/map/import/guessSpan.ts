import { pixelsOf } from '../../../app/studyPicture';
import { farHex, type Span, scaleOf } from '../../../model/map/alignment';
import { centreOf, hexAt, hexLine, type Point } from '../../../model/map/hex';
import { middleOfSide } from '../canvas/scene';

const LONGEST = 1600;
/** In pixels of the reduced picture: the smallest hex worth trying, and how far off a tap may be. */
const SMALLEST = 7;
const SLACK = 0.16;
const MOST_APART = 80;

function brightness(picture: ImageBitmap, shrink: number): (x: number, y: number) => number {
  const { data, width, height } = pixelsOf(picture, LONGEST);
  const clamp = (value: number, most: number): number => Math.max(0, Math.min(most - 1, Math.round(value * shrink)));
  return (x, y) => data[4 * (clamp(y, height) * width + clamp(x, width)) + 1] as number;
}

/** How many hexes apart two centres are, and which way up: whichever grid has most of its sides on lines in the picture. */
export function guessSpan(picture: ImageBitmap, from: Point, to: Point): Span {
  const shrink = Math.min(1, LONGEST / Math.max(picture.width, picture.height));
  const light = brightness(picture, shrink);
  const fit = (span: Span): number => {
    const [sx, sy] = scaleOf(span);
    if (Math.min(sx, sy) * shrink < SMALLEST) return 0;
    const [farX, farY] = centreOf(span.pointy, farHex(span));
    const askew = Math.hypot(from[0] + farX * sx - to[0], from[1] + farY * sy - to[1]) / sx + 4 * Math.abs(sx / sy - 1);
    const reach = Math.ceil(Math.min(12, SLACK * sx * shrink));
    const lines = hexLine(hexAt(0, 0), farHex(span)).flatMap((hex) => {
      const [x, y] = centreOf(span.pointy, hex);
      return [0, 1, 2, 3, 4, 5].map((side) => {
        const [dx, dy] = middleOfSide(span.pointy, side);
        // The brightness along the side, at so many pixels out from it.
        const along = (out: number): number =>
          [-0.35, -0.18, 0, 0.18, 0.35].reduce(
            (all, step) =>
              all +
              light(
                from[0] + (x + dx - step * dy) * sx + (out * dx) / shrink,
                from[1] + (y + dy + step * dx) * sy + (out * dy) / shrink,
              ),
            0,
          );
        const across = Array.from({ length: 2 * reach + 1 }, (_, at) => along(at - reach));
        return Math.max(...across) - Math.min(...across);
      });
    });
    // A wrong grid crosses some lines by chance, but only the right one has a line under nearly every side.
    return (1 + (lines.sort((a, b) => a - b)[Math.floor(lines.length / 4)] as number)) / (1 + askew);
  };
  let best: [number, Span] = [0, { from, to, apart: 1, pointy: false }];
  for (let apart = 1; apart <= MOST_APART; apart++) {
    for (const pointy of [false, true]) {
      const span = { from, to, apart, pointy };
      const score = fit(span);
      if (score > best[0]) best = [score, span];
    }
  }
  return best[1];
}

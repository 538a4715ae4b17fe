import { centreOf, type Grid, type Hex, nearestHex, type Point, plainGrid, ROOT3 } from './hex';
import type { Picture } from './map';

/** Two hex centres on a picture, in its pixels, and how many hexes apart they are. */
export interface Span {
  from: Point;
  to: Point;
  apart: number;
  pointy: boolean;
}

/** Scans are often stretched on one axis. Over fewer map units than this, tapping error would hide that. */
const MIN_SPAN_TO_STRETCH = 6;

/** The second hex, if the first is at the origin. */
export function farHex({ from, to, apart, pointy }: Span): Hex {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const [q, r] = pointy ? [x / ROOT3 - y / 3, y / 1.5] : [x / 1.5, y / ROOT3 - x / 3];
  const steps = Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
  return nearestHex((q * apart) / steps, (r * apart) / steps);
}

/** Pixels to the map unit, across and down. */
export function scaleOf(span: Span): Point {
  const [x, y] = centreOf(span.pointy, farHex(span));
  const [across, down] = [span.to[0] - span.from[0], span.to[1] - span.from[1]];
  if (Math.min(Math.abs(x), Math.abs(y)) >= MIN_SPAN_TO_STRETCH) return [across / x, down / y];
  const uniform = (across * x + down * y) / (x * x + y * y);
  return [uniform, uniform];
}

/** The grid of all hexes whose centres are on the picture, and where the picture lies under it. */
export function aligned(span: Span, width: number, height: number): { grid: Grid; box: Omit<Picture, 'id'> } {
  // Pointy tops are flat tops with the axes swapped.
  const swapAxes = ([x, y]: Point): Point => (span.pointy ? [y, x] : [x, y]);
  const [sx, sy] = scaleOf(span);
  const [x, y] = swapAxes([span.from[0] / sx, span.from[1] / sy]);
  const [across, down] = swapAxes([width / sx, height / sy]);
  const line = Math.floor(x / 1.5);
  const origin: Point = [x - 1.5 * line, (y + ((line % 2) * ROOT3) / 2) % ROOT3];
  const lower = origin[1] >= ROOT3 / 2;
  const top = origin[1] - (lower ? ROOT3 / 2 : 0);
  const [cols, rows] = swapAxes([Math.floor((across - origin[0]) / 1.5) + 1, Math.floor((down - top) / ROOT3) + 1]);
  const [left, above] = swapAxes(origin);
  return {
    grid: { ...plainGrid(cols, rows), pointy: span.pointy, shifted: lower ? 'even' : 'odd' },
    box: { x: -left, y: -above, width: width / sx, height: height / sy },
  };
}

import {
  centreOf,
  type Grid,
  type Hex,
  hexAt,
  hexIn,
  nearestHex,
  type Point,
  plainGrid,
  printedAt,
  ROOT3,
} from './hex';
import type { Picture } from './map';

export type PictureBox = Omit<Picture, 'id' | 'groups'>;

/** A grid, and where a picture lies under it. */
export interface Fit {
  grid: Grid;
  box: PictureBox;
}

export interface Size {
  width: number;
  height: number;
}

/** Where a pixel of the picture lies on the map. */
export function onMap({ x, y, width, height, lean = [0, 0] }: PictureBox, size: Size, pixel: Point): Point {
  const [across, down] = [pixel[0] / size.width, pixel[1] / size.height];
  return [x + across * width + down * lean[0], y + across * lean[1] + down * height];
}

/** The pixel under a point of the map. */
export function onPicture({ x, y, width, height, lean = [0, 0] }: PictureBox, size: Size, point: Point): Point {
  const [dx, dy, area] = [point[0] - x, point[1] - y, width * height - lean[0] * lean[1]];
  return [(size.width * (dx * height - dy * lean[0])) / area, (size.height * (dy * width - dx * lean[1])) / area];
}

/** Slides the picture, so that what lay under one hex lies under another. */
export function slid(box: PictureBox, pointy: boolean, from: Hex, to: Hex): PictureBox {
  const [[ax, ay], [bx, by]] = [centreOf(pointy, from), centreOf(pointy, to)];
  return { ...box, x: box.x + bx - ax, y: box.y + by - ay };
}

/** The same hexes on the picture, in a grid of another size that starts at this column and row. */
export function reframed({ grid, box }: Fit, col: number, row: number, cols: number, rows: number): Fit {
  return {
    grid: { ...grid, cols, rows, shifted: regridded(grid, col, row, cols, rows).shifted },
    box: slid(box, grid.pointy, hexIn(grid, col, row), hexAt(0, 0)),
  };
}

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
export function aligned(span: Span, width: number, height: number): Fit {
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

/** The grid with other edges, from this column and row. Every hex keeps its id and its printed number. */
export function regridded(old: Grid, col: number, row: number, cols: number, rows: number): Grid {
  if (col === 0 && row === 0) return { ...old, cols, rows };
  const corner = hexIn(old, col, row);
  const [firstCol, firstRow] = printedAt(old, corner);
  const turned = (lines: Grid['shifted']): Grid['shifted'] =>
    (lines === 'odd') === ((old.pointy ? row : col) % 2 === 0) ? 'odd' : 'even';
  const numberedAs = old.numberedAs && { numberedAs: turned(old.numberedAs) };
  return { ...old, ...numberedAs, shifted: turned(old.shifted), cols, rows, firstCol, firstRow, corner };
}

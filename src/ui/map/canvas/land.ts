import type { PictureBox } from '../../../model/map/alignment';
import { beside } from '../../../model/map/hex';
import { hasLink, INFLOW, OUTFLOW, ROAD } from '../../../model/map/mapData';
import { drawIcon } from './lettering';
import { ink, type MapScene, middleOfSide, type Pen, type Placed, traceHex, traceSide, wash } from './scene';

const SIX = [0, 1, 2, 3, 4, 5];
/** Pixels from a hex's centre to its corner at which glyphs, and the arrows on rivers, can be made out. */
const GLYPHS_FROM = 11;
const ARROWS_FROM = 22;

export function drawPicture(pen: Pen, { picture, map }: MapScene): void {
  if (picture && map.picture) drawPictureIn(pen, picture, map.picture);
}

export function drawPictureIn(
  pen: Pen,
  picture: ImageBitmap,
  { x, y, width, height, lean = [0, 0] }: PictureBox,
): void {
  pen.save();
  pen.transform(1, lean[1] / width, lean[0] / height, 1, x, y);
  pen.drawImage(picture, 0, 0, width, height);
  pen.restore();
}

/** Over a picture, terrain shows only while it is being painted. */
export function landAlpha({ map, tinted }: MapScene): number {
  return map.picture ? (tinted ? 0.6 : 0) : 1;
}

export function drawLand(pen: Pen, scene: MapScene, hexes: readonly Placed[], scale: number): void {
  const { palette, land, ground, look, map } = scene;
  const { pointy } = map.grid;
  const alpha = landAlpha(scene);
  const trace = (some: readonly Placed[], size = 1): void => {
    pen.beginPath();
    for (const { x, y } of some) traceHex(pen, pointy, x, y, size);
  };
  const painted = alpha > 0 ? hexes.filter(({ hex }) => land(hex)) : [];
  if (!map.picture) {
    trace(hexes.filter(({ hex }) => !land(hex)));
    wash(pen, palette.card);
  }
  for (const terrain of new Set(painted.map(({ hex }) => land(hex) ?? ''))) {
    trace(
      painted.filter(({ hex }) => land(hex) === terrain),
      1.01,
    );
    wash(pen, look(terrain).colour, alpha);
  }
  // Darkens a pseudo-random quarter of the hexes slightly, so that large areas do not look flat.
  trace(scale < GLYPHS_FROM ? [] : painted.filter(({ hex }) => Math.imul(hex, 0x9e3779b1) >>> 30 === 0));
  wash(pen, palette.ink, 0.035);
  pen.beginPath();
  for (const placed of hexes)
    for (const side of SIX) if (side < 3 || !land(beside(placed.hex, side))) traceSide(pen, pointy, placed, side);
  // A line no wider than a device pixel is drawn many times faster.
  ink(pen, palette.ink, 1 / pen.getTransform().a, map.picture ? 0.5 : 0.36);

  pen.beginPath();
  for (const placed of painted.filter(({ hex }) => ground(hex) === 'water')) {
    for (const side of SIX)
      if ((ground(beside(placed.hex, side)) ?? 'water') !== 'water') traceSide(pen, pointy, placed, side);
  }
  ink(pen, palette.river, 0.07, 0.9);

  if (scale < GLYPHS_FROM) return;
  for (const { hex, x, y } of painted) {
    const busy = scene.links(hex) || scene.key(hex)?.features?.length;
    pen.globalAlpha = ground(hex) === 'water' ? 0.3 : busy ? 0.45 : 0.62;
    drawIcon(pen, look(land(hex) ?? '').glyph, x, y, 1.08, palette.ink, Math.max(1.15, 20 / scale));
  }
  pen.globalAlpha = 1;
}

/** Curves from each entry side to each exit side. `bend` offsets a river, so that a road does not cover it. */
function traceWays(pen: Pen, pointy: boolean, { x, y }: Placed, ins: number[], outs: number[], bend: number): void {
  const ends = (sides: number[]): (readonly [number, number])[] =>
    sides.length > 0 ? sides.map((side) => middleOfSide(pointy, side)) : [[0, 0]];
  for (const [ax, ay] of ends(ins)) {
    for (const [bx, by] of ends(outs)) {
      pen.moveTo(x + ax, y + ay);
      pen.quadraticCurveTo(x + bend, y + bend / 2, x + bx, y + by);
    }
  }
}

export function drawLinks(
  pen: Pen,
  { map, links, palette, ground }: MapScene,
  hexes: readonly Placed[],
  scale: number,
): void {
  const { pointy } = map.grid;
  const linked = hexes.filter(({ hex }) => links(hex));
  const sides = ({ hex }: Placed, kind: number): number[] => SIX.filter((side) => hasLink(links(hex) ?? 0, kind, side));
  pen.beginPath();
  for (const placed of linked) {
    const [ins, outs] = [sides(placed, INFLOW), sides(placed, OUTFLOW)];
    // A river ends at the shore, but a current through open water is drawn.
    const mouth =
      ground(placed.hex) === 'water' && ins.concat(outs).every((side) => ground(beside(placed.hex, side)) !== 'water');
    if (ins.length + outs.length > 0 && !mouth)
      traceWays(pen, pointy, placed, ins, outs, ((placed.hex % 5) - 2) * 0.11);
  }
  ink(pen, palette.river, Math.max(0.15, 1.1 / scale));
  if (scale >= ARROWS_FROM) {
    pen.beginPath();
    for (const placed of linked) {
      for (const [dx, dy] of sides(placed, OUTFLOW).map((side) => middleOfSide(pointy, side))) {
        const [x, y] = [placed.x + dx, placed.y + dy];
        pen.moveTo(x - 0.17 * dx + 0.19 * dy, y - 0.17 * dy - 0.19 * dx);
        pen.lineTo(x + 0.07 * dx, y + 0.07 * dy);
        pen.lineTo(x - 0.17 * dx - 0.19 * dy, y - 0.17 * dy + 0.19 * dx);
      }
    }
    ink(pen, palette.river, 0.07);
  }
  pen.beginPath();
  for (const placed of linked) {
    const ways = sides(placed, ROAD);
    if (ways.length === 2) traceWays(pen, pointy, placed, ways.slice(0, 1), ways.slice(1), 0);
    else if (ways.length > 0) traceWays(pen, pointy, placed, ways, [], 0);
  }
  ink(pen, palette.track, Math.max(0.17, 1 / scale));
  if (scale >= GLYPHS_FROM) ink(pen, palette.card, 0.08);
}

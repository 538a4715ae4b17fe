import { centreOf, type Hex } from '../../../model/map/hex';
import { drawIcon, drawText } from './lettering';
import { type Disc, layOut, type Pins } from './pins';
import { type Box, ink, type MapScene, type Pen, traceHex, wash } from './scene';

export type { Pins };

export function drawHexPath(
  pen: Pen,
  { map, palette }: MapScene,
  hexes: readonly Hex[],
  colour: string,
  width: number,
  dashes?: number[],
): void {
  pen.beginPath();
  for (const hex of hexes) pen.lineTo(...centreOf(map.grid.pointy, hex));
  ink(pen, palette.card, width * 2, 0.8);
  ink(pen, colour, width, 1, dashes);
}

function drawDisc(pen: Pen, { palette }: MapScene, { kind, text, ...spot }: Disc, scale: number): void {
  const [x, y, radius] = [spot.x / scale, spot.y / scale, (spot.width / 2 - 1) / scale];
  const isSolid = kind === 'marker' || kind === 'goal' || kind === 'stop';
  const [fill, line] =
    kind === 'party'
      ? [palette.accent, palette['on-accent']]
      : isSolid
        ? [palette.ink, palette.card]
        : [palette.card, palette.ink];
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  wash(pen, fill);
  ink(pen, line, 1.5 / scale);
  if (text) drawText(pen, { size: Math.max(9, spot.width / 2), scale, colour: line, bold: true }, [[text, x, y]]);
  else if (kind !== 'stop') drawIcon(pen, kind === 'group' ? 'party' : kind, x, y, radius * 1.45, line, 2.4);
}

export function drawPins(pen: Pen, scene: MapScene, pins: Pins, scale: number, seen?: Box): void {
  const { palette, map } = scene;
  const { pointy } = map.grid;
  if (pins.route) drawHexPath(pen, scene, pins.route, palette.accent, 3 / scale);
  if (pins.believed) drawHexPath(pen, scene, pins.believed, palette.ink, 2 / scale, [3 / scale, 5 / scale]);
  for (const { ahead } of pins.markers ?? [])
    if (ahead) drawHexPath(pen, scene, ahead, palette.ink, 2.5 / scale, [7 / scale, 5 / scale]);
  if (typeof pins.picked === 'number') {
    pen.beginPath();
    traceHex(pen, pointy, ...centreOf(pointy, pins.picked), Math.max(1, 6 / scale));
    ink(pen, palette.card, 5 / scale);
    ink(pen, palette.ink, 2.5 / scale);
  }
  const isInView = (hex: Hex): boolean => {
    const [x, y] = centreOf(pointy, hex);
    return !seen || (x > seen.x - 2 && x < seen.x + seen.width + 2 && y > seen.y - 2 && y < seen.y + seen.height + 2);
  };
  const { discs, labels } = layOut(pins, { pointy, scale, isInView, isNamed: (hex) => Boolean(scene.key(hex)?.name) });
  for (const disc of discs) drawDisc(pen, scene, disc, scale);
  for (const { x, y, width, height, lines, harm } of labels) {
    const top = y - height / 2;
    pen.beginPath();
    pen.roundRect((x - width / 2) / scale, top / scale, width / scale, height / scale, 7 / scale);
    wash(pen, harm ? palette.accent : palette.card);
    const words = lines.map((line, n) => [line, x / scale, (top + 8 + 12 * n) / scale] as const);
    drawText(pen, { size: 10.5, scale, colour: harm ? palette['on-accent'] : palette.ink, bold: true }, words);
  }
}

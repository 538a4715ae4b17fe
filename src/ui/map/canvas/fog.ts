import { beside, isOn } from '../../../model/map/hex';
import { CAMPED, ENTERED, EXPLORED, SEEN, TRAIL } from '../../../model/map/map';
import { drawIcon } from './lettering';
import { ink, type MapScene, middleOfSide, type Pen, type Placed, traceHex, traceSide, wash } from './scene';

/** How opaque the fog over an unseen hex is, for each audience. */
export const FOG_OPACITY = { gm: 0.42, players: 1 } as const;

export function drawFog(
  pen: Pen,
  { map, revealed, fogged, palette, audience }: MapScene,
  hexes: readonly Placed[],
  scale: number,
): void {
  if (!fogged) return;
  const { pointy } = map.grid;
  const trace = (test: (fog: number) => unknown, size: number): void => {
    pen.beginPath();
    for (const { hex, x, y } of hexes) if (test(revealed(hex) ?? 0)) traceHex(pen, pointy, x, y, size);
  };
  trace((fog) => !(fog & SEEN), 1);
  wash(pen, palette.paper, FOG_OPACITY[audience]);
  if (audience === 'players') {
    // The first stroke covers antialiasing gaps between hexes, where the picture would show through.
    ink(pen, palette.paper, 1.5 / scale);
    ink(pen, palette.ink, 0.7 / scale, 0.1);
  }
  pen.beginPath();
  for (const placed of hexes.filter(({ hex }) => (revealed(hex) ?? 0) & SEEN)) {
    for (let side = 0; side < 6; side++) {
      const next = beside(placed.hex, side);
      if (!((revealed(next) ?? 0) & SEEN) && isOn(map.grid, next)) traceSide(pen, pointy, placed, side);
    }
  }
  ink(pen, palette.ink, 1.3 / scale, 0.65);
  trace((fog) => fog & ENTERED && !(fog & EXPLORED), 0.88);
  ink(pen, palette.ink, 1 / scale, 0.5, [0.02, 0.11]);
  trace((fog) => fog & EXPLORED, 0.88);
  ink(pen, palette.ink, 1.3 / scale, 0.6);
}

export function drawTrail(
  pen: Pen,
  { map, revealed, palette, blazed }: MapScene,
  hexes: readonly Placed[],
  scale: number,
): void {
  const visited = hexes.filter(({ hex }) => (revealed(hex) ?? 0) >= CAMPED || blazed.has(hex));
  pen.beginPath();
  for (const { hex, x, y } of visited) {
    for (let side = 0; side < 6; side++) {
      if (!(((revealed(hex) ?? 0) >> (TRAIL + side)) & 1)) continue;
      const [dx, dy] = middleOfSide(map.grid.pointy, side);
      pen.moveTo(x, y);
      pen.lineTo(x + dx, y + dy);
    }
  }
  ink(pen, palette.accent, Math.max(0.09, 1.5 / scale), 1, [0.001, 0.193]);
  for (const { hex, x, y } of visited) {
    if (blazed.has(hex)) drawIcon(pen, 'blaze', x - 0.56, y - 0.12, 0.4, palette.accent, 3.4);
    if (!((revealed(hex) ?? 0) & CAMPED)) continue;
    drawIcon(pen, 'camp', x + 0.5, y - 0.16, 0.56, palette.card, 7);
    drawIcon(pen, 'camp', x + 0.5, y - 0.16, 0.56, palette.accent, 2.6);
  }
}

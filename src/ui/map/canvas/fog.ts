import { beside, isOn } from '../../../model/hex';
import { CAMPED, ENTERED, EXPLORED, SEEN, TRAIL } from '../../../model/map';
import { stamp } from './lettering';
import { ink, middleOfSide, type Pen, type Placed, type Scene, traceHex, traceSide, wash } from './scene';

/** How much of an unseen hex the fog hides from each audience. */
export const VEIL = { gm: 0.42, players: 1 } as const;

export function drawFog(
  pen: Pen,
  { map, lifted, fogged, palette, audience }: Scene,
  hexes: readonly Placed[],
  scale: number,
): void {
  if (!fogged) return;
  const { pointy } = map.grid;
  const trace = (test: (fog: number) => unknown, size: number): void => {
    pen.beginPath();
    for (const { hex, x, y } of hexes) if (test(lifted(hex) ?? 0)) traceHex(pen, pointy, x, y, size);
  };
  trace((fog) => !(fog & SEEN), 1);
  wash(pen, palette.paper, VEIL[audience]);
  if (audience === 'players') {
    // The first stroke closes the hairline cracks through which a picture would show.
    ink(pen, palette.paper, 1.5 / scale);
    ink(pen, palette.ink, 0.7 / scale, 0.1);
  }
  pen.beginPath();
  for (const placed of hexes.filter(({ hex }) => (lifted(hex) ?? 0) & SEEN)) {
    for (let side = 0; side < 6; side++) {
      const next = beside(placed.hex, side);
      if (!((lifted(next) ?? 0) & SEEN) && isOn(map.grid, next)) traceSide(pen, pointy, placed, side);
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
  { map, lifted, palette, blazed }: Scene,
  hexes: readonly Placed[],
  scale: number,
): void {
  const visited = hexes.filter(({ hex }) => (lifted(hex) ?? 0) >= CAMPED || blazed.has(hex));
  pen.beginPath();
  for (const { hex, x, y } of visited) {
    for (let side = 0; side < 6; side++) {
      if (!(((lifted(hex) ?? 0) >> (TRAIL + side)) & 1)) continue;
      const [dx, dy] = middleOfSide(map.grid.pointy, side);
      pen.moveTo(x, y);
      pen.lineTo(x + dx, y + dy);
    }
  }
  ink(pen, palette.accent, Math.max(0.09, 1.5 / scale), 1, [0.001, 0.193]);
  for (const { hex, x, y } of visited) {
    if (blazed.has(hex)) stamp(pen, 'blaze', x - 0.56, y - 0.12, 0.4, palette.accent, 3.4);
    if (!((lifted(hex) ?? 0) & CAMPED)) continue;
    stamp(pen, 'camp', x + 0.5, y - 0.16, 0.56, palette.card, 7);
    stamp(pen, 'camp', x + 0.5, y - 0.16, 0.56, palette.accent, 2.6);
  }
}

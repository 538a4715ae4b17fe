import { discard, newCanvas } from '../../../device/canvas';
import { centreOf, type Hex, hexIn, ROOT3 } from '../../../model/map/hex';
import { SEEN } from '../../../model/map/map';
import { drawFog, drawTrail, FOG_OPACITY } from './fog';
import { drawKeys, isSettlement } from './keys';
import { drawLand, drawLinks, drawPicture, landAlpha } from './land';
import { type Box, boundsOf, hexesWithin, ink, type MapScene, type Pen, type Placed, traceHex, wash } from './scene';

/** Below this zoom, in pixels from a hex's centre to its corner, the overview bitmap is drawn instead of tiles. */
export const DETAIL_FROM = 7;
/** How far, in pixels, a name can reach from its hex. */
const NAME_REACH = 70;

function createCanvas(box: Box, pixelsPerUnit: number): Pen {
  const pen = newCanvas(Math.round(box.width * pixelsPerUnit), Math.round(box.height * pixelsPerUnit));
  pen.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, -box.x * pixelsPerUnit, -box.y * pixelsPerUnit);
  return pen;
}

/** Part of the map in full detail, at `scale` pixels to the unit and `density` device pixels to the pixel. */
export function drawSheet(scene: MapScene, box: Box, scale: number, density: number): Pen {
  const pen = createCanvas(box, scale * density);
  const { grid } = scene.map;
  const hexes = hexesWithin(grid, box, 1);
  const isSeen = ({ hex }: Placed): boolean => ((scene.revealed(hex) ?? 0) & SEEN) !== 0;
  pen.save();
  if (scene.audience === 'players') {
    // Clip to seen hexes: fog does not cover the picture's margins, which may show secrets.
    for (const { x, y } of hexes.filter(isSeen)) traceHex(pen, grid.pointy, x, y, 1.01);
    pen.clip();
  }
  drawPicture(pen, scene);
  pen.restore();
  drawLand(pen, scene, hexes, scale);
  drawLinks(pen, scene, hexes, scale);
  drawFog(pen, scene, hexes, scale);
  drawTrail(pen, scene, hexes, scale);
  drawKeys(pen, scene, hexesWithin(grid, box, 1 + NAME_REACH / scale), scale);
  return pen;
}

/** Draws each hex as two pixels, so that alternate columns or rows can be offset by half a hex. */
function drawHexesAsPixels(pen: Pen, scene: MapScene, colourOf: (hex: Hex) => string | null, alpha: number): void {
  const { grid } = scene.map;
  const { pointy, cols, rows } = grid;
  const image = new ImageData(pointy ? 2 * cols + 1 : cols, pointy ? rows : 2 * rows + 1);
  const pixels = new Uint32Array(image.data.buffer);
  const packedColours = new Map<string, number>();
  const probe = createCanvas({ x: 0, y: 0, width: 1, height: 1 }, 1);
  for (let col = 0; col < cols; col++) {
    for (let row = 0; row < rows; row++) {
      const colour = colourOf(hexIn(grid, col, row));
      if (!colour) continue;
      if (!packedColours.has(colour)) {
        probe.fillStyle = colour;
        // A canvas gives any colour back as #rrggbb, and pixels are stored red first.
        const rgb = Number.parseInt(probe.fillStyle.slice(1), 16);
        packedColours.set(colour, 0xff000000 | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16));
      }
      const shift = ((pointy ? row : col) & 1) ^ Number(grid.shifted === 'even');
      const first = pointy ? row * image.width + 2 * col + shift : (2 * row + shift) * cols + col;
      pixels[first] = pixels[first + (pointy ? 1 : cols)] = packedColours.get(colour) as number;
    }
  }
  const small = createCanvas({ x: 0, y: 0, width: image.width, height: image.height }, 1);
  small.putImageData(image, 0, 0);
  const { x, y } = boundsOf(grid);
  Object.assign(pen, { imageSmoothingEnabled: false, globalAlpha: alpha });
  if (pointy) pen.drawImage(small.canvas, x, y + 0.25, (image.width * ROOT3) / 2, 1.5 * rows);
  else pen.drawImage(small.canvas, x + 0.25, y, 1.5 * cols, (image.height * ROOT3) / 2);
  pen.globalAlpha = 1;
  discard(small.canvas);
}

/** The whole map as one bitmap, at most `longest` pixels on a side. */
export function drawOverview(scene: MapScene, longest: number): Pen {
  const { map, land, links, key, look, palette, revealed, audience } = scene;
  const box = boundsOf(map.grid);
  const scale = Math.min(2 * DETAIL_FROM, longest / Math.max(box.width, box.height));
  const pen = createCanvas(box, scale);
  const isSeen = (hex: Hex): boolean => ((revealed(hex) ?? 0) & SEEN) !== 0;
  const marked: Placed[] = [];
  const colourOf = (hex: Hex): string | null => {
    const terrain = land(hex);
    if (links(hex) || key(hex)?.features?.some(isSettlement)) {
      const [x, y] = centreOf(map.grid.pointy, hex);
      marked.push({ hex, x, y });
    }
    return terrain ? look(terrain).colour : map.picture ? null : palette.card;
  };
  if (audience === 'players' && map.picture) {
    drawHexesAsPixels(pen, scene, (hex) => (isSeen(hex) ? palette.card : null), 1);
    pen.globalCompositeOperation = 'source-in';
  }
  drawPicture(pen, scene);
  pen.globalCompositeOperation = 'source-over';
  drawHexesAsPixels(pen, scene, colourOf, landAlpha(scene));
  drawLinks(pen, scene, marked, Math.min(DETAIL_FROM, scale / 2));
  if (scene.fogged)
    drawHexesAsPixels(
      pen,
      scene,
      (hex) => (isSeen(hex) ? null : palette[audience === 'gm' ? 'paper' : 'well']),
      FOG_OPACITY[audience],
    );
  pen.beginPath();
  for (const { x, y } of marked.filter(({ hex }) => key(hex)?.features?.some(isSettlement)))
    traceHex(pen, map.grid.pointy, x, y, 0.6);
  wash(pen, palette.card);
  ink(pen, palette.ink, 0.3);
  return pen;
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Fit, onMap, onPicture, type Size } from '../../../model/map/alignment';
import { centreOf, type Hex, hexNumber, hexUnder, isOn, type Point } from '../../../model/map/hex';
import { Camera } from '../canvas/camera';
import { hexesWithin, ink, type Pen, traceHex, wash } from '../canvas/scene';
import { Viewport } from '../canvas/Viewport';

/** It has to stand out on any picture, in either theme. */
const GUIDE = '#e0124b';
const MOST_DRAWN = 6000;
/** Pixels from a hex's centre to its corner at which its number fits, and to which a tapped hex is enlarged. */
const [NUMBERS_FROM, READABLE] = [22, 44];

/** The grid's hex at a pixel of the picture. */
export function hexAtPixel({ grid, box }: Fit, size: Size, at: Point | null): Hex | null {
  const hex = at && hexUnder(grid.pointy, onMap(box, size, at));
  return hex !== null && isOn(grid, hex) ? hex : null;
}

function drawGrid(pen: Pen, camera: Camera, size: Size, { grid, box }: Fit, chosen: Hex | null): void {
  const corners = [0, camera.width].flatMap((x) =>
    [0, camera.height].map((y) => onMap(box, size, camera.pointAt([x, y]))),
  );
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const hexes = hexesWithin(grid, { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }, 1).slice(
    0,
    MOST_DRAWN,
  );
  const [[ox, oy], right, down] = [
    onPicture(box, size, [0, 0]),
    onPicture(box, size, [1, 0]),
    onPicture(box, size, [0, 1]),
  ];
  const scale = (camera.scale * size.width) / box.width;
  pen.transform(right[0] - ox, right[1] - oy, down[0] - ox, down[1] - oy, ox, oy);
  pen.beginPath();
  for (const { x, y } of hexes) traceHex(pen, grid.pointy, x, y);
  ink(pen, GUIDE, 1 / scale, 0.85);
  if (chosen === null) return;
  pen.beginPath();
  traceHex(pen, grid.pointy, ...centreOf(grid.pointy, chosen));
  ink(pen, GUIDE, 4 / scale);
  if (scale < NUMBERS_FROM) return;
  pen.scale(1 / scale, 1 / scale);
  Object.assign(pen, { font: 'bold 13px sans-serif', textAlign: 'center', textBaseline: 'middle' });
  Object.assign(pen, { fillStyle: GUIDE, strokeStyle: 'white', lineWidth: 4 });
  for (const { hex, x, y } of hexes) {
    pen.strokeText(hexNumber(grid, hex), x * scale, y * scale);
    pen.fillText(hexNumber(grid, hex), x * scale, y * scale);
  }
}

interface Props {
  picture: ImageBitmap;
  fit: Fit | null;
  /** Where the GM has tapped the centres of hexes. Without them, a tap chooses a hex and zooms in on it. */
  marks?: readonly Point[];
  /** While one is chosen, every hex shows its number. */
  chosen: Hex | null;
  onTap: (at: Point) => void;
}

/** A picture with a grid over it. Points are in the picture's pixels. */
export function PictureCanvas({ picture, fit, marks, chosen, onTap }: Props): JSX.Element {
  const { width, height } = picture;
  const camera = useMemo(() => new Camera({ x: 0, y: 0, width, height }), [picture]);
  const draw = (pen: Pen, density: number): void => {
    const unit = camera.scale * density;
    pen.setTransform(unit, 0, 0, unit, -camera.x * unit, -camera.y * unit);
    pen.drawImage(picture, 0, 0);
    for (const [x, y] of marks ?? []) {
      pen.beginPath();
      pen.arc(x, y, 5 / camera.scale, 0, 2 * Math.PI);
      wash(pen, GUIDE);
      ink(pen, 'white', 2 / camera.scale);
    }
    if (fit) drawGrid(pen, camera, picture, fit, chosen);
  };
  const tap = (at: Point): void => {
    const readable = fit && !marks && hexAtPixel(fit, picture, at) !== null ? (READABLE * fit.box.width) / width : 0;
    if (camera.scale < readable) {
      camera.scale = readable;
      camera.centre(at);
    }
    onTap(at);
  };
  return (
    <div class="preview">
      <Viewport
        label="The picture. Arrow keys pan, plus and minus zoom, Enter marks the middle of the view."
        camera={camera}
        draw={draw}
        home={() => camera.fit(camera.bounds)}
        homeLabel="Show the whole picture"
        onTap={tap}
        onEnter={() => tap(camera.pointAt(camera.middle))}
      />
    </div>
  );
}

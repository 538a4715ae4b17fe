import { expect, test, vi } from 'vitest';
import { Camera } from '../../src/ui/map/canvas/camera';
import { Tiles } from '../../src/ui/map/canvas/tiles';

vi.mock('../../src/ui/map/canvas/sheet', () => ({ DETAIL_FROM: 7, drawSheet: () => ({ canvas: {} }) }));

/** The distinct spans that tiles cover, across and down, in the order drawn. */
function spans(camera: Camera, density: number) {
  const [across, down] = [new Map(), new Map()];
  const drawImage = (_, left, top, width, height) => {
    across.set(left, left + width);
    down.set(top, top + height);
  };
  new Tiles({}).draw({ drawImage }, camera, density, true);
  return [[...across], [...down]];
}

// A centred hex on an odd number of device pixels puts every tile's edge on half a pixel.
test.each([
  [390, 1.5],
  [375, 1],
  [393, 1],
  [360, 2],
])('tiles meet with no gap and no overlap, %d pixels wide at density %d', (size, density) => {
  const camera = Object.assign(new Camera({ x: 0, y: 0, width: 150, height: 150 }), { width: size, height: size });
  for (let col = 0; col < 100; col++) {
    camera.centre([1.5 * col, 1.5 * col]);
    for (const line of spans(camera, density)) {
      expect(line.length).toBeGreaterThan(1);
      expect(line.slice(1).map(([start]) => start)).toEqual(line.slice(0, -1).map(([, end]) => end));
    }
  }
});

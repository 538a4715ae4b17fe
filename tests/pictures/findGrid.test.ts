import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPictureSize } from '../../src/formats/pictureSize';
import { findGrid } from '../../src/formats/pictures/findGrid';
import { groupHexes } from '../../src/formats/pictures/groupHexes';
import { onPicture } from '../../src/model/map/alignment';
import { centreOf, plainGrid } from '../../src/model/map/hex';
import { drawn, png } from './drawn';

const between = (min: number, max: number) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);

const scans = fc.record({
  grid: fc
    .record({
      cols: fc.integer({ min: 5, max: 13 }),
      rows: fc.integer({ min: 5, max: 13 }),
      pointy: fc.boolean(),
      shifted: fc.constantFrom('odd', 'even'),
    })
    .map((layout) => ({ ...plainGrid(1, 1), ...layout })),
  size: between(11, 20),
  seed: fc.nat(1000),
  degrees: between(-8, 8),
  stretch: between(0.95, 1.05),
  margin: fc.nat(50),
  noise: fc.nat(20),
  lines: between(0.3, 0.9),
  legend: fc.boolean(),
  worn: fc.boolean(),
});

test('a crooked, stretched and worn scan gives its grid without margins or legend, and groups by terrain', () => {
  fc.assert(
    fc.property(fc.noBias(scans), (scan) => {
      const { pixels, grid, size, pixelOf, land } = drawn(scan);
      const fit = findGrid(pixels);
      expect(fit?.grid).toEqual(grid);
      const misses = [...pixelOf].map(([hex, [x, y]]) => {
        const [foundX, foundY] = onPicture(fit.box, pixels, centreOf(grid.pointy, hex));
        return Math.hypot(foundX - x, foundY - y);
      });
      expect(Math.max(...misses)).toBeLessThan(size / 5);
      const right = groupHexes(pixels, fit).flatMap((hexes) =>
        hexes.filter((hex) => land.get(hex) === land.get(hexes[0])),
      );
      expect(right.length / land.size).toBeGreaterThan(0.95);
    }),
    { seed: 16, numRuns: Number(process.env.RUNS ?? 12), endOnFailure: true },
  );
});

test('a clean map of four terrains asks for four names', () => {
  const { pixels } = drawn();
  expect(groupHexes(pixels, findGrid(pixels))).toHaveLength(4);
});

test.each([
  ['blank paper', 300, () => 240],
  ['squared paper', 300, (x, y) => (x % 20 && y % 20 ? 240 : 60)],
  ['a brick wall', 300, (x, y) => (y % 26 && (x + 15 * Math.floor(y / 26)) % 30 ? 240 : 60)],
  ['speckle', 300, (x, y) => (1e4 * Math.abs(Math.sin(x * 12.9898 + y * 78.233))) % 255],
  ['one pixel', 1, () => 0],
])('%s has no hex grid', (_, side, shade) => {
  const data = Uint8ClampedArray.from({ length: 4 * side * side }, (_, at) =>
    shade((at >> 2) % side, Math.floor(at / 4 / side)),
  );
  expect(findGrid({ data, width: side, height: side })).toBeNull();
});

test('a picture too large to unpack is refused by its header, with the limit', () => {
  const header = (side: number) => png({ data: new Uint8ClampedArray(0), width: side, height: side });
  expect(() => checkPictureSize(header(16_000))).toThrow(/16,000 by 16,000 pixels. The limit is 64 million/);
  expect(() => checkPictureSize(header(8000))).not.toThrow();
});

import { crc32 } from 'node:zlib';
import { zlibSync } from 'fflate';
import { allHexes, centreOf, colOf, type Grid, hexUnder, isOn, plainGrid, ROOT3, rowOf } from '../../src/model/map/hex';

export const TERRAINS = ['plains', 'forest', 'hills', 'water'];
const COLOURS = [
  [226, 220, 160],
  [120, 170, 100],
  [214, 200, 150],
  [110, 160, 205],
];

export interface Drawing {
  grid: Grid;
  /** Pixels from a hex's centre to its corner. */
  size: number;
  seed: number;
  degrees: number;
  stretch: number;
  margin: number;
  noise: number;
  /** How dark the lines are, from 0 to 1. */
  lines: number;
  legend: boolean;
  /** Blurs it, and flattens its colour in blocks as JPEG does. */
  worn: boolean;
}

function dice(seed: number) {
  let state = seed + 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Whether a point of a hex is on its terrain's symbol, or on the scribble that stands for its number. */
function inked(terrain: number, x: number, y: number, hex: number) {
  if (Math.abs(y + 0.6) < 0.09 && Math.abs(x) < 0.35) return (Math.imul(hex, 2654435761) >>> (16 + 30 * x + 8 * y)) & 1;
  if (terrain === 1) return Math.hypot(x, y) < 0.25 || (Math.abs(x) < 0.05 && y > 0 && y < 0.5);
  return terrain === 2 && Math.abs(x) < 0.5 && Math.abs(y - 1.5 * x * x + 0.1) < 0.07;
}

function wear(data: Uint8ClampedArray, width: number) {
  for (const step of [4, 4 * width]) {
    const old = data.slice();
    for (let at = step; at < data.length - step; at++) data[at] = (old[at - step] + 2 * old[at] + old[at + step]) / 4;
  }
  const old = data.slice();
  for (let at = 0; at < data.length; at += 4) {
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    const block = 4 * ((y & ~3) * width + (x & ~3));
    const green = 6 * Math.round(old[at + 1] / 6);
    data.set([green + old[block] - old[block + 1], green, green + old[block + 2] - old[block + 1]], at);
  }
}

/** A picture of a hex map, with each hex's terrain and the pixel at its centre. */
export function drawn(given: Partial<Drawing> = {}) {
  const {
    grid = plainGrid(12, 10),
    size = 24,
    seed = 1,
    degrees = 0,
    stretch = 1,
    margin = 30,
    noise = 0,
    lines = 0.7,
    legend = false,
    worn = false,
  } = given;
  const roll = dice(seed);
  const hexes = allHexes(grid);
  const hearts = Array.from({ length: 12 }, () => [roll() * grid.cols, roll() * grid.rows]);
  const land = new Map(
    hexes.map((hex) => {
      const aparts = hearts.map(([col, row]) => Math.hypot(col - colOf(grid, hex), row - rowOf(grid, hex)));
      return [hex, aparts.indexOf(Math.min(...aparts)) % TERRAINS.length];
    }),
  );
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const turned = ([x, y]) => [size * (x * cos - y * stretch * sin), size * (x * sin + y * stretch * cos)];
  const centres = hexes.map((hex) => turned(centreOf(grid.pointy, hex)));
  const [xs, ys] = [centres.map(([x]) => x), centres.map(([, y]) => y)];
  const [left, top] = [size + margin - Math.min(...xs), size + margin - Math.min(...ys)];
  const mapWidth = Math.round(left + Math.max(...xs) + size + margin);
  const [width, height] = [
    mapWidth + (legend ? Math.round(3 * size + 50) : 0),
    Math.round(top + Math.max(...ys) + size + margin),
  ];
  const data = new Uint8ClampedArray(4 * width * height);
  const outline = (x: number, y: number) => {
    const [across, down] = grid.pointy ? [Math.abs(y), Math.abs(x)] : [Math.abs(x), Math.abs(y)];
    return size * (ROOT3 / 2 - Math.max(down, (ROOT3 * across + down) / 2));
  };
  for (let at = 0; at < width * height; at++) {
    const [px, py] = [(at % width) + 0.5, Math.floor(at / width) + 0.5];
    const [x, y] = [
      ((px - left) * cos + (py - top) * sin) / size,
      ((py - top) * cos - (px - left) * sin) / size / stretch,
    ];
    const hex = hexUnder(grid.pointy, [x, y]);
    const [cx, cy] = centreOf(grid.pointy, hex);
    let [colour, dark] = [[245, 240, 228], 0];
    if (isOn(grid, hex)) {
      colour = COLOURS[land.get(hex)];
      dark = inked(land.get(hex), x - cx, y - cy, hex)
        ? 0.6
        : lines * Math.max(0, Math.min(1, 1.4 - outline(x - cx, y - cy)));
    } else if (px > mapWidth) {
      // A legend: a rule, then sample hexes with lines of writing beside them.
      const entry = Math.floor(py / (2.6 * size));
      const inside = outline((px - mapWidth - 2 * size) / size, py / size - 2.6 * entry - 1.3);
      if (inside > 0) colour = COLOURS[entry % 4];
      if (px < mapWidth + 2 || Math.abs(inside) < 1 || (px > mapWidth + 3 * size + 8 && py % 14 < 7 && roll() < 0.5))
        dark = 0.8;
    }
    const grain = noise * (2 * roll() - 1);
    for (let n = 0; n < 3; n++) data[4 * at + n] = colour[n] * (1 - dark) + grain;
    data[4 * at + 3] = 255;
  }
  if (worn) wear(data, width);
  const pixelOf = new Map(hexes.map((hex, n) => [hex, [left + xs[n], top + ys[n]] as const]));
  return { pixels: { data, width, height }, grid, size, land, pixelOf };
}

export function png({ data, width, height }: { data: Uint8ClampedArray; width: number; height: number }) {
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name: string, body: Uint8Array) => {
    const named = Buffer.concat([Buffer.from(name), body]);
    return [word(body.length), named, word(crc32(named))];
  };
  const rows = Array.from({ length: data.length / 4 / width }, (_, y) => [
    Buffer.of(0),
    Buffer.from(data.buffer, 4 * width * y, 4 * width),
  ]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.of(8, 6, 0, 0, 0)])),
    ...chunk('IDAT', zlibSync(Buffer.concat(rows.flat()), { level: 1 })),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}

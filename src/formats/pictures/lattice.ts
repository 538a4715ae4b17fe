import type { Point } from '../../model/map/hex';
import type { Edges } from './edges';
import type { Steps } from './repeats';

/** Endless hexes on a picture: the centre of one, and the steps of its axial coordinates q and r, in pixels. */
export interface Lattice {
  origin: Point;
  q: Point;
  r: Point;
}

/** A point on a hex's outline, from its centre in axial coordinates, and which way the outline faces there. */
interface Probe {
  q: number;
  r: number;
  cos: number;
  sin: number;
}

const NEIGHBOURS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];
const ALONG_A_SIDE = [0.15, 0.27, 0.38, 0.5, 0.62, 0.73, 0.85];
const MOST_BINS = 40;
const MOST_WEIGHED = 500;

export function pixelAt({ origin, q, r }: Lattice, alongQ: number, alongR: number): Point {
  return [origin[0] + alongQ * q[0] + alongR * r[0], origin[1] + alongQ * q[1] + alongR * r[1]];
}

export function axialAt({ origin, q, r }: Lattice, [x, y]: Point): Point {
  const [dx, dy, area] = [x - origin[0], y - origin[1], q[0] * r[1] - q[1] * r[0]];
  return [(dx * r[1] - dy * r[0]) / area, (dy * q[0] - dx * q[1]) / area];
}

/** The probes of each of the six sides. */
export function outlineOf(lattice: Lattice): Probe[][] {
  const corner = (n: number): Point => {
    const [a, b] = [NEIGHBOURS[n % 6] as Point, NEIGHBOURS[(n + 5) % 6] as Point];
    return [(a[0] + b[0]) / 3, (a[1] + b[1]) / 3];
  };
  return NEIGHBOURS.map((_, side) => {
    const [from, to] = [corner(side), corner(side + 1)];
    const [dq, dr] = [to[0] - from[0], to[1] - from[1]];
    const [dx, dy] = pixelAt({ ...lattice, origin: [0, 0] }, dq, dr);
    const twice = 2 * Math.atan2(dx, -dy);
    return ALONG_A_SIDE.map((part) => ({
      q: from[0] + part * dq,
      r: from[1] + part * dr,
      cos: Math.cos(twice),
      sin: Math.sin(twice),
    }));
  });
}

/** How much of a line lies along one side of the hex centred at a pixel. Null if most of it is off the picture. */
export function lineAlong(edges: Edges, { q, r }: Lattice, side: Probe[], atX: number, atY: number): number | null {
  let sum = 0;
  let seen = 0;
  for (const probe of side) {
    const x = Math.floor(atX + probe.q * q[0] + probe.r * r[0]);
    const y = Math.floor(atY + probe.q * q[1] + probe.r * r[1]);
    if (x < 2 || y < 2 || x >= edges.width - 2 || y >= edges.height - 2) continue;
    const at = y * edges.width + x;
    sum += (edges.cos[at] as number) * probe.cos + (edges.sin[at] as number) * probe.sin;
    seen++;
  }
  return seen > side.length / 3 ? sum / seen : null;
}

/** Lays all the repeats on top of each other, and slides an outline over them. `strength` is its weakest side's. */
export function findOrigin(edges: Edges, [q, r]: Steps): { lattice: Lattice; strength: number } {
  const start: Lattice = { origin: [0, 0], q, r };
  const bins = Math.min(MOST_BINS, Math.round(Math.hypot(...q)));
  const [cos, sin, counts] = [0, 1, 2].map(() => new Float32Array(bins * bins)) as [
    Float32Array,
    Float32Array,
    Float32Array,
  ];
  const binOf = (a: number, b: number): number =>
    Math.floor((a - Math.floor(a)) * bins) * bins + Math.floor((b - Math.floor(b)) * bins);
  const [[qx, rx], [qy, ry]] = [axialAt(start, [1, 0]), axialAt(start, [0, 1])];
  for (let y = 0; y < edges.height; y++) {
    // Every other pixel is plenty, since the edges have been softened.
    for (let x = y & 1; x < edges.width; x += 2) {
      const bin = binOf((x + 0.5) * qx + (y + 0.5) * qy, (x + 0.5) * rx + (y + 0.5) * ry);
      (cos[bin] as number) += edges.cos[y * edges.width + x] as number;
      (sin[bin] as number) += edges.sin[y * edges.width + x] as number;
      (counts[bin] as number)++;
    }
  }
  const sides = outlineOf(start).slice(0, 3);
  let best = { lattice: start, strength: 0, score: Number.NEGATIVE_INFINITY };
  for (let n = 0; n < bins * bins; n++) {
    const [a, b] = [Math.floor(n / bins) / bins, (n % bins) / bins];
    const lines = sides.map((side) => {
      let along = 0;
      let askew = 0;
      for (const probe of side) {
        const bin = binOf(a + probe.q, b + probe.r);
        along += ((cos[bin] as number) * probe.cos + (sin[bin] as number) * probe.sin) / (counts[bin] || 1);
        askew += ((sin[bin] as number) * probe.cos - (cos[bin] as number) * probe.sin) / (counts[bin] || 1);
      }
      // The level lines of squares or bricks lie partly along a slanted side, but more across it.
      return (along - Math.abs(askew)) / side.length;
    });
    const strength = Math.min(...lines);
    const score = strength + lines.reduce((sum, line) => sum + line) / 3;
    if (score > best.score) best = { lattice: { origin: pixelAt(start, a, b), q, r }, strength, score };
  }
  return best;
}

/**
 * How evenly these hexes are outlined: the faintest point of their mean outline, as a share of the usual point. Squares
 * and bricks repeat as hexes do, but only cross some of the sides.
 */
export function evenness(edges: Edges, lattice: Lattice, hexes: readonly Point[]): number {
  const centres = hexes.map(([q, r]) => pixelAt(lattice, q, r));
  const points = outlineOf(lattice)
    .flat()
    .map((probe) => centres.reduce((sum, [x, y]) => sum + (lineAlong(edges, lattice, [probe], x, y) ?? 0), 0))
    .sort((a, b) => a - b);
  return (points[0] as number) / Math.max(Number.MIN_VALUE, points[points.length >> 1] as number);
}

/** Nudges the lattice for as long as that puts more of these hexes' sides on lines. */
export function refineLattice(edges: Edges, rough: Lattice, hexes: readonly Point[]): Lattice {
  const some = hexes.filter((_, n) => n % Math.ceil(hexes.length / MOST_WEIGHED) === 0);
  const sides = outlineOf(rough);
  const mean = (part: 0 | 1): number => some.reduce((sum, hex) => sum + hex[part], 0) / some.length;
  const [midQ, midR] = [mean(0), mean(1)];
  const reach = Math.max(1, ...some.map(([q, r]) => Math.hypot(q - midQ, r - midR)));
  const score = (lattice: Lattice): number => {
    let sum = 0;
    for (const [q, r] of some) {
      const [x, y] = pixelAt(lattice, q, r);
      for (const side of sides) sum += lineAlong(edges, lattice, side, x, y) ?? 0;
    }
    return sum;
  };
  const moved = ([x, y]: Point, [dx, dy]: Point, by: number): Point => [x + dx * by, y + dy * by];
  // A step is changed about the middle of the hexes, so that it does not also move them all.
  const nudges = ({ origin, q, r }: Lattice, way: Point): Lattice[] => [
    { origin: moved(origin, way, 1), q, r },
    { origin: moved(origin, way, -midQ / reach), q: moved(q, way, 1 / reach), r },
    { origin: moved(origin, way, -midR / reach), q, r: moved(r, way, 1 / reach) },
  ];
  let [best, most] = [rough, score(rough)];
  for (const by of [2, 1, 1, 0.5]) {
    for (const way of [
      [by, 0],
      [-by, 0],
      [0, by],
      [0, -by],
    ] as const) {
      for (const part of [0, 1, 2]) {
        const tried = nudges(best, way)[part] as Lattice;
        const got = score(tried);
        if (got > most) [best, most] = [tried, got];
      }
    }
  }
  return best;
}

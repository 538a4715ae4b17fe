import { type Fit, type PictureBox, reframed, type Size } from '../../model/map/alignment';
import {
  centreOf,
  colOf,
  type Grid,
  hexAt,
  hexIn,
  nearestHex,
  type Point,
  plainGrid,
  qOf,
  rOf,
  rowOf,
} from '../../model/map/hex';
import { type Edges, edgesOf, type Pixels } from './edges';
import { drawnHexes, frameOf } from './extent';
import { axialAt, evenness, findOrigin, type Lattice, pixelAt, refineLattice } from './lattice';
import { repeatsIn, type Steps } from './repeats';

const FEWEST_HEXES = 7;
const SMALLEST_PICTURE = 40;
/** The finest pattern wins if its lines are this share of the strongest's: some maps draw large hexes over small ones. */
const NEARLY = 0.55;
/** How many times stronger the lines must be than those of the same grid laid in the wrong place. */
const SURE = 2.2;
/** The least `evenness` of a hex grid. */
const EVEN = 0.2;

/** Takes as q and r the two of the six steps that leave the picture most nearly upright. */
function upright([a, b]: Steps): { steps: Steps; pointy: boolean } {
  const three: Point[] = [a, b, [b[0] - a[0], b[1] - a[1]]];
  const six = [...three, ...three.map(([x, y]): Point => [-x, -y])];
  const ways = six.flatMap((q, n) =>
    [false, true].map((pointy) => {
      const r = six[(n + 1) % 6] as Point;
      // With pointy tops q leads straight across, and with flat tops r leads straight down.
      return {
        steps: [q, r] as const,
        pointy,
        tilt: Math.abs(pointy ? Math.atan2(q[1], q[0]) : Math.atan2(r[0], r[1])),
      };
    }),
  );
  return ways.reduce((best, way) => (way.tilt < best.tilt ? way : best));
}

function cornersOf({ width, height }: Size): Point[] {
  return [
    [0, 0],
    [width, 0],
    [0, height],
    [width, height],
  ];
}

/** A grid that more than covers the picture, and the lattice counted from its top left hex. */
function coveringGrid(lattice: Lattice, pointy: boolean, size: Size): { grid: Grid; lattice: Lattice } {
  const plain = { ...plainGrid(1, 1), pointy };
  const corners = cornersOf(size).map((corner) => nearestHex(...axialAt(lattice, corner)));
  const [cols, rows] = [corners.map((hex) => colOf(plain, hex)), corners.map((hex) => rowOf(plain, hex))];
  const [col, row] = [Math.min(...cols) - 2, Math.min(...rows) - 2];
  const first = hexIn(plain, col, row);
  return {
    grid: { ...plain, cols: Math.max(...cols) - col + 3, rows: Math.max(...rows) - row + 3 },
    lattice: { ...lattice, origin: pixelAt(lattice, qOf(first), rOf(first)) },
  };
}

function boxOf(lattice: Lattice, pointy: boolean, size: Size): PictureBox {
  const units: Lattice = { origin: [0, 0], q: centreOf(pointy, hexAt(1, 0)), r: centreOf(pointy, hexAt(0, 1)) };
  const [[x, y], right, bottom] = cornersOf(size).map((corner) => pixelAt(units, ...axialAt(lattice, corner))) as [
    Point,
    Point,
    Point,
  ];
  return { x, y, width: right[0] - x, height: bottom[1] - y, lean: [bottom[0] - x, right[1] - y] };
}

function likeliest(edges: Edges, report: (share: number) => void): { lattice: Lattice; pointy: boolean } | undefined {
  const tried = repeatsIn(edges).map((repeat, n, { length }) => {
    report(0.5 + (0.2 * n) / length);
    const { steps, pointy } = upright(repeat);
    return { ...findOrigin(edges, steps), pointy };
  });
  const strongest = Math.max(...tried.map(({ strength }) => strength));
  const [finest] = tried.filter(({ strength }) => strength > 0 && strength >= NEARLY * strongest);
  const area = ({ q, r }: Lattice): number => q[0] * r[1] - q[1] * r[0];
  return tried
    .filter(({ lattice }) => finest && area(lattice) < 1.5 * area(finest.lattice))
    .sort((a, b) => b.strength - a.strength)[0];
}

/** The hex grid that is drawn on a picture of about 1,000 pixels, or null if there is no being sure of one. */
export function findGrid(pixels: Pixels, report: (share: number) => void = () => {}): Fit | null {
  if (Math.min(pixels.width, pixels.height) < SMALLEST_PICTURE) return null;
  const edges = edgesOf(pixels);
  report(0.15);
  const found = likeliest(edges, report);
  if (!found) return null;
  const { grid, lattice: rough } = coveringGrid(found.lattice, found.pointy, edges);
  const outlined = [...drawnHexes(edges, rough, grid).drawn.keys()].map((hex): Point => [qOf(hex), rOf(hex)]);
  if (outlined.length < FEWEST_HEXES) return null;
  const lattice = refineLattice(edges, rough, outlined);
  if (evenness(edges, lattice, outlined) < EVEN) return null;
  report(0.85);
  const { drawn, usual } = drawnHexes(edges, lattice, grid);
  const byChance = drawnHexes(edges, { ...lattice, origin: pixelAt(lattice, 0.37, 0.21) }, grid).usual;
  const box = boxOf(lattice, grid.pointy, edges);
  const fits = (['odd', 'even'] as const).map((shifted) => {
    const { col, row, cols, rows, score } = frameOf({ ...grid, shifted }, drawn);
    const fit = reframed({ grid: { ...grid, shifted }, box }, col, row, cols, rows);
    // Where either would do, most prints have their second column lower.
    return { fit, score, liked: score + (fit.grid.shifted === 'odd' ? 0.9 : 0) };
  });
  const { fit, score } = fits.reduce((best, other) => (other.liked > best.liked ? other : best));
  // Outlines that are mostly outside the frame, or full of gaps, are only scraps of a grid.
  const whole = [...drawn.values()].filter((hex) => hex.whole).length;
  return usual > SURE * byChance && score > Math.max(0.8 * FEWEST_HEXES, 0.35 * whole) ? fit : null;
}

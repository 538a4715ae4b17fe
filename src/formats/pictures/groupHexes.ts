import { type Fit, onPicture } from '../../model/map/alignment';
import { allHexes, centreOf, type Hex, type Point } from '../../model/map/hex';
import type { Pixels } from './edges';
import { apartSquared, wardMeans } from './ward';

const MOST_GROUPS = 12;
/** Clustering takes the square of this in time. Further hexes join the nearest group. */
const MOST_CLUSTERED = 500;
/** Groups that differ by less than this, in levels of colour at each spot, are one. */
const ALIKE = 6;
/** No spot counts as further than this from the ground's colour, or bold icons would use up the groups. */
const BOLDEST = 20;
/** The ground's colour says more than any one spot of the drawing on it. */
const GROUND_WEIGHT = 3;
const GRAIN_WEIGHT = 6;
const SPACING = 0.25;

const STEPS = [-3, -2, -1, 0, 1, 2, 3];
/** Where a hex is looked at, clear of its outline, and the points that are averaged for each spot. */
const SPOTS = STEPS.flatMap((x) => STEPS.map((y): Point => [x * SPACING, y * SPACING])).filter(
  (spot) => Math.hypot(...spot) < 0.72,
);
const BLUR = [-0.6, -0.3, 0, 0.3, 0.6].flatMap((x, _, all) => all.map((y): Point => [x * SPACING, y * SPACING]));

/** A hex's look as numbers: how each spot differs from the ground, then the ground's colour and how grainy it is. */
function lookOf(pixels: Pixels, { grid, box }: Fit, hex: Hex): { look: Float32Array; whole: boolean } | null {
  const { data, width, height } = pixels;
  const centre = centreOf(grid.pointy, hex);
  const [x, y] = onPicture(box, pixels, centre);
  const [right, down] = [
    onPicture(box, pixels, [centre[0] + 1, centre[1]]),
    onPicture(box, pixels, [centre[0], centre[1] + 1]),
  ];
  const [xx, xy, yx, yy] = [right[0] - x, right[1] - y, down[0] - x, down[1] - y];
  const look = new Float32Array(3 * SPOTS.length + 4).fill(Number.NaN);
  const seen: [number[], number[], number[]] = [[], [], []];
  const grains: number[] = [];
  for (const [n, spot] of SPOTS.entries()) {
    let red = 0;
    let green = 0;
    let blue = 0;
    let squares = 0;
    let count = 0;
    for (const blur of BLUR) {
      const px = Math.floor(x + (spot[0] + blur[0]) * xx + (spot[1] + blur[1]) * yx);
      const py = Math.floor(y + (spot[0] + blur[0]) * xy + (spot[1] + blur[1]) * yy);
      if (px < 0 || py < 0 || px >= width || py >= height) continue;
      const at = 4 * (py * width + px);
      red += data[at] as number;
      green += data[at + 1] as number;
      blue += data[at + 2] as number;
      squares += (data[at + 1] as number) ** 2;
      count++;
    }
    if (count < BLUR.length / 2) continue;
    for (const [colour, sum] of [red, green, blue].entries()) {
      look[3 * n + colour] = sum / count;
      seen[colour]?.push(sum / count);
    }
    grains.push(Math.sqrt(Math.max(0, squares / count - (green / count) ** 2)));
  }
  if (grains.length < SPOTS.length / 4) return null;
  const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] as number;
  const ground = seen.map(median);
  for (let n = 0; n < 3 * SPOTS.length; n++)
    look[n] = BOLDEST * Math.tanh(((look[n] as number) - (ground[n % 3] as number)) / BOLDEST);
  look.set([...ground.map((level) => GROUND_WEIGHT * level), GRAIN_WEIGHT * median(grains)], 3 * SPOTS.length);
  return { look, whole: grains.length === SPOTS.length };
}

/** The hexes that look alike: the largest group first, and in each the most typical hex first. */
export function groupHexes(pixels: Pixels, fit: Fit): Hex[][] {
  const hexes = allHexes(fit.grid).flatMap((hex) => {
    const seen = lookOf(pixels, fit, hex);
    return seen ? { hex, ...seen } : [];
  });
  const whole = hexes.filter((hex) => hex.whole);
  const every = Math.max(1, whole.length / MOST_CLUSTERED);
  const sample = whole.filter((_, n) => n % every < 1).map(({ look }) => look);
  const groups = wardMeans(sample, MOST_GROUPS, ALIKE * Math.sqrt(sample[0]?.length ?? 0)).map((mean) => ({
    mean,
    members: [] as { hex: Hex; apart: number }[],
  }));
  for (const { hex, look, whole } of hexes) {
    // A hex that the picture's edge cuts is judged by the part that shows.
    const aparts = groups.map(({ mean }) =>
      apartSquared(whole ? look : look.map((value, n) => (Number.isNaN(value) ? (mean[n] as number) : value)), mean),
    );
    const least = Math.min(...aparts);
    groups[aparts.indexOf(least)]?.members.push({ hex, apart: whole ? least : Number.MAX_VALUE });
  }
  return groups
    .map(({ members }) => members.sort((a, b) => a.apart - b.apart).map(({ hex }) => hex))
    .filter(({ length }) => length > 0)
    .sort((a, b) => b.length - a.length);
}

import { hexNumber } from '../../../model/map/hex';
import { type Feature, SETTLEMENTS } from '../../../model/map/hexKey';
import { isKnown } from '../../../model/map/mapLayers';
import { shortened } from '../../../model/words';
import { drawIcon, drawText } from './lettering';
import { TITLE_RISE } from './pins';
import { ink, type MapScene, type Pen, type Placed, wash } from './scene';

/** The zoom at which each thing appears, in pixels from a hex's centre to its corner. */
const NUMBERS_FROM = 30;
const NAMES_FROM = 24;
const FEATURES_FROM = 15;
const LONGEST_NAME = 18;
/** Small marks keep to the sides of a hex, where a pin's disc covers one whole. */
const ASIDE = 0.58;

export function isSettlement({ kind }: Feature): boolean {
  return SETTLEMENTS.some((one) => one === kind);
}

function drawFeature(
  pen: Pen,
  { palette, fog }: MapScene,
  { hex, x, y }: Placed,
  feature: Feature,
  scale: number,
): void {
  const large = isSettlement(feature) || feature.sight === 'landmark';
  const radius = large ? Math.max(0.4, isSettlement(feature) ? 7 / scale : 0) : 0.2;
  const [cx, cy] = large ? [x, y] : [x + ASIDE, y];
  const secret = feature.sight === 'hidden' && !isKnown(feature, fog(hex) ?? 0);
  pen.beginPath();
  pen.arc(cx, cy, radius, 0, 2 * Math.PI);
  wash(pen, palette.card, large ? 1 : 0.8);
  if (large || secret) ink(pen, palette.ink, 1 / scale, 0.8, secret ? [0.06, 0.08] : []);
  drawIcon(pen, feature.kind, cx, cy, radius * 1.65, palette.ink, Math.max(1.6, 13 / (scale * radius)));
}

/** A name on one line or two, of about so many letters each. */
function wrapped(name: string, most: number): string[] {
  const end = name.length > most ? name.lastIndexOf(' ', most) : -1;
  return (end > 0 ? [name.slice(0, end), name.slice(end + 1)] : [name]).map((line) => shortened(line, most + 1));
}

/** Features, names, numbers, and for the GM the signs of what else a hex holds. */
export function drawKeys(pen: Pen, scene: MapScene, hexes: readonly Placed[], scale: number): void {
  const { palette, key, map } = scene;
  const size = Math.max(11, Math.min(16, scale * 0.28));
  const numbersFrom = scene.saved ? NAMES_FROM : NUMBERS_FROM;
  const names: [string, number, number][] = [];
  for (const placed of hexes) {
    const { hex, x, y } = placed;
    const written = key(hex);
    if (!written) continue;
    const { features = [], name, notes, danger, impassable, closed, portage } = written;
    const settlement = features.find(isSettlement);
    const mainFeature = settlement ?? features.find(({ sight }) => sight === 'landmark') ?? features[0];
    if (impassable) drawIcon(pen, 'barred', x, y, 1.7, palette.accent, 1.2);
    if (mainFeature && (settlement || scale >= (mainFeature.sight === 'landmark' ? FEATURES_FROM : numbersFrom)))
      drawFeature(pen, scene, placed, mainFeature, scale);
    if (name && (scale >= NAMES_FROM || (settlement && (scale >= FEATURES_FROM || settlement.kind !== 'village')))) {
      // Close up, it takes the place of the number, and keeps to its own hex.
      const lines =
        scale < NAMES_FROM ? [shortened(name, LONGEST_NAME)] : wrapped(name, Math.round((4.2 * scale) / size));
      const last = y - Math.max(lines.length > 1 ? 0.5 : TITLE_RISE, 14 / scale);
      for (const [n, line] of lines.entries())
        names.push([line, x, last - ((lines.length - 1 - n) * size * 0.9) / scale]);
    }
    if (scale < numbersFrom) continue;
    const signs = [
      (danger === 'dangerous' || danger === 'deadly') && 'danger',
      notes && !name && !mainFeature && 'note',
      portage ? 'portage' : closed && 'barred',
    ];
    signs.filter(Boolean).forEach((sign, n, { length }) => {
      const colour = sign === 'danger' ? palette.accent : palette.ink;
      drawIcon(pen, sign as string, x - ASIDE, y + 0.3 * (n - (length - 1) / 2), 0.3, colour, 2.6);
    });
  }
  if (scale >= numbersFrom && !map.picture?.numbered) {
    const numbers = hexes
      .filter(({ hex }) => !key(hex)?.name)
      .map(({ hex, x, y }) => [hexNumber(map.grid, hex), x, y - TITLE_RISE] as const);
    drawText(
      pen,
      {
        size: Math.min(11, scale * 0.12 + 4.6),
        scale,
        colour: palette.faint,
        halo: map.picture ? palette.paper : undefined,
      },
      numbers,
    );
  }
  drawText(pen, { size, scale, colour: palette.ink, halo: palette.paper, serif: true }, names);
}

import { hexNumber } from '../../../model/map/hex';
import { type Feature, SETTLEMENTS } from '../../../model/map/hexKey';
import { isKnown } from '../../../model/map/mapLayers';
import { drawIcon, drawText } from './lettering';
import { ink, type MapScene, type Pen, type Placed, wash } from './scene';

/** The zoom at which each thing appears, in pixels from a hex's centre to its corner. */
const NUMBERS_FROM = 24;
const NAMES_FROM = 26;
const FEATURES_FROM = 15;
const LONGEST_NAME = 18;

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
  const radius = large ? Math.max(0.4, isSettlement(feature) ? 7 / scale : 0) : 0.24;
  const [cx, cy] = large ? [x, y] : [x + 0.36, y + 0.42];
  const secret = feature.sight === 'hidden' && !isKnown(feature, fog(hex) ?? 0);
  pen.beginPath();
  pen.arc(cx, cy, radius, 0, 2 * Math.PI);
  wash(pen, palette.card, large ? 1 : 0.8);
  if (large || secret) ink(pen, secret ? palette.accent : palette.ink, 1 / scale, 0.8, secret ? [0.06, 0.08] : []);
  drawIcon(pen, feature.kind, cx, cy, radius * 1.65, palette.ink, Math.max(1.6, 13 / (scale * radius)));
}

/** Features, names, numbers, and for the GM the signs of what else a hex holds. */
export function drawKeys(pen: Pen, scene: MapScene, hexes: readonly Placed[], scale: number): void {
  const { palette, key, map } = scene;
  const names: [string, number, number][] = [];
  for (const placed of hexes) {
    const { hex, x, y } = placed;
    const written = key(hex);
    if (!written) continue;
    const { features = [], name, notes, danger, impassable, closed, portage } = written;
    const settlement = features.find(isSettlement);
    const mainFeature = settlement ?? features.find(({ sight }) => sight === 'landmark') ?? features[0];
    if (impassable) drawIcon(pen, 'barred', x, y, 1.7, palette.accent, 1.2);
    if (mainFeature && (settlement || scale >= (mainFeature.sight === 'landmark' ? FEATURES_FROM : NUMBERS_FROM)))
      drawFeature(pen, scene, placed, mainFeature, scale);
    if (name && (scale >= NAMES_FROM || (settlement && (scale >= FEATURES_FROM || settlement.kind !== 'village')))) {
      const letters = [...name];
      names.push([
        letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name,
        x,
        y + Math.max(0.64, 14 / scale),
      ]);
    }
    if (scale < NUMBERS_FROM) continue;
    const signs = [
      (danger === 'dangerous' || danger === 'deadly') && 'danger',
      notes && 'note',
      portage ? 'portage' : closed && 'barred',
    ];
    signs
      .filter(Boolean)
      .forEach((sign, n) => void drawIcon(pen, sign as string, x - 0.5 + 0.3 * n, y + 0.36, 0.34, palette.accent, 3));
  }
  if (scale >= NUMBERS_FROM && !map.picture?.numbered) {
    const numbers = hexes.map(
      ({ hex, x, y }) => [hexNumber(map.grid, hex), x, y - (map.grid.pointy ? 0.6 : 0.66)] as const,
    );
    drawText(
      pen,
      {
        size: Math.min(12, scale * 0.27 + 1),
        scale,
        colour: palette.faint,
        halo: map.picture ? palette.paper : undefined,
      },
      numbers,
    );
  }
  drawText(
    pen,
    { size: Math.max(11, Math.min(17, scale * 0.36)), scale, colour: palette.ink, halo: palette.paper, serif: true },
    names,
  );
}

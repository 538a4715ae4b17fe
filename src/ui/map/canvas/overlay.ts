import { centreOf, type Hex } from '../../../model/map/hex';
import { drawIcon, drawText } from './lettering';
import { ink, type MapScene, type Pen, traceHex, wash } from './scene';

const PRICES_FROM = 22;
/** Up and to the left, so that it shows beside the party. */
const LEFT_OFFSET = 0.45;
const LONGEST_LABEL = 16;

/** What is drawn over the cached tiles on every frame, because it changes often. */
export interface Pins {
  party?: Hex;
  /** The way that a secretly lost party thinks it has come. */
  believed?: readonly Hex[];
  /** From the party's hex on. */
  route?: readonly Hex[];
  stops?: readonly Hex[];
  camps?: readonly { hex: Hex; day: number }[];
  prices?: readonly { hex: Hex; time: string; risk: string }[];
  /** Where the party has left something. */
  left?: readonly Hex[];
  /** Where a player has pinned a note. */
  notes?: readonly Hex[];
  /** Where a thread waits. */
  threads?: readonly Hex[];
  markers?: readonly { hex: Hex; name: string; ahead?: readonly Hex[] }[];
  /** The groups that are not in view. */
  groups?: readonly { hex: Hex; name: string }[];
  picked?: Hex | null;
}

export function drawHexPath(
  pen: Pen,
  { map, palette }: MapScene,
  hexes: readonly Hex[],
  colour: string,
  width: number,
  dashes?: number[],
): void {
  pen.beginPath();
  for (const hex of hexes) pen.lineTo(...centreOf(map.grid.pointy, hex));
  ink(pen, palette.card, width * 2, 0.8);
  ink(pen, colour, width, 1, dashes);
}

export function drawPins(pen: Pen, scene: MapScene, pins: Pins, scale: number): void {
  const { palette, map } = scene;
  const at = (hex: Hex): readonly [number, number] => centreOf(map.grid.pointy, hex);
  const disc = (hex: Hex, pixels: number, fill: string, rim: string, aside = 0): [number, number, number] => {
    const [[x, y], radius] = [
      at(hex).map((along) => along - aside) as [number, number],
      Math.max(pixels * 0.7, Math.min(pixels * 1.3, (pixels * scale) / 32)) / scale,
    ];
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    wash(pen, fill);
    ink(pen, rim, 2 / scale);
    return [x, y, radius];
  };
  if (pins.route) drawHexPath(pen, scene, pins.route, palette.accent, 3 / scale);
  if (pins.believed) drawHexPath(pen, scene, pins.believed, palette.ink, 2 / scale, [3 / scale, 5 / scale]);
  for (const hex of pins.left ?? []) {
    const [x, y, radius] = disc(hex, 11, palette.card, palette.ink, LEFT_OFFSET);
    drawIcon(pen, 'left', x, y, radius * 1.5, palette.ink, 2.2);
  }
  for (const [mark, hexes = []] of [
    ['note', pins.notes],
    ['thread', pins.threads],
  ] as const)
    for (const hex of hexes) {
      const [x, y, radius] = disc(hex, 11, palette.card, palette.accent, -LEFT_OFFSET);
      drawIcon(pen, mark, x, y, radius * 1.5, palette.accent, 2.2);
    }
  for (const { ahead } of pins.markers ?? [])
    if (ahead) drawHexPath(pen, scene, ahead, palette.ink, 2.5 / scale, [7 / scale, 5 / scale]);
  if (typeof pins.picked === 'number') {
    pen.beginPath();
    traceHex(pen, map.grid.pointy, ...at(pins.picked), Math.max(1, 6 / scale));
    ink(pen, palette.card, 5 / scale);
    ink(pen, palette.ink, 2.5 / scale);
  }
  const others = [...(pins.groups ?? []), ...(pins.markers ?? [])];
  const sharing = new Map<Hex, number>();
  for (const { hex } of others) sharing.set(hex, (sharing.get(hex) ?? 0) + 1);
  others.forEach(({ hex, name }, n) => {
    // One pin stands for all that are in a hex.
    const more = (sharing.get(hex) ?? 0) - 1;
    if (!sharing.delete(hex)) return;
    const isGroup = n < (pins.groups?.length ?? 0);
    const [fill, line] = isGroup ? [palette.card, palette.accent] : [palette.ink, palette.card];
    const [x, y, radius] = disc(hex, 12, fill, line, hex === pins.party ? LEFT_OFFSET : 0);
    drawIcon(pen, isGroup ? 'party' : 'marker', x, y, radius * 1.45, line, 2.4);
    if (scale < PRICES_FROM) return;
    const letters = [...name];
    const short = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : name;
    const label = more > 0 ? `${short} +${more}` : short;
    const [width, top] = [(10 + 6.2 * label.length) / scale, y - radius - 17 / scale];
    pen.beginPath();
    pen.roundRect(x - width / 2, top, width, 16 / scale, 7 / scale);
    wash(pen, palette.card);
    drawText(pen, { size: 10.5, scale, colour: palette.ink, bold: true }, [[label, x, top + 8.5 / scale]]);
  });
  for (const { hex, day } of pins.camps ?? []) {
    const [x, y] = disc(hex, 12, palette.card, palette.accent);
    drawText(pen, { size: 11, scale, colour: palette.ink, bold: true }, [[String(day), x, y]]);
  }
  pins.stops?.forEach((hex, n, { length }) => {
    if (others.some((other) => other.hex === hex)) return;
    const [x, y, radius] = disc(hex, n === length - 1 ? 12 : 7, palette.ink, palette.card);
    if (n === length - 1) drawIcon(pen, 'goal', x, y, radius * 1.5, palette.paper, 3);
  });
  for (const { hex, time, risk } of scale < PRICES_FROM ? [] : (pins.prices ?? [])) {
    const [x, y] = at(hex);
    const lines = [time, risk].filter(Boolean);
    const width = (8 + 6.2 * Math.max(...lines.map(({ length }) => length))) / scale;
    const top = y + (risk ? 0 : 0.2);
    pen.beginPath();
    pen.roundRect(x - width / 2, top, width, (4 + 12 * lines.length) / scale, 7 / scale);
    wash(pen, risk ? palette.accent : palette.ink);
    const words = lines.map((line, n) => [line, x, top + (8.5 + 12 * n) / scale] as const);
    drawText(pen, { size: 10.5, scale, colour: risk ? palette['on-accent'] : palette.paper, bold: true }, words);
  }
  for (const hex of pins.believed?.slice(-1) ?? []) {
    const [x, y] = disc(hex, 13, palette.card, palette.ink);
    drawText(pen, { size: 15, scale, colour: palette.ink, bold: true }, [['?', x, y]]);
  }
  if (pins.party !== undefined) {
    const [x, y, radius] = disc(pins.party, 14, palette.accent, palette.card);
    drawIcon(pen, 'party', x, y, radius * 1.45, palette['on-accent'], 2.4);
  }
}

import { centreOf, type Hex } from '../../../model/map/hex';
import { shortened } from '../../../model/words';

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

/** Each disc's radius in pixels at a middling zoom. Those of 0 keep to the side of their hex. */
const RADII = {
  party: 14,
  believed: 12,
  group: 12,
  marker: 12,
  goal: 12,
  camp: 12,
  stop: 7,
  thread: 0,
  left: 0,
  note: 0,
};
export type DiscKind = keyof typeof RADII | 'more';

/** A centre and a size, in pixels from the map's origin. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  height: number;
}
export type Disc = Spot & { kind: DiscKind; text?: string };
export type Label = Spot & { lines: string[]; harm?: boolean };

interface Wanted {
  kind: keyof typeof RADII;
  hex: Hex;
  text?: string;
  name?: string;
}

/** The zoom from which a hex has room for words, and for more than one disc. */
const ROOMY_FROM = 22;
const LONGEST_LABEL = 16;
/** From a hex's centre to the middle of its number or its name. */
export const TITLE_RISE = 0.64;

/** The most important first. */
function wanted({ party, believed = [], stops = [], groups = [], markers = [], camps = [], ...marks }: Pins): Wanted[] {
  const each = (kind: Wanted['kind'], hexes: readonly Hex[] = []): Wanted[] => hexes.map((hex) => ({ kind, hex }));
  return [
    ...each('party', party === undefined ? [] : [party]),
    ...believed.slice(-1).map((hex): Wanted => ({ kind: 'believed', hex, text: '?' })),
    ...groups.map(({ hex, name }): Wanted => ({ kind: 'group', hex, name })),
    ...markers.map(({ hex, name }): Wanted => ({ kind: 'marker', hex, name })),
    ...each('goal', stops.slice(-1)),
    ...camps.map(({ hex, day }): Wanted => ({ kind: 'camp', hex, text: String(day) })),
    ...each('stop', stops.slice(0, -1)),
    ...each('thread', marks.threads),
    ...each('left', marks.left),
    ...each('note', marks.notes),
  ];
}

export function overlap(a: Spot, b: Spot): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width - 1 && 2 * Math.abs(a.y - b.y) < a.height + b.height - 1;
}

interface View {
  pointy: boolean;
  scale: number;
  /** Only what can be seen is laid out, so that a frame costs the same on any map. */
  isInView: (hex: Hex) => boolean;
  isNamed: (hex: Hex) => boolean;
}

/**
 * Gives everything a spot of its own. A hex has its middle and two sides for discs, and the last of them counts any
 * that are left over. What still finds no room waits for a closer look.
 */
export function layOut(pins: Pins, { pointy, scale, isInView, isNamed }: View): { discs: Disc[]; labels: Label[] } {
  const [discs, labels]: [Disc[], Label[]] = [[], []];
  const roomy = scale >= ROOMY_FROM;
  const at = (hex: Hex): number[] => centreOf(pointy, hex).map((along) => along * scale);
  const isFree = (spot: Spot): boolean =>
    !discs.some((other) => overlap(spot, other)) && !labels.some((other) => overlap(spot, other));
  const sized = (radius: number): number => 2 * radius * Math.max(0.7, Math.min(1.2, scale / 36));
  const byHex = new Map<Hex, Wanted[]>();
  for (const one of wanted(pins)) if (isInView(one.hex)) byHex.set(one.hex, [...(byHex.get(one.hex) ?? []), one]);

  const aside = new Map<Hex, Wanted[]>();
  for (const [hex, [first, ...rest]] of byHex) {
    if (!first) continue;
    const [x = 0, y = 0] = at(hex);
    const width = sized(RADII[first.kind] || (roomy ? 0 : 10));
    const disc = { ...first, x, y, width, height: width };
    const fits = width > 0 && isFree(disc);
    if (fits) discs.push(disc);
    if (roomy) aside.set(hex, fits ? rest : [first, ...rest]);
  }
  for (const [hex, rest] of aside) {
    const [[x = 0, y = 0], width] = [at(hex), sized(8)];
    const away = (sized(RADII.party) + width) / 2;
    const sides = [x + away, x - away].map((side) => ({ x: side, y, width, height: width })).filter(isFree);
    rest.slice(0, sides.length).forEach((one, n) => {
      const over = n > 0 && rest.length > sides.length;
      discs.push({ ...(over ? { kind: 'more', text: `+${rest.length - n}` } : one), ...(sides[n] as Spot) });
    });
  }
  if (!roomy) return { discs, labels };

  const label = (hex: Hex, lines: string[], above: boolean, harm?: boolean): void => {
    const [x = 0, y = 0] = at(hex);
    const [width, height] = [8 + 6 * Math.max(...lines.map(({ length }) => length)), 3 + 12 * lines.length];
    const clear = (sized(RADII.group) + height) / 2;
    const drops = [0.82 * scale - height / 2, ...(clear < 0.7 * scale ? [clear] : [])];
    const tries = above ? [-Math.max(TITLE_RISE * scale, clear), ...drops] : drops;
    const spot = tries.map((down) => ({ x, y: y + down, width, height })).find(isFree);
    if (spot) labels.push({ ...spot, lines, harm });
  };
  for (const { hex, time, risk } of pins.prices ?? []) label(hex, [time, risk].filter(Boolean), false, Boolean(risk));
  for (const [hex, all] of byHex) {
    const [name, ...others] = all.flatMap((one) => one.name ?? []);
    const more = others.length > 0 ? ` +${others.length}` : '';
    if (name) label(hex, [shortened(name, LONGEST_LABEL) + more], !isNamed(hex));
  }
  return { discs, labels };
}

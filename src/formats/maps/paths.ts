import { type Hex, hexesApart, hexLine, isOn, nearestHex, neighbours, qOf, rOf, sideTo } from '../../model/map/hex';
import { join, type LinkKind } from '../../model/map/mapData';
import type { Terrain } from '../../model/world/tables';
import { ReadError } from '../reading';
import { type MapBuilder, shortened } from './mapBuilder';
import { type Colour, isBlue, isRed, wordsIn } from './vocabulary';

/** Fractional axial coordinates on the map. */
export type Place = readonly [q: number, r: number];

/** A limit on the total length of all paths, so that a bad file cannot hang the import. */
const MAX_STEPS = 2_000_000;
/** Coordinates beyond this do not fit in a packed Hex. */
const MAX_COORDINATE = 2040;

function linkNamed(phrase: string): LinkKind | null {
  const words = wordsIn(phrase);
  if (/\b(river|stream|creek|brook|canal)s?\b/.test(words)) return 'river';
  return /\b(road|trail|path|pass|track|highway|street|lane)s?\b/.test(words) ? 'road' : null;
}

export function hexNear([q, r]: Place): Hex | null {
  // The small offset makes a point exactly on an edge or corner always round to the same hex.
  return Math.abs(q) < MAX_COORDINATE && Math.abs(r) < MAX_COORDINATE ? nearestHex(q + 0.02, r + 0.01) : null;
}

/** The roads and rivers of a file. They are drawn together, since a river's direction can depend on the others. */
export class Paths {
  private readonly found: { kind: LinkKind; hexes: Hex[] }[] = [];
  private steps = 0;

  constructor(
    private readonly builder: MapBuilder,
    private readonly terrains: readonly Terrain[] | undefined,
  ) {}

  /** Adds to the total path length, and throws past the limit. Call it before tracing the steps. */
  countSteps(steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS)
      throw new ReadError('The paths on this map are too long: the limit is 2,000,000 hexes in all.');
  }

  /** What a line is, by the name of its style or failing that by its colour. Anything else is counted as left out. */
  kindOf(name: string, colour: Colour | null = null): LinkKind | null {
    const { builder } = this;
    if (name === '' && colour) {
      const kind = isBlue(colour) ? 'river' : isRed(colour) ? null : 'road';
      if (!kind) builder.countLeftOut('red line');
      else
        builder.countLeftOut(
          `the style of # unnamed line (taken as a ${kind})`,
          `the style of # unnamed lines (taken as ${kind}s)`,
        );
      return kind;
    }
    const [kind, words] = [linkNamed(name), shortened(wordsIn(name), 30)];
    if (kind) return kind;
    if (/\b(border|canyon|cliff)$/.test(words)) builder.countLeftOut(words);
    else builder.countLeftOut(`${words} line`.trim());
    return null;
  }

  /** The hexes that a drawn line passes through, skipping those where it only clips a corner or an edge. */
  trace(places: readonly Place[]): Hex[] {
    const hexes: Hex[] = [];
    const nearCentre = new Set<Hex>();
    for (const place of places) {
      const target = hexNear(place);
      if (target === null) continue;
      const from = hexes.at(-1) ?? target;
      this.countSteps(hexesApart(from, target));
      for (const hex of hexLine(from, target)) {
        while (hexes.length > 1 && !nearCentre.has(hexes.at(-1) as Hex) && hex !== hexes.at(-1)) {
          const before = hexes.at(-2) as Hex;
          if (before !== hex && sideTo(before, hex) < 0) break;
          hexes.pop();
        }
        if (hex !== hexes.at(-1)) hexes.push(hex);
      }
      if (Math.abs(place[0] - qOf(target)) + Math.abs(place[1] - rOf(target)) < 0.3) nearCentre.add(target);
    }
    return hexes;
  }

  add(kind: LinkKind, hexes: Hex[]): void {
    const { grid } = this.builder.mapData;
    if (hexes.length > 1 && hexes.some((hex) => isOn(grid, hex))) this.found.push({ kind, hexes });
    else this.builder.countLeftOut(`${kind} that joins no two hexes`, `${kind}s that join no two hexes`);
  }

  /** Call once the terrain is painted. Unless `asDrawn`, a river drawn from its mouth up is turned round. */
  draw(asDrawn = false): void {
    const { mapData } = this.builder;
    const grounds = new Map(this.terrains?.map(({ id, travelsAs }) => [id, travelsAs]));
    const ground = (hex: Hex): string => grounds.get(mapData.land.get(hex) ?? '') ?? mapData.land.get(hex) ?? '';
    const flowsOnFrom = new Set(this.found.flatMap(({ kind, hexes }) => (kind === 'river' ? hexes.slice(0, -1) : [])));
    const isBackwards = (hexes: readonly Hex[]): boolean => {
      const [source, end] = [hexes.find((hex) => isOn(mapData.grid, hex)) as Hex, hexes.at(-1) as Hex];
      if (ground(source) !== 'water' || ground(end) === 'water' || !isOn(mapData.grid, end)) return false;
      if (ground(end) === 'hills' || ground(end) === 'mountains') return true;
      // A river that really starts in a lake ends at other water, another river or the map's edge.
      const isOutlet = (hex: Hex): boolean => !isOn(mapData.grid, hex) || ground(hex) === 'water';
      return !flowsOnFrom.has(end) && !neighbours(end).some(isOutlet);
    };
    for (const { kind, hexes } of this.found) {
      if (kind === 'river' && !asDrawn && isBackwards(hexes)) hexes.reverse();
      for (let at = 1; at < hexes.length; at++) join(mapData, kind, hexes[at - 1] as Hex, hexes[at] as Hex);
    }
  }
}

import type { Id } from '../values';
import { beside, type Grid, type Hex, isOn, sideTo } from './hex';
import type { HexKey } from './hexKey';

// A hex's links are 18 bits: the sides that a road crosses, that a river leaves by, and that a river comes in by.
export const ROAD = 0;
export const OUTFLOW = 6;
export const INFLOW = 12;
export const RIVERS = 0o777700;

export type LinkKind = 'road' | 'river';

export function hasLink(links: number, kind: number, side: number): boolean {
  return ((links >> (kind + side)) & 1) === 1;
}

/** A whole map outside any campaign: read from a file, generated, or about to be written. */
export interface MapData {
  name: string;
  grid: Grid;
  /** Terrain ids. A hex that has none is unpainted. */
  land: Map<Hex, Id>;
  links: Map<Hex, number>;
  keys: Map<Hex, HexKey>;
}

export function blankMapData(name: string, grid: Grid): MapData {
  return { name, grid, land: new Map(), links: new Map(), keys: new Map() };
}

/** Draws or erases a road or river between two neighbours. A river flows one way; an end off the map is not kept. */
export function join(
  { grid, links }: Pick<MapData, 'grid' | 'links'>,
  kind: LinkKind,
  from: Hex,
  to: Hex,
  on = true,
): void {
  const side = sideTo(from, to);
  if (side < 0) return;
  const ends = [
    [from, side, OUTFLOW],
    [beside(from, side), (side + 3) % 6, INFLOW],
  ] as const;
  for (const [hex, by, flow] of ends) {
    if (!isOn(grid, hex)) continue;
    const others = (links.get(hex) ?? 0) & ~(kind === 'road' ? 1 << by : 0o10100 << by);
    const bits = others | (Number(on) << (by + (kind === 'road' ? ROAD : flow)));
    if (bits) links.set(hex, bits);
    else links.delete(hex);
  }
}

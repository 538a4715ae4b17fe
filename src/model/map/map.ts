import * as v from 'valibot';
import { KnownToSchema } from '../knownTo';
import { SCALES } from '../settings';
import { CountSchema, type Id, IdSchema, NameSchema } from '../values';
import { MilesSchema } from '../world/ownNumbers';
import { GridSchema, type Hex, HexSchema } from './hex';
import { MarkerSchema, MOST_MARKERS } from './marker';

const Finite = v.pipe(v.number(), v.finite());
const Positive = v.pipe(Finite, v.gtValue(0));

/** Where a picture lies, in the units of `centreOf`. Its bytes are stored beside the log. */
export const PictureSchema = v.object({
  id: IdSchema,
  x: Finite,
  y: Finite,
  width: Positive,
  height: Positive,
  /** Of a crooked scan: how far right its bottom edge lies, and how far down its right edge. */
  lean: v.optional(v.tuple([Finite, Finite])),
  /** Which hexes look alike: a text for each column, with a letter for each hex's group. */
  groups: v.optional(v.array(v.string())),
  /** It has its hexes' numbers printed on it, so ours are not drawn. */
  numbered: v.optional(v.boolean()),
  /** It may bear labels, so the players see the terrain in its place unless the GM says otherwise (C15). */
  knownTo: v.optional(KnownToSchema),
});
export type Picture = v.InferOutput<typeof PictureSchema>;

export function playersPicture(picture: Picture | null = null): Picture | null {
  return picture?.knownTo === 'onSight' ? picture : null;
}

export const HexMapSchema = v.object({
  id: IdSchema,
  order: CountSchema,
  name: NameSchema,
  grid: GridSchema,
  scale: v.picklist(SCALES),
  picture: v.nullable(PictureSchema),
  /** Its own miles a hex (C14). */
  miles: v.nullable(MilesSchema),
  markers: v.optional(v.pipe(v.array(MarkerSchema), v.maxLength(MOST_MARKERS))),
});
export type HexMap = v.InferOutput<typeof HexMapSchema>;

export const PlaceSchema = v.object({ map: IdSchema, hex: HexSchema });
export type Place = v.InferOutput<typeof PlaceSchema>;

// Bit flags for what players know of a hex. TRAIL is a bit index: six bits from there mark the sides crossed.
export const SEEN = 1;
export const ENTERED = 2;
export const EXPLORED = 4;
export const CAMPED = 8;
export const TRAIL = 4;
/** A scout has told of what lies in plain sight there. */
export const SCOUTED = 1 << (TRAIL + 6);
export const FOG = SEEN | ENTERED | EXPLORED;

// A map is kept in chunks of 32 by 32 hexes, so that a change writes little.

export function chunkOf(hex: Hex): number {
  return ((hex >> 17) << 7) | ((hex >> 5) & 127);
}

export function cellOf(hex: Hex): number {
  return ((hex >> 7) & 992) | (hex & 31);
}

export function hexOf(chunk: number, cell: number): Hex {
  return ((chunk >> 7) << 17) | ((cell >> 5) << 12) | ((chunk & 127) << 5) | (cell & 31);
}

export type Pages<T> = Record<Id, Record<string, T>>;
export type Layer<T> = (hex: Hex) => T | undefined;

export function layerOf<T>(pages: Pages<T>, map: Id): Layer<T> {
  const chunks = new Map<number, Record<string, T>>();
  return (hex) => {
    const chunk = chunkOf(hex);
    let page = chunks.get(chunk);
    if (!page) {
      page = pages[`${map}/${chunk}`] ?? {};
      chunks.set(chunk, page);
    }
    return page[cellOf(hex)];
  };
}

export function cellsOf<T>(pages: Pages<T>, map: Id): Map<Hex, T> {
  const cells = new Map<Hex, T>();
  for (const id in pages) {
    if (!id.startsWith(`${map}/`)) continue;
    const [page, chunk] = [pages[id], Number(id.slice(map.length + 1))];
    for (const cell in page) cells.set(hexOf(chunk, Number(cell)), page[cell] as T);
  }
  return cells;
}

export function pagesOf<T>(map: Id, cells: Iterable<readonly [Hex, T]>): Pages<T> {
  const chunks: Record<number, Record<string, T>> = {};
  for (const [hex, value] of cells) {
    chunks[chunkOf(hex)] ??= {};
    (chunks[chunkOf(hex)] as Record<string, T>)[cellOf(hex)] = value;
  }
  return Object.fromEntries(Object.entries(chunks).map(([chunk, page]) => [`${map}/${chunk}`, page]));
}

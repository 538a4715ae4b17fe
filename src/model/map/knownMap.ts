import * as v from 'valibot';
import { SCALES } from '../settings';
import { CountSchema, type Id, IdSchema, LIMITS, NameSchema, text } from '../values';
import { MilesSchema } from '../world/ownNumbers';
import { faultInSize, GridSchema, type Hex, HexSchema, hexesApart } from './hex';
import { type HexKey, HexKeySchema } from './hexKey';
import { MOST_TOLD_MARKERS, SightingSchema } from './marker';

const column = <T>(cell: v.GenericSchema<T>): v.GenericSchema<T[]> => v.array(cell);

/** A map as the players know it. It is laid out in columns, which deflate to a fraction of what records would. */
export const KnownMapSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  grid: v.pipe(
    GridSchema,
    v.check(({ cols, rows }) => faultInSize(cols, rows) === null),
  ),
  scale: v.picklist(SCALES),
  miles: v.optional(MilesSchema),
  /** The known hexes in order, each stored as its difference from the previous one. */
  steps: column(CountSchema),
  terrains: column(IdSchema),
  /** An index into `terrains`, counted from 1. Zero is unpainted. */
  land: column(CountSchema),
  links: column(CountSchema),
  fog: column(CountSchema),
  names: column(text(LIMITS.name)),
  keys: column(v.nullable(v.pick(HexKeySchema, ['features', 'closed', 'portage', 'impassable']))),
  /** For each character, the hexes that they are known to have blazed. */
  blazes: v.record(IdSchema, column(HexSchema)),
  /** Hexes that a lost party had wrong. These are carried however the code is cut, and one that is absent is unseen. */
  corrected: v.optional(column(HexSchema)),
  /** Markers, where the players were last told that they were. */
  sightings: v.optional(v.pipe(v.array(SightingSchema), v.maxLength(MOST_TOLD_MARKERS))),
  /** In a code that was cut to fit: it holds only the hexes nearer than `within` to `centre`. */
  cut: v.optional(v.object({ centre: HexSchema, within: CountSchema })),
});
export type KnownMap = v.InferOutput<typeof KnownMapSchema>;

export interface KnownHex {
  hex: Hex;
  terrain: Id | undefined;
  links: number;
  fog: number;
  key: HexKey;
}

export function hexesOf(map: KnownMap): KnownHex[] {
  let hex = 0;
  return map.steps.map((step, at) => {
    hex += step;
    const name = map.names[at];
    const key = { ...(name && { name }), ...map.keys[at] };
    return {
      hex,
      terrain: map.terrains[(map.land[at] ?? 0) - 1],
      links: map.links[at] ?? 0,
      fog: map.fog[at] ?? 0,
      key,
    };
  });
}

export function withHexes(
  map: Pick<KnownMap, 'id' | 'name' | 'grid' | 'scale' | 'miles' | 'corrected' | 'blazes' | 'sightings' | 'cut'>,
  known: readonly KnownHex[],
): KnownMap {
  const hexes = [...known].sort((a, b) => a.hex - b.hex);
  const terrains = [...new Set(hexes.flatMap(({ terrain }) => terrain ?? []))];
  return {
    ...map,
    steps: hexes.map(({ hex }, at) => hex - (hexes[at - 1]?.hex ?? 0)),
    terrains,
    land: hexes.map(({ terrain }) => terrains.indexOf(terrain ?? '') + 1),
    links: hexes.map(({ links }) => links),
    fog: hexes.map(({ fog }) => fog),
    names: hexes.map(({ key }) => key.name ?? ''),
    keys: hexes.map(({ key: { name: _name, ...rest } }) => (Object.keys(rest).length > 0 ? rest : null)),
  };
}

/** Replaces a feature's name when the code was shortened to fit. */
export const UNTOLD = '…';

export function isCarried({ cut, corrected }: Pick<KnownMap, 'cut' | 'corrected'>, hex: Hex): boolean {
  return !cut || hexesApart(hex, cut.centre) < cut.within || corrected?.includes(hex) === true;
}

/** Fills in what a shortened code left out, from the phone's earlier copy of the map. */
export function filledIn({ cut, ...map }: KnownMap, earlier: KnownMap | undefined): KnownMap {
  const before = new Map(earlier && hexesOf(earlier).map((known) => [known.hex, known]));
  const carried = hexesOf(map).map((known) => {
    const earlierFeatures = [...(before.get(known.hex)?.key.features ?? [])];
    const features = known.key.features?.map((feature) => {
      const at = earlierFeatures.findIndex(({ kind, sight }) => kind === feature.kind && sight === feature.sight);
      const [old] = at < 0 ? [] : earlierFeatures.splice(at, 1);
      return feature.name === UNTOLD && old ? old : feature;
    });
    return features ? { ...known, key: { ...known.key, features } } : known;
  });
  const far = (hex: Hex): boolean => !isCarried({ ...map, cut }, hex);
  const blazes = { ...map.blazes };
  for (const [id, hexes] of Object.entries(earlier?.blazes ?? {}))
    blazes[id] = [...(blazes[id] ?? []), ...hexes.filter(far)];
  return withHexes({ ...map, blazes }, [...carried, ...[...before.values()].filter(({ hex }) => far(hex))]);
}

import * as v from 'valibot';
import { type KnownTo, KnownToSchema } from '../knownTo';
import { DANGERS } from '../settings';
import { FingerprintsSchema, IdSchema, LIMITS, text } from '../values';

export const SETTLEMENTS = ['village', 'town', 'city', 'castle'] as const;
export const FEATURE_KINDS = [...SETTLEMENTS, 'tower', 'shrine', 'ruin', 'cave', 'stone', 'tree', 'other'] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

/** A landmark is seen from the next hex, a plain feature on entering, and a hidden location by exploring. */
export const SIGHTS = ['landmark', 'plain', 'hidden'] as const;
export type Sight = (typeof SIGHTS)[number];

export const MOST_FEATURES = 20;

export const FeatureSchema = v.object({
  name: v.pipe(text(LIMITS.row), v.regex(/\S/, 'Enter a name.')),
  kind: v.picklist(FEATURE_KINDS),
  sight: v.picklist(SIGHTS),
  /** A hidden location is never known by sight: it has to be told. */
  knownTo: v.optional(KnownToSchema),
});
export type Feature = v.InferOutput<typeof FeatureSchema>;

/** What the GM has written about a hex. */
export const HexKeySchema = v.object({
  name: v.optional(text(LIMITS.name)),
  /** Who knows the name. What to read aloud and the notes never leave the GM's phone. */
  knownTo: v.optional(KnownToSchema),
  features: v.optional(
    v.pipe(v.array(FeatureSchema), v.maxLength(MOST_FEATURES, `A hex can have at most ${MOST_FEATURES} features.`)),
  ),
  /** What to read aloud. */
  text: v.optional(text(LIMITS.notes)),
  notes: v.optional(text(LIMITS.notes)),
  danger: v.optional(v.picklist(DANGERS)),
  table: v.optional(IdSchema),
  /** Closed to boats. */
  closed: v.optional(v.boolean()),
  portage: v.optional(v.boolean()),
  impassable: v.optional(v.boolean()),
  /** By key and field, fingerprints of what was imported, so that a corrected key can replace just that. */
  imported: v.optional(FingerprintsSchema),
});
export type HexKey = v.InferOutput<typeof HexKeySchema>;

export function isGms({ knownTo = 'gm' }: { knownTo?: KnownTo }): boolean {
  return knownTo === 'gm';
}

/** Its name and its features' names, each once. */
export function wordsOf({ name, features = [] }: HexKey): string[] {
  return [...new Set([...(name ? [name] : []), ...features.map((feature) => feature.name)])];
}

/** A hex's name, and what is in plain sight there. */
export function inSight({ name, features = [] }: HexKey): string {
  const seen = features.flatMap((feature) => (feature.sight === 'hidden' || feature.name === name ? [] : feature.name));
  return [name, seen.join('; ')].filter(Boolean).join(': ');
}

/** Gives the name and each feature another mark. */
export function remarked(key: HexKey, markOf: (part: Partial<Feature>) => KnownTo | undefined): HexKey {
  const marked = <T extends Partial<Feature>>(part: T): T => {
    const [{ knownTo: _old, ...rest }, knownTo] = [part, part.name && markOf(part)];
    return { ...rest, ...(knownTo && { knownTo }) } as T;
  };
  return { ...marked(key), ...(key.features && { features: key.features.map(marked) }) };
}

/** Keys that were written for the players, who learn by sight all but what is hidden. */
export function forPlayers<K>(keys: ReadonlyMap<K, HexKey>): Map<K, HexKey> {
  return new Map(
    [...keys].map(([hex, key]) => [hex, remarked(key, ({ sight }) => (sight === 'hidden' ? undefined : 'onSight'))]),
  );
}

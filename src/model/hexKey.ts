import * as v from 'valibot';
import { DANGERS } from './settings';
import { IdSchema, LIMITS, text } from './values';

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
  /** Revealed by itself, whatever the fog. It is withheld while the party is secretly lost. */
  found: v.optional(v.picklist(['told', 'withheld'])),
});
export type Feature = v.InferOutput<typeof FeatureSchema>;

/** What the GM has written about a hex. */
export const HexKeySchema = v.object({
  name: v.optional(text(LIMITS.name)),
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
  /** By field, fingerprints of what an imported key wrote, so that a corrected key can replace just that. */
  imported: v.optional(v.record(v.string(), v.array(v.number()))),
});
export type HexKey = v.InferOutput<typeof HexKeySchema>;

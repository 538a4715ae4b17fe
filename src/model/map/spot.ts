import * as v from 'valibot';
import { KnownToSchema } from '../knownTo';
import { CountSchema, DaySchema, IdSchema, LIMITS, text } from '../values';

export const VISITS_KEPT = 8;

/** The days of arriving and leaving, for a place's last few visits. */
export const VisitsSchema = v.array(v.tuple([DaySchema, DaySchema]));
export type Visits = v.InferOutput<typeof VisitsSchema>;

/** A place that the GM has named or written about while travelling without a map. */
export const SpotSchema = v.object({
  id: IdSchema,
  order: CountSchema,
  name: text(LIMITS.name),
  /** Who knows the name. */
  knownTo: v.optional(KnownToSchema),
  text: text(LIMITS.notes),
  notes: text(LIMITS.notes),
  visits: VisitsSchema,
});
export type Spot = v.InferOutput<typeof SpotSchema>;

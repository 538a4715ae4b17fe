import * as v from 'valibot';
import { HexSchema } from '../map/hex';
import { PlaceSchema } from '../map/map';
import { CountSchema, DaySchema, IdSchema } from '../values';

/** What the party left at one place and time (C11). Goods left on their own are items that it owns. */
export const LeftBehindSchema = v.object({
  id: IdSchema,
  order: CountSchema,
  day: DaySchema,
  /** Null without a map. */
  at: v.nullable(PlaceSchema),
  /** Left so many minutes along the way from that hex into the next, of so many in all, on a World map. */
  partWay: v.nullable(v.object({ to: HexSchema, along: CountSchema, total: CountSchema })),
  creatures: v.array(IdSchema),
  vehicles: v.array(IdSchema),
  /** For each of the goods, the item that it was taken out of, or else who carried it. */
  sources: v.record(IdSchema, IdSchema),
  /** Its creatures live on what was left with them, instead of being fed by others. */
  selfFed: v.boolean(),
});
export type LeftBehind = v.InferOutput<typeof LeftBehindSchema>;

// What has happened to a creature's tracks and pack, as operations that can be worked out again in another order.
import * as v from 'valibot';
import { AmountSchema, CountSchema, IdSchema, LIMITS, ONE, text, whole } from '../values';
import { NEEDS, SUPPLIES } from './creature';

const Signed = whole('An amount', -LIMITS.amount * ONE, LIMITS.amount * ONE);
const Need = v.picklist(NEEDS);
const TrackSchema = whole('A track', 0, LIMITS.track);

const HeldSchema = v.object({
  kind: v.picklist([...SUPPLIES, 'gear']),
  full: AmountSchema,
  foraged: v.boolean(),
  order: CountSchema,
});
export type Held = v.InferOutput<typeof HeldSchema>;

/** `outside` is what came from the stores or from companions, and `short` what was still lacking afterwards. */
const meal = { need: Need, supply: v.picklist(SUPPLIES), outside: Signed, short: AmountSchema };

const DeedSchema = v.variant('does', [
  /** A roll that changed nothing, or on a player's phone the clock moving on. */
  v.object({ does: v.literal('nothing') }),
  v.object({ does: v.literal('strain'), max: TrackSchema }),
  /** With `over`, it stands in for that event's Strain, and counts only while that is past the maximum. */
  v.object({ does: v.literal('exhaust'), by: TrackSchema, over: v.optional(IdSchema) }),
  v.object({ does: v.literal('recover'), amount: TrackSchema }),
  v.object({
    does: v.literal('rest'),
    strain: v.picklist(['all', 'half', 'none']),
    exhausted: TrackSchema,
    needs: v.array(Need),
    deadAt: v.optional(TrackSchema),
  }),
  v.object({ does: v.literal('mark'), track: v.picklist(['strain', 'exhausted']), to: TrackSchema }),
  /** The day's need grows or shrinks by `amount`. */
  v.object({ does: v.literal('eat'), ...meal, amount: Signed }),
  v.object({ does: v.literal('cover'), ...meal, byParty: v.optional(v.boolean()), toTheBrim: v.optional(v.boolean()) }),
  v.object({ does: v.literal('add'), item: IdSchema, amount: Signed, held: v.optional(HeldSchema) }),
  v.object({ does: v.literal('stock'), item: IdSchema, to: AmountSchema }),
  v.object({ does: v.literal('count'), item: IdSchema, to: AmountSchema }),
  v.object({ does: v.literal('refit'), item: IdSchema, held: HeldSchema }),
  /** The item leaves the pack, holding this much. */
  v.object({ does: v.literal('part'), item: IdSchema, amount: AmountSchema }),
]);
export type Deed = v.InferOutput<typeof DeedSchema>;

export const REPEATABLE = ['break', 'forage-food', 'forage-water', 'overtime'] as const;
export type Repeatable = (typeof REPEATABLE)[number];

export const SheetEventSchema = v.object({
  id: IdSchema,
  deed: DeedSchema,
  /** Its place in the game: see `momentOf`. On a player's phone it may be as late as `until`. */
  at: CountSchema,
  until: v.optional(CountSchema),
  /** A save that was called by its DC has that DC's hour, but may be as early as this. */
  since: v.optional(CountSchema),
  key: v.optional(IdSchema),
  /** For what can happen several times a day, whose keys therefore do not tell one from another. */
  repeats: v.optional(v.picklist(REPEATABLE)),
  /** The day's travel was over. */
  stopped: v.optional(v.boolean()),
  byHand: v.optional(v.boolean()),
  /** On the GM's phone: its place among the others, the number that it came in as, and whether only a player has it. */
  order: v.optional(CountSchema),
  n: v.optional(CountSchema),
  theirs: v.optional(v.boolean()),
});
export type SheetEvent = v.InferOutput<typeof SheetEventSchema>;

/** Within a day: the morning, the meal, travel by its minutes, the late hours, and the rest. */
export const MOMENTS = { morning: 0, meal: 5, travel: 10, late: 8000, rest: 9000, day: 10_000 } as const;

export function momentOf(day: number, within: number): number {
  return day * MOMENTS.day + within;
}

export function dayOf({ at }: Pick<SheetEvent, 'at'>): number {
  return Math.floor(at / MOMENTS.day);
}

const MealStateSchema = v.object({
  /** Still unpaid, and paid from which of its own items. */
  owing: v.number(),
  took: v.array(v.tuple([IdSchema, v.number()])),
  /** What the events say came from outside the pack, and how much of that was needed. */
  given: v.number(),
  used: v.number(),
  covered: v.boolean(),
  byParty: v.boolean(),
});
export type MealState = v.InferOutput<typeof MealStateSchema>;

export const SheetStateSchema = v.object({
  strain: CountSchema,
  exhausted: CountSchema,
  pack: v.record(IdSchema, v.object({ ...HeldSchema.entries, amount: CountSchema })),
  /** By day and need. */
  meals: v.record(v.string(), MealStateSchema),
  /** The events whose Strain went past the maximum. */
  over: v.array(IdSchema),
  /** How much more each item held when it left the pack than its event says. */
  parted: v.record(IdSchema, v.number()),
});
export type SheetState = v.InferOutput<typeof SheetStateSchema>;

/** A creature's page of history: one cell for the state that it starts from, and one for each event since. */
export const HistoryCellSchema = v.union([SheetEventSchema, SheetStateSchema]);

/** An event as a sheet code carries it. */
export const ToldEventSchema = v.object({
  ...SheetEventSchema.entries,
  creature: IdSchema,
  /** The number of the last of the GM's events that the player's phone knew. */
  knew: v.optional(CountSchema),
  /** It was played before the phone had met the table, and so by its own count of days. */
  alone: v.optional(v.boolean()),
  line: v.optional(
    v.object({
      time: CountSchema,
      text: text(LIMITS.row),
      why: v.optional(text(LIMITS.row)),
      harm: v.optional(v.boolean()),
    }),
  ),
});
export type ToldEvent = v.InferOutput<typeof ToldEventSchema>;

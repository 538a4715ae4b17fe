import * as v from 'valibot';
import { PaymentSchema } from '../journal/meaning';
import { AmountSchema, BalanceSchema, CountSchema, IdSchema, LIMITS, ONE, text, whole } from '../values';
import { CreatureSchema, ItemSchema, isPurse, NEEDS } from './creature';

// A deed is one thing that happens to a sheet. It says what was done, not what came of it, so that it can be done
// again among another phone's deeds.

/** Within a day: the morning, the meal, travel by its minutes, the late hours, and the rest. */
export const MOMENTS = { morning: 0, meal: 5, travel: 10, late: 8000, rest: 9000, day: 10_000 } as const;

export function momentOf(day: number, within: number): number {
  return day * MOMENTS.day + within;
}

export function dayOf({ at }: { at: number }): number {
  return Math.floor(at / MOMENTS.day);
}

const TimingSchema = v.object({
  /** Its moment in the game: see `momentOf`. */
  at: CountSchema,
  /** A save that was called before its hour may have come as late as this. */
  until: v.optional(CountSchema),
  /** The event's key, which is the same on every phone. */
  key: v.optional(IdSchema),
  /** Names what can happen several times a day. Keys only count those, so they are matched by their moments. */
  repeats: v.optional(IdSchema),
  /** The stretch of travel that a save answers for. */
  covers: v.optional(v.tuple([CountSchema, CountSchema])),
  /** The day's travel was over. */
  stopped: v.optional(v.boolean()),
  byHand: v.optional(v.boolean()),
});
export type Timing = v.InferOutput<typeof TimingSchema>;

const common = {
  ...TimingSchema.entries,
  /** The creature, or for an item whoever holds it. */
  sheet: IdSchema,

  /** On the GM's phone: a number that only rises, and whether only a player's phone has recorded it. */
  n: v.optional(CountSchema),
  theirs: v.optional(v.boolean()),

  /** From a player's phone: its id, and the number of the last of the GM's deeds that the phone knew. */
  id: v.optional(IdSchema),
  knew: v.optional(CountSchema),
  /** It was done before the phone had met the table, and so by the phone's own count of days. */
  alone: v.optional(v.boolean()),
  /** A roll's or a payment's words, for the GM's journal. */
  line: v.optional(
    v.object({
      time: CountSchema,
      text: text(LIMITS.row),
      why: v.optional(text(LIMITS.row)),
      harm: v.optional(v.boolean()),
      meaning: v.optional(PaymentSchema),
    }),
  ),
};

const Steps = whole('A condition', 0, LIMITS.ownNumber);
const Flag = v.optional(v.boolean());

/** How much a rest takes off a track. Half is rounded up. */
const ReliefSchema = v.union([Steps, v.picklist(['all', 'half'])]);
export type Relief = v.InferOutput<typeof ReliefSchema>;

const onTrack = { ...common, track: IdSchema };
const onMeal = { ...common, need: v.picklist(NEEDS) };
/** `made` is the item to make first, if there is none yet. */
const onItem = { ...common, item: IdSchema, made: v.optional(ItemSchema) };

const AnyDeedSchema = v.variant('does', [
  /** A roll that changed nothing, or on a player's phone the clock moving on. */
  v.object({ ...common, does: v.literal('nothing') }),

  /** With `instead`, it takes the place of that event, and counts only if that went past a maximum. */
  v.object({ ...onTrack, does: v.literal('raise'), by: Steps, instead: v.optional(IdSchema) }),
  v.object({ ...onTrack, does: v.literal('lower'), by: Steps }),
  v.object({ ...onTrack, does: v.literal('mark'), to: Steps, was: v.optional(Steps) }),
  /** It gives nothing to a creature that went short of one of the `needs`. */
  v.object({
    ...common,
    does: v.literal('rest'),
    relief: v.record(IdSchema, ReliefSchema),
    /** A sheet's own numbers say for themselves what a rest does, since the other phone may not know of them yet. */
    halved: Flag,
    needs: v.array(v.picklist(NEEDS)),
  }),

  v.object({
    ...onMeal,
    does: v.literal('eat'),
    /** The whole day's need. Without it, what is still lacking is made up. */
    amount: v.optional(AmountSchema),
    /** Who holds the stores, and the companions to borrow from after those. */
    stores: v.array(IdSchema),
    lenders: v.optional(v.array(IdSchema)),
    /** From now on the party pays for it, and the creature's own pack is spared. */
    byParty: Flag,
    /** A player's phone has no stores, and takes it that they hold the rest. */
    onTrust: Flag,
  }),
  /** The day's need is found or given. What was paid comes back, `toTheBrim` of its item, unless that is `spent`. */
  v.object({ ...onMeal, does: v.literal('cover'), toTheBrim: Flag, spent: Flag }),

  v.object({
    ...onItem,
    does: v.literal('add'),
    amount: whole('An amount', -LIMITS.amount * ONE, LIMITS.amount * ONE),
    /** This was the item's Supply Check. */
    checked: Flag,
  }),
  v.object({ ...onItem, does: v.literal('fill'), to: AmountSchema }),
  v.object({ ...onItem, does: v.literal('count'), to: BalanceSchema }),
  /** Moves so much into `item`, or else everything, and then the source is no more. */
  v.object({ ...onItem, does: v.literal('pour'), source: IdSchema, amount: v.optional(AmountSchema) }),
  v.object({ ...onItem, does: v.literal('editItem'), set: v.partial(ItemSchema), was: v.partial(ItemSchema) }),
  v.object({ ...onItem, does: v.literal('discard') }),

  v.object({ ...common, does: v.literal('join'), creature: CreatureSchema, items: v.array(ItemSchema) }),
  v.object({ ...common, does: v.literal('edit'), set: v.partial(CreatureSchema), was: v.partial(CreatureSchema) }),
  /** What it has eaten today out of the items that are now `apart` from it can no longer go back into them. */
  v.object({ ...common, does: v.literal('regroup'), group: IdSchema, apart: v.array(IdSchema) }),
  v.object({ ...common, does: v.literal('remove') }),
]);
export const DeedSchema = v.pipe(
  AnyDeedSchema,
  v.check(
    (deed) => deed.does !== 'count' || deed.to >= 0 || isPurse({ id: deed.item }),
    'An amount cannot be negative.',
  ),
);
export type Deed = v.InferOutput<typeof DeedSchema>;
export type DeedOf<Does extends Deed['does']> = Extract<Deed, { does: Does }>;

/** The deeds of one action. The GM's phone keeps those of the last days, and a player's those since the last scan. */
export const DeedsSchema = v.object({
  id: IdSchema,
  order: CountSchema,
  label: v.optional(text(LIMITS.row)),
  deeds: v.array(DeedSchema),
});
export type Deeds = v.InferOutput<typeof DeedsSchema>;

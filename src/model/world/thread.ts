import * as v from 'valibot';
import { AmountSchema, DaySchema, IdSchema, LIMITS, text, whole } from '../values';
import { CountdownSchema, nextDue } from './countdown';

export const MOST_THREADS = 1000;
/** Every table code carries these. */
export const MOST_TOLD = 40;
export const MOST_PLACES = 20;
export const THREAD_KINDS = ['job', 'person', 'rumour', 'faction'] as const;
export const StepsSchema = whole('A clock’s steps', 2, 12);

/** Something that the story has left open (C17). One that has a day is a countdown. */
export const ThreadSchema = v.object({
  ...CountdownSchema.entries,
  day: v.nullable(DaySchema),
  kind: v.optional(v.picklist(THREAD_KINDS)),
  /** The words for the players, once they are told. */
  text: v.optional(text(LIMITS.row)),
  notes: v.optional(text(LIMITS.notes)),
  /** Who the party had it from. */
  from: v.optional(text(LIMITS.name)),
  /** Hexes and spots, as `placeTag` names them. */
  places: v.optional(v.pipe(v.array(IdSchema), v.maxLength(MOST_PLACES, `A thread can have ${MOST_PLACES} places.`))),
  clock: v.optional(
    v.pipe(
      v.object({ steps: StepsSchema, filled: whole('The steps taken', 0, 12) }),
      v.check(({ steps, filled }) => filled <= steps, 'A clock cannot go past its last step.'),
    ),
  ),
  reward: v.optional(AmountSchema),
  /** The reward has been handed over. */
  rewarded: v.optional(v.boolean()),
  /** What is to be paid each time that it falls due (C18). */
  wage: v.optional(AmountSchema),
  /** The wages that have fallen due, and are not yet paid. */
  owed: v.optional(AmountSchema),
  ended: v.optional(v.picklist(['done', 'failed'])),
  /** The last day on which it moved without the players' knowing. */
  moved: v.optional(DaySchema),
});
export type Thread = v.InferOutput<typeof ThreadSchema>;

/** Only the GM ends a thread, but a bare countdown is spent once its day has gone by. */
export function isOpen(thread: Thread, today: number): boolean {
  return !thread.ended && (thread.kind !== undefined || thread.day === null || nextDue(thread, today) !== null);
}

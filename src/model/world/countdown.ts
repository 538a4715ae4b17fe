import * as v from 'valibot';
import { KnownToSchema } from '../knownTo';
import { CountSchema, DaySchema, IdSchema, NameSchema, whole } from '../values';

export const DaysAheadSchema = whole('The days', 1, 36_500);

export const CountdownSchema = v.object({
  id: IdSchema,
  order: CountSchema,
  name: NameSchema,
  /** The first day on which it falls due. */
  day: DaySchema,
  every: v.nullable(DaysAheadSchema),
  knownTo: v.optional(KnownToSchema),
  creature: v.nullable(IdSchema),
});
export type Countdown = v.InferOutput<typeof CountdownSchema>;

/** What says when a thread falls due. */
type Timed = Pick<Countdown, 'every'> & { day: number | null; ended?: string };

export function isTold({ knownTo }: Pick<Countdown, 'knownTo'>): boolean {
  return knownTo === 'all';
}

/** The first day from this one on which it falls due, or null when there is none. */
export function nextDue({ day, every, ended }: Timed, from: number): number | null {
  if (day === null || ended) return null;
  if (from <= day) return day;
  return every && day + every * Math.ceil((from - day) / every);
}

/** Those still to come from this day on, the soonest first. */
export function coming<T extends Timed>(
  threads: readonly T[],
  from: number,
): { countdown: T & { day: number }; day: number }[] {
  return threads
    .flatMap((thread) => {
      const day = nextDue(thread, from);
      return day === null ? [] : { countdown: thread as T & { day: number }, day };
    })
    .sort((a, b) => a.day - b.day);
}

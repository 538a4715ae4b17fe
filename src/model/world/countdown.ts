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

export function isTold({ knownTo }: Countdown): boolean {
  return knownTo === 'all';
}

/** The first day from this one on which it falls due, or null when it is past. */
export function nextDue({ day, every }: Countdown, from: number): number | null {
  if (from <= day) return day;
  return every && day + every * Math.ceil((from - day) / every);
}

/** Those still to come from this day on, the soonest first. */
export function coming(countdowns: readonly Countdown[], from: number): { countdown: Countdown; day: number }[] {
  return countdowns
    .flatMap((countdown) => {
      const day = nextDue(countdown, from);
      return day === null ? [] : { countdown, day };
    })
    .sort((a, b) => a.day - b.day);
}

import * as v from 'valibot';
import { KnownToSchema } from '../knownTo';
import { CountSchema, DAY, HOUR, IdSchema, LIMITS, NameSchema, text, whole } from '../values';

export const SITE_LIMITS = { timers: 20, minutes: 10 * DAY, turns: 144, remembered: 1000 } as const;

export const TurnsSchema = whole('The turns', 1, SITE_LIMITS.turns);
export const TimerMinutesSchema = whole('A timer’s minutes', 1, SITE_LIMITS.minutes);

/** So many in a die, every so many turns. A chance of 0 is no check, and without a table the hex's own is used. */
export const WanderingSchema = v.object({
  chance: whole('The chance', 0, 100),
  die: whole('The die', 2, 100),
  every: TurnsSchema,
  table: v.nullable(IdSchema),
});
export type Wandering = v.InferOutput<typeof WanderingSchema>;

/** What the GM says of a site. It is remembered for the place. */
export const SitePlanSchema = v.object({
  name: text(LIMITS.name),
  /** Who knows the name. */
  knownTo: v.optional(KnownToSchema),
  turn: whole('A turn’s minutes', 1, HOUR),
  check: WanderingSchema,
});
export type SitePlan = v.InferOutput<typeof SitePlanSchema>;

/** The latest to be used comes last in order. `at` is a `placeTag`. */
export const KnownSiteSchema = v.object({
  id: IdSchema,
  order: CountSchema,
  at: v.optional(IdSchema),
  plan: SitePlanSchema,
});

/** The site that a group is in. `into` is the minutes of the present turn that have gone. */
export const SiteSchema = v.object({
  ...SitePlanSchema.entries,
  id: IdSchema,
  turns: CountSchema,
  into: CountSchema,
  minutes: CountSchema,
});
export type Site = v.InferOutput<typeof SiteSchema>;

export const TimerSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  left: TimerMinutesSchema,
  knownTo: v.optional(KnownToSchema),
  /** A light: how long a fresh one burns, and the item that it came from. */
  light: v.optional(v.object({ burns: TimerMinutesSchema, item: v.optional(IdSchema) })),
  /** It has been put out, and keeps what is left. */
  out: v.optional(v.boolean()),
});
export type Timer = v.InferOutput<typeof TimerSchema>;

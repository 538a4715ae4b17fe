import * as v from 'valibot';
import { EditionsSchema } from './procedure/editions';
import { ProcedureSchema } from './procedure/schema';
import { AmountSchema, DAY, IdSchema, NameSchema, PoundsSchema, text, whole } from './values';
import { CalendarSchema } from './world/calendar';
import { OwnNumbersSchema } from './world/ownNumbers';
import { DiceSchema, OffersSchema } from './world/tables';

export const SCALES = ['regional', 'world'] as const;

export const DANGERS = ['safe', 'normal', 'dangerous', 'deadly'] as const;
export type Danger = (typeof DANGERS)[number];

/** What comes with an encounter, besides what is met (C8). */
export const DETAILS = ['distance', 'surprise', 'mood', 'doing'] as const;
export type Detail = (typeof DETAILS)[number];

const TakesSchema = whole('The minutes', 1, DAY);
const RecoverySchema = v.object({
  strain: v.picklist(['all', 'half', 'none']),
  exhausted: whole('Exhausted removed', 0, 99),
});
export type Recovery = v.InferOutput<typeof RecoverySchema>;

export const SettingsSchema = v.object({
  /** Whether the players' rolls wait for an answer, or the app rolls them at once. */
  playerDice: v.picklist(['ask', 'app']),
  encounterDice: v.picklist(['ask', 'app']),
  weatherTable: v.nullable(IdSchema),

  portage: v.picklist(['replaces', 'adds']),
  criticals: v.picklist(['margin', 'natural']),
  fullRest: RecoverySchema,
  halvedRest: RecoverySchema,
  supplyCheckDc: whole('The DC', 1, 20),
  /** Pounds or gallons that a Supply Check gives. */
  supplyCheckUse: whole('One use', 1, 100),
  /** Minutes for each Free Hours activity. Without a time, Searching takes the hex's walking time. */
  takes: v.object({
    shortRest: TakesSchema,
    search: v.nullable(TakesSchema),
    forage: TakesSchema,
    scout: TakesSchema,
    fortify: TakesSchema,
  }),

  encounters: v.picklist(['percent', 'inDie', 'remind', 'off']),
  danger: v.picklist(DANGERS),
  encounterIn: whole('The chance', 1, 100),
  encounterDie: whole('The die', 2, 100),
  /** The current table. Without one, the terrain's is used. */
  encounterTable: v.nullable(IdSchema),

  /** The details that are rolled. */
  details: v.array(v.picklist(DETAILS)),
  /** For the terrains where the GM has set their own, the dice for an encounter's distance in tens of feet. */
  distances: v.record(IdSchema, DiceSchema),
  navigation: v.boolean(),
  scale: v.picklist(SCALES),
  unit: NameSchema,
  waterAndFeed: v.boolean(),
  calendar: v.nullable(CalendarSchema),
  numbers: OwnNumbersSchema,
  /** Times of day for Encounter Rolls, in place of S25. */
  encounterHours: v.pipe(
    v.array(whole('A time', 0, DAY - 1)),
    v.maxLength(24, 'There can be at most 24 Encounter Rolls a day.'),
  ),
  riverOffers: OffersSchema,
  load: v.boolean(),
  /** Pounds, where a sheet has no figure of its own: what each kind can carry, and what a rider or an animal weighs. */
  capacities: v.object({
    character: PoundsSchema,
    animal: PoundsSchema,
    wagon: PoundsSchema,
    rowboat: PoundsSchema,
    sailboat: PoundsSchema,
    train: PoundsSchema,
  }),
  bodies: v.object({ character: PoundsSchema, animal: PoundsSchema }),
  purse: v.boolean(),
  coin: v.pipe(text(20), v.regex(/\S/, 'Name the coin.')),
  /** For a unit of each supply, and a day's board for a character and for an animal. */
  prices: v.object({
    food: AmountSchema,
    water: AmountSchema,
    feed: AmountSchema,
    character: AmountSchema,
    animal: AmountSchema,
  }),
  exhaustion: v.picklist(['2014', '2024']),
  /** The rules themselves, in a campaign that plays them from data. */
  procedure: v.optional(ProcedureSchema),
  editions: v.optional(EditionsSchema),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

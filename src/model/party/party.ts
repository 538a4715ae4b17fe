import * as v from 'valibot';
import { FoundSchema } from '../journal/meaning';
import { HexSchema } from '../map/hex';
import { type Place, PlaceSchema } from '../map/map';
import { BonusSchema, CountSchema, DAY, DaySchema, IdSchema, LIMITS, PaceSchema, text, whole } from '../values';
import { WeatherSchema } from '../world/tables';
import { NEEDS } from './creature';
import { SiteSchema, TimerSchema } from './site';

export const WAYS = ['land', 'road', 'boat', 'portage', 'rail'] as const;
export type Way = (typeof WAYS)[number];

export const CURRENTS = ['with', 'still', 'against'] as const;
export type Current = (typeof CURRENTS)[number];

export const MoveSchema = v.object({
  terrain: IdSchema,
  way: v.picklist(WAYS),
  /** For boats. "With" also stands for a favourable route. */
  current: v.optional(v.picklist(CURRENTS)),
  /** The hex does not allow boats. */
  closed: v.optional(v.boolean()),
  /** The GM's own time for the move. */
  minutes: v.optional(whole('The minutes', 1, 10 * DAY)),
  /** On a map, the hex entered. */
  to: v.optional(HexSchema),
  /** Only for a party that has lost its way: the hex that it meant to enter, or null without a map. */
  meant: v.optional(v.nullable(HexSchema)),
  /** The hex's printed number. */
  label: v.optional(text(LIMITS.name)),
  /** What helps the party find its way. */
  guide: v.optional(v.picklist(['edge', 'tracks', 'landmark'])),
  dc: v.optional(whole('The DC', 10, 20)),
  /** The skill used in place of Survival. A bonus is that of the character `of`; without one it is Perception. */
  skill: v.optional(v.object({ name: text(LIMITS.name), bonus: v.optional(BonusSchema), of: v.optional(IdSchema) })),
});
export type Move = v.InferOutput<typeof MoveSchema>;

/** A journey that the primary button follows: a path on a map, or without one a list of legs. */
export const RouteSchema = v.object({
  /** The waypoints, and last the goal. */
  stops: v.array(HexSchema),
  path: v.array(HexSchema),
  /** The terrain that an unpainted hex is counted as. */
  unpainted: IdSchema,
  legs: v.array(v.object({ move: MoveSchema, hexes: whole('The hexes', 1, 999) })),
  /** How long the party travels each day. */
  hours: whole('The hours', 8, 16),
  /** The ruleset's pace that the party chooses at each dawn. */
  choice: v.optional(IdSchema),
  /** The group whose hex is its goal, wherever that group goes. */
  towards: v.optional(IdSchema),
});
export type Route = v.InferOutput<typeof RouteSchema>;

/** One thing that a character does with their downtime. */
const ChoreSchema = v.variant('kind', [
  v.object({ kind: v.literal('forage') }),
  v.object({ kind: v.literal('craft'), project: IdSchema }),
  v.object({ kind: v.literal('scout'), skill: v.nullable(v.picklist(['survival', 'perception'])) }),
  v.object({ kind: v.literal('other'), note: text(LIMITS.row) }),
]);
export type Chore = v.InferOutput<typeof ChoreSchema>;

const StaySchema = v.object({
  /** Marching on across a World map is a skip. */
  kind: v.picklist(['camp', 'lodgings', 'skip']),
  from: DaySchema,
  /** It ends on this day's morning. */
  until: CountSchema,
  board: v.boolean(),
  toNextHex: v.boolean(),
  /** What each day's board was charged at. */
  paid: v.optional(CountSchema),
  /** The minute of its first day at which it began, and the minutes of the days that have ended since. */
  began: v.optional(CountSchema),
  passed: v.optional(CountSchema),
  /** The shortages that it has paused for, and that have lasted since. */
  short: v.optional(v.array(v.tuple([IdSchema, v.picklist(NEEDS)]))),
});
export type Stay = v.InferOutput<typeof StaySchema>;

const Units = v.pipe(v.number(), v.finite(), v.minValue(0));

/** Today, as a procedure counts it. */
const TallySchema = v.object({
  spent: Units,
  /** The minutes that those took, where a unit's length goes by the party's rate. */
  took: v.optional(Units),
  travelled: v.boolean(),
  /** The activities that have been finished. */
  did: v.array(IdSchema),
  /** For each daily activity that everyone takes part in: who has, and who has joined up from a group that had not. */
  had: v.optional(v.record(IdSchema, v.record(IdSchema, v.boolean()))),
  /** Those for whom the day's end has been played, in a night that may since have been broken off. */
  ended: v.optional(v.array(IdSchema)),
  choices: v.array(IdSchema),
  /** The last move was the GM's own pick, and may take all of the day. */
  pressing: v.optional(v.boolean()),
});
export type Tally = v.InferOutput<typeof TallySchema>;

/** What a procedure keeps overnight. */
export const KeptSchema = v.object({
  counters: v.optional(v.record(IdSchema, Units)),
  /** The shares that are left of the hex ahead, and of an unfinished activity. */
  hexLeft: v.optional(Units),
  task: v.optional(v.object({ activity: IdSchema, left: Units, at: v.optional(IdSchema) })),
  /** The party will come out in the wrong hex, and this says on which side. */
  straying: v.optional(CountSchema),
  /** It has paid these units for the hex that it meant, and is yet to come out in another. */
  paid: v.optional(Units),
});
export type Kept = v.InferOutput<typeof KeptSchema>;

const MinutesByCreature = v.record(IdSchema, CountSchema);

/** The group that a campaign begins with. It outlasts every join, and whatever names no group is in it. */
export const FIRST_GROUP = 'party';

export const GroupSchema = v.object({
  id: IdSchema,
  order: CountSchema,
  /**
   * It was left behind on `day`, and is not played (C11). For each of its goods, this gives the item that it was taken
   * out of, or else who carried it.
   */
  left: v.optional(v.record(IdSchema, IdSchema)),
  /** The day goes on without waiting for it (C19). */
  waits: v.optional(v.boolean()),
  /** On a day when it is not played, it lives on what it has, instead of being fed by others. */
  selfFed: v.optional(v.boolean()),
  day: DaySchema,
  /** One of the phases that the campaign's ruleset declares. */
  phase: IdSchema,
  /** The time of day at which the party woke. Every other time today counts minutes from then. */
  dawn: whole('The time', 0, DAY - 1),
  awake: CountSchema,
  travelled: CountSchema,
  hexes: CountSchema,
  /** Today's stretches of time, for the day bar. */
  spent: v.array(v.tuple([v.picklist(['travel', 'camp', 'free', 'rest']), CountSchema])),

  tally: v.optional(TallySchema),
  kept: v.optional(KeptSchema),

  weather: v.nullable(WeatherSchema),
  /** A favourable wind. */
  wind: v.boolean(),
  /** Extreme weather doubles the animals' needs too. */
  animalsSuffer: v.boolean(),
  pace: PaceSchema,
  /** The GM's named pace that it keeps, from day to day. */
  gait: v.nullable(IdSchema),
  /** A conveyance was lost today. */
  slowed: v.boolean(),

  /** The animal or vehicle under each creature. An animal seated in a wagon pulls it. Others walk. */
  seats: v.record(IdSchema, IdSchema),
  carried: MinutesByCreature,
  /** The move that brought the party to its hex, and that "Keep going" repeats. */
  here: MoveSchema,
  /** The World hex that the party is part of the way into, in minutes of marching. */
  crossing: v.nullable(
    v.object({ move: MoveSchema, left: CountSchema, total: whole('The minutes', 1, Number.MAX_SAFE_INTEGER) }),
  ),
  /** It is going back out of that hex, and then into this one if it has chosen one. */
  turning: v.nullable(v.object({ move: v.nullable(MoveSchema) })),
  /** Without a map, the land beside the water that the party is on: the last land entered, unless the GM has said. */
  shore: IdSchema,
  /** Vehicles that come along where they cannot go by themselves: a boat on land, a wagon on water. */
  hauled: v.array(IdSchema),
  at: v.nullable(PlaceSchema),
  /** Without a map, the place that the party is at, if the GM has written of it. */
  spot: v.nullable(IdSchema),
  /** The day on which it came here, and whether it had been before. The first release kept neither. */
  arrived: v.nullable(v.object({ day: DaySchema, again: v.boolean() })),
  /** The hex that it came from, which gives its heading. It is the party's own hex when it has come to a stop. */
  cameFrom: v.nullable(HexSchema),
  route: v.nullable(RouteSchema),
  /** How many of the route's hexes lie behind. */
  along: CountSchema,
  /** It has come to the end of its route today, and has not moved since. */
  atGoal: v.optional(v.boolean()),
  /** On a list of legs, how many hexes it has strayed into (F8). */
  strays: CountSchema,
  leader: v.nullable(IdSchema),
  /** While the party is lost and has not been told: the move that the players think they are making. */
  astray: v.nullable(MoveSchema),
  /** The same on a map: the way that the players think they have come, and the fog that is withheld from them. */
  adrift: v.nullable(
    v.object({
      believed: v.array(HexSchema),
      /** The rest of the route that they think they are following. */
      planned: v.array(HexSchema),
      /** Hexes that were unpainted until the party strayed into them. */
      painted: v.array(HexSchema),
      withheld: v.record(v.string(), CountSchema),
      /** For the hexes that have been told of since, the words that their map had before. */
      knew: v.optional(v.record(v.string(), v.array(v.string()))),
      /** What the GM has told them meanwhile: the hex that it is in, and the one where their map has it. */
      heard: v.optional(v.array(v.object({ hex: HexSchema, believed: HexSchema, words: v.array(v.string()) }))),
      /** The hexes that the players think they have come to know, as they were first shown. */
      imagined: v.optional(
        v.record(v.string(), v.object({ terrain: v.optional(IdSchema), links: CountSchema, fog: CountSchema })),
      ),
      /** Why the party might now see that it is lost. */
      doubt: v.optional(v.string()),
    }),
  ),
  /** The hexes that were put right when the party was last told that it was lost. Every table code carries them. */
  corrected: v.nullable(v.object({ map: IdSchema, hexes: v.array(HexSchema) })),
  /** What it has come across while secretly lost, which the players hear of when they are told. */
  untold: v.array(
    v.object({
      text: v.string(),
      place: v.optional(v.string()),
      topic: v.optional(v.literal('find')),
      meaning: v.optional(FoundSchema),
    }),
  ),
  /** Whether the GM keeps getting lost a secret. */
  secretly: v.boolean(),
  chores: v.record(IdSchema, v.array(ChoreSchema)),

  /** The last day whose food and water are paid for as board. */
  board: v.nullable(DaySchema),
  /** Those whom it was bought for. */
  boarders: v.array(IdSchema),
  /** Days that pass under one press. It is kept while something interrupts them. */
  stay: v.nullable(StaySchema),
  site: v.nullish(SiteSchema),
  /** Its timers and lights. */
  timers: v.optional(v.array(TimerSchema)),
  camped: v.boolean(),
  sheltered: v.boolean(),
  preparations: v.array(IdSchema),
  fortified: v.boolean(),
  watch: v.array(IdSchema),
  restLeft: CountSchema,

  /** Characters act in parallel: each is free from the start of the stop, or from the end of their last activity. */
  stoppedAt: CountSchema,
  busyUntil: MinutesByCreature,
  lastBreak: MinutesByCreature,
  /** Activities of this stop that have had their Encounter Roll. */
  blocks: v.array(v.string()),
  /** The rolls that fell due together, made or not. */
  grid: v.array(IdSchema),
});
export type Group = v.InferOutput<typeof GroupSchema>;

export function clock(group: Group): number {
  return group.dawn + group.awake;
}

/** Where the players believe that a group is. */
export function believedPlace({ at, adrift }: Group): Place | null {
  return at && { map: at.map, hex: adrift?.believed.at(-1) ?? at.hex };
}

const NO_TALLY: Tally = { spent: 0, travelled: false, did: [], choices: [] };

export function tallyOf({ tally, route }: Pick<Group, 'tally'> & Partial<Pick<Group, 'route'>>): Tally {
  return tally ?? (route?.choice ? { ...NO_TALLY, choices: [route.choice] } : NO_TALLY);
}

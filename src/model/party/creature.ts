import * as v from 'valibot';
import {
  AmountSchema,
  BalanceSchema,
  BonusSchema,
  CountSchema,
  DaySchema,
  IdSchema,
  LIMITS,
  NameSchema,
  PaceSchema,
  PoundsSchema,
  text,
  whole,
} from '../values';

/** What a creature needs each day. An animal's food is feed. */
export const NEEDS = ['food', 'water'] as const;
export type Need = (typeof NEEDS)[number];

const MealSchema = v.object({
  day: DaySchema,
  short: AmountSchema,
  /** What was taken from which item, so that finding water or grazing can give it back. */
  took: v.array(v.tuple([IdSchema, AmountSchema])),
  /** Found or given, so nothing more is owed today, whatever the need becomes (C4). */
  covered: v.boolean(),
  /** The party pays for it, and the creature's own pack is spared. */
  byParty: v.optional(v.boolean()),
});
export type Meal = v.InferOutput<typeof MealSchema>;

export const ProjectSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  magic: v.boolean(),
  daysLeft: AmountSchema,
});
export type Project = v.InferOutput<typeof ProjectSchema>;

export const BONUSES = ['save', 'survival', 'perception'] as const;
export type Bonus = (typeof BONUSES)[number];

export const NamedBonusSchema = v.object({ name: NameSchema, bonus: BonusSchema, save: v.boolean() });
export type NamedBonus = v.InferOutput<typeof NamedBonusSchema>;

/** The ids of a sheet's own numbers start with this, and those of a ruleset's tracks do not. */
export const OWN_NUMBER = 'own-';

export function isOwnNumber(track: string): boolean {
  return track.startsWith(OWN_NUMBER);
}

/** A track that one sheet has added, such as hit points. It is at its best when full. */
export const OwnNumberSchema = v.object({
  id: v.pipe(IdSchema, v.startsWith(OWN_NUMBER)),
  name: NameSchema,
  maximum: whole('A maximum', 1, LIMITS.ownNumber),
  /** What a Long Rest gives back. */
  restores: v.union([v.literal('all'), whole('What a rest gives back', 0, LIMITS.ownNumber)]),
});
export type OwnNumber = v.InferOutput<typeof OwnNumberSchema>;

const TracksSchema = v.pipe(
  v.record(IdSchema, whole('A condition', 0, LIMITS.ownNumber)),
  v.check(
    (tracks) => Object.entries(tracks).every(([id, value]) => value <= LIMITS.track || isOwnNumber(id)),
    `A condition must be a whole number from 0 to ${LIMITS.track}.`,
  ),
);

export const FigureSchema = whole('A number', -LIMITS.ownNumber, LIMITS.ownNumber);

const TOO_MANY = `A sheet can hold ${LIMITS.own} of these.`;

export const CreatureSchema = v.object({
  id: IdSchema,
  order: CountSchema,
  group: v.optional(IdSchema),
  kind: v.picklist(['character', 'animal']),
  name: NameSchema,
  level: whole('Level', 1, 30),
  save: BonusSchema,
  survival: BonusSchema,
  perception: BonusSchema,
  /** The bonuses that are 0 only because nobody has entered them. */
  blank: v.array(v.picklist(BONUSES)),
  bonuses: v.optional(v.pipe(v.array(NamedBonusSchema), v.maxLength(LIMITS.own, TOO_MANY))),
  numbers: v.optional(v.pipe(v.array(OwnNumberSchema), v.maxLength(LIMITS.own, TOO_MANY))),
  /** The numbers that the campaign's procedure reads, by id. */
  figures: v.optional(v.record(IdSchema, FigureSchema)),
  /** By the id of each track, its ruleset's or its own. A track at 0 is left out. */
  tracks: TracksSchema,
  /** For the tracks whose maximum is the creature's own. */
  maxima: v.record(IdSchema, whole('A maximum', 1, LIMITS.track)),
  /** The events that took a track past its maximum, and are yet to be answered for. */
  over: v.optional(v.array(IdSchema)),
  /** The players read and write these. */
  notes: text(LIMITS.notes),
  gmNotes: v.optional(text(LIMITS.notes)),
  status: v.picklist(['present', 'away', 'lost']),
  /** Whether it lives on supplies, is fed by others, or needs none. */
  keep: v.picklist(['supplies', 'fed', 'none']),
  /** Daily needs, in pounds and gallons. */
  food: AmountSchema,
  water: AmountSchema,
  trained: v.boolean(),
  /** The kind of animal that it was added as. */
  breed: v.optional(NameSchema),
  /** The character whose mount or follower this is. */
  owner: v.nullable(IdSchema),
  ate: v.nullable(MealSchema),
  drank: v.nullable(MealSchema),
  daysHungry: whole('Days short of food', 0, LIMITS.day),
  daysThirsty: whole('Days short of water', 0, LIMITS.day),
  projects: v.array(ProjectSchema),
  /** Pounds that it can carry, and that it weighs. Null is the campaign's usual figure. */
  capacity: v.nullable(PoundsSchema),
  body: v.nullable(PoundsSchema),
});
export type Creature = v.InferOutput<typeof CreatureSchema>;

export const SUPPLIES = ['food', 'water', 'feed'] as const;
export type Supply = (typeof SUPPLIES)[number];

/** The owner of the first group's stores. Another group's are owned by its id: see `storesOf`. */
export const STORES = 'stores';

export const ItemSchema = v.object({
  id: IdSchema,
  order: CountSchema,
  /** A creature, a vehicle or a group's stores. */
  owner: IdSchema,
  name: NameSchema,
  kind: v.picklist([...SUPPLIES, 'gear']),
  /** For supplies, one unit is one pound or one gallon. Only a purse goes below zero. */
  amount: BalanceSchema,
  /** Never less than the amount. */
  full: AmountSchema,
  unit: text(20),
  consumable: v.boolean(),
  /** It has had its one Supply Check since it was last filled. */
  checked: v.boolean(),
  foraged: v.boolean(),
  /** For gear, the pounds that one weighs. */
  weight: AmountSchema,
  /** What one would sell for (C18). */
  value: v.optional(AmountSchema),
});
export type Item = v.InferOutput<typeof ItemSchema>;

export function isPurse({ id }: Pick<Item, 'id'>): boolean {
  return id.endsWith('.purse');
}

export const VEHICLE_KINDS = ['wagon', 'rowboat', 'sailboat', 'train'] as const;
export type VehicleKind = (typeof VEHICLE_KINDS)[number];

export const VehicleSchema = v.object({
  id: IdSchema,
  order: CountSchema,
  group: v.optional(IdSchema),
  name: NameSchema,
  kind: v.picklist(VEHICLE_KINDS),
  /** Only a train's pace is the GM's to set. */
  pace: PaceSchema,
  lost: v.boolean(),
  capacity: v.nullable(PoundsSchema),
});
export type Vehicle = v.InferOutput<typeof VehicleSchema>;

export function isCharacter(creature: Creature): boolean {
  return creature.kind === 'character';
}

export function isBlank(creature: Creature | undefined, bonus: Bonus): boolean {
  return creature?.kind === 'character' && creature[bonus] === 0 && creature.blank.includes(bonus);
}

export function isAnimal(creature: Creature): boolean {
  return creature.kind === 'animal';
}

export function isBoat(vehicle: Vehicle | undefined): boolean {
  return vehicle?.kind === 'rowboat' || vehicle?.kind === 'sailboat';
}

export function trackOn({ tracks }: Creature, track: string): number {
  return tracks[track] ?? 0;
}

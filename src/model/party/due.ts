import * as v from 'valibot';
import { KnownToSchema } from '../knownTo';
import { HexSchema } from '../map/hex';
import { DETAILS } from '../settings';
import { CountSchema, EdgeSchema, IdSchema, LIMITS, NameSchema, text, whole } from '../values';
import { BONUSES } from './creature';
import { MoveSchema } from './party';

export const DcSchema = whole('The DC', 1, 100);

/** A bonus on the sheet, or any other check or save, which has a name of its own. */
export const SkillSchema = v.picklist([...BONUSES, 'otherCheck', 'otherSave']);
export type Skill = v.InferOutput<typeof SkillSchema>;

const owed = {
  /** Its event key. */
  id: IdSchema,
  order: CountSchema,
  /** Minutes since the party woke. */
  at: CountSchema,
  /** The GM's overrides. */
  dc: v.optional(DcSchema),
  edge: v.optional(EdgeSchema),
  /** The GM has called for it, so it comes before whatever else is waiting. */
  called: v.optional(v.boolean()),
};
const personal = { ...owed, creature: IdSchema };

/** A roll or a decision that the day is waiting for. It is stored, so a killed app reopens on it. */
export const DueSchema = v.variant('kind', [
  v.object({ ...personal, kind: v.literal('march'), hour: CountSchema }),
  v.object({ ...personal, kind: v.literal('recovery'), source: v.picklist(['carried', 'break', 'shortRest']) }),
  v.object({ ...personal, kind: v.literal('late'), hour: CountSchema }),
  v.object({ ...personal, kind: v.literal('overflow') }),
  v.object({ ...personal, kind: v.literal('supplyCheck'), item: IdSchema, asked: v.boolean() }),
  v.object({ ...personal, kind: v.literal('forage'), need: v.picklist(['food', 'water']) }),
  v.object({
    ...owed,
    kind: v.literal('encounterRoll'),
    during: v.string(),
    minutes: CountSchema,
    night: v.boolean(),
    /** The minutes start at `at`, and the encounter comes in any of them. Otherwise it comes at `at`. */
    lingers: v.optional(v.boolean()),
    /** It is one of the GM's set hours, at which the party was on the move or was not. */
    set: v.optional(v.picklist(['moving', 'stopped'])),
  }),
  v.object({
    ...owed,
    kind: v.literal('encounter'),
    night: v.boolean(),
    /** The hour of the rest in which it comes. */
    hour: v.nullable(CountSchema),
    table: v.nullable(IdSchema),
    draws: CountSchema,
    /** What it broke in on, and the minutes that it has taken since. */
    during: v.optional(v.string()),
    lasted: v.optional(CountSchema),
    text: text(LIMITS.notes),
    why: v.string(),
    /** What the players will read of it, and whether they do when it is given an ending. */
    shown: v.optional(text(LIMITS.notes)),
    knownTo: v.optional(KnownToSchema),
    /** The terrain that sets its distance. */
    ground: v.optional(IdSchema),
    details: v.optional(v.record(v.picklist(DETAILS), text(LIMITS.notes))),
    /** The keys of the rolls that were called for during it. */
    rolls: v.optional(v.array(IdSchema)),
  }),
  v.object({ ...personal, kind: v.literal('overtime'), hour: CountSchema }),
  v.object({
    ...personal,
    kind: v.literal('check'),
    skill: SkillSchema,
    name: v.optional(NameSchema),
    /** The hidden location that it is for, by its place among the hex's features. */
    sought: v.optional(CountSchema),
    scouting: v.boolean(),
  }),
  /** A search has turned up hidden locations, or a scout has seen into this hex, and the players are yet to hear. */
  v.object({ ...owed, kind: v.literal('found') }),
  v.object({ ...owed, kind: v.literal('countdown'), countdowns: v.array(IdSchema) }),
  /** The weather has turned extreme since the animals were fed (S28). */
  v.object({ ...owed, kind: v.literal('animals') }),
  v.object({ ...owed, kind: v.literal('scouted'), hex: HexSchema }),
  v.object({ ...owed, kind: v.literal('navigate'), move: MoveSchema }),
  /** The hex is unpainted, and `move` has a guess. */
  v.object({ ...owed, kind: v.literal('terrain'), move: MoveSchema }),
  /** `move` is what the party meant to do. */
  v.object({ ...owed, kind: v.literal('lost'), move: MoveSchema, instead: MoveSchema }),
  /** These vehicles cannot make the move by themselves. */
  v.object({ ...owed, kind: v.literal('moor'), move: MoveSchema, vehicles: v.array(IdSchema) }),
  /** The open time that began at `from` runs out. */
  v.object({ ...owed, kind: v.literal('bedtime'), from: CountSchema }),
  /** An encounter has ended in open time or in the rest, and the party is yet to say whether it stays. */
  v.object({ ...owed, kind: v.literal('interrupted'), knownTo: v.optional(KnownToSchema) }),
  v.object({ ...owed, kind: v.literal('wake'), full: v.boolean() }),
]);
export type Due = v.InferOutput<typeof DueSchema>;
export type DueKind = Due['kind'];
export type DueOf<K extends DueKind> = Extract<Due, { kind: K }>;

export function creatureOf(due: Due): string | null {
  return 'creature' in due ? due.creature : null;
}

// What is still to be done of a procedure's rules is plain data, so that it can wait in a due for a roll or an encounter.
import * as v from 'valibot';
import type { RuleId } from '../../../model/journal/line';
import { dueSchema } from '../../../model/party/due';
import { MoveSchema } from '../../../model/party/party';
import {
  activityCite,
  type Clause,
  type Effect,
  type Procedure,
  type Trigger,
} from '../../../model/procedure/procedure';
import { CountSchema, EdgeSchema, IdSchema } from '../../../model/values';

const MomentSchema = v.object({
  /** Tells this firing from the day's others, in the same way on every phone. */
  event: IdSchema,
  /** The character whom it is for. Without one, it is the party's. */
  who: v.optional(IdSchema),
  /** The key of that character's part in it. */
  key: v.optional(IdSchema),
  /** Their part is yet to begin. */
  each: v.optional(v.boolean()),
  /** The move that is being made. */
  move: v.optional(MoveSchema),
  travel: v.optional(v.boolean()),
  unit: v.optional(CountSchema),
  hands: v.optional(CountSchema),
  face: v.optional(v.number()),
  margin: v.optional(v.number()),
  /** In a group that is not played, nothing is rolled or met. Those who were left have had a day of rest besides. */
  night: v.optional(v.picklist(['out', 'indoors', 'unplayed', 'left'])),
  /** The characters whom it concerns, if not all of the group's. */
  only: v.optional(v.array(IdSchema)),
  /** The party has had this moment, so these have only their own part in it. */
  late: v.optional(v.boolean()),
  /** Those who take part in an activity. The party's figures are still everyone's. */
  doers: v.optional(v.array(IdSchema)),
});
/** What a rule knows besides the campaign. */
export type Moment = v.InferOutput<typeof MomentSchema>;

const AddressSchema = v.object({
  /** A rule's id, or an activity's. */
  of: IdSchema,
  activity: v.optional(v.boolean()),
  /** The places of the effects and cases that lead to a clause within it. */
  path: v.array(CountSchema),
});
export type Address = v.InferOutput<typeof AddressSchema>;

export const FIRING = { clause: AddressSchema, moment: MomentSchema };
export interface Firing {
  clause: Address;
  moment: Moment;
}

const SpendSchema = v.object({
  do: v.literal('spend'),
  /** A player follows the GM's travel, with no hexes. */
  on: v.picklist(['hex', 'wayBack', 'following', 'activity']),
  activity: v.optional(IdSchema),
  moment: MomentSchema,
  /** In units: the whole price, what is left of it, and the day's count at which to begin and to stop. */
  cost: v.number(),
  left: v.number(),
  from: v.number(),
  until: v.number(),
  /** The unit's start has had its rules. */
  begun: v.optional(v.boolean()),
});
export type Spend = v.InferOutput<typeof SpendSchema>;

export const TaskSchema = v.variant('do', [
  v.object({ do: v.picklist(['clause', 'roll']), ...FIRING }),
  v.object({ do: v.literal('effect'), ...FIRING, index: CountSchema }),
  v.object({ do: v.literal('march'), move: MoveSchema, overruled: v.boolean() }),
  v.object({ do: v.literal('closeMeals'), moment: MomentSchema }),
  SpendSchema,
]);
export type Task = v.InferOutput<typeof TaskSchema>;

export const AGENDA = { name: 'agenda', schema: dueSchema('agenda', { tasks: v.array(TaskSchema) }) } as const;

const ROLL = {
  ...FIRING,
  dice: CountSchema,
  sides: CountSchema,
  plus: v.nullable(v.number()),
  vs: v.nullable(v.number()),
  lean: EdgeSchema,
  under: v.boolean(),
  low: v.optional(v.boolean()),
};
export const OPEN_ROLL = { name: 'ruleRoll', schema: dueSchema('ruleRoll', ROLL) } as const;
export const SECRET_ROLL = { name: 'secretRoll', schema: dueSchema('secretRoll', ROLL) } as const;
export type RollDue = v.InferOutput<typeof OPEN_ROLL.schema | typeof SECRET_ROLL.schema>;

export function isUnplayed({ night }: Moment): boolean {
  return night === 'unplayed' || night === 'left';
}

export interface Found {
  clause: Clause;
  name: string;
  cite: RuleId;
}

/** Null if the procedure has been replaced since, as a scan can do on a player's phone. */
export function clauseAt(procedure: Procedure, { of, activity, path }: Address): Found | null {
  const owner = (activity ? procedure.activities : procedure.rules).find(({ id }) => id === of);
  let part: Pick<Clause, 'effects'> | Effect | undefined = owner;
  for (const at of path) part = (Object(part).cases ?? Object(part).effects)?.[at];
  if (!owner || !part || !('effects' in part)) return null;
  return { clause: part, name: owner.name, cite: activity ? activityCite(procedure, of) : (of as RuleId) };
}

/** The rules that fire at a trigger, in order. */
export function firing({ rules }: Procedure, trigger: Trigger, moment: Omit<Moment, 'event'>, nth = 0): Task[] {
  return rules
    .filter(({ on, off }) => on === trigger && !off)
    .map(({ id }) => ({ do: 'clause', clause: { of: id, path: [] }, moment: { ...moment, event: trigger + nth } }));
}

/** What an activity does, the `nth` time today that it is finished. */
export function activityTask(of: string, moment: Omit<Moment, 'event'>, nth = 0): Task {
  return { do: 'clause', clause: { of, activity: true, path: [] }, moment: { ...moment, event: `done${nth}` } };
}

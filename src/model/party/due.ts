import * as v from 'valibot';
import { CountSchema, EdgeSchema, IdSchema, whole } from '../values';
import { BONUSES } from './creature';

export const DcSchema = whole('The DC', 1, 100);

/** A bonus on the sheet, or any other check or save, which has a name of its own. */
export const SkillSchema = v.picklist([...BONUSES, 'otherCheck', 'otherSave']);
export type Skill = v.InferOutput<typeof SkillSchema>;

const COMMON = {
  /** Its event key. */
  id: IdSchema,
  order: CountSchema,
  /** Minutes since the party woke. */
  at: CountSchema,
  kind: IdSchema,
  group: v.optional(IdSchema),
  /** Without one, it is the whole group's. */
  creature: v.optional(IdSchema),
  /** The GM's overrides. */
  dc: v.optional(DcSchema),
  edge: v.optional(EdgeSchema),
  /** The GM has called for it, so it comes before whatever else is waiting. */
  called: v.optional(v.boolean()),
};
const CommonSchema = v.object(COMMON);

/** A roll or a decision that the day is waiting for. It is stored, so a killed app reopens on it. */
export type Due = v.InferOutput<typeof CommonSchema>;

type Fields<Kind extends string, Own> = Omit<typeof COMMON, 'kind' | keyof Own> &
  Own & { kind: v.LiteralSchema<Kind, undefined> };

/** The schema of one kind: what every due has, and its own fields. */
export function dueSchema<const Kind extends string, Own extends v.ObjectEntries>(
  kind: Kind,
  own: Own,
): v.ObjectSchema<Fields<Kind, Own>, undefined> {
  return v.object({ ...COMMON, ...own, kind: v.literal(kind) } as Fields<Kind, Own>);
}

/** How one kind of due is stored. The rules declare the kinds. */
export interface DueShape<D extends Due = Due> {
  name: D['kind'];
  schema: v.GenericSchema<unknown, D>;
}

const schemas = new Map<string, DueShape['schema']>();
/** Until every ruleset has loaded, a kind that is not known may be another ruleset's, and is no damage. */
let otherKinds: DueShape['schema'] = CommonSchema;

/** From now on, every check of a stored or a new due holds these kinds to their own schemas. */
export function declareDues(kinds: readonly DueShape[], noMoreToCome: boolean): void {
  for (const { name, schema } of kinds) schemas.set(name, schema);
  if (noMoreToCome) otherKinds = v.never('A roll or decision is of an unknown kind.');
}

export const DueSchema = v.lazy((due) => schemas.get(Object(due).kind) ?? otherKinds);

export function creatureOf(due: Due): string | null {
  return due.creature ?? null;
}

import * as v from 'valibot';
import { CELL_SCHEMAS, RECORD_SCHEMAS, SINGLE_SCHEMAS } from '../campaign';
import { LineSchema } from '../journal/line';
import { CountSchema, faultIn, IdSchema } from '../values';
import type { Change, Entry, Fact } from './facts';
import type { Write } from './writes';

type Schemas = Record<string, v.GenericSchema | undefined>;
type Fields = Record<string, unknown>;

const MISFILED = 'A record is filed under another id.';

export const EntrySchema = v.object({
  n: CountSchema,
  parent: CountSchema,
  format: CountSchema,
  label: v.string(),
  facts: v.array(v.looseObject({ type: v.string() })),
});

function own(schemas: object, name: string): v.GenericSchema | undefined {
  return Object.hasOwn(schemas, name) ? (schemas as Schemas)[name] : undefined;
}

export function firstFault<T>(all: Iterable<T>, faultInOne: (one: T) => string | null): string | null {
  for (const one of all) {
    const fault = faultInOne(one);
    if (fault) return fault;
  }
  return null;
}

function faultInFields(set: unknown, schemaOf: (field: string) => v.GenericSchema | undefined): string | null {
  if (typeof set !== 'object' || set === null) return 'A change has no fields.';
  return firstFault(Object.entries(set), ([field, value]) => {
    const schema = schemaOf(field);
    return schema ? faultIn(v.object({ [field]: schema }), { [field]: value }) : `There is no field "${field}".`;
  });
}

/** What is wrong with a write, or null. */
export function faultInWrite(write: Write): string | null {
  if (typeof write.in !== 'string') return 'A change does not say what it changes.';
  const family = write.type === 'set' ? SINGLE_SCHEMAS : write.type === 'mark' ? CELL_SCHEMAS : RECORD_SCHEMAS;
  const schema = own(family, write.in);
  if (!schema) return `There is no "${write.in}" in a campaign.`;
  if (write.type !== 'set' && !v.is(IdSchema, write.id)) return 'An id is malformed.';
  if (write.type === 'patch' && (write.set?.id ?? write.id) !== write.id) return MISFILED;
  switch (write.type) {
    case 'put':
      return faultIn(schema, write.value) ?? (write.value.id === write.id ? null : MISFILED);
    case 'set':
    case 'patch':
      return faultInFields(write.set, (field) => own((schema as { entries?: object }).entries ?? {}, field));
    case 'mark':
      return faultInFields(write.set, (cell) => (cell in Object.prototype ? undefined : v.nullable(schema)));
    case 'drop':
      return null;
    default:
      return 'A change is of an unknown kind.';
  }
}

function faultInSide({ in: part, id }: Change, value: unknown): string | null {
  const single = own(SINGLE_SCHEMAS, part);
  if (single) return faultIn(v.nullable(single), value);
  const type = own(CELL_SCHEMAS, part) ? 'mark' : value === null ? 'drop' : 'put';
  return faultInWrite({ type, in: part, id, set: value, value } as Write);
}

/** What is wrong with a stored fact, or null. Undo, Redo and a restore trust nothing in it. */
export function faultInFact(fact: Fact): string | null {
  if (fact.type === 'line') return faultIn(LineSchema, fact.line);
  if (fact.type !== 'change') return 'A fact is of an unknown kind.';
  return faultInSide(fact, fact.before) ?? faultInSide(fact, fact.after);
}

/** The same for a fact about to be saved. Only what it makes new is looked at, since every tap comes this way. */
export function faultInNewFact(fact: Fact): string | null {
  if (fact.type === 'line') return faultInFact(fact);
  const [before, after] = [fact.before, fact.after] as (Fields | null)[];
  const schema = own(SINGLE_SCHEMAS, fact.in) ?? own(RECORD_SCHEMAS, fact.in);
  const { entries } = (schema ?? {}) as { entries?: object };
  if (!before || !after || !entries) return faultInSide(fact, after);
  if (before.id !== after.id && fact.id !== '') return MISFILED;
  const changed = Object.keys({ ...before, ...after }).filter((field) => before[field] !== after[field]);
  return faultInFields(Object.fromEntries(changed.map((field) => [field, after[field]])), (field) =>
    own(entries, field),
  );
}

export function faultInEntry(entry: unknown): string | null {
  return faultIn(EntrySchema, entry) ?? firstFault((entry as Entry).facts, faultInFact);
}

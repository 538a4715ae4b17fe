import * as v from 'valibot';
import { CELL_SCHEMAS, RECORD_SCHEMAS, SINGLE_SCHEMAS } from './campaign';
import type { Entry, Fact } from './facts';
import { LineSchema } from './journal';
import { CountSchema, faultIn, IdSchema } from './values';

type Schemas = Record<string, v.GenericSchema | undefined>;

const MISFILED = 'A record is filed under another id.';

const EntrySchema = v.object({
  n: CountSchema,
  parent: CountSchema,
  format: CountSchema,
  label: v.string(),
  facts: v.array(v.looseObject({ type: v.string() })),
});

function own(schemas: object, name: string): v.GenericSchema | undefined {
  return Object.hasOwn(schemas, name) ? (schemas as Schemas)[name] : undefined;
}

function faultInFields(set: unknown, schemaOf: (field: string) => v.GenericSchema | undefined): string | null {
  if (typeof set !== 'object' || set === null) return 'A change has no fields.';
  for (const [field, value] of Object.entries(set)) {
    const schema = schemaOf(field);
    const fault = schema ? faultIn(schema, value) : `There is no field "${field}".`;
    if (fault) return fault;
  }
  return null;
}

/** What is wrong with a fact, or null. Edits pass this before they are saved, and backups before they are restored. */
export function faultInFact(fact: Fact): string | null {
  if (fact.type === 'line') return faultIn(LineSchema, fact.line);
  if (typeof fact.in !== 'string') return 'A change does not say what it changes.';
  const family = fact.type === 'set' ? SINGLE_SCHEMAS : fact.type === 'mark' ? CELL_SCHEMAS : RECORD_SCHEMAS;
  const schema = own(family, fact.in);
  if (!schema) return `There is no "${fact.in}" in a campaign.`;
  if (fact.type !== 'set' && !v.is(IdSchema, fact.id)) return 'An id is malformed.';
  if (fact.type === 'patch' && (fact.set?.id ?? fact.id) !== fact.id) return MISFILED;
  switch (fact.type) {
    case 'put':
      return faultIn(schema, fact.value) ?? (fact.value.id === fact.id ? null : MISFILED);
    case 'set':
    case 'patch':
      return faultInFields(fact.set, (field) => own((schema as { entries?: object }).entries ?? {}, field));
    case 'mark':
      return faultInFields(fact.set, (cell) => (cell in Object.prototype ? undefined : v.nullable(schema)));
    case 'drop':
      return null;
    default:
      return 'A fact is of an unknown kind.';
  }
}

export function faultInFacts(facts: readonly Fact[]): string | null {
  for (const fact of facts) {
    const fault = faultInFact(fact);
    if (fault) return fault;
  }
  return null;
}

export function faultInEntry(entry: unknown): string | null {
  return faultIn(EntrySchema, entry) ?? faultInFacts((entry as Entry).facts);
}

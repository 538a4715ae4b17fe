// Finds the text fields by walking the schemas, and plants a word of its own in each.
import * as v from 'valibot';
import { CELL_SCHEMAS, RECORD_SCHEMAS, SINGLE_SCHEMAS } from '../../src/model/campaign';
import { LineSchema } from '../../src/model/journal/line';
import { MeaningSchema } from '../../src/model/journal/meaning';
import { MoveSchema } from '../../src/model/party/party';
import { ProcedureSchema } from '../../src/model/procedure/schema';
import { same } from '../../src/model/values';
import type { Draft } from '../../src/rules/engine/draft';
import { EVERY_DUE_KIND } from '../support/table';

/** Ids and dice are strings too, but take no words. */
const isText = (schema) => schema.type === 'string' && v.is(schema, 'two words');
/** A move is stored in many places, and its fields have one name in all of them. */
const named = (schema, path: string) => (schema === MoveSchema ? 'move' : path);

function fieldsIn(schema, within: string): string[] {
  const path = named(schema, within);
  if (isText(schema)) return [path];
  if (schema.entries) return Object.entries(schema.entries).flatMap(([name, one]) => fieldsIn(one, `${path}.${name}`));
  const inner = [schema.wrapped, schema.item, schema.value, schema.items, schema.options].flat();
  return inner.flatMap((one) => (one?.kind === 'schema' ? fieldsIn(one, path) : []));
}

/** `player` is filled only on a player's phone. */
const { player: _player, ...SINGLES } = SINGLE_SCHEMAS;
const RECORDS = RECORD_SCHEMAS;
const dues = v.union(EVERY_DUE_KIND.map(({ schema }) => schema));
const STORED = { ...SINGLES, ...RECORDS, dues, ...CELL_SCHEMAS, line: LineSchema, gmLine: LineSchema };

export const TEXT_FIELDS = [...new Set(Object.entries(STORED).flatMap(([part, schema]) => fieldsIn(schema, part)))];

export const wordFor = (field: string) => `Zq${TEXT_FIELDS.indexOf(field)}q`;

/** The fields whose words are in a text, however it has changed their case. */
export function fieldsFoundIn(text: string): string[] {
  return [...new Set([...text.matchAll(/zq(\d+)q/gi)].map(([, index]) => TEXT_FIELDS[Number(index)]))];
}

/** Whether the players may read a field of this record, which is then left alone. */
export type MayRead = (field: string, record) => boolean;

function planted(schema, value, within: string, mayRead: MayRead, record = value) {
  const path = named(schema, within);
  const inside = (inner, part) => planted(inner, part, path, mayRead, record);
  if (schema.wrapped) return inside(schema.wrapped, value);
  if (isText(schema)) {
    if (mayRead(path, record) || value?.includes(wordFor(path))) return value;
    // It is a sentence of its own, so that it is no part of what a table's row says was met.
    const marked = `${value || 'Something'}. ${wordFor(path)}`;
    return v.is(schema, marked) ? marked : wordFor(path);
  }
  if (value === undefined && schema.item && isText(schema.item) && !mayRead(path, record)) return [wordFor(path)];
  // A procedure is checked as a whole. tests/rules/procedure holds what the players get of it.
  if (value === null || typeof value !== 'object' || schema === ProcedureSchema) return value;
  if (schema.options)
    return inside(
      schema.options.find((one) => v.is(one, value)),
      value,
    );
  if (Array.isArray(value)) return value.map((one, at) => inside(schema.item ?? schema.items[at], one));
  const entries = schema.entries
    ? Object.entries(schema.entries).map(([name, one]) => [
        name,
        planted(one, value[name], `${path}.${name}`, mayRead, value),
      ])
    : Object.entries(value).map(([name, one]) => [name, inside(schema.value, one)]);
  return Object.fromEntries(entries.filter(([, one]) => one !== undefined));
}

let meanings = 0;

/** Play gives few of the GM's lines a meaning, so they are given every kind in turn. */
function someMeaning() {
  const schema = MeaningSchema.options[meanings++ % MeaningSchema.options.length];
  return planted(
    schema,
    { kind: schema.entries.kind.literal, key: 'some', owner: 'some', amount: 1 },
    'gmLine.meaning',
    () => false,
  );
}

const done = new WeakSet<object>();

/** Plants the words all through a campaign, and in the lines that this action has written. */
export function plant(draft: Draft, mayRead: MayRead): void {
  const changed = (part: string, value, change: (to) => object): void => {
    if (typeof value !== 'object' || done.has(value)) return;
    const to = planted(STORED[part], value, part, mayRead);
    if (same(to, value)) done.add(value);
    else draft.change({ in: part, ...change(to) });
  };
  const campaign = draft.scene;
  for (const part of Object.keys(SINGLES)) changed(part, campaign[part], (set) => ({ type: 'set', set }));
  for (const part of Object.keys(RECORDS))
    for (const [id, record] of Object.entries(campaign[part]))
      changed(part, record, (value) => ({ type: 'put', id, value }));
  for (const part of Object.keys(CELL_SCHEMAS).filter((book) => fieldsIn(STORED[book], book).length > 0))
    for (const [id, page] of Object.entries(campaign[part]))
      for (const [at, cell] of Object.entries(page))
        changed(part, cell, (to) => ({ type: 'mark', id, set: { [at]: to } }));
  draft.lines.forEach((line, at) => {
    draft.lines[at] =
      line.knownTo === 'gm'
        ? planted(LineSchema, { meaning: someMeaning(), ...line }, 'gmLine', mayRead)
        : planted(LineSchema, line, 'line', mayRead);
  });
}

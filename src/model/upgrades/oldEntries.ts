import * as v from 'valibot';
import { blankCampaign } from '../campaign';
import { isOwnNote } from '../journal/line';
import { difference } from '../log/difference';
import { EntrySchema, faultInEntry } from '../log/entrySchema';
import { type Entry, type Fact, FORMAT, linesOf } from '../log/facts';
import { faultIn, IdSchema, mapValues } from '../values';
import { each, partOf, recordToFormat2 } from './format2';
import { campaignToFormat3, lineToFormat3 } from './format3';
import type { Old, OldCampaign } from './old';

// Entries of formats 1 and 2 hold patches, which mean something only on a campaign of their own format. So one is
// upgraded by playing it on such a campaign, and taking the difference between the upgrades of before and after.

/** An entry as it may be stored. Only an old one has `undo`, the patches that take it back. */
export interface StoredEntry extends Entry {
  undo?: unknown;
}

export const SINGLES = ['about', 'settings', 'seat'];
export const BOOKS = ['ledger', 'blazes', 'land', 'links', 'keys', 'fog', 'visits', 'history'];
const COLLECTIONS = [
  ...['parties', 'creatures', 'items', 'vehicles', 'leftBehind', 'spots', 'countdowns', 'dues', 'terrains'],
  ...['weatherTables', 'encounterTables', 'preparations', 'changes', 'phones', 'maps'],
];

/** Format 2 undid the setting of these optional fields with a null, which none of them may hold. */
const NULL_MEANS_ABSENT: Record<string, string[] | undefined> = {
  terrains: ['offers'],
  phones: ['daysAhead'],
  changes: ['key', 'events', 'newer'],
};

const Fields = v.pipe(
  v.custom<Old>((set) => typeof set === 'object' && set !== null, 'A change has no fields.'),
  v.check((set) => !Object.keys(set).some((field) => field in Object.prototype), 'A field is misnamed.'),
);
const part = (names: string[]): v.GenericSchema<string> =>
  v.picklist(names, ({ received }) => `There is no ${received} in a campaign.`);
const PatchesSchema = v.array(
  v.variant(
    'type',
    [
      v.object({ type: v.literal('set'), in: part(SINGLES), set: Fields }),
      v.object({ type: v.literal('put'), in: part(COLLECTIONS), id: IdSchema, value: Fields }),
      v.object({ type: v.literal('patch'), in: part(COLLECTIONS), id: IdSchema, set: Fields }),
      v.object({ type: v.literal('drop'), in: part(COLLECTIONS), id: IdSchema }),
      v.object({ type: v.literal('mark'), in: part(BOOKS), id: IdSchema, set: Fields }),
      v.object({ type: v.literal('line'), line: Fields }),
    ],
    'A fact is of an unknown kind.',
  ),
  'An entry does not say what it overwrote.',
);
type Patch = v.InferOutput<typeof PatchesSchema>[number];

/** Its message is for the user. */
export class OldDataError extends Error {}

export function blankOldCampaign(): OldCampaign {
  return Object.fromEntries([...SINGLES, ...COLLECTIONS, ...BOOKS].map((name) => [name, {}]));
}

export function campaignToFormat2(old: OldCampaign, format: number): OldCampaign {
  if (format > 1) return old;
  return mapValues({ ...blankOldCampaign(), ...old }, (all, name) => {
    if (SINGLES.includes(name)) return recordToFormat2(name, all);
    return BOOKS.includes(name) ? all : mapValues(all, (record) => recordToFormat2(name, record));
  }) as OldCampaign;
}

/** A format 1 entry that only wrote a note comes out with no facts, since notes now live outside Undo. */
export function entryToFormat2(entry: StoredEntry): StoredEntry {
  if (entry.format !== 1 || !Array.isArray(entry.facts)) return entry;
  const upgraded = (fact: Old): unknown => {
    if (fact.type === 'put') return { ...fact, value: recordToFormat2(partOf(fact), fact.value) };
    if (fact.type !== 'set' && fact.type !== 'patch') return fact;
    return { ...fact, set: recordToFormat2(partOf(fact), fact.set, fact.type === 'set' && entry.parent === 0) };
  };
  const kept = entry.facts.filter((fact) => fact?.type !== 'line' || !fact.line || !isOwnNote(fact.line));
  return { ...entry, format: 2, facts: each(kept, upgraded) as Fact[], undo: each(entry.undo, upgraded) };
}

function without(fields: Old, isAbsent: (field: string) => boolean): Old {
  for (const field in fields)
    if (fields[field] === undefined || (fields[field] === null && isAbsent(field))) delete fields[field];
  return fields;
}

function patchedRecord(record: Old | undefined, patch: Exclude<Patch, { type: 'set' | 'line' }>): Old | undefined {
  if (patch.type === 'put') return patch.value;
  if (patch.type === 'drop') return undefined;
  const fields = { ...record, ...patch.set };
  if (patch.type === 'patch')
    return record && without(fields, (field) => NULL_MEANS_ABSENT[patch.in]?.includes(field) ?? false);
  return Object.keys(without(fields, () => true)).length > 0 ? fields : undefined;
}

export function patched(old: OldCampaign, patches: unknown): OldCampaign {
  const fault = faultIn(PatchesSchema, patches);
  if (fault) throw new OldDataError(fault);
  const next = { ...old };
  for (const patch of patches as Patch[]) {
    if (patch.type === 'line') continue;
    if (next[patch.in] === old[patch.in]) next[patch.in] = { ...old[patch.in] };
    const all = next[patch.in] as Record<string, Old>;
    if (patch.type === 'set') Object.assign(all, patch.set);
    else {
      const record = patchedRecord(all[patch.id], patch);
      if (record) all[patch.id] = record;
      else delete all[patch.id];
    }
  }
  return next;
}

/** Whether format 2 took an entry for damaged only because of how it had written its own undo. */
export function hasNullFault({ undo }: StoredEntry): boolean {
  const nulled = (patch: Patch): boolean =>
    patch.type === 'patch' && (NULL_MEANS_ABSENT[patch.in] ?? []).some((field) => patch.set[field] === null);
  return v.is(PatchesSchema, undo) && undo.some(nulled);
}

/** The format 2 campaign on the other side of an old entry, and the entry in today's format. */
export interface Crossed {
  old: OldCampaign;
  entry: Entry;
}

/** Throws an OldDataError if the entry is damaged. */
export function crossOldEntry(from: OldCampaign, stored: StoredEntry, way: 'back' | 'forward'): Crossed {
  const shape = faultIn(EntrySchema, stored);
  if (shape) throw new OldDataError(shape);
  const { n, parent, label, facts, undo, final } = entryToFormat2(stored);
  const old = patched(from, way === 'back' ? undo : facts);
  const [before, after] = way === 'back' ? [old, from] : [from, old];
  const entry: Entry = { n, parent, format: FORMAT, label, facts: [], ...(final && { final }) };
  try {
    const start = parent === 0 ? blankCampaign() : campaignToFormat3(before);
    const lines = linesOf(facts).map((line): Fact => ({ type: 'line', line: lineToFormat3(line) }));
    entry.facts = [...difference(start, campaignToFormat3(after)), ...lines];
    // A step that changed nothing was still a step of Undo, and an entry with no facts would be passed over.
    if (entry.facts.length === 0 && facts.length > 0)
      entry.facts.push({ type: 'change', in: 'about', id: '', before: start.about, after: start.about });
  } catch (cause) {
    throw new OldDataError('An entry is malformed.', { cause });
  }
  const fault = faultInEntry(entry);
  if (fault) throw new OldDataError(fault);
  return { old, entry };
}

/** Null if the entry is damaged, or there is no old campaign to play it on. */
export function tryOldEntry(
  from: OldCampaign | undefined,
  stored: StoredEntry,
  way: 'back' | 'forward',
): Crossed | null {
  try {
    return from ? crossOldEntry(from, stored, way) : null;
  } catch {
    return null;
  }
}

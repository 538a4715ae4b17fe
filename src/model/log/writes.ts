import {
  type Book,
  type Campaign,
  type Cells,
  type Collection,
  type Records,
  recordsChange,
  type Singles,
} from '../campaign';
import type { Id } from '../values';

// The ways that a rule writes on its draft. What is stored is the difference that they make: see `facts.ts`.

type SetSingle = { [S in keyof Singles]: { type: 'set'; in: S; set: Partial<Singles[S]> } }[keyof Singles];
type Put = { [C in Collection]: { type: 'put'; in: C; id: Id; value: Records[C] } }[Collection];
/** A field set to `undefined` is taken away. */
type Patch = { [C in Collection]: { type: 'patch'; in: C; id: Id; set: Partial<Records[C]> } }[Collection];
type Drop = { type: 'drop'; in: Collection; id: Id };
/** A null cell is erased. */
type Mark = { [B in Book]: { type: 'mark'; in: B; id: Id; set: Record<string, Cells[B] | null> } }[Book];

export type Write = SetSingle | Put | Patch | Drop | Mark;

type Fields = Record<string, unknown>;

/** Copies that were made during one run of writes. Nothing else holds them, so later writes go straight in. */
export type Copies = Set<object>;

function copyOf<T extends object>(original: T, copies?: Copies): T {
  if (copies?.has(original)) return original;
  const copy = { ...original };
  copies?.add(copy);
  return copy;
}

function marked(page: Fields | undefined, cells: Fields, copies?: Copies): Fields | undefined {
  const next = copyOf(page ?? {}, copies);
  let erased = false;
  for (const cell in cells) {
    if (cells[cell] !== null) next[cell] = cells[cell];
    else erased = delete next[cell];
  }
  return erased && Object.keys(next).length === 0 ? undefined : next;
}

/** Changes the record itself, so nothing else may hold it. */
export function setFields(record: Fields, set: Fields): Fields {
  for (const field in set) {
    if (set[field] === undefined) delete record[field];
    else record[field] = set[field];
  }
  return record;
}

function patched(record: object, set: Fields): Fields {
  return setFields({ ...record }, set);
}

function written(record: Fields | undefined, write: Exclude<Write, SetSingle>, copies?: Copies): Fields | undefined {
  switch (write.type) {
    case 'put':
      return write.value;
    case 'patch':
      return record && patched(record, write.set);
    case 'drop':
      return undefined;
    case 'mark':
      return marked(record, write.set, copies);
  }
}

export function applyWrite(campaign: Campaign, write: Write, copies?: Copies): Campaign {
  const next = copyOf(campaign, copies);
  const parts = next as unknown as Record<string, Record<string, Fields | undefined> | Fields>;
  if (write.type === 'set') {
    parts[write.in] = patched(campaign[write.in], write.set);
    return next;
  }
  // Lookups that were made from a map's books are kept, so those books are never written in place.
  const own = write.type === 'mark' && write.in !== 'ledger' ? undefined : copies;
  const before = parts[write.in] as Record<string, Fields>;
  const records = copyOf(before, own);
  const was = records[write.id];
  const record = written(was, write, own);
  if (record === was && records === before) return next;
  recordsChange(before, records, was, record);
  if (record) records[write.id] = record;
  else delete records[write.id];
  parts[write.in] = records;
  return next;
}

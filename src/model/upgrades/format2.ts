import { isOwnNote, type JournalLine, NO_ENTRY } from '../journal/line';
import type { Meal } from '../party/creature';
import { isRecord, type Old } from './old';

/** Format 1 wrote a meal that was found, and not paid for, as one that took nothing and lacked nothing. */
function tookNothing({ short, took }: Pick<Meal, 'short' | 'took'>): boolean {
  return short === 0 && took?.length === 0;
}

function meal(old: unknown): unknown {
  return typeof old === 'object' && old !== null && !('covered' in old)
    ? { ...old, covered: tookNothing(old as Meal) }
    : old;
}

/** Format 1 logged each version of a note as a step, and an empty version to delete it. */
export function oneLineForEachNote(lines: readonly JournalLine[]): JournalLine[] {
  const read = new Map<string | number, JournalLine>();
  for (const [index, line] of lines.entries()) {
    const key = line.key ?? `note-${index}`;
    const first = read.get(key);
    if (!isOwnNote(line)) read.set(index, line);
    else if (line.text !== '')
      read.set(key, { ...line, key, time: first?.time ?? line.time, n: NO_ENTRY, after: first?.after ?? line.n });
    else if (first) read.set(key, { ...first, deleted: true });
  }
  return [...read.values()];
}

/** For each part of a campaign, the fields that its records gained. */
const ADDED: Record<string, Old> = {
  parties: {
    turning: null,
    shore: 'plains',
    hauled: [],
    strays: 0,
    board: null,
    boarders: [],
    stay: null,
    spot: null,
    corrected: null,
    untold: [],
    gait: null,
    arrived: null,
  },
  // Format 1 wrote 0 for a bonus that nobody had entered.
  creatures: { blank: ['save', 'survival', 'perception'], capacity: null, body: null },
  items: { weight: 0 },
  vehicles: { capacity: null },
  maps: { miles: null },
  seat: { pending: [], handed: 0, scanned: null, chapter: 0, earlierDays: 0 },
  settings: {
    details: ['distance', 'surprise', 'mood', 'doing'],
    distances: {},
    calendar: null,
    numbers: {
      miles: null,
      minutes: {},
      mountsHelp: {},
      navigationDc: {},
      forage: {},
      gaits: [],
      keepsProgress: false,
    },
    encounterHours: [],
    riverOffers: [],
    load: false,
    capacities: { character: 120, animal: 360, wagon: 1800, rowboat: 900, sailboat: 5000, train: 100_000 },
    bodies: { character: 160, animal: 900 },
    purse: false,
    coin: 'sp',
    prices: { food: 2000, water: 0, feed: 100, character: 6000, animal: 3000 },
  },
};

/** Maps a list, and leaves anything else for a schema to refuse. */
export function each(list: unknown, change: (record: Old) => unknown): unknown {
  return Array.isArray(list) ? list.map((one) => (isRecord(one) ? change(one) : one)) : list;
}

export const partOf = (write: Old): string => (typeof write.in === 'string' ? write.in : '');

/**
 * A field's new value follows from its old value alone, so this serves a record, a patch to it, and the patch that
 * undoes that. Only a `whole` record gains fields.
 */
export function recordToFormat2(part: string, record: unknown, whole = true): unknown {
  if (!isRecord(record)) return record;
  const next = { ...(whole && ADDED[part]), ...record };
  if (part === 'creatures') for (const field of ['ate', 'drank']) if (field in next) next[field] = meal(next[field]);
  // These two hold other parts' records, as codes carry them.
  if (part === 'seat' && next.table) return { ...next, table: tableToFormat2(next.table) };
  return part === 'changes' ? sheetChangeToFormat2(next) : next;
}

export function tableToFormat2(table: unknown): unknown {
  if (!isRecord(table)) return table;
  const lists = ['creatures', 'items', 'vehicles'].map((part) => [
    part,
    each(table[part], (record) => recordToFormat2(part, record)),
  ]);
  return { ...table, ...Object.fromEntries(lists) };
}

export function sheetChangeToFormat2(change: Old): Old {
  const edits = each(change.edits, (edit) => {
    const [part, field] = [partOf(edit), edit.field];
    const value = (old: unknown): unknown =>
      typeof field === 'string'
        ? (recordToFormat2(part, { [field]: old }, false) as Old)[field]
        : recordToFormat2(part, old);
    return { ...edit, before: value(edit.before), after: value(edit.after) };
  });
  return 'edits' in change ? { ...change, edits } : change;
}

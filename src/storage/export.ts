import type { JournalDay } from '../model/journal/line';
import { faultInEntry } from '../model/log/entrySchema';
import { type Entry, FORMAT } from '../model/log/facts';
import type { PictureFile } from '../model/map/pictureFile';
import type { OldCampaign } from '../model/upgrades/old';
import { tryOldEntry } from '../model/upgrades/oldEntries';
import type { Standing } from './checkpoint';
import { db, rowsOf } from './database';
import { entriesBetween, isEmpty } from './entries';
import { daysAfter } from './journal';
import { oldCampaignOf, withoutFalseDamage } from './oldLog';
import type { CampaignRow, EntryRow } from './rows';
import { read } from './transaction';

// Reading a campaign out for a backup. Each batch is a transaction of its own, so play in another tab is not held up.

const ENTRIES_AT_ONCE = 500;

export interface History {
  /** In order: the last steps that Undo can take back, then those that Redo can. */
  entries: Entry[];
  /** Whether damage cut it short. */
  cut: boolean;
}

/** Gives each entry of one run in today's format, or null for a damaged one. */
function upgrader(
  row: CampaignRow,
  from: OldCampaign | undefined,
  way: 'back' | 'forward',
): (stored: EntryRow) => Promise<Entry | null> {
  let old = from;
  return async (stored) => {
    if (!(stored.format < FORMAT)) return faultInEntry(stored) ? null : stored;
    old ??= await read(() => oldCampaignOf(row));
    const crossed = tryOldEntry(old, stored, way);
    old = crossed?.old;
    return crossed?.entry ?? null;
  };
}

/** Up to so many steps back from a state, and when that is the live one all the steps ahead. */
export async function historyOf(stored: CampaignRow, { n: head, old }: Standing, steps: number): Promise<History> {
  const row = stored.format < FORMAT ? await read(() => withoutFalseDamage(stored)) : stored;
  const back: Entry[] = [];
  const floor = row.floor ?? 0;
  const [earlier, later] = [upgrader(row, old, 'back'), upgrader(row, old, 'forward')];
  let [n, left, cut] = [head, steps, false];
  let batch: EntryRow[] = [];
  while (n > floor && left > 0) {
    if (batch.length === 0) batch = await read(() => entriesBetween(row, Math.max(floor, n - ENTRIES_AT_ONCE), n));
    const next = batch.pop();
    if (next?.n === n && (next.parent === 0 || next.final)) break;
    const entry = next?.n === n && next.parent < n ? await earlier(next) : null;
    cut = !entry;
    if (!entry) break;
    back.push(entry);
    if (!isEmpty(entry)) left--;
    n = entry.parent;
  }
  const entries = back.reverse();
  n = head;
  for (const next of head === row.head && row.redo[0] ? await read(() => entriesBetween(row, head, row.last)) : []) {
    const entry = next.parent === n && (await later(next));
    if (!entry) return { entries, cut: true };
    entries.push(entry);
    n = entry.n;
  }
  return { entries, cut };
}

export async function* daysOf(key: string): AsyncGenerator<JournalDay> {
  let next = read(() => daysAfter(key, 0));
  for (let days = await next; days.length > 0; days = await next) {
    const last = (days.at(-1) as JournalDay).day;
    // The next batch is fetched while this one is packed. If that fails, it throws when it is awaited.
    next = read(() => daysAfter(key, last));
    next.catch(() => undefined);
    yield* days;
  }
}

/** The entries in these ranges, as they are stored. */
export async function* storedEntries(key: string, ranges: readonly [number, number][]): AsyncGenerator<unknown> {
  for (const [from, to] of ranges) {
    for (let n = from; n <= to; n += ENTRIES_AT_ONCE) {
      const batch = db.entries.where(':id').between([key, n], [key, Math.min(to + 1, n + ENTRIES_AT_ONCE)]);
      for (const { campaign: _campaign, undo: _undo, ...entry } of await batch.toArray()) yield entry;
    }
  }
}

export async function pictureIds(key: string): Promise<string[]> {
  return (await read(() => rowsOf(db.pictures, key).primaryKeys())).map(([, id]) => id);
}

/** One at a time, since each can be large. */
export async function* picturesOf(key: string): AsyncGenerator<PictureFile> {
  for (const id of await pictureIds(key)) {
    const picture = await read(() => db.pictures.get([key, id]));
    if (picture) yield picture;
  }
}

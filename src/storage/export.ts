import type { UndoableEntry } from '../model/facts';
import type { JournalDay } from '../model/journal';
import type { PictureFile } from '../model/pictureFile';
import { faultInUndoable } from '../model/soundness';
import { type CampaignRow, db, type EntryRow, rowsOf } from './database';
import { entriesBetween, isEmpty } from './entries';
import { daysAfter } from './journal';
import { read } from './transaction';

// Reading a campaign out for a backup. Each batch is a transaction of its own, so play in another tab is not held up.

const ENTRIES_AT_ONCE = 500;

export interface History {
  /** In order: the last steps that Undo can take back, then those that Redo can. */
  entries: UndoableEntry[];
  /** Whether damage cut it short. */
  cut: boolean;
}

/** Up to so many steps back from `head`, and when that is the live head all the steps ahead. */
export async function historyOf(row: CampaignRow, head: number, steps: number): Promise<History> {
  const back: EntryRow[] = [];
  const floor = row.floor ?? 0;
  let [n, left, cut] = [head, steps, false];
  let batch: EntryRow[] = [];
  while (n > floor && left > 0) {
    if (batch.length === 0) batch = await read(() => entriesBetween(row, Math.max(floor, n - ENTRIES_AT_ONCE), n));
    const entry = batch.pop();
    cut = entry?.n !== n || faultInUndoable(entry) !== null || entry.parent >= n;
    if (!entry || cut || entry.parent === 0 || entry.final) break;
    back.push(entry);
    if (!isEmpty(entry)) left--;
    n = entry.parent;
  }
  const entries = back.reverse();
  n = head;
  for (const entry of head === row.head && row.redo[0] ? await read(() => entriesBetween(row, head, row.last)) : []) {
    if (entry.parent !== n || faultInUndoable(entry)) return { entries, cut: true };
    entries.push(entry);
    n = entry.n;
  }
  return { entries, cut };
}

export async function* daysOf(key: string): AsyncGenerator<JournalDay> {
  let next = read(() => daysAfter(key, 0));
  for (let days = await next; days.length > 0; days = await next) {
    const last = (days.at(-1) as JournalDay).day;
    // The next batch is fetched while this one is packed. If it fails, that is met when it is awaited.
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

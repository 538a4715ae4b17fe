import type { Entry } from '../model/facts';
import type { PictureFile } from '../model/pictureFile';
import { faultInChain } from '../model/replay';
import { entriesAfter, isAside, tipOf } from './chain';
import { type CampaignRow, db, type EntryRow, rowsOf } from './database';
import { DamageError, StaleError } from './log';
import { read } from './transaction';

// Reading a campaign out for a backup. Each batch is a transaction of its own, so play in another tab is not held up.

async function* storedEntries(row: CampaignRow): AsyncGenerator<EntryRow> {
  for (let n = 0; n < row.last; ) {
    const batch = await read(() => entriesAfter(row, n));
    n = batch.at(-1)?.n ?? row.last;
    yield* batch;
  }
}

/** The chain as it stood when the row was read, checked as a restore will check it. */
export async function* chainOf(row: CampaignRow, reached: (n: number) => void): AsyncGenerator<Entry> {
  let parent = 0;
  for await (const entry of storedEntries(row)) {
    if (isAside(row, entry.n)) continue;
    if (faultInChain(entry, parent)) break;
    parent = entry.n;
    reached(parent);
    yield entry;
  }
  if (parent === tipOf(row)) return;
  // An undo and a new step in another tab delete entries too.
  throw (await read(() => db.campaigns.get(row.key)))?.last === row.last ? new DamageError() : new StaleError();
}

export async function* setAsideOf(row: CampaignRow): AsyncGenerator<unknown> {
  if (!row.aside) return;
  for await (const { campaign: _campaign, undo: _undo, ...entry } of storedEntries(row))
    if (isAside(row, entry.n)) yield entry;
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

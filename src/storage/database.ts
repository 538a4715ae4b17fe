import Dexie, { type Table } from 'dexie';
import type { Link } from '../model/exchange/codes';
import { type CampaignRow, DATABASE, type EntryRow, type JournalRow, type PictureRow, type PieceRow } from './rows';

// Every format uses the same stores. Adding one would need free space before anything could be read or erased.
export const db = new Dexie(DATABASE.name, { chromeTransactionDurability: 'strict', cache: 'disabled' }) as Dexie & {
  campaigns: Table<CampaignRow, string>;
  entries: Table<EntryRow, [string, number]>;
  pieces: Table<PieceRow, [string, string, string]>;
  journal: Table<JournalRow, [string, number]>;
  links: Table<{ campaign: string; link: Link }, string>;
  pictures: Table<PictureRow, [string, string]>;
};

db.version(DATABASE.version).stores({
  campaigns: 'key',
  entries: '[campaign+n]',
  pieces: '[campaign+part+id]',
  journal: '[campaign+day]',
  links: 'campaign',
  pictures: '[campaign+id]',
});

/** A campaign's rows, by a range of the primary key, which needs no second index. */
export function rowsOf<T, K>(table: Table<T, K>, key: string): ReturnType<Table<T, K>['toCollection']> {
  return table.where(':id').between([key], [key, []]);
}

/** A checkpoint's pieces lie beside the state's, under a key that no campaign can have. */
export function checkpointKey(key: string): string {
  return `${key} checkpoint`;
}

/** Where an upgraded campaign keeps its copy in format 2: see `oldLog.ts`. */
export function oldKey(key: string): string {
  return `${key} format 2`;
}

/**
 * Queues writes in the transaction that is under way, which fails if any does. Dexie's own would follow each request
 * with a promise, and a tap makes dozens.
 */
export function queue<T, K extends IDBValidKey>(
  table: Table<T, K>,
  puts: readonly T[],
  deletes: readonly K[] = [],
): void {
  const store = Dexie.currentTransaction.idbtrans.objectStore(table.name);
  // Dexie would cancel an error that reached it, and lose its cause.
  for (const request of [...puts.map((row) => store.put(row)), ...deletes.map((key) => store.delete(key))])
    request.onerror = (event) => event.stopPropagation();
}

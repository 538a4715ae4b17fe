import Dexie, { type Table } from 'dexie';
import type { About } from '../model/campaign';
import type { Link } from '../model/exchange/codes';
import type { JournalDay } from '../model/journal/line';
import type { StoredEntry } from '../model/upgrades/oldEntries';

export interface Sitting {
  day: number;
  /** The entry that it began after. */
  after: number;
}

export interface CampaignRow extends Pick<About, 'id' | 'name' | 'ruleset' | 'role'> {
  /** This phone's name for the campaign. */
  key: string;
  day: number;
  near?: Near;
  /** The format of its state. */
  format: number;
  /** The live entry, and the highest number given to any. */
  head: number;
  last: number;
  /** Undone entries, the next to redo last. */
  redo: number[];
  /** What Undo and Redo would act on. Without it, the entries are read to find out. */
  labels?: Labels;
  /** Undo stops at this entry. It and those before it may be gone. */
  floor?: number;
  /** The entry that the checkpoint stands at, and the checkpoint's own format. */
  checkpoint?: { n: number; format: number };
  playedAt: number;
  /** The day on which the last sitting began. */
  satDownOn?: number;
  /** The entry that it began after. */
  satDownAfter?: number;
  /** The last sitting before it in which a step was played. */
  satBefore?: Sitting;
  /** The days whose account for the players was last corrected, the latest correction last. */
  corrected?: number[];
  /** The id of the last write, so that a retry can tell that it was already stored. */
  stamp?: number;
  /** Ranges of entry numbers that damage took out of the log. Their entries stay stored. */
  aside?: [from: number, to: number][];
  /** Set until the user has read it. */
  damage?: Damage;
  /** Set while Player view is on. */
  turned?: boolean;
  backedUpAt?: number;
  restoredAt?: number;
  /** Set while a restore is filling the campaign, which stays hidden until then. */
  stagedAt?: number;
  deletedAt?: number;
}

/** Where the group in view is: the map's pages around it, and its spot. */
export interface Near {
  pages: string[];
  spot?: string;
  /** The pages of the threads that Day names. */
  threads?: string[];
}

export interface Labels {
  undo: string | null;
  redo: string | null;
}

/** What a damaged entry cost: the steps from there on, or only the means to undo and redo them. */
export type Damage = 'steps' | 'history';

export interface EntryRow extends StoredEntry {
  campaign: string;
}

/** One record or page of a state. */
export interface PieceRow {
  campaign: string;
  part: string;
  id: string;
  value: unknown;
}

export interface JournalRow extends JournalDay {
  campaign: string;
  /** Absent in format 1. */
  format?: number;
}

export interface PictureRow {
  campaign: string;
  id: string;
  type: string;
  /** Not a Blob, which Safari cannot store in a private tab. */
  bytes: ArrayBuffer;
}

// Every format uses the same stores. Adding one would need free space before anything could be read or erased.
export const db = new Dexie('wayworn', { chromeTransactionDurability: 'strict', cache: 'disabled' }) as Dexie & {
  campaigns: Table<CampaignRow, string>;
  entries: Table<EntryRow, [string, number]>;
  pieces: Table<PieceRow, [string, string, string]>;
  journal: Table<JournalRow, [string, number]>;
  links: Table<{ campaign: string; link: Link }, string>;
  pictures: Table<PictureRow, [string, string]>;
};

db.version(1).stores({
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

/** The write was decided on a head that has since moved, in another tab. */
export class StaleError extends Error {}

/** The campaign must be repaired before it can go on. */
export class DamageError extends Error {}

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

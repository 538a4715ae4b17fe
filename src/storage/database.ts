import Dexie, { type Table } from 'dexie';
import type { About } from '../model/campaign';
import type { Link } from '../model/exchange';
import type { Change, Entry } from '../model/facts';
import type { Line } from '../model/journal';

/** Raise this when the shape of pieces, journal rows or undo changes differs: caches are then rebuilt from the log. */
export const CACHE_VERSION = 1;

export interface CampaignRow extends Pick<About, 'id' | 'name' | 'ruleset' | 'role'> {
  /** This phone's name for the campaign. */
  key: string;
  day: number;
  /** The newest format among its entries. */
  format: number;
  cache: number;
  /** The live entry, and the highest number given to any. */
  head: number;
  last: number;
  /** Undone entries, the next to redo last. */
  redo: number[];
  playedAt: number;
  deletedAt?: number;
}

export interface EntryRow extends Entry {
  campaign: string;
  /** What the entry overwrote. */
  undo: Change[];
}

/** One record or page of the cached state. */
export interface PieceRow {
  campaign: string;
  part: string;
  id: string;
  value: unknown;
}

export interface JournalLine extends Line {
  /** The entry that wrote it. */
  n: number;
}

export interface JournalRow {
  campaign: string;
  day: number;
  lines: JournalLine[];
}

export const db = new Dexie('wayworn', { chromeTransactionDurability: 'strict' }) as Dexie & {
  campaigns: Table<CampaignRow, string>;
  entries: Table<EntryRow, [string, number]>;
  pieces: Table<PieceRow, [string, string, string]>;
  journal: Table<JournalRow, [string, number]>;
  links: Table<{ campaign: string; link: Link }, string>;
};

db.version(1).stores({
  campaigns: 'key',
  entries: '[campaign+n]',
  pieces: '[campaign+part+id]',
  journal: '[campaign+day]',
  links: 'campaign',
});

/** A campaign's rows, by a range of the primary key, which needs no second index. */
export function rowsOf<T, K>(table: Table<T, K>, key: string): ReturnType<Table<T, K>['toCollection']> {
  return table.where(':id').between([key], [key, []]);
}

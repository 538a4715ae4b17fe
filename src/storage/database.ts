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
  /** Names the last write, so that one tried twice can tell that it has landed. */
  stamp?: number;
  /** Ranges of entry numbers that damage took out of the log. Their entries stay stored. */
  aside?: [from: number, to: number][];
  /** Set until the user has read it. */
  damage?: Damage;
  backedUpAt?: number;
  restoredAt?: number;
  /** Set while a restore is filling the campaign, which stays hidden until then. */
  stagedAt?: number;
  deletedAt?: number;
}

/** What a damaged entry cost: the steps from there on, or only the means to undo and redo them. */
export type Damage = 'steps' | 'history';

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

export interface PictureRow {
  campaign: string;
  id: string;
  type: string;
  /** Not a Blob, which Safari cannot store in a private tab. */
  bytes: ArrayBuffer;
}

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

import type { About } from '../model/campaign';
import type { JournalDay } from '../model/journal/line';
import type { StoredEntry } from '../model/upgrades/oldEntries';

export const DATABASE = { name: 'wayworn', version: 1 };

export interface Sitting {
  day: number;
  /** The entry that it began after. */
  after: number;
}

export interface CampaignRow extends Pick<About, 'id' | 'name' | 'ruleset' | 'role'> {
  /** This phone's name for the campaign. */
  key: string;
  /** Its procedure's name, which a file may have changed. */
  game?: string;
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

/** Maps are most of a campaign, and a screen needs little of them, so a page is parsed on first use. Returns its reader. */
export function addPage(book: object, id: string, stored: unknown): () => unknown {
  let page = stored;
  const get = (): unknown => {
    if (typeof page === 'string') page = JSON.parse(page);
    return page;
  };
  Object.defineProperty(book, id, { get, enumerable: true });
  return get;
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

import type { Campaign } from '../model/campaign';
import { faultInFacts } from '../model/entrySchema';
import { type Entry, linesOf } from '../model/facts';
import { faultInState } from '../model/replay';
import { snapshot } from '../model/snapshot';
import { CACHE_VERSION, type CampaignRow, db, type EntryRow, type JournalLine, rowsOf } from './database';
import { readState } from './state';

export const ENTRIES_AT_ONCE = 500;

/** The next stored entries after number `n`, set aside or not. None once the row's last is passed. */
export function entriesAfter({ key, last }: CampaignRow, n: number): Promise<EntryRow[]> {
  return db.entries.where(':id').between([key, n], [key, last], false, true).limit(ENTRIES_AT_ONCE).toArray();
}

export function isAside({ aside = [] }: CampaignRow, n: number): boolean {
  return aside.some(([from, to]) => from <= n && n <= to);
}

/** The number of the chain's last entry: the head, unless some are undone. */
export function tipOf({ head, redo }: CampaignRow): number {
  return redo[0] ?? head;
}

/** Adds the lines of consecutive entries to the journal. Adding the same entries twice changes nothing. */
export async function addLines(key: string, entries: readonly Entry[]): Promise<void> {
  const days = new Map<number, JournalLine[]>();
  for (const { n, facts } of entries) {
    for (const line of linesOf(facts)) {
      if (!days.has(line.day)) days.set(line.day, []);
      days.get(line.day)?.push({ ...line, n });
    }
  }
  const first = entries[0]?.n ?? 0;
  const stored = await db.journal.bulkGet([...days.keys()].map((day) => [key, day]));
  await db.journal.bulkPut(
    [...days].map(([day, lines], index) => ({
      campaign: key,
      day,
      lines: [...(stored[index]?.lines.filter(({ n }) => n < first) ?? []), ...lines],
    })),
  );
}

export async function wholeJournal(key: string): Promise<JournalLine[]> {
  return (await rowsOf(db.journal, key).toArray()).flatMap(({ lines }) => lines);
}

/** The cache as a new log to follow the row's last entry, or null if the cache cannot be trusted either. */
export async function snapshotOfCache(row: CampaignRow): Promise<Entry[] | null> {
  if (row.cache !== CACHE_VERSION) return null;
  const campaign: Campaign = await readState(row.key);
  if (faultInState(campaign)) return null;
  const entries = snapshot(campaign, await wholeJournal(row.key), row.last);
  return entries.some(({ facts }) => faultInFacts(facts)) ? null : entries;
}

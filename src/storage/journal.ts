import { db, type JournalRow, rowsOf } from './database';

/** Few enough that reading them never holds up a tap. */
const DAYS_AT_ONCE = 100;

/** The days that have lines, the latest first. */
export async function listDays(key: string): Promise<number[]> {
  return (await rowsOf(db.journal, key).primaryKeys()).map(([, day]) => day).reverse();
}

export async function readDays(key: string, days: readonly number[]): Promise<JournalRow[]> {
  const rows = await db.journal.bulkGet(days.map((day) => [key, day]));
  return days.map((day, index) => rows[index] ?? { campaign: key, day, lines: [] });
}

/** The days that pass a test, the latest first. An aborted scan gives what it had found. */
export async function scanDays(key: string, test: (row: JournalRow) => boolean, stop: AbortSignal): Promise<number[]> {
  const found: number[] = [];
  let before = Number.POSITIVE_INFINITY;
  while (!stop.aborted) {
    const earlier = db.journal.where(':id').between([key, 0], [key, before]);
    const rows = await earlier.reverse().limit(DAYS_AT_ONCE).toArray();
    found.push(...rows.filter(test).map(({ day }) => day));
    const last = rows[DAYS_AT_ONCE - 1];
    if (!last) break;
    before = last.day;
  }
  return found;
}

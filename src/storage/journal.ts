import type { JournalDay, JournalLine } from '../model/journal/line';
import { FORMAT } from '../model/log/facts';
import { upgradeDay } from '../model/upgrades';
import { db, queue, rowsOf } from './database';
import type { JournalRow } from './rows';

/** Few enough that reading them never holds up a tap. */
export const DAYS_AT_ONCE = 100;

function current({ day, lines, format = 1 }: JournalRow): JournalDay {
  return { day, lines: upgradeDay(lines, format) };
}

/** The days that have lines, the latest first. */
export async function listDays(key: string): Promise<number[]> {
  return (await rowsOf(db.journal, key).primaryKeys()).map(([, day]) => day).reverse();
}

export async function readDays(key: string, days: readonly number[]): Promise<JournalDay[]> {
  const rows = await db.journal.bulkGet(days.map((day) => [key, day]));
  return rows.map((row, index) => (row ? current(row) : { day: days[index] as number, lines: [] }));
}

export async function readDay(key: string, day: number): Promise<JournalLine[]> {
  return (await readDays(key, [day]))[0]?.lines ?? [];
}

/** The next few days that have lines. None once the last is passed. */
export async function daysAfter(key: string, day: number): Promise<JournalDay[]> {
  const later = db.journal.where(':id').between([key, day], [key, []], false);
  return (await later.limit(DAYS_AT_ONCE).toArray()).map(current);
}

export async function wholeJournal(key: string): Promise<JournalDay[]> {
  return (await rowsOf(db.journal, key).toArray()).map(current);
}

/** The first read of a scan is small, so that its first finds come at once. */
const FIRST_DAYS = 10;

/** The days that pass a test, the latest first. `onFinds` hears of them as they come. An aborted scan gives what it had. */
export async function scanDays(
  key: string,
  test: (day: JournalDay) => boolean,
  stop: AbortSignal,
  onFinds?: (days: number[]) => void,
): Promise<number[]> {
  const found: number[] = [];
  let before = Number.POSITIVE_INFINITY;
  for (let batch = FIRST_DAYS; !stop.aborted; batch = Math.min(DAYS_AT_ONCE, 2 * batch)) {
    const earlier = db.journal.where(':id').between([key, 0], [key, before]);
    const rows = await earlier.reverse().limit(batch).toArray();
    const had = found.length;
    if (found.push(...rows.filter((row) => test(current(row))).map(({ day }) => day)) > had) onFinds?.([...found]);
    const last = rows[batch - 1];
    if (!last) break;
    before = last.day;
  }
  return found;
}

export function dayRow(key: string, { day, lines }: JournalDay): JournalRow {
  return { campaign: key, day, format: FORMAT, lines };
}

export function writeDays(key: string, days: readonly JournalDay[]): void {
  const kept = days.filter(({ lines }) => lines.length > 0);
  queue(
    db.journal,
    kept.map((day) => dayRow(key, day)),
    days.filter(({ lines }) => lines.length === 0).map(({ day }) => [key, day]),
  );
}

/** Rewrites each day that is named, and returns those days. */
export async function changeDays(
  key: string,
  named: readonly { day: number }[],
  change: (lines: JournalLine[], day: number) => JournalLine[],
): Promise<JournalDay[]> {
  const stored = await readDays(key, [...new Set(named.map(({ day }) => day))]);
  const days = stored.map(({ day, lines }) => ({ day, lines: change(lines, day) }));
  writeDays(key, days);
  return days;
}

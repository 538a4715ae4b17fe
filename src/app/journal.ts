import { isEntryOf } from '../model/journal/accounts';
import type { JournalDay, Line } from '../model/journal/line';
import { currentLines } from '../model/journal/reading';
import { DaySchema, faultIn, type Id, LIMITS, text } from '../model/values';
import type { Refusal } from '../rules/play/decide';
import type { Note } from '../storage/notes';
import { opened, refusedFor, save } from './session';

export type { Note };

// Day needs none of this to be painted, and it brings the upgrades with it.
const stored = (): Promise<typeof import('../storage/journal')> => import('../storage/journal');

function openKey(): string {
  return opened.value?.key ?? '';
}

function scan(
  test: (day: JournalDay) => boolean,
  stop: AbortSignal,
  onFinds?: (days: number[]) => void,
): Promise<number[]> {
  const key = openKey();
  return stored().then(({ scanDays }) => scanDays(key, test, stop, onFinds));
}

/** Text as it is searched: without case, accents or curly apostrophes. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .toLowerCase();
}

export function holdsAll(text: string, words: readonly string[]): boolean {
  const written = plain(text);
  return words.every((word) => written.includes(word));
}

/** A day's lines that hold every word sought. "Day 12" finds the whole of that day. */
export function matching({ day, lines }: JournalDay, sought: string): Line[] {
  const query = plain(sought).trim();
  const named = /^day\s*(\d+)$/.exec(query);
  if (named) return Number(named[1]) === day ? currentLines(lines) : [];
  const words = query.split(/\s+/);
  return currentLines(lines).filter(({ text }) => holdsAll(text, words));
}

/** The numbers of the open campaign's days that have lines, the latest first. */
export function journalIndex(): Promise<number[]> {
  const key = openKey();
  return stored().then(({ listDays }) => listDays(key));
}

/** The numbers of the days with a matching line, the latest first. */
export function searchJournal(
  sought: string,
  stop: AbortSignal,
  onFinds?: (days: number[]) => void,
): Promise<number[]> {
  const words = /^day\s*\d+$/.test(plain(sought).trim()) ? [] : plain(sought).trim().split(/\s+/);
  // Searching a day's text in one piece rules out most days quickly.
  const mayMatch = ({ lines }: JournalDay): boolean =>
    holdsAll(lines.map(({ text, shown }) => text || shown).join('\n'), words);
  return scan((row) => mayMatch(row) && matching(row, sought).length > 0, stop, onFinds);
}

export function journalDays(days: readonly number[]): Promise<JournalDay[]> {
  const key = openKey();
  return stored().then(({ readDays }) => readDays(key, days));
}

/** Resolves to null once the note is stored. */
export function saveNote(note: Note): Promise<Refusal | null> {
  const fault = faultIn(text(LIMITS.notes), note.text) ?? faultIn(DaySchema, note.day);
  return save(async (from) => (fault ? refusedFor(fault) : (await import('../storage/notes')).writeNote(from, note)));
}

/** The latest day's first. */
export async function deletedNotes(stop: AbortSignal): Promise<Line[]> {
  const days = await scan(({ lines }) => lines.some(({ deleted }) => deleted), stop);
  return (await journalDays(days)).flatMap(({ lines }) => lines.filter(({ deleted }) => deleted));
}

/** The days that hold a note which is marked as open, as they are found. */
export function daysWithOpenNotes(stop: AbortSignal, onFinds: (days: number[]) => void): Promise<number[]> {
  return scan(({ lines }) => lines.some(({ open, deleted }) => open && !deleted), stop, onFinds);
}

export async function pinnedNotes(stop: AbortSignal): Promise<Line[]> {
  const isPinned = ({ pinned, deleted }: Line): boolean => pinned === true && !deleted;
  const days = await scan(({ lines }) => lines.some(isPinned), stop);
  return (await journalDays(days)).flatMap(({ lines }) => lines.filter(isPinned));
}

/** The days on which a purse changed. */
export async function daysOfPurse(owner: Id, stop: AbortSignal): Promise<JournalDay[]> {
  return journalDays(await scan(({ lines }) => lines.some((line) => isEntryOf(line, owner)), stop));
}

import type { Line } from '../../model/journal/line';
import { currentLines, inChapter } from '../../model/journal/reading';
import { arithmetic } from '../../model/journal/roll';
import { type JournalDay, publicLines } from './playersView';

export type Reader = 'gm' | 'players';

/** The GM reads the true line in place of the one made up for the players. */
function trueLines(lines: readonly Line[]): Line[] {
  return currentLines(lines)
    .filter(({ knownTo }) => knownTo !== 'players')
    .map((line) => ({ ...line, why: [line.roll && arithmetic(line.roll), line.why].filter(Boolean).join('. ') }));
}

/** The journal as someone may read it, chapter by chapter. The workings are each `why`, and each quiet roll. */
export function journalFor(
  days: readonly JournalDay[],
  reader: Reader,
  workings: boolean,
  dateOf?: (day: number) => string | undefined,
): { day: number; earlier: boolean; date?: string; lines: Line[] }[] {
  const chapters = [...new Set(days.flatMap(({ lines }) => lines.map(({ chapter = 0 }) => chapter)))];
  return chapters
    .sort((a, b) => a - b)
    .flatMap((chapter) =>
      days
        .map(({ day, lines }) => ({
          day,
          date: dateOf?.(day),
          earlier: chapter !== chapters.at(-1),
          lines: (reader === 'gm' ? trueLines : publicLines)(inChapter(lines, chapter))
            .filter(({ topic }) => workings || topic !== 'quiet')
            .map((line) => (workings ? line : { ...line, why: '' }))
            .sort((a, b) => a.time - b.time),
        }))
        .filter(({ lines }) => lines.length > 0)
        .sort((a, b) => a.day - b.day),
    );
}

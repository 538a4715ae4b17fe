import type { Line } from '../../model/journal/line';
import { currentLines } from '../../model/journal/reading';
import { arithmetic } from '../../model/journal/roll';
import { type JournalDay, publicLines } from './playersView';

export type Reader = 'gm' | 'players';

/** The GM reads the true line in place of the one made up for the players. */
function trueLines(lines: readonly Line[]): Line[] {
  return currentLines(lines)
    .filter(({ knownTo }) => knownTo !== 'players')
    .map((line) => ({ ...line, why: [line.roll && arithmetic(line.roll), line.why].filter(Boolean).join('. ') }));
}

/** The journal as someone may read it, from the first day on. The workings are each `why`, and each quiet roll. */
export function journalFor(
  days: readonly JournalDay[],
  reader: Reader,
  workings: boolean,
): { day: number; lines: Line[] }[] {
  return days
    .map(({ day, lines }) => ({
      day,
      lines: (reader === 'gm' ? trueLines : publicLines)(lines)
        .filter(({ topic }) => workings || topic !== 'quiet')
        .map((line) => (workings ? line : { ...line, why: '' })),
    }))
    .filter(({ lines }) => lines.length > 0)
    .sort((a, b) => a.day - b.day);
}

import type { Link } from '../exchange/codes';
import { isOwnNote, type JournalLine, NO_ENTRY } from '../journal/line';
import { type Entry, FORMAT, linesOf } from '../log/facts';
import { each, oneLineForEachNote, sheetChangeToFormat2 } from './format2';
import { lineToFormat3 } from './format3';
import { changeToFormat3, sentToFormat3 } from './format3/unsent';
import type { Old } from './old';

// Old data passes through this folder before anything else reads or checks it.

export function upgradeDay(lines: JournalLine[], format: number): JournalLine[] {
  if (format >= FORMAT) return lines;
  return (format === 1 ? oneLineForEachNote(lines) : lines).map(lineToFormat3);
}

/** The notes that undone format 1 entries wrote. Redo no longer brings those back, so they are kept as deleted. */
export function undoneNotes(undone: readonly Entry[]): JournalLine[] {
  const lines = undone.flatMap(({ format, facts }) => (format === 1 ? linesOf(facts) : []));
  const written = lines.filter((line) => isOwnNote(line) && line.text !== '');
  const last = new Map(written.map((line) => [line.key, line]));
  return [...last.values()].map((line) =>
    lineToFormat3({ ...line, key: `${line.key}.undone`, deleted: true, n: NO_ENTRY }),
  );
}

/** A link bears no format. What formats 1 and 2 kept in it is known by its `edits`. */
export function upgradeLink(link: Link): Link {
  const upgraded = (changes: unknown, upgrade: (change: Old) => Old): unknown =>
    each(changes, (change) => ('edits' in change ? upgrade(sheetChangeToFormat2(change)) : change));
  return { ...link, sent: upgraded(link.sent, sentToFormat3), shown: upgraded(link.shown, changeToFormat3) } as Link;
}

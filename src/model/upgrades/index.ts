import type { Link } from '../exchange/codes';
import { isOwnNote, type JournalLine, NO_ENTRY } from '../journal/line';
import { type Entry, FORMAT, linesOf } from '../log/facts';
import { each, oneLineForEachNote, sheetChangeToFormat2, tableToFormat2 } from './format2';
import { lineToFormat3 } from './format3';
import { isRecord } from './old';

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

export function upgradeLink(link: Link): Link {
  return {
    ...link,
    sent: each(link.sent, sheetChangeToFormat2),
    shown: each(link.shown, sheetChangeToFormat2),
  } as Link;
}

/** A table code or a sheet code, unpacked and not yet checked. */
export function upgradeCode(code: unknown): unknown {
  if (!isRecord(code)) return code;
  if (isRecord(code.view)) return { ...code, view: { ...code.view, table: tableToFormat2(code.view.table) } };
  return { ...code, changes: each(code.changes, sheetChangeToFormat2) };
}

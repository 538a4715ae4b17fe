import type { JournalLine, Line } from '../journal';

/** Data in some earlier format, which today's types do not describe. */
export type Old = Record<string, unknown>;

/**
 * What turns one format into the next. A field's new value follows from its old value alone, so the same functions
 * serve a whole record, a patch to it, and the patch that undoes that. Codes do not say which fields they lack, so
 * each function leaves a value that is already upgraded as it is.
 */
export interface Upgrade {
  /** For each part of a campaign, the fields that its records gain. */
  added: Record<string, Old>;
  /** For each part, the fields whose values change shape. */
  fields: Record<string, Record<string, (value: unknown) => unknown>>;
  /** A day of the journal. */
  day(lines: readonly JournalLine[]): JournalLine[];
  /** Whether a line still belongs to the entry that wrote it. */
  undoable(line: Line): boolean;
}

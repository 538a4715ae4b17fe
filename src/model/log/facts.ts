import type { Book, Cells, Collection, Records, Singles } from '../campaign';
import type { Line } from '../journal/line';
import type { Id } from '../values';

/** The version of what is stored, and of backups. `upgrades/` leads up to it. */
export const FORMAT = 3;

/** Null is absence. */
interface ChangeOf<Part, Value> {
  type: 'change';
  in: Part;
  id: Id;
  before: Value | null;
  after: Value | null;
}

/** A whole record before and after, or some cells of a book's page. A single's id is empty. */
export type Change =
  | { [S in keyof Singles]: ChangeOf<S, Singles[S]> }[keyof Singles]
  | { [C in Collection]: ChangeOf<C, Records[C]> }[Collection]
  | { [B in Book]: ChangeOf<B, Record<string, Cells[B] | null>> }[Book];

export type Fact = Change | { type: 'line'; line: Line };

/** One user action. */
export interface Entry {
  n: number;
  /** Zero for the entry that starts the campaign. */
  parent: number;
  format: number;
  /** What Undo says it undoes. */
  label: string;
  facts: Fact[];
  /** Undo stops here. */
  final?: boolean;
}

export function isChange(fact: Fact): fact is Change {
  return fact.type !== 'line';
}

export function linesOf(facts: readonly Fact[]): Line[] {
  return facts.flatMap((fact) => (fact.type === 'line' ? [fact.line] : []));
}

/** The changes that take these facts back. */
export function reversed(facts: readonly Fact[]): Change[] {
  const swapped = facts.filter(isChange).map((change) => ({ ...change, before: change.after, after: change.before }));
  return swapped.reverse() as Change[];
}

import type { Book, Cells, Collection, Records, Singles } from './campaign';
import type { Line } from './journal';
import type { Id } from './values';

/** The version of what is stored, and of backups. `upgrades/` leads up to it. */
export const FORMAT = 2;

interface Caused {
  /** The event key of the rule that caused the change, if one did. */
  key?: Id;
}

export type SetFact = { [S in keyof Singles]: { type: 'set'; in: S; set: Partial<Singles[S]> } }[keyof Singles];
export type PutFact = { [C in Collection]: Caused & { type: 'put'; in: C; id: Id; value: Records[C] } }[Collection];
export type PatchFact = {
  [C in Collection]: Caused & { type: 'patch'; in: C; id: Id; set: Partial<Records[C]> };
}[Collection];
export type DropFact = Caused & { type: 'drop'; in: Collection; id: Id };
/** A null cell is erased. */
export type MarkFact = { [B in Book]: { type: 'mark'; in: B; id: Id; set: Record<string, Cells[B] | null> } }[Book];

export type Change = SetFact | PutFact | PatchFact | DropFact | MarkFact;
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

export interface UndoableEntry extends Entry {
  /** The changes that take it back. */
  undo: Change[];
}

export function isChange(fact: Fact): fact is Change {
  return fact.type !== 'line';
}

export function linesOf(facts: readonly Fact[]): Line[] {
  return facts.flatMap((fact) => (fact.type === 'line' ? [fact.line] : []));
}

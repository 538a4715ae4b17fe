import type { Outcome } from '../../model/journal/roll';
import type { Id } from '../../model/values';

export type Natural = 1 | 20;

export type Answer =
  | { by: 'app' }
  | { by: 'table'; face: number }
  | { by: 'total'; total: number; natural?: Natural }
  /** `found` is what a successful forager brings back. */
  | { by: 'outcome'; outcome: Outcome; found?: number }
  | { by: 'waived' };

/**
 * Each command's type, and what it is given. A file adds its own commands here, beside their handlers, with
 * `declare module`.
 */
// biome-ignore lint/suspicious/noEmptyInterface: other files add to it, which a type alias would not allow
export interface Commands {}

export type CommandType = keyof Commands;

/** How much the GM has chosen to go past: warnings only, or rules too. */
export type Force = 'warning' | 'rule';
/** `onward` runs on through the steps after it that have nothing to decide. */
export type CommandOf<T extends CommandType> = { type: T; force?: Force; onward?: boolean } & Commands[T];
export type Command = { [T in CommandType]: CommandOf<T> }[CommandType];

/** What the primary button says and does. */
export interface Step {
  label: string;
  command: Command;
  /** The roll to ask the table for. The command, which would roll it at +0, is then only a last resort. */
  asks?: Id;
  /** The press makes Encounter Rolls, which the button must say. */
  rolls?: boolean;
}

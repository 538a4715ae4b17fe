import type { RuleId } from '../../model/journal/line';
import type { Path } from '../../model/procedure/edits';

export interface RulePart {
  /** A printed rule, our reading where the printed rule is open, a house default where it is silent, or the GM's own. */
  kind: 'printed' | 'reading' | 'house' | 'own';
  text: string;
}

/** Plain text, or a number or dice with its place in the procedure. */
export type Word = string | { text: string; path: Path };

export interface Sentence {
  words: Word[];
  under: Sentence[];
}

export interface RuleText {
  id: RuleId;
  section: string;
  title: string;
  parts: RulePart[];
  /** Those made from a procedure's data. */
  sentences?: Sentence[];
  table?: { head: string[]; rows: string[][] };
}

export function printed(text: string): RulePart {
  return { kind: 'printed', text };
}

export function reading(text: string): RulePart {
  return { kind: 'reading', text };
}

export function house(text: string): RulePart {
  return { kind: 'house', text };
}

export function section(name: string, rules: Omit<RuleText, 'section'>[]): RuleText[] {
  return rules.map((rule) => ({ ...rule, section: name }));
}

/** Any ruleset can switch these on. */
export const NAVIGATION_RULES: readonly RuleId[] = ['F6', 'F7', 'F8', 'F9', 'F10'];

import type { HexKey } from '../../model/map/hexKey';
import { seededDice } from '../engine/dice';

// What a file wrote is remembered by fingerprints, which tell it from the GM's own words when the file comes again.

export const FIELDS = ['name', 'text', 'notes', 'features'] as const;
export type Field = (typeof FIELDS)[number];

/**
 * By field. `land` is a hex's terrain, `marks` are its places with their kinds and secrecy, and `row` is all its words.
 * A key's first hex has the `edition`, which is the whole file's.
 */
export type Prints = Record<string, number[]>;

const hash = seededDice('key');

export function fingerprint(part: string): number {
  return hash(part, 2 ** 30, 0);
}

export function partsOf(key: HexKey, field: Field): string[] {
  return field === 'features' ? (key.features ?? []).map(({ name }) => name) : (key[field]?.split('\n') ?? []);
}

export function allParts(key: HexKey): string[] {
  return [...new Set(FIELDS.flatMap((field) => partsOf(key, field)))].filter(Boolean);
}

/** The key that a stored list is from, and its field. A list from before keys were told apart names no key. */
export function sourceAndField(label: string): [source: string, field: string] {
  const at = label.indexOf('/');
  return [label.slice(0, Math.max(0, at)), label.slice(at + 1)];
}

/** What some of the keys wrote in a hex. */
export function printsBy({ imported = {} }: HexKey, isOne: (source: string) => boolean): Prints {
  const prints: Prints = {};
  for (const [label, list] of Object.entries(imported)) {
    const [source, field] = sourceAndField(label);
    if (isOne(source)) prints[field] = [...(prints[field] ?? []), ...list];
  }
  return prints;
}

export function isAmong(prints: Prints, field: string, part: string): boolean {
  return prints[field]?.includes(fingerprint(part)) ?? false;
}

import type { Entry } from '../model/facts';
import { faultInUndoable } from '../model/soundness';
import { upgradeEntry } from '../model/upgrades';
import { type CampaignRow, db, type EntryRow } from './database';

/** The campaign must be repaired before it can go on. */
export class DamageError extends Error {}

export function isAside({ aside = [] }: CampaignRow, n: number): boolean {
  return aside.some(([from, to]) => from <= n && n <= to);
}

/** The entries after one number and up to another, in today's format, without those set aside. */
export async function entriesBetween(row: CampaignRow, after: number, upTo: number): Promise<EntryRow[]> {
  const stored = await db.entries.where(':id').between([row.key, after], [row.key, upTo], false, true).toArray();
  return stored.filter(({ n }) => !isAside(row, n)).map(upgradeEntry);
}

/** An upgrade can leave an entry with nothing to do. Undo and Redo pass over it. */
export function isEmpty({ facts, final, parent }: Entry): boolean {
  return facts?.length === 0 && !final && parent > 0;
}

/** A step that Undo or Redo would take: the numbers that it passes, and last among them the entry, if it is there. */
export interface Reach {
  passed: number[];
  entry: EntryRow | undefined;
}

async function readEntry(key: string, n: number): Promise<EntryRow | undefined> {
  const stored = await db.entries.get([key, n]);
  return stored && upgradeEntry(stored);
}

export async function nextUndo({ key, head, floor = 0 }: CampaignRow): Promise<Reach | null> {
  const passed: number[] = [];
  for (let n = head; n > floor; ) {
    const entry = await readEntry(key, n);
    passed.push(n);
    if (entry && (entry.parent === 0 || entry.final)) return null;
    if (!entry || !isEmpty(entry) || entry.parent >= n) return { passed, entry };
    n = entry.parent;
  }
  return null;
}

export async function nextRedo({ key, redo }: CampaignRow): Promise<Reach | null> {
  const passed: number[] = [];
  for (const n of [...redo].reverse()) {
    const entry = await readEntry(key, n);
    passed.push(n);
    if (!entry || !isEmpty(entry)) return { passed, entry };
  }
  return null;
}

export function isDamaged({ entry }: Reach): boolean {
  return !entry || faultInUndoable(entry) !== null;
}

import type { Campaign } from '../model/campaign';
import { apply } from '../model/log/apply';
import { faultInEntry } from '../model/log/entrySchema';
import { type Change, type Entry, FORMAT, isChange, reversed } from '../model/log/facts';
import { faultInState } from '../model/log/soundness';
import { entryToFormat2 } from '../model/upgrades/oldEntries';
import { db } from './database';
import { upgradeLastEntry } from './oldLog';
import type { CampaignRow, EntryRow, Labels } from './rows';

export function isAside({ aside = [] }: CampaignRow, n: number): boolean {
  return aside.some(([from, to]) => from <= n && n <= to);
}

/** The entries after one number and up to another, without those set aside. */
export async function entriesBetween(row: CampaignRow, after: number, upTo: number): Promise<EntryRow[]> {
  const stored = await db.entries.where(':id').between([row.key, after], [row.key, upTo], false, true).toArray();
  return stored.filter(({ n }) => !isAside(row, n));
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
  return stored && { ...entryToFormat2(stored), campaign: key };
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

function labelOf(reach: Reach | null): string | null {
  return reach && String(reach.entry?.label ?? 'the last step');
}

export async function readLabels(row: CampaignRow): Promise<Labels> {
  const [back, ahead] = await Promise.all([nextUndo(row), nextRedo(row)]);
  return { undo: labelOf(back), redo: labelOf(ahead) };
}

/** An entry that can be acted on, with the campaign that would come of it. */
export interface Taken {
  entry: Entry;
  changes: Change[];
  campaign: Campaign;
  /** Stores an old entry as it was upgraded. */
  store?: () => Promise<unknown>;
}

function applyEntry(from: Campaign, entry: Entry | undefined, way: 'back' | 'forward'): Taken | null {
  if (!entry || entry.format < FORMAT || faultInEntry(entry)) return null;
  const changes = way === 'back' ? reversed(entry.facts) : entry.facts.filter(isChange);
  const campaign = apply(from, changes);
  return faultInState(campaign) ? null : { entry, changes, campaign };
}

/** Null if the entry is damaged. */
export async function takeBack(row: CampaignRow, from: Campaign, { entry }: Reach): Promise<Taken | null> {
  const old = entry && entry.format < FORMAT ? await upgradeLastEntry(row, entry) : null;
  const step = applyEntry(from, old?.entry ?? entry, 'back');
  return step && { ...step, store: old?.store };
}

export function takeForward(from: Campaign, { entry }: Reach): Taken | null {
  return applyEntry(from, entry, 'forward');
}

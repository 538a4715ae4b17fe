import { type Campaign, CELL_SCHEMAS, SINGLE_SCHEMAS } from '../campaign';
import { same } from '../values';
import type { Change } from './facts';

type Fields = Record<string, unknown>;
type Sides = { before: Fields | null; after: Fields | null };

function differingCells(was: Fields = {}, now: Fields = {}): Sides | null {
  const [before, after]: [Fields, Fields] = [{}, {}];
  for (const cell in { ...was, ...now }) {
    if (same(was[cell], now[cell])) continue;
    before[cell] = was[cell] ?? null;
    after[cell] = now[cell] ?? null;
  }
  return Object.keys(after).length > 0 ? { before, after } : null;
}

function differingRecord(was?: Fields, now?: Fields): Sides | null {
  return same(was, now) ? null : { before: was ?? null, after: now ?? null };
}

/** A blank campaign's singles are empty objects. */
function filled(single: Fields): Fields | undefined {
  return Object.keys(single).length > 0 ? single : undefined;
}

/** The fewest changes that turn one campaign into another. */
export function difference(before: Campaign, after: Campaign): Change[] {
  const changes: Change[] = [];
  const add = (part: string, id: string, sides: Sides | null): unknown =>
    sides && changes.push({ type: 'change', in: part, id, ...sides } as Change);
  for (const part of Object.keys(after) as (keyof Campaign)[]) {
    const was = before[part] as Record<string, Fields>;
    const now = after[part] as Record<string, Fields>;
    if (was === now) continue;
    if (part in SINGLE_SCHEMAS) add(part, '', differingRecord(filled(was), filled(now)));
    else {
      const differing = part in CELL_SCHEMAS ? differingCells : differingRecord;
      for (const id in { ...was, ...now }) if (was[id] !== now[id]) add(part, id, differing(was[id], now[id]));
    }
  }
  return changes;
}

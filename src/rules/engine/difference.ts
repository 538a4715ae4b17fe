import { type Campaign, CELL_SCHEMAS, SINGLE_SCHEMAS } from '../../model/campaign';
import type { Change } from '../../model/facts';
import { same } from '../../model/values';

type Fields = Record<string, unknown>;

function changedFields(before: Fields, after: Fields): Fields | null {
  const set: Fields = {};
  for (const field in after) if (!same(before[field], after[field])) set[field] = after[field];
  for (const field in before) if (!(field in after)) set[field] = null;
  return Object.keys(set).length > 0 ? set : null;
}

function recordChange(part: string, id: string, before?: Fields, after?: Fields): object | null {
  if (part in CELL_SCHEMAS) {
    const set = changedFields(before ?? {}, after ?? {});
    return set && { type: 'mark', in: part, id, set };
  }
  if (!after) return { type: 'drop', in: part, id };
  // A due's fields depend on its kind, so it is written whole.
  if (!before || part === 'dues') return { type: 'put', in: part, id, value: after };
  const set = changedFields(before, after);
  return set && { type: 'patch', in: part, id, set };
}

/** The fewest changes that turn these parts of one campaign into the other's. */
export function difference(before: Campaign, after: Campaign, parts: readonly (keyof Campaign)[]): Change[] {
  const changes: (object | null)[] = [];
  for (const part of parts) {
    const was = before[part] as Record<string, Fields>;
    const now = after[part] as Record<string, Fields>;
    if (was === now) continue;
    if (part in SINGLE_SCHEMAS) {
      const set = changedFields(was, now);
      changes.push(set && { type: 'set', in: part, set });
      continue;
    }
    for (const id in { ...was, ...now })
      if (was[id] !== now[id]) changes.push(recordChange(part, id, was[id], now[id]));
  }
  return changes.filter((change) => change !== null) as Change[];
}

import type { Campaign } from './campaign';
import { recordsChange } from './campaign';
import { type Change, type Fact, isChange } from './facts';

type Fields = Record<string, unknown>;
type Records = Record<string, Fields>;

function recordsOf(campaign: Campaign, change: Change): Records {
  return campaign[change.in] as unknown as Records;
}

/** Copies that were made during one run of changes. Nothing else holds them, so later changes go straight in. */
export type Copies = Set<object>;

function copyOf<T extends object>(original: T, copies?: Copies): T {
  if (copies?.has(original)) return original;
  const copy = { ...original };
  copies?.add(copy);
  return copy;
}

function marked(page: Fields | undefined, cells: Fields, copies?: Copies): Fields | undefined {
  const next = copyOf(page ?? {}, copies);
  let erased = false;
  for (const cell in cells) {
    if (cells[cell] !== null) next[cell] = cells[cell];
    else erased = delete next[cell];
  }
  return erased && Object.keys(next).length === 0 ? undefined : next;
}

function changed(
  record: Fields | undefined,
  change: Exclude<Change, { type: 'set' }>,
  copies?: Copies,
): Fields | undefined {
  switch (change.type) {
    case 'put':
      return change.value;
    case 'patch':
      return record && { ...record, ...change.set };
    case 'drop':
      return undefined;
    case 'mark':
      // Only the ledger has a page that everyone writes on. Others are remembered by what they were.
      return marked(record, change.set, change.in === 'ledger' ? copies : undefined);
  }
}

/** Bookkeeping only: whatever a rule decided is already in the fact. */
export function applyChange(campaign: Campaign, change: Change, copies?: Copies): Campaign {
  if (change.type === 'set') return { ...campaign, [change.in]: { ...campaign[change.in], ...change.set } };
  const before = recordsOf(campaign, change);
  const records = copyOf(before, copies);
  const record = changed(records[change.id], change, copies);
  recordsChange(before, records, change.type === 'patch' && !('owner' in change.set || 'order' in change.set));
  if (record) records[change.id] = record;
  else delete records[change.id];
  return { ...campaign, [change.in]: records };
}

export function apply(campaign: Campaign, facts: readonly Fact[]): Campaign {
  const copies: Copies = new Set();
  return facts.filter(isChange).reduce((now, change) => applyChange(now, change, copies), campaign);
}

function opposite(campaign: Campaign, change: Change): Change {
  const before = (from: object | undefined, set: object): Fields =>
    Object.fromEntries(Object.keys(set).map((field) => [field, (from as Fields | undefined)?.[field] ?? null]));
  if (change.type === 'set') return { ...change, set: before(campaign[change.in], change.set) } as Change;
  const record = recordsOf(campaign, change)[change.id];
  if (change.type === 'patch' || change.type === 'mark')
    return { ...change, set: before(record, change.set) } as Change;
  const place = { in: change.in, id: change.id, ...(change.key && { key: change.key }) };
  return (record ? { type: 'put', ...place, value: record } : { type: 'drop', ...place }) as Change;
}

/** Applies facts, and gives the changes that take them back. */
export function applyUndoably(campaign: Campaign, facts: readonly Fact[]): { after: Campaign; undo: Change[] } {
  const undo: Change[] = [];
  const copies: Copies = new Set();
  let after = campaign;
  for (const change of facts.filter(isChange)) {
    undo.push(opposite(after, change));
    after = applyChange(after, change, copies);
  }
  return { after, undo: undo.reverse() };
}

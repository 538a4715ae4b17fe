import { blankCampaign, type Campaign, CELL_SCHEMAS, SINGLE_SCHEMAS } from '../campaign';
import type { Link } from '../exchange';
import { type Change, type Entry, FORMAT, linesOf } from '../facts';
import { isOwnNote, type JournalLine, NO_ENTRY } from '../journal';
import { TO_FORMAT_2 } from './format2';
import type { Old, Upgrade } from './upgrade';

// Old data passes through here before anything else reads or checks it.

/** The first makes format 2, the next format 3. */
const UPGRADES: readonly Upgrade[] = [TO_FORMAT_2];

/** Codes keep their format number and gain fields, so what is in one may be as old as the first release. */
const AS_OLD_AS_ANY = 1;

function since(format: number): readonly Upgrade[] {
  return UPGRADES.slice(Math.max(0, format - 1));
}

const isRecord = (value: unknown): value is Old => typeof value === 'object' && value !== null && !Array.isArray(value);

const partOf = (change: Old): string => (typeof change.in === 'string' ? change.in : '');

/** Maps a list, and leaves anything else for a schema to refuse. */
function each(list: unknown, change: (record: Old) => unknown): unknown {
  return Array.isArray(list) ? list.map((one) => (isRecord(one) ? change(one) : one)) : list;
}

/** Only a `whole` record gains fields: a patch leaves the others as they are. */
function upgradeRecord(part: string, record: unknown, format: number, whole = true): unknown {
  if (!isRecord(record) || format >= FORMAT) return record;
  let next = record;
  for (const { added, fields } of since(format)) {
    next = { ...(whole && added[part]), ...next };
    for (const [field, change] of Object.entries(fields[part] ?? {}))
      if (field in next) next[field] = change(next[field]);
  }
  // These two hold other parts' records, as codes carry them.
  if (part === 'seat' && next.table) return { ...next, table: upgradeTable(next.table) };
  return part === 'changes' ? upgradeSheetChange(next) : next;
}

function upgradeTable(table: unknown): unknown {
  if (!isRecord(table)) return table;
  const lists = ['creatures', 'items', 'vehicles'].map((part) => [
    part,
    each(table[part], (record) => upgradeRecord(part, record, AS_OLD_AS_ANY)),
  ]);
  return {
    ...table,
    ...Object.fromEntries(lists),
    party: upgradeRecord('parties', table.party, AS_OLD_AS_ANY, false),
    settings: upgradeRecord('settings', table.settings, AS_OLD_AS_ANY, false),
  };
}

function upgradeSheetChange(change: Old): Old {
  const edits = each(change.edits, (edit) => {
    const [part, field] = [partOf(edit), edit.field];
    const value = (old: unknown): unknown =>
      typeof field === 'string'
        ? (upgradeRecord(part, { [field]: old }, AS_OLD_AS_ANY, false) as Old)[field]
        : upgradeRecord(part, old, AS_OLD_AS_ANY);
    return { ...edit, before: value(edit.before), after: value(edit.after) };
  });
  return 'edits' in change ? { ...change, edits } : change;
}

export function upgradeState(old: Campaign, format: number): Campaign {
  if (format >= FORMAT) return old;
  const parts = Object.entries({ ...blankCampaign(), ...old }).map(([part, all]) => {
    if (part in SINGLE_SCHEMAS) return [part, upgradeRecord(part, all, format)];
    if (part in CELL_SCHEMAS) return [part, all];
    return [part, Object.fromEntries(Object.entries(all).map(([id, one]) => [id, upgradeRecord(part, one, format)]))];
  });
  return Object.fromEntries(parts);
}

/** An entry that only wrote a note comes out with no facts. */
export function upgradeEntry<E extends Entry & { undo?: Change[] }>(entry: E): E {
  const { format, parent } = entry;
  if (!(format < FORMAT) || !Array.isArray(entry.facts)) return entry;
  const upgraded = (fact: Old): unknown => {
    const part = partOf(fact);
    if (fact.type === 'put') return { ...fact, value: upgradeRecord(part, fact.value, format) };
    if (fact.type !== 'set' && fact.type !== 'patch') return fact;
    return { ...fact, set: upgradeRecord(part, fact.set, format, fact.type === 'set' && parent === 0) };
  };
  const kept = entry.facts.filter(
    (fact) => fact?.type !== 'line' || !fact.line || since(format).every(({ undoable }) => undoable(fact.line)),
  );
  return {
    ...entry,
    format: FORMAT,
    facts: each(kept, upgraded),
    ...(entry.undo && { undo: each(entry.undo, upgraded) }),
  };
}

export function upgradeDay(lines: JournalLine[], format: number): JournalLine[] {
  return since(format).reduce((so, { day }) => day(so), lines);
}

/** The notes that undone format 1 entries wrote. Redo no longer brings those back, so they are kept as deleted. */
export function undoneNotes(undone: readonly Entry[]): JournalLine[] {
  const lines = undone.flatMap(({ format, facts }) => (format === 1 ? linesOf(facts) : []));
  const written = lines.filter((line) => isOwnNote(line) && line.text !== '');
  const last = new Map(written.map((line) => [line.key, line]));
  return [...last.values()].map((line) => ({ ...line, key: `${line.key}.undone`, deleted: true, n: NO_ENTRY }));
}

export function upgradeLink(link: Link): Link {
  return { ...link, sent: each(link.sent, upgradeSheetChange), shown: each(link.shown, upgradeSheetChange) } as Link;
}

/** A table code or a sheet code, unpacked and not yet checked. */
export function upgradeCode(code: unknown): unknown {
  if (!isRecord(code)) return code;
  if (isRecord(code.view)) return { ...code, view: { ...code.view, table: upgradeTable(code.view.table) } };
  return { ...code, changes: each(code.changes, upgradeSheetChange) };
}

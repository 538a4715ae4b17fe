import { type Id, sum } from '../../model/values';
import type { EncounterRow, EncounterTable } from '../../model/world/tables';
import { byWeight } from '../engine/dice';
import type { Draft } from '../engine/draft';

/** Draws one of the rows that are left, and strikes it out (C17). Null when none is. */
export function strikeRow(draft: Draft, table: EncounterTable, key: Id, by: string): number | null {
  const width = ({ weight, range }: EncounterRow): number =>
    !table.dice ? weight : range ? range[1] - range[0] + 1 : 0;
  const left = table.rows.flatMap((row, at) => (row.struck ? [] : { at, weight: width(row) }));
  const weight = sum(left.map((row) => row.weight));
  const at = weight > 0 ? byWeight(left, draft.roll(`${key}/row`, weight))?.at : undefined;
  if (at === undefined) return null;
  const rows = table.rows.map((row, n) => (n === at ? { ...row, struck: draft.group.day, toldBy: by } : row));
  draft.put('encounterTables', { ...table, rows });
  return at;
}

import Papa from 'papaparse';
import type { Role } from './keyColumns';
import { keyRows } from './keyRows';
import { isSecretWord } from './keySecrets';
import { isHexKey } from './recognise';

/** Merged cells, by their first column and their rows, all counted from 0. */
export interface Merge {
  col: number;
  top: number;
  bottom: number;
}

/** The columns that can hide a row, as Status does. */
const MARKS: Role[] = ['secret', 'visible', 'hidden', 'terrain', 'other'];

/** A sheet as CSV. A workbook holds a merged cell in its first row only, so a key's mark, or any cell of a table, is copied to each row that it spans. */
export function withMergedCells(rows: readonly string[][], merges: readonly Merge[]): string {
  const text = Papa.unparse([...rows]);
  if (merges.length === 0) return text;
  const [{ roles }, isKey] = [keyRows(text), isHexKey(text)];
  const filled = rows.map((row) => [...row]);
  // Merges that overlap, as only a damaged file's do, must not each cost the whole column.
  const reached = new Map<number, number>();
  for (const { col, top, bottom } of [...merges].sort((a, b) => a.top - b.top)) {
    const [cell, role] = [rows[top]?.[col], roles[col] ?? 'other'];
    if (!cell || (isKey && !MARKS.includes(role) && !isSecretWord(cell))) continue;
    const from = Math.max(top, reached.get(col) ?? 0);
    for (const row of filled.slice(from + 1, bottom + 1)) if (isKey || row.some(Boolean)) row[col] = cell;
    reached.set(col, Math.max(from, bottom));
  }
  return Papa.unparse(filled);
}

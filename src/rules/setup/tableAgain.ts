import { signed } from '../../model/words';
import type { EncounterRow, WeatherRow } from '../../model/world/tables';
import type { Difference } from '../world/differences';
import { fingerprint, type Prints } from '../world/fingerprints';

// A table laid over its last edition. It keeps fingerprints of the file's rows, which tell those from the GM's own.

type Row = EncounterRow | WeatherRow;

export interface RowsAgain<R> {
  rows: R[];
  prints: Prints;
  differences: Difference[];
  /** How many rows are not from the file, or not known to be. */
  own: number;
}

function rowWords(row: Row): string {
  return 'text' in row ? row.text : row.name;
}

/** All but its words and what play has done to it. */
function numbersOf(row: Row): number {
  const all = 'text' in row ? [row.weight, row.range, row.calls] : [row.weight, row.extreme, row.modifier, row.edge];
  return fingerprint(JSON.stringify(all));
}

function chanceOf(row: Row): string {
  if ('text' in row) return row.range ? [...new Set(row.range)].join('–') : `weight ${row.weight}`;
  const effects = [row.extreme && 'extreme', row.modifier && signed(row.modifier), row.edge !== 'none' && row.edge];
  return [`weight ${row.weight}`, ...effects].filter(Boolean).join(', ');
}

function wasDrawn(row: Row): boolean {
  return 'text' in row && (row.struck !== undefined || row.toldBy !== undefined);
}

/** Finds an item, and takes it out of the list so that no two rows match the same one. */
function take<T>(list: T[], test: (item: T) => boolean): T | undefined {
  const at = list.findIndex(test);
  return at < 0 ? undefined : list.splice(at, 1)[0];
}

/** How many of these rows the table has, or was imported with. */
export function rowsShared(
  table: { rows: readonly Row[]; imported?: Prints | undefined },
  rows: readonly Row[],
): number {
  const known = new Set([...(table.imported?.words ?? []), ...table.rows.map((row) => fingerprint(rowWords(row)))]);
  return rows.filter((row) => known.has(fingerprint(rowWords(row)))).length;
}

/** With `keeping`, the rows that the GM added stay. Those that they changed, deleted or drew stay so in any case. */
export function rowsAgain<R extends Row>(
  had: readonly R[],
  earlier: Prints,
  fresh: readonly R[],
  keeping: boolean,
): RowsAgain<R> {
  const unmatched = [...had];
  const last = (earlier.words ?? []).map((words, at) => ({ words, numbers: earlier.numbers?.[at] }));
  const prints = { words: fresh.map((row) => fingerprint(rowWords(row))), numbers: fresh.map(numbersOf) };
  const pairs = fresh.map((row, at) => ({
    row,
    mine: take(unmatched, (one) => rowWords(one) === rowWords(row)),
    was: take(last, ({ words }) => words === prints.words[at]),
  }));
  const dropped = last.flatMap(({ words }) => take(unmatched, (one) => fingerprint(rowWords(one)) === words) ?? []);
  const differences: Difference[] = [];
  const note = (kind: Difference['kind'], title: string, removed?: string, added?: string): void => {
    differences.push({ kind, title, removed: removed ? [removed] : [], added: added ? [added] : [] });
  };
  const rows = pairs.flatMap(({ row, mine: asWorded, was }): R[] => {
    // A row that the GM has reworded is known by its numbers.
    const mine = asWorded ?? (was && take(unmatched, (one) => numbersOf(one) === was.numbers));
    if (!mine && was) {
      note('kept', chanceOf(row), rowWords(row));
      return [];
    }
    if (!mine) {
      const old = take(dropped, (one) => numbersOf(one) === numbersOf(row) && !wasDrawn(one));
      note(old ? 'changed' : 'new', chanceOf(row), old && rowWords(old), rowWords(row));
      return [row];
    }
    const isEdited = was && (was.numbers === numbersOf(row) || was.numbers !== numbersOf(mine));
    if (isEdited || numbersOf(mine) === numbersOf(row)) {
      if (!asWorded) note('kept', chanceOf(mine), rowWords(row), rowWords(mine));
      else if (numbersOf(mine) !== numbersOf(row)) note('kept', rowWords(mine), chanceOf(row), chanceOf(mine));
      return [mine];
    }
    note('changed', rowWords(mine), chanceOf(mine), chanceOf(row));
    return [{ ...mine, ...row, ...('text' in mine ? { text: mine.text } : { name: mine.name }) }];
  });
  const own = new Set(unmatched.filter((row) => !wasDrawn(row)));
  const left = new Set([...dropped, ...unmatched]);
  for (const [at, row] of had.entries()) {
    if (!left.has(row)) continue;
    if (!wasDrawn(row) && !(keeping && own.has(row))) note('gone', chanceOf(row), rowWords(row));
    else {
      // One that was drawn stays on record, and leaves its results to the file's rows.
      rows.splice(at, 0, dropped.includes(row) ? { ...row, weight: 0, range: null } : row);
      note('kept', chanceOf(row), undefined, rowWords(row));
    }
  }
  return { rows, prints, differences, own: own.size };
}

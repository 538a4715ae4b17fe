import { filled, type Grid, grids } from '../grid';
import { ReadError } from '../reading';
import { gridScore, readColumns } from './columns';
import type { ChosenRoles, Layout } from './layout';
import { type Item, itemsOf, listScore, readLists } from './list';
import { diceIn, readResult } from './results';

// The tables of text that has no markup to go by: cells, or lines.

const MOST_CELLS = 200_000;
const PAGE_NUMBER =
  /^(?:(?:page|pg?\.?) ?\d{1,4}(?: of \d+)?|[-–—] ?\d{1,4} ?[-–—]|(?:\d{2,4} )?(?:chapter|part|appendix) \w{1,4} ?[:|•·–—].*|(\d{1,4}))$/i;
const FOOTER = /^\p{L}[^|•·\t]{0,60} [|•·] \d{1,4}$/u;

/** A last line that is only a number is a page's, unless it is the row that comes next. */
function endsInPageNumber(lines: readonly string[]): boolean {
  const [above = '', last = ''] = lines.filter((line) => line.trim()).slice(-2);
  if (/^\d/.test(above) && FOOTER.test(last)) return true;
  const [page, bare] = PAGE_NUMBER.exec(last.trim()) ?? [];
  if (!page || /^[\d\s\p{Pd}]+$/u.test(above)) return false;
  const results = lines.slice(0, -1).map((line) => readResult(/^\d+(?: ?\p{Pd} ?\d+)?/u.exec(line)?.[0] ?? ''));
  const high = results.findLast(Boolean)?.[1] ?? NaN;
  return !bare || Number(bare) !== high + 1 || lines.slice(0, 3).some((line) => diceIn(line) === `d${high}`);
}

/** Rows of cells that nothing explains, such as a list of addresses. */
function isUnknownSheet({ rows }: Grid): boolean {
  const width = rows[0]?.cells.length ?? 0;
  const isTight = (cell: string): boolean => !cell.startsWith(' ');
  return rows.every((row) => filled(row).length > 1 && row.cells.length === width && row.cells.every(isTight));
}

/** Settings, code, or sentences set as paragraphs. */
function isOtherText(items: readonly Item[]): boolean {
  const most = (test: (item: Item, at: number) => boolean): boolean => items.filter(test).length > items.length / 2;
  return (
    most(({ whole }) => /^[a-z_][\w.-]*(:( |$)| ?=)|[{};]$|^<.*>$/.test(whole)) ||
    most(({ whole, line, bulleted }, at) => !bulleted && /[.!?]$/.test(whole) && items[at + 1]?.line !== line + 1)
  );
}

/** `from` is the number of the text's first line. */
export function inText(text: string, chosen?: ChosenRoles, from = 1): Layout[] {
  const lines = text.trimEnd().split('\n');
  const paged = endsInPageNumber(lines);
  const kept = paged ? lines.slice(0, -1).join('\n') : text;
  const moved = <T extends { line: number }>(one: T): T => ({ ...one, line: one.line + from - 1 });
  const all = grids(kept);
  const cells = ({ rows }: Grid): number => rows.length * Math.max(0, ...rows.map((row) => row.cells.length));
  if (all.some((grid) => cells(grid) > MOST_CELLS))
    throw new ReadError(`That has more than ${MOST_CELLS} cells. Copy only the table's own columns.`);
  const items = itemsOf(kept, all).map(moved);
  if (items.length === 0) throw new ReadError('There is nothing in that to import: it is empty.');
  const fits = all.map(gridScore);
  const best = Math.max(...fits);
  const grid = best > 0 && best >= listScore(items) && all[fits.indexOf(best)];
  const layouts = grid
    ? readColumns({ ...grid, rows: grid.rows.map(moved), unclosed: grid.unclosed && grid.unclosed + from - 1 }, chosen)
    : readLists(items).map((list) => ({
        ...list,
        doubtful: list.numbers === 'text' && ((!items[0]?.bulleted && all.some(isUnknownSheet)) || isOtherText(items)),
      }));
  const page = `Left out: line ${lines.length + from - 1}, “${lines.at(-1)?.trim()}”, as a page number.`;
  return paged ? layouts.map((layout) => ({ ...layout, notes: [...layout.notes, page] })) : layouts;
}

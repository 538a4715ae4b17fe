import { count, plural } from '../../model/words';
import { filled, type Grid, tidied } from '../grid';
import { unmarked } from '../notes/inline';
import { ReadError } from '../reading';
import { type Entry, type Layout, roleOf } from './layout';
import { diceIn, isDate, RARITY, readResult } from './results';

// Tables that come as lines: plain, bulleted or numbered.

export interface Item extends Entry {
  bulleted: boolean;
  /** Its number is set off by punctuation, so it is not a count as in "3 wolves". */
  marked: boolean;
}

const BULLET = /^(?:[-*+–—]\s+|[•◦▪‣·●○■]\s*)/;
const RESULT = String.raw`[<>≤≥]?\d{1,4}(?: ?[-\u2010-\u2015−] ?\d{1,4}(?![\dd])| to \d{1,4}|\+| or (?:less|lower|more|higher)|-\p{L}{3}(?=\s))?`;
const LEADING = new RegExp(
  String.raw`^[([]?(${RESULT}(?: ?%|[x×])?)(?:(\s*[.):\]=](?!\d(?!\d*d\d))|\s+[-–—|]\s|[–—](?=\p{L})|\t)|\s|$)\s*(.*)$`,
  'su',
);
const TRAILING = /^(.*\S)(?:\s[x×] ?|[:=] ?|\s[-–—] |\s\((?:weight |[x×])?|\s)(\d{1,4}(?:\.\d+)?(?: ?%)?)\)?$/s;
const RARITY_FIRST = new RegExp(String.raw`^(${RARITY})(:| \p{Pd} ) *(.+)$`, 'isu');
const RARITY_LAST = new RegExp(String.raw`^(.*\S)(?: \(|[:,] | \p{Pd} )(${RARITY})\)?$`, 'isu');
/** A shorter line ended because its row did. */
const SHORTEST_WRAPPED = 25;
const DECORATION = /^[-=_*~ ]{3,}$/;

/** A spreadsheet saves a single column with quotation marks, and with a delimiter for each empty column beside it. */
function linesOf(text: string, grids: readonly Grid[]): { line: number; text: string }[] {
  const single = grids.filter(({ rows, unclosed }) => !unclosed && rows.every((row) => filled(row).length <= 1));
  const grid =
    single.find(({ rows }) => rows.every(({ cells }) => cells.length > 1)) ??
    single.find(({ delimiter, rows }) => delimiter === ',' && rows.every(({ cells }) => cells.length === 1));
  if (grid) return grid.rows.map((row) => ({ line: row.line, text: filled(row)[0] ?? '' }));
  return tidied(text)
    .split('\n')
    .map((line, at) => ({ line: at + 1, text: line.trim() }));
}

function itemOf({ line, text }: { line: number; text: string }): Item {
  const whole = unmarked(text.replace(BULLET, ''));
  const [, found = '', mark, rest = ''] = LEADING.exec(whole) ?? RARITY_FIRST.exec(whole) ?? [];
  const number = /-\p{L}/u.test(found) && !isDate(found) ? '' : found;
  const marked = Boolean(number && (mark || /[%x×]$/.test(number)));
  return { line, number, text: number ? rest : whole, whole, byRole: {}, bulleted: BULLET.test(text), marked };
}

export function itemsOf(text: string, grids: readonly Grid[]): Item[] {
  const items = linesOf(text, grids)
    .filter((line) => line.text && !DECORATION.test(line.text))
    .map(itemOf);
  const numbered = items.filter(({ number }) => number);
  // Where most numbers are punctuated, a bare one is a count at the start of a wrapped line.
  const punctuated = numbered.filter(({ marked }) => marked).length > 0.75 * numbered.length;
  const isCount = (item: Item, at: number): boolean =>
    !item.marked &&
    /^\d+$/.test(item.number) &&
    Number(item.number) !== (readResult(items[at - 1]?.number ?? '')?.[1] ?? 0) + 1;
  return withoutWrappedCounts(items.map((item, at) => (punctuated && isCount(item, at) ? unnumbered(item) : item)));
}

function unnumbered(item: Item): Item {
  return { ...item, number: '', text: item.whole };
}

/** A page can wrap a sentence just before a number, as in "guide the party for / 3 days". The rows' order tells. */
function withoutWrappedCounts(items: readonly Item[]): Item[] {
  const lows = items.map(({ number }) => readResult(number)?.[0]);
  let next: number | undefined;
  return items.map((item, at) => {
    const range = readResult(item.number);
    if (!range) return item;
    const above = items[at - 1]?.whole ?? '';
    if (next !== undefined && !item.marked && above.length >= SHORTEST_WRAPPED && !/[.!?:)”"]$/.test(above)) {
      const later = lows.slice(at + 1, at + 12).filter((low) => low !== undefined);
      const runsOn = /^\p{Ll}/u.test(item.text);
      const isDue = range[0] === next;
      if (isDue ? runsOn && later[0] === next : later[0] === next || (runsOn && later[0] !== range[1] + 1))
        return unnumbered(item);
    }
    if (next !== undefined || range[0] <= 3) next = range[1] + 1;
    return item;
  });
}

/** Whether leading numbers are row numbers, rather than counts as in "3 wolves". */
function isNumbered(items: readonly Item[]): boolean {
  const numbered = items.filter(({ number }) => number);
  const ranges = numbered.map(({ number }) => readResult(number) ?? [NaN, NaN]);
  if (numbered.length < Math.min(2, items.length) || numbered.length < items.length / 8) return false;
  if (numbered.every(({ marked }) => marked) || numbered.some(({ number }) => isDate(number))) return true;
  const steps = ranges.slice(1).map(([low = NaN], at) => [low, ...(ranges[at] ?? [])] as [number, number, number]);
  const rising = steps.filter(([low, before]) => low > before || low === 0).length >= 0.8 * steps.length;
  const unbroken =
    (ranges[0]?.[0] ?? 0) <= 1 && steps.filter(([low, , end]) => low === end + 1).length >= steps.length / 2;
  const everyLine = items.slice(items.indexOf(numbered[0] as Item)).every(({ number }) => number);
  return rising && (unbroken || (everyLine && numbered.length > items.length / 2));
}

/** Scores the text as a numbered list, in rows, to compare with `gridScore`. */
export function listScore(items: readonly Item[]): number {
  return isNumbered(items) ? items.filter(({ number }) => number).length : 0;
}

function isTitle({ whole, line }: Item, [second, third]: readonly Item[]): boolean {
  const setOff = second && third && second.line > line + 1 && third.line === second.line + 1;
  const looksLikeTitle = /:$|\b(encounters|table)\b|^weather\b/i.test(whole) || roleOf(whole) !== null;
  return whole.length <= 80 && Boolean(second && (looksLikeTitle || setOff));
}

function isProse(items: readonly Item[]): boolean {
  const paragraphs = items.filter(({ whole }) => whole.length > 120 && /[.!?]\s+\p{Lu}/u.test(whole));
  const wrapped = items.filter(
    ({ whole }, at) => whole.length > 50 && !/[.!?]$/.test(whole) && /^\p{Ll}{2}/u.test(items[at + 1]?.whole ?? ''),
  );
  return (
    paragraphs.length >= items.length / 2 ||
    (wrapped.length >= items.length / 3 && /\.$/.test(items.at(-1)?.whole ?? ''))
  );
}

/** Appends each line that does not start a row to the row above, since copied text is often wrapped. */
function joinWrappedLines(
  items: readonly Item[],
  starts: (item: Item) => boolean,
): Pick<Layout, 'titles' | 'entries' | 'notes'> {
  const titles: string[] = [];
  const entries: Entry[] = [];
  const wrappedLines: number[] = [];
  for (const item of items) {
    const last = entries.at(-1);
    if (starts(item)) entries.push({ ...item });
    else if (!last) titles.push(item.whole);
    else {
      if (last.text) wrappedLines.push(item.line);
      const gap = /\p{L}-$/u.test(last.whole) ? '' : item.bulleted && /[\p{L}\d]$/u.test(last.text) ? '; ' : ' ';
      last.text = `${last.text}${gap}${item.whole}`.trim();
      last.whole += gap + item.whole;
    }
  }
  const others =
    wrappedLines.length > 1
      ? ` So ${plural(wrappedLines.length - 1, 'does', 'do')} ${count(wrappedLines.length - 1, 'other')}.`
      : '';
  return {
    titles,
    entries,
    notes: wrappedLines.length > 0 ? [`Line ${wrappedLines[0]} carries on the row above it.${others}`] : [],
  };
}

/** A line as its text and the weight that ends it. */
function trailing(line: string): RegExpExecArray | null {
  return TRAILING.exec(line) ?? RARITY_LAST.exec(line);
}

function readList(items: readonly Item[]): Layout {
  const none = { heading: '', numbers: null, columns: [] };
  if (isNumbered(items)) {
    const rows = joinWrappedLines(items, ({ number }) => number !== '');
    // "d6 Encounter" is a header that lost its columns.
    const last = rows.titles.at(-1) ?? '';
    const heading = diceIn(last) && roleOf(last.replace(/^\S+\s*/, '') || 'roll') ? (rows.titles.pop() ?? '') : '';
    return { ...none, ...rows, heading };
  }
  const bulleted = items.filter((item) => item.bulleted).length >= Math.max(1, items.length / 3);
  const [first, ...rest] = items;
  const titled =
    first &&
    (isTitle(first, rest) || (!trailing(first.whole) && rest.length > 1 && rest.every(({ whole }) => trailing(whole))));
  const rows = joinWrappedLines(items, (item) => (bulleted ? item.bulleted : !(titled && item === first)));
  if (rows.entries.every(({ whole }) => trailing(whole))) {
    const entries = rows.entries.map((entry) => {
      const [, text = '', number = ''] = trailing(entry.whole) ?? [];
      return { ...entry, text, number };
    });
    const notes = [...rows.notes, 'What ends each line is taken as its weight.'];
    return { ...none, ...rows, entries, notes, numbers: 'weights' };
  }
  if (!bulleted && isProse(items))
    throw new ReadError('That reads like prose, not a table. If each paragraph is a row, number them or add bullets.');
  if (!bulleted && items.length < 2)
    throw new ReadError('That is a single line, not a table. Put each row on a line of its own.');
  return { ...none, ...rows, numbers: 'text' };
}

/** A number alone on its line, between two rows that follow one another. */
function isPageNumber(item: Item, at: number, items: readonly Item[]): boolean {
  if (!/^\d+$/.test(item.number) || item.text) return false;
  const near = [items.slice(Math.max(0, at - 12), at).reverse(), items.slice(at + 1, at + 12)];
  const [above, below] = near.map((side) => readResult(side.find(({ number }) => number)?.number ?? ''));
  return Boolean(above && below && below[0] === above[1] + 1);
}

/** Each list of the text. Another starts where the numbers start over under a line that has none. */
function listsIn(items: readonly Item[]): Layout[] {
  const low = (item?: Item): number => readResult(item?.number ?? '')?.[0] ?? NaN;
  const first = items.findIndex(({ number }) => number);
  const starts = items.flatMap((item, at) => {
    if (at <= first || items[at - 1]?.number || low(item) > 2 || !item.number) return [];
    if (low(item) > low(items.findLast(({ number }, before) => before < at && number))) return [];
    const isHeader = diceIn(items[at - 1]?.whole.split(' ')[0] ?? '') && !items[at - 2]?.number;
    return at - (isHeader ? 2 : 1);
  });
  const lists = [0, ...starts].map((start, at) => items.slice(start, starts[at]));
  return lists.every((list) => list.length > 2 && isNumbered(list)) ? lists.map(readList) : [readList(items)];
}

export function readLists(items: readonly Item[]): Layout[] {
  const pages = new Set(items.filter(isPageNumber));
  const notes = [...pages].map(({ line, whole }) => `Left out: line ${line}, “${whole}”, as a page number.`);
  return listsIn(items.filter((item) => !pages.has(item))).map((list) => ({
    ...list,
    notes: [...list.notes, ...notes],
  }));
}

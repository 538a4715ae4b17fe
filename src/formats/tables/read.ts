import { faultIn, LIMITS } from '../../model/values';
import { capital } from '../../model/words';
import { asWeights, type Range, rangeWarnings } from '../../model/world/ranges';
import { DiceSchema, type EncounterRow, type EncounterTable, type WeatherRow } from '../../model/world/tables';
import { tidied } from '../grid';
import { withoutLinks } from '../links';
import { shortened } from '../maps/mapBuilder';
import { COMMENT, readNote } from '../notes/note';
import { MB, megabytes, ReadError } from '../reading';
import { withCalls } from './calls';
import { foundryCsv, isFoundry } from './foundry';
import { hasMarkup, inNote, titleName } from './inNote';
import { inText } from './inText';
import type { ChosenRoles, Entry, Hints, Layout, Numbers } from './layout';
import { roleOf } from './layout';
import { isOtherNote, occasionOf, placeIn, timeIn } from './occasions';
import * as results from './results';
import { splitIntoTables } from './split';
import { looksLikeWeather, readWeather } from './weather';

export type TableKind = 'encounters' | 'weather';

/** The user's explicit choices. The rest is inferred from the text. */
export interface Choices extends Hints {
  kind?: TableKind;
  numbers?: Numbers;
  dice?: string;
}

interface Common {
  name: string;
  /** The dice that its ranges were read for. */
  dice: string | null;
  /** Gaps and overlaps. */
  warnings: string[];
  /** The file has our own columns for calls and terrain, so neither is guessed from its words. */
  exact: boolean;
}

/** Its terrain and the tables that its rows call are given by name, since ids belong to one campaign. */
export type ReadTable = Common &
  (
    | ({ kind: 'encounters' } & Pick<EncounterTable, 'terrain' | 'time' | 'rows'>)
    | { kind: 'weather'; rows: WeatherRow[] }
  );

export interface Reading extends Pick<Layout, 'columns' | 'notes'>, Required<Pick<Hints, 'links'>> {
  tables: ReadTable[];
  /** Why some of a note's tables are not among them. */
  unread: string[];
  kind: TableKind;
  numbers: Numbers;
  /** Everything that the numbers could mean. */
  meanings: Numbers[];
}

const TABLE_LIMITS = { size: 4 * MB, lines: 10_000, line: 20_000, tables: 100 } as const;

function layoutsOf(source: string, hints: Hints, notes: string[] = []): Layout[] {
  const { roles } = hints;
  if (source.length > TABLE_LIMITS.size)
    throw new ReadError(`That is too large for a table: the limit is ${megabytes(TABLE_LIMITS.size)}.`);
  const isOurs = /^.*\bThen draw from\b|^.*Advantage\/disadvantage.Table/.test(source.slice(0, 200));
  const text = isFoundry(source) ? foundryCsv(source, notes) : source;
  const lines = text.split(/\r\n?|\n/);
  // A spreadsheet can save any number of empty rows under its table.
  lines.length = lines.findLastIndex((line) => /[^\s,;]/.test(line)) + 1;
  const long = lines.findIndex((line) => line.length > TABLE_LIMITS.line);
  if (long >= 0) throw results.fault(long + 1, `it is too long for a row, which can have ${LIMITS.row} characters.`);
  if (lines.length > TABLE_LIMITS.lines)
    throw new ReadError(
      `That has more than ${TABLE_LIMITS.lines} lines. A table can have at most ${LIMITS.rows} rows.`,
    );
  const kept = lines.join('\n');
  if (isOurs || text !== source) return inText(kept, roles);
  const note = readNote(tidied(kept));
  if (!hasMarkup(note)) return inText(withoutLinks(kept), roles);
  const shown = kept.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ''));
  if (shown !== kept) notes.push('Left out: the note’s comments.');
  return inNote(shown === kept ? note : readNote(tidied(shown)), TABLE_LIMITS.tables, hints);
}

/** Whether nothing but a guess makes it a table to roll on, as with a list of prices. */
function isDoubtful(layout: Layout, name: string): boolean {
  const { doubtful, columns, heading, part, titles } = layout;
  const [meaning] = meaningsOf(layout);
  if (meaning === 'text' && isOtherNote(name)) return true;
  if (
    doubtful !== undefined ||
    part ||
    /encounter|weather/i.test([...titles, ...columns.map(({ name }) => name)].join())
  )
    return Boolean(doubtful);
  // Beside a price, a weight is in pounds.
  if (meaning !== 'results' && columns.some(({ name }) => /^(cost|price|value)\b/i.test(name))) return true;
  if (meaning === 'text')
    return columns.length > 2 && !columns.some(({ name }) => /creature|monster|event/i.test(name));
  return meaning === 'weights' && heading !== '' && !roleOf(heading) && !occasionOf(heading);
}

function namedDice({ entries, heading, titles }: Layout): string | null {
  const own = entries[0]?.byRole.dice ?? '';
  // A Dice column names the table's dice only if all rows agree. Otherwise it is the number of creatures.
  if (!faultIn(DiceSchema, own) && entries.every(({ byRole }) => !byRole.dice || byRole.dice === own)) return own;
  return results.diceIn(heading) ?? titles.map(results.diceToRoll).find(Boolean) ?? null;
}

/** What the numbers could mean, the likeliest first. */
function meaningsOf(layout: Layout): Numbers[] {
  const written = layout.entries.map(({ number }) => number).filter(Boolean);
  if (written.length === 0) return ['text'];
  if (layout.numbers === 'text') return ['text', 'weights'];
  const ranges = written.map(results.readResult);
  const inText: Numbers[] = layout.heading && layout.columns.length > 0 ? [] : ['text'];
  if (results.areFractions(written)) return ['weights', ...inText];
  if (layout.numbers !== 'weights' && !written.every((number) => results.isWeight(number) && !results.isDate(number)))
    return ranges.some(Boolean) ? ['results', ...inText] : ['weights', ...inText];
  if (!ranges.every((range) => range && range[0] === range[1])) return [layout.numbers ?? 'weights', ...inText];
  const values = ranges.map((range) => range?.[0] ?? 0);
  const steps = values.slice(1).filter((value, at) => value === (values[at] ?? 0) + 1).length;
  const counting = steps > 0 && steps >= 0.6 * (values.length - 1);
  const likely = layout.numbers ?? (counting || namedDice(layout) ? 'results' : 'weights');
  return [likely, likely === 'results' ? 'weights' : 'results', ...inText];
}

function diceAndRows(
  layout: Layout,
  numbers: Numbers,
  chosen: string | undefined,
  notes: string[],
): Pick<EncounterTable, 'dice' | 'rows'> {
  const { entries } = layout;
  const rowOf = ({ text, whole, byRole }: Entry, weight: number, range: Range | null): EncounterRow => ({
    text: numbers === 'text' ? whole : text,
    weight,
    range,
    calls: byRole.calls || null,
  });
  if (numbers === 'text') {
    notes.push('No die results or weights were read, so each line is a row and all are equally likely.');
    return { dice: null, rows: entries.map((entry) => rowOf(entry, 1, null)) };
  }
  const blank = entries.find(({ number }) => !number);
  if (numbers === 'weights') {
    if (blank) notes.push(`A row without a weight, as on line ${blank.line}, has a weight of 1.`);
    const weights = results.readWeights(entries);
    if (!layout.numbers && !results.rarityNote(entries)) notes.push('The numbers are taken as weights.');
    if (!weights.some(Boolean)) notes.push('Every weight is 0, so no row ever comes up.');
    return { dice: null, rows: entries.map((entry, at) => rowOf(entry, weights[at] ?? 1, null)) };
  }
  if (blank) notes.push(`A row without a die result, as on line ${blank.line}, never comes up.`);
  let named = namedDice(layout);
  let ranges = results.readRanges(entries, named);
  const given = ranges.filter((range) => range !== null);
  if ((named ?? 'd66') === 'd66' && !entries[0]?.byRole.dice && results.isD66(given)) {
    ranges = ranges.map((range) => range && (range.map(results.stepOfD66) as Range));
    named = 'd36';
    notes.push('The results of a d66 are numbered from 1 to 36 here, with the same chances.');
  }
  // Some tables read a d10 from 0 to 9, and a d100 from 00 to 99.
  if (/^d10{1,3}$/.test(named ?? '') && results.diceFor(given) === `${named}-1`) named += '-1';
  const dice = chosen ?? named ?? results.diceFor(given);
  if (!chosen && !named) notes.push(`No dice are named, so ${dice} is taken from the results.`);
  const rows = entries.map((entry, at) => {
    const open = ranges[at];
    const range = open ? results.closed(open, dice) : null;
    return rowOf(entry, range ? Math.min(1000, range[1] - range[0] + 1) : 0, range);
  });
  return { dice, rows };
}

/** A note's heading outranks the lines above the rows. */
function titleOf({ titles }: Layout): string | undefined {
  return titles.findLast((title) => /^#+ /.test(title)) ?? titles[0];
}

function nameOf(layout: Layout, fallback: string): string {
  const { entries, part } = layout;
  const heading = titleName(titleOf(layout) ?? '');
  // "Night" or "Encounters" alone would lose what a file called Forest says.
  const occasion = occasionOf(fallback);
  const isVague = heading && occasion && !placeIn(heading) && occasionOf(heading) !== occasion;
  const title = isVague ? `${fallback}, ${heading}` : heading;
  const whole = title || (occasionOf(part ?? '') !== 'place' && occasionOf(fallback) === 'place' ? fallback : '');
  const own = entries[0]?.byRole.table ?? '';
  const name = part ? [whole, !part.includes(own) && own, part].filter(Boolean).join(', ') : own;
  return name || title || fallback;
}

/** A column's value if every filled cell has the same one, or null. */
function commonValue({ entries }: Layout, role: 'terrain' | 'time'): string | null {
  const [only, ...others] = new Set(entries.map(({ byRole }) => byRole[role]).filter(Boolean));
  return (others.length === 0 && only) || null;
}

function tableOf(
  layout: Layout,
  kind: TableKind,
  drawn: Pick<EncounterTable, 'dice' | 'rows'>,
  name: string,
  notes: string[],
): ReadTable {
  const { entries } = layout;
  const lineOf = (at: number): number => entries[at]?.line ?? 0;
  drawn.rows.forEach(({ text, calls, range }, at) => {
    if (!text && !(calls && kind === 'encounters'))
      throw results.fault(lineOf(at), 'the row has no text. Fill it in or delete it. Is the table cut short?');
    if (range && (range[0] < -1000 || range[1] > 100_000))
      throw results.fault(lineOf(at), 'a die result must be from -1000 to 100000.');
  });
  const cut = (text: string, most: number, at: number): string => {
    if (text.length > most) notes.push(`Line ${lineOf(at)}, ${results.quoted(text)}, is cut to ${most} characters.`);
    return shortened(text, most);
  };
  const exact = ['calls', 'terrain'].every((role) => role in (entries[0]?.byRole ?? {}));
  const common = { name, dice: drawn.dice, warnings: rangeWarnings(drawn), exact };
  if (kind === 'weather') {
    const rows = asWeights(drawn).rows.map(({ weight }, at) => {
      const weather = readWeather({ ...(entries[at] as Entry), text: drawn.rows[at]?.text ?? '' });
      return { ...weather, name: cut(weather.name, LIMITS.name, at), weight };
    });
    return { ...common, kind, rows };
  }
  const time = timeIn(commonValue(layout, 'time') ?? layout.part ?? (exact ? '' : name));
  const terrain = commonValue(layout, 'terrain') ?? (!exact && occasionOf(name) === 'place' ? placeIn(name) : null);
  return {
    ...common,
    kind,
    terrain,
    time,
    rows: drawn.rows.map((row, at) => ({ ...row, text: cut(row.text, LIMITS.row, at) })),
  };
}

function readTable(
  layout: Layout,
  kind: TableKind,
  numbers: Numbers,
  dice: string | undefined,
  whole: string,
  notes: string[],
): ReadTable {
  if (layout.entries.length > LIMITS.rows)
    throw new ReadError(`That has ${layout.entries.length} rows, and a table can have at most ${LIMITS.rows}.`);
  const kept = layout.entries[0]?.byRole.table && !layout.part ? undefined : titleOf(layout);
  const above = layout.titles.filter((title) => title !== kept);
  notes.push(...above.slice(0, 3).map((title) => `Left out: ${results.quoted(title)}, above the table.`));
  if (above.length > 3) notes.push(`Left out: ${above.length - 3} more above the table.`);
  const drawn = diceAndRows(layout, numbers, dice, notes);
  if (whole.length > LIMITS.name) notes.push(`The name ${results.quoted(whole)} is cut to ${LIMITS.name} characters.`);
  return tableOf(layout, kind, drawn, whole.slice(0, LIMITS.name).trim(), notes);
}

/** Links the rows that name another of these tables, or one of `others`. */
export function linked(tables: readonly ReadTable[], others: readonly string[] = []): ReadTable[] {
  const names = [...others, ...tables.filter(({ kind }) => kind === 'encounters').map(({ name }) => name)];
  return tables.map((table) =>
    table.kind === 'weather' || table.exact ? table : { ...table, rows: withCalls(table.rows, names) },
  );
}

/** The columns of a text that may be refused, so that the user can say what they hold. */
export function columnsOf(text: string, roles?: ChosenRoles): Layout['columns'] {
  try {
    return layoutsOf(text, { roles })[0]?.columns ?? [];
  } catch {
    return [];
  }
}

/** Reads encounter or weather tables from a spreadsheet's text or a list. Throws a `ReadError` if it cannot. */
export function readTables(text: string, fileName = '', choices: Choices = {}): Reading {
  const notes: string[] = [];
  const layouts = layoutsOf(text, choices, notes).flatMap(splitIntoTables);
  const [first] = layouts;
  if (!first) throw new ReadError('That has a header, but no rows under it.');
  if (layouts.length > TABLE_LIMITS.tables)
    throw new ReadError(`That holds ${layouts.length} tables, and the limit is ${TABLE_LIMITS.tables} at once.`);
  const note = fileName.replace(/\.\w{1,8}$/, '');
  const stem = capital(note.replace(/_+/g, ' ').trim());
  if (
    !choices.kind &&
    !choices.roles &&
    !/encounter|weather/i.test(fileName) &&
    layouts.every((one) => isDoubtful(one, stem))
  )
    throw new ReadError(
      'Wayworn does not recognise that as a table to roll on, a hex key or a map. If it is one, choose which above.',
    );
  // The tables that come from one header are all of one kind.
  const kindOf = ({ columns }: Layout): TableKind => {
    const kin = layouts.filter((other) => other.columns === columns);
    const weather = kin.filter((other) => looksLikeWeather(other, stem));
    return choices.kind ?? (weather.length >= kin.length / 2 ? 'weather' : 'encounters');
  };
  notes.push(...layouts.flatMap((layout) => layout.notes));
  const meant = layouts.map((layout) => {
    const meanings = meaningsOf(layout);
    return { meanings, numbers: meanings.find((meaning) => meaning === choices.numbers) ?? (meanings[0] as Numbers) };
  });
  const weighed = layouts.filter((_, at) => meant[at]?.numbers === 'weights');
  const rarities = results.rarityNote(weighed.flatMap(({ entries }) => entries));
  if (rarities) notes.push(rarities);
  const links: [string, string][] = [];
  const unread: string[] = [];
  let fault: ReadError | undefined;
  const tables = layouts.flatMap((layout, at) => {
    const kind = kindOf(layout);
    const whole = nameOf(layout, stem) || `Imported ${kind}`;
    try {
      const table = readTable(layout, kind, meant[at]?.numbers ?? 'text', choices.dice, whole, notes);
      if (layout.id) links.push([`${note}^${layout.id}`.toLowerCase(), table.name]);
      return table;
    } catch (error) {
      // One unfinished table does not cost a note its others.
      if (!(error instanceof ReadError && layout.inNote)) throw error;
      fault ??= error;
      unread.push(`The table ${results.quoted(whole)} is left out. ${error.message}`);
      return [];
    }
  });
  if (tables.length === 0) throw fault;
  const { meanings, numbers } = meant[0] as (typeof meant)[number];
  return {
    tables: linked(tables),
    kind: kindOf(first),
    numbers,
    meanings,
    columns: first.columns,
    links,
    unread,
    notes: [...new Set(notes)],
  };
}

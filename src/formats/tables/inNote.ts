import { count, listed } from '../../model/words';
import { type TableNames, withoutLinks } from '../links';
import { plainText } from '../maps/markup';
import { TerrainNames } from '../maps/vocabulary';
import { unmarked } from '../notes/inline';
import { type Block, cellsIn, type Line, type Note } from '../notes/note';
import { ReadError } from '../reading';
import { readColumns } from './columns';
import { inText } from './inText';
import { type ChosenRoles, type Hints, type Layout, roleOf } from './layout';
import { isOtherNote, occasionOf, placeIn } from './occasions';
import { diceIn, diceToRoll, isNumber, quoted, readResult } from './results';
import { mostly } from './roles';

// The tables of a Markdown note, named and placed by the headings above them. Its prose is left out.

/** A table node, or a run of lines that may be rows. */
interface Found {
  isTable: boolean;
  lines: Line[];
  id?: string;
  /** The headings that it is under, from the outermost. */
  path: string[];
  /** The dice that the words just above say to roll. */
  dice: string | null;
}

const ROW_START = /^[([*]{0,2}[<>≤≥]?\d|^[•◦▪‣·●○■]/;
const MOST_NAMED = 4;

function words(markdown: string, names?: TableNames): string {
  return unmarked(withoutLinks(markdown, names));
}

function holdsRows({ kind, lines }: Block): boolean {
  const numbered = lines.filter(({ text }) => ROW_START.test(text) || /[,;\t|] ?\d+%?$/.test(text));
  return kind === 'list' || kind === 'code' || (kind === 'prose' && numbered.length >= lines.length / 3);
}

/** A table in HTML becomes one, and a blank header gives way to the row under it, as people set one in bold. */
function asTable(block: Block): Block {
  const [{ line, text } = { line: 0, text: '' }, second] = block.lines;
  if (
    block.kind === 'table' &&
    second &&
    !cellsIn(text).some(Boolean) &&
    !isNumber(words(cellsIn(second.text)[0] ?? ''))
  )
    return { ...block, lines: block.lines.slice(1) };
  if (block.kind !== 'prose' || !/^<table\b/i.test(text) || !/<\/table>$/i.test(block.lines.at(-1)?.text ?? ''))
    return block;
  const [, ...rows] = block.lines
    .map((one) => one.text)
    .join(' ')
    .split(/<tr\b/i);
  const cellsOf = (row: string): string[] =>
    row
      .split(/(?=<t[dh]\b)/i)
      .slice(1)
      .map((cell) => plainText(cell).replaceAll('\n', ' ').replaceAll('|', '\\|'));
  return {
    ...block,
    kind: 'table',
    lines: rows.map((row, at) => ({ line: line + at, text: `|${cellsOf(row).join('|')}|` })),
  };
}

/** A few words on a line of their own, such as a bold name. */
function captionOf(block?: Block): string {
  const text = block?.kind === 'prose' && block.lines.length === 1 ? words(block.lines[0]?.text ?? '') : '';
  return text.length <= 60 && !/[.!?}]$|^roll\b/i.test(text) && placeIn(text).split(' ').length <= 4 ? text : '';
}

/** Whether a block's numbers go on from those of the rows above, whatever stands between. */
function carriesOn({ lines }: Found, block: Block): boolean {
  const numbersIn = ({ text }: Line): number[] =>
    /^(\d+)(?: ?\p{Pd} ?(\d+))?/u.exec(text)?.slice(1).filter(Boolean).map(Number) ?? [];
  return block.lines.slice(0, 1).flatMap(numbersIn)[0] === (lines.flatMap(numbersIn).at(-1) ?? NaN) + 1;
}

function foundIn(blocks: readonly Block[]): { found: Found[]; prose: Block[] } {
  const [found, prose]: [Found[], Block[]] = [[], []];
  let headings: Block[] = [];
  for (const [at, block] of blocks.entries()) {
    const [above, last, isTable] = [blocks[at - 1], found.at(-1), block.kind === 'table'];
    if (block.kind === 'heading') headings = [...headings.filter(({ level }) => level < block.level), block];
    else if (!isTable && !holdsRows(block)) prose.push(block);
    else if (!isTable && last && !last.isTable && !last.id && last.lines.at(-1) === above?.lines.at(-1)) {
      last.lines.push(...block.lines);
      last.id = block.id;
    } else if (!isTable && last && !last.isTable && above?.kind === 'prose' && carriesOn(last, block)) {
      const end = last.lines.at(-1)?.line ?? 0;
      const between = prose.splice(prose.findLastIndex(({ lines }) => (lines[0]?.line ?? 0) < end) + 1);
      last.lines.push(...between.flatMap(({ lines }) => lines), ...block.lines);
    } else {
      const lead = above === prose.at(-1) ? above : undefined;
      const caption = captionOf(lead);
      if (caption) prose.pop();
      const path = [...headings.map(({ lines }) => words(lines[0]?.text ?? '')), caption].filter(Boolean);
      const told = /\broll\b.*/i.exec(words(lead?.lines.at(-1)?.text ?? ''))?.[0];
      found.push({ isTable, lines: [...block.lines], id: block.id, path, dice: diceToRoll(told ?? '') });
    }
  }
  return { found, prose };
}

/** A title without its dice and its colon. */
export function titleName(title: string): string {
  return title.replace(/^#+\s*|:$|\s*\((roll )?\d*d[\d%][\dd+ -]*\)/gi, '').trim();
}

/** "Weather" or "Night" needs the season or the place above it, and so does a name that two tables share. */
function namesOf(found: readonly Found[]): string[] {
  const ownHeading = ({ isTable, lines }: Found): string => {
    const own = (isTable ? cellsIn(lines[0]?.text ?? '') : []).map((cell) => words(cell));
    const unknown = own.filter((cell) => cell && !roleOf(cell));
    return own.length <= 2 && !own.some(isNumber) && unknown.length === 1 ? (unknown[0] as string) : '';
  };
  let names = found.map((one) => {
    const path = one.path.map(titleName);
    const nearest = path.pop() ?? ownHeading(one);
    const kind = occasionOf(nearest);
    // "The Black Forest" says where "Night" or "Encounters" is, though it is more than a terrain.
    const isWhere = (above: string): boolean =>
      above === path.at(-1) &&
      (kind ?? 'time') === 'time' &&
      !/weather/i.test(nearest) &&
      new TerrainNames(undefined).meaning(above) !== null;
    const places = (above: string): boolean =>
      occasionOf(above) ? occasionOf(above) !== kind : isWhere(above) || (kind !== null && /^weather$/i.test(above));
    return [...(kind || !placeIn(nearest) ? path.filter(places) : []), nearest].join(', ');
  });
  const tellApart = (by: (one: Found, name: string, at: number) => string): void => {
    const tried = found.map((one, at) => by(one, names[at] ?? '', at).replace(/^, |, $/, ''));
    names = names.map((name, at, all) =>
      all.some((other, n) => other === name && tried[n] !== tried[at]) ? (tried[at] as string) : name,
    );
  };
  tellApart(({ path }, name) => `${titleName(path.at(-2) ?? '')}, ${name}`);
  tellApart((one, name) => `${name}, ${ownHeading(one) || (one.id ?? '')}`);
  tellApart((_, name, at) => `${name || 'Table'} ${names.slice(0, at + 1).filter((other) => other === name).length}`);
  return names;
}

function isSentences(lines: readonly Line[]): boolean {
  return lines.some(({ text }) => /[.!?]$/.test(text));
}

/** Whether it says that it is rolled on. A page of rules also has tables of prices, and lists of steps. */
function saysItIsRolled({ isTable, lines, id, path, dice }: Found): boolean {
  const title = path.at(-1) ?? '';
  if (!isTable) {
    const ranged = lines.filter(({ text }) => /^\W{0,4}\d+ ?\p{Pd} ?\d/u.test(text)).length > 1;
    const isFor = occasionOf(title) || /\b(encounters|table)\b/i.test(title);
    const isRows = /^\d/.test(lines[0]?.text ?? '') || (/\bencounters\b/i.test(title) && !isSentences(lines));
    return Boolean(id || dice || diceIn(title) || ranged || (isFor && isRows));
  }
  const [header = [], ...rows] = lines.map(({ text }) => cellsIn(text).map((cell) => words(cell)));
  const roles = header.map(roleOf);
  const areNumbers = (at: number): boolean =>
    mostly(
      rows.map((cells) => cells[at] ?? ''),
      isNumber,
    );
  return (
    header.length === 1 ||
    Boolean(diceIn(header[0] ?? '')) ||
    roles.some((role, at) => role === 'result' && areNumbers(at)) ||
    // The chance of an encounter in each terrain is looked up, and names nothing to be met.
    (header.some((cell) => /^(chance|odds|probability|frequency|rarity|encounters?)$/i.test(cell)) &&
      roles.some((role, at) => role !== 'terrain' && !areNumbers(at))) ||
    (roles.includes('weight') && header.some((cell) => /^(weather|result|creature|monster|event)/i.test(cell))) ||
    (rows.every(([cell]) => readResult(cell ?? '')) &&
      Boolean(dice || diceIn(title) || (roles[0] && roles[0] !== 'index') || !header[0]))
  );
}

function layoutsOf(one: Found, name: string, all: ReadonlyMap<string, string>, chosen?: ChosenRoles): Layout[] {
  // Many notes give their table the same id, so a row that names its own table's means another note's.
  const names = { get: (link: string) => (link === one.id ? undefined : all.get(link)) };
  const rows = one.lines.map(({ line, text }) => ({ line, cells: cellsIn(text).map((cell) => words(cell, names)) }));
  const [header, ...body] = rows.filter(({ cells }, at) => at === 0 || cells.some(Boolean));
  const isColumn = one.isTable && header?.cells.length === 1;
  const lines = isColumn ? body.map(({ line, cells }) => ({ line, text: `• ${cells.join(' ')}` })) : one.lines;
  const from = lines[0]?.line ?? 1;
  const text: string[] = [];
  for (const { line, text: written } of lines) text[line - from] = withoutLinks(written, names);
  const layouts =
    one.isTable && !isColumn
      ? readColumns({ delimiter: '|', rows: rows.filter(({ cells }) => cells.some(Boolean)) }, chosen)
      : inText(text.join('\n'), chosen, from);
  const dice = diceToRoll(one.path.at(-1) ?? '') ?? one.dice;
  return layouts.map((layout, at) => ({
    ...layout,
    inNote: true,
    id: one.id,
    titles: name && (at === 0 || layout.titles.length === 0) ? [...layout.titles, `# ${name}`] : layout.titles,
    heading: dice && layout.numbers !== 'weights' && !diceIn(layout.heading) ? dice : layout.heading,
    notes: layout.notes.filter((note) => !one.isTable || note !== `Line ${header?.line} is taken as the header.`),
  }));
}

/** Plain rows and CSV are not notes, though a lexer finds paragraphs and lists in anything. */
export function hasMarkup({ matter, blocks }: Note): boolean {
  const isSentence = ({ kind, lines }: Block): boolean => kind === 'prose' && /[.!?]$/.test(lines.at(-1)?.text ?? '');
  const hasList = blocks.some(({ kind, lines }) => kind === 'list' && lines.length > 1);
  return (
    matter.length > 0 ||
    blocks.some(({ kind }) => kind === 'table' || kind === 'heading' || kind === 'code') ||
    (hasList && blocks.some((block) => isSentence(block) && !holdsRows(block)))
  );
}

/** Whether a note that nobody chose by itself is worth a preview. */
export function hasRolledTable({ blocks }: Note): boolean {
  return foundIn(blocks.map(asTable)).found.some((one) => one.lines.length > 1 && saysItIsRolled(one));
}

/** `most` is how many tables can be read at once. */
export function inNote(
  { blocks: written, matter, properties }: Note,
  most: number,
  { roles, links = [] }: Hints,
): Layout[] {
  const blocks = written.map(asTable);
  const { found, prose } = foundIn(blocks);
  const rolled = found.filter((one) => one.lines.length > 1 && saysItIsRolled(one));
  const tables = found.filter(({ isTable }) => isTable);
  const lists = found.filter(({ lines }) => lines.length > 1);
  const rows = [rolled, tables, lists].find((some) => some.length > 0) ?? [];
  // With nothing else in the note, a paragraph's lines may be rows that have no bullets.
  const bare = blocks.map((block): Block => (block.kind === 'prose' ? { ...block, kind: 'list' } : block));
  const loose = foundIn(bare).found;
  const together = loose.slice(0, 1).map((first) => ({ ...first, lines: loose.flatMap(({ lines }) => lines) }));
  const taken = rows.length > 0 ? rows : loose.every(({ lines }) => lines.length > 1) ? loose : together;
  if (taken.length === 0) throw new ReadError('That note has no table or list in it.');
  if (taken.length > most) throw new ReadError(`That holds ${taken.length} tables, and the limit is ${most} at once.`);
  const names = namesOf(taken);
  const byId = new Map([
    ...links,
    ...taken.flatMap(({ id }, at) => (id && names[at] ? [[id, names[at]] as const] : [])),
  ]);
  const others = (rows.length > 0 ? found : []).filter((one) => !taken.includes(one));
  const named = others.slice(0, MOST_NAMED).map(({ isTable, lines, path }) => {
    const under = path.length > 0 ? ` under ${quoted(path.at(-1) as string)}` : '';
    return `the ${isTable ? 'table' : 'list'}${under} on line ${lines[0]?.line}`;
  });
  if (others.length > MOST_NAMED) named.push(`${others.length - MOST_NAMED} more`);
  const left = rows.length > 0 ? prose : [];
  const notes = [
    others.length > 0 && `Left out, as not rolled on: ${listed(named)}.`,
    left.length > 0 && `Left out: ${count(left.length, 'paragraph')} of prose, from line ${left[0]?.lines[0]?.line}.`,
    matter.length > 0 && 'Left out: the note’s properties.',
  ].filter((note) => note !== false);
  const isAboutPlay = taken.some(
    ({ path, lines }) => path.some(isOtherNote) || /^. \[[ x]\] /i.test(lines[0]?.text ?? ''),
  );
  const isOfPlace = Object.keys(properties ?? {}).some((name) => /^(terrain|biome|hex)$/i.test(name));
  const doubtful =
    rolled.length === 0 &&
    (isOfPlace ||
      isAboutPlay ||
      left.length > taken.length + 1 ||
      (rows.length === 0 && taken.some(({ lines }) => isSentences(lines))));
  return taken
    .flatMap((one, at) => layoutsOf(one, names[at] ?? '', byId, roles))
    .map((layout) => ({
      ...layout,
      doubtful: rolled.length > 0 ? false : doubtful || layout.doubtful,
      notes: [...layout.notes, ...notes],
    }));
}

import * as v from 'valibot';
import { LIMITS } from '../../model/values';
import { count } from '../../model/words';
import type { Range } from '../../model/world/ranges';
import { writeCsv } from '../grid';
import { withoutLinks } from '../links';
import { shortened } from '../maps/mapBuilder';
import { plainText } from '../maps/markup';
import { yamlFile } from '../notes/properties';
import { MB, ReadError, readJson } from '../reading';
import { diceIn } from './results';

const Words = v.nullish(v.string(), '');
/** YAML's numbers are read as text. */
const Figure = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.finite());
const ResultSchema = v.object({
  text: Words,
  name: Words,
  description: Words,
  range: v.nullish(v.tuple([Figure, Figure])),
  weight: v.nullish(Figure, 1),
  // What a result links to, as one version or another writes it.
  documentUuid: Words,
  documentCollection: Words,
  documentId: Words,
  collection: Words,
  resultId: Words,
});
const TableSchema = v.object({ _id: Words, name: Words, formula: Words, results: v.array(ResultSchema) });
type Table = v.InferOutput<typeof TableSchema>;

interface Row {
  words: string[];
  calls: string[];
  range: Range | null;
  weight: number;
}

const WHAT = 'That Foundry table';
const D66 = /^(?:1?d6\*10|10\*1?d6)\+1?d6$|^1?d6\+(?:1?d6\*10|10\*1?d6)$/;
const LINK = /@(UUID|Compendium|RollTable)\[([^\]]{1,200})\](?:\{([^}]{1,200})\})?/g;
const COMMAND =
  /\[\[(?:\/([a-z]{1,12}) ?)?([^[\]]{0,200}(?:\[[^[\]]{0,80}\][^[\]]{0,80})?)\]\](?:\{([^}]{1,200})\})?/gi;

/** As a module's source keeps a table. */
function isYaml(text: string): boolean {
  return text.length <= MB && /^results:/m.test(text) && /^formula:/m.test(text) && yamlFile(text).length === 1;
}

export function isFoundry(text: string): boolean {
  if (isYaml(text)) return true;
  return /^\s*(\/[/*].*\n\s*)?(\[\s*)?\{/.test(text) && /"results"\s*:\s*\[/.test(text);
}

/** A compendium has a document on each line, and a later line replaces or deletes an earlier one. */
function documentsIn(text: string): unknown[] {
  if (isYaml(text)) return yamlFile(text);
  const lines = text.split('\n').filter((line) => line.trim());
  if (lines.length < 2 || !/^\s*\{.*\}\s*$/.test(lines[0] ?? '')) {
    const whole = Object(readJson(text.trimStart(), WHAT));
    // An exported compendium has its tables under one name.
    return [Array.isArray(whole.items) ? whole.items : whole].flat();
  }
  const latest = new Map<unknown, unknown>();
  for (const [at, line] of lines.entries()) {
    const entry = Object(readJson(line.trim(), `Line ${at + 1} of that Foundry compendium`));
    if (entry.$$deleted) latest.delete(entry._id);
    else if (!entry.$$indexCreated) latest.set(entry._id ?? at, entry);
  }
  return [...latest.values()];
}

/** Dice stay in the text beside their label, since they are rolled when the row is drawn. */
function commandWords(command: string, body: string, label = ''): string {
  const bare = body
    .replace(/#.*|\[.*\]/g, '')
    .replace(/\b\w+=/g, '')
    .trim();
  if (!label) return /^(check|save)$/.test(command) ? `${bare} ${command}` : bare;
  return diceIn(bare) && !diceIn(label) ? `${label} (${bare})` : label;
}

/** The file's tables, by whichever link names one. */
class Names {
  private readonly byId = new Map<string, string>();
  private readonly all = new Map<Table, string>();

  constructor(tables: readonly Table[]) {
    const times = new Map<string, number>();
    for (const table of tables) {
      const nth = (times.get(table.name) ?? 0) + 1;
      times.set(table.name, nth);
      this.all.set(table, nth > 1 ? `${table.name} ${nth}` : table.name);
      if (table._id) this.byId.set(table._id, this.of(table));
    }
  }

  of(table: Table): string {
    return this.all.get(table) ?? '';
  }

  /** Null unless the link is to a table. A compendium's link may say so only by the compendium's name. */
  called(link: string, label: string): string | null {
    const path = link.split('.');
    const isTable =
      /RollTable|tables?\b/i.test(path.slice(0, -1).join('.')) && !/\b(Actor|Item|JournalEntry)\./.test(link);
    return this.byId.get(path.at(-1) ?? '') ?? (isTable ? label : null);
  }
}

function plain(html: string, names: Names): string {
  const linked = plainText(html)
    .replace(LINK, (whole, kind: string, link: string, label?: string) => {
      const table = names.called(`${kind}.${link}`, label ?? link);
      return table ? `roll on ${table}` : whole;
    })
    .replace(
      /&Reference\[(?:\w+=)?([^\]]{1,200})\](?:\{([^}]{1,200})\})?/gi,
      (_, rule: string, label?: string) => label ?? rule.replace(/ \w+=\S+/g, ''),
    )
    // Pathfinder's own, which would otherwise show their settings.
    .replace(
      /@Check\[(?:type:)?([\w-]+)(?:[^\]]{0,80}?\bdc:(\d+))?[^\]]{0,200}\](?!\{)/g,
      (_, check: string, dc?: string) => (dc ? `DC ${dc} ${check}` : check),
    )
    .replace(/@Damage\[([^[\]]{1,80})\[([^[\]]{1,80})\]\](?:\{[^}]{0,200}\})?/g, '$1 $2')
    .replace(COMMAND, (_, command: string | undefined, body: string, label?: string) =>
      commandWords(command ?? '', body, label),
    );
  return withoutLinks(linked)
    .replace(/(roll on (?:the )?)roll on /gi, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

function rowOf(result: Table['results'][number], names: Names): Row {
  const { text, name, description, range = null, weight } = result;
  const [first = '', second] = new Set([name, text, description].map((html) => plain(html, names)).filter(Boolean));
  const link =
    result.documentUuid || `${result.documentCollection || result.collection}.${result.documentId || result.resultId}`;
  const called = names.called(link, first);
  const said = second ? `${first} (${second})` : first;
  return { words: called || !said ? [] : [said], calls: called ? [called] : [], range, weight };
}

/** A roll draws every result whose range holds it, so ranges that overlap are cut into rows that say them all. */
function withoutOverlaps(rows: readonly Row[]): Row[] {
  const ranges = rows.map(({ range }) => range as Range);
  const starts = [...new Set(ranges.flatMap(([low, high]) => [low, high + 1]))].sort((a, b) => a - b);
  return starts.slice(0, -1).flatMap((low, at): Row | [] => {
    const drawn = rows.filter(({ range }) => range && range[0] <= low && low <= range[1]);
    const range: Range = [low, (starts[at + 1] as number) - 1];
    return drawn.length > 0
      ? { words: drawn.flatMap(({ words }) => words), calls: drawn.flatMap(({ calls }) => calls), range, weight: 1 }
      : [];
  });
}

/** The results of a d66 in a range, numbered from 1 to 36. */
function onD36([low, high]: Range): Range | null {
  const steps = Array.from({ length: 36 }, (_, n) => n + 1).filter((step) => {
    const result = 10 * Math.ceil(step / 6) + ((step - 1) % 6) + 1;
    return low <= result && result <= high;
  });
  return steps.length > 0 ? [Math.min(...steps), Math.max(...steps)] : null;
}

function overlap(rows: readonly Row[]): boolean {
  const sorted = rows.map(({ range }) => range as Range).sort((a, b) => a[0] - b[0]);
  return sorted.some(([low], at) => low <= (sorted[at - 1]?.[1] ?? -Infinity));
}

function cellsOf(table: Table, names: Names, notes: string[]): (string | number)[][] {
  const [name, formula] = [names.of(table), table.formula.replace(/[ ()]/g, '')];
  if (table.results.length > LIMITS.rows)
    throw new ReadError(`“${name}” has ${table.results.length} results, and a table can have at most ${LIMITS.rows}.`);
  let rows = table.results.map((result) => rowOf(result, names));
  const ranged = rows.every(({ range }) => range);
  const isD66 = ranged && D66.test(formula);
  const dice = isD66 ? 'd36' : (diceIn(formula) ?? '');
  if (isD66) {
    rows = rows.map((row) => ({ ...row, range: onD36(row.range as Range) })).filter(({ range }) => range);
    notes.push('The results of a d66 are numbered from 1 to 36 here, with the same chances.');
  } else if (ranged && formula && formula.toLowerCase().replace(/^1d/, 'd') !== dice)
    notes.push(`“${name}” is rolled with ${shortened(table.formula, 40)} in Foundry. Check its dice here.`);
  const overlaps = ranged && overlap(rows);
  if (overlaps) notes.push(`Where the ranges of “${name}” overlap, one row gives all their results, as Foundry does.`);
  return (overlaps ? withoutOverlaps(rows) : rows).map(({ words, calls, range, weight }, at) => {
    const said = [...words, ...calls.map((called) => `Roll on ${called}`)].join('; ');
    const which = overlaps ? `The row for ${range?.[0]} in “${name}”` : `Result ${at + 1} of “${name}”`;
    if (!said) notes.push(`${which} has no text, and is read as “Nothing”.`);
    if (said.length > LIMITS.row) notes.push(`${which} is cut to ${LIMITS.row} characters.`);
    if (calls.length > 1) notes.push(`${which} calls several tables. Only the last is drawn from.`);
    const numbers = ranged && range ? [...range, '', dice] : ['', '', weight, ''];
    return [...numbers, shortened(said, LIMITS.row) || 'Nothing', name];
  });
}

/** Foundry VTT's roll tables, one, a list or a compendium of them, as the CSV that `readTables` takes. */
export function foundryCsv(text: string, notes: string[] = []): string {
  const all = documentsIn(text);
  const tables = all.filter((one) => 'results' in Object(one));
  if (tables.length < all.length)
    notes.push(`Left out, as no table: ${count(all.length - tables.length, 'entry', 'entries')}, such as a folder.`);
  const parsed = v.safeParse(v.array(TableSchema), tables);
  if (!parsed.success)
    throw new ReadError(`That is not a Foundry table that Wayworn reads: see its “${v.getDotPath(parsed.issues[0])}”.`);
  const names = new Names(parsed.output);
  const rows = parsed.output.flatMap((table) => {
    if (table.results.length === 0) notes.push(`Left out: “${table.name}”, which has no results.`);
    return cellsOf(table, names, notes);
  });
  if (rows.length === 0) throw new ReadError(`${WHAT} has no results.`);
  return writeCsv([['From', 'To', 'Weight', 'Dice', 'Result', 'Table'], ...rows]);
}

import * as v from 'valibot';
import { writeCsv } from '../grid';
import { withoutLinks } from '../links';
import { plainText } from '../maps/markup';
import { ReadError, readJson } from '../reading';
import { diceIn } from './results';

const Words = v.nullish(v.string(), '');
const ResultSchema = v.object({
  text: Words,
  name: Words,
  description: Words,
  range: v.nullish(v.tuple([v.number(), v.number()])),
  weight: v.nullish(v.number(), 1),
  documentCollection: Words,
  documentUuid: Words,
});
const TableSchema = v.object({ name: Words, formula: Words, results: v.array(ResultSchema) });

export function isFoundry(text: string): boolean {
  return /^\s*(\/[/*].*\n\s*)?(\[\s*)?\{/.test(text) && /"results"\s*:\s*\[/.test(text);
}

function plain(html: string): string {
  const called = html.replace(/@(?:UUID\[[^\]]{0,200})?RollTable[.[][^\]]{0,200}\]\{([^}]{1,200})\}/g, 'roll on $1');
  return withoutLinks(plainText(called))
    .replace(/(roll on (?:the )?)roll on /gi, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Foundry VTT's roll tables, one or a list of them, as the CSV that `readTables` takes. */
export function foundryCsv(text: string): string {
  const parsed = v.safeParse(v.array(TableSchema), [readJson(text.trimStart(), 'That Foundry table')].flat());
  if (!parsed.success)
    throw new ReadError(`That is not a Foundry table that Wayworn reads: see its “${v.getDotPath(parsed.issues[0])}”.`);
  const rows = parsed.output.flatMap(({ name: table, formula, results }) => {
    const ranged = results.every(({ range }) => range);
    return results.map(({ text, name, description, range, weight, documentCollection, documentUuid }, at) => {
      const [first = '', second] = new Set([name, text, description].map(plain).filter(Boolean));
      if (!first) throw new ReadError(`Result ${at + 1} of the Foundry table “${table}” has no text.`);
      const calls = /RollTable/.test(documentCollection + documentUuid);
      const said = calls ? `Roll on ${first}` : second ? `${first} (${second})` : first;
      const numbers = ranged && range ? [...range, '', diceIn(formula.replace(/ /g, '')) ?? ''] : ['', '', weight, ''];
      return [...numbers, said, table];
    });
  });
  if (rows.length === 0) throw new ReadError('That Foundry table has no results.');
  return writeCsv([['From', 'To', 'Weight', 'Dice', 'Result', 'Table'], ...rows]);
}

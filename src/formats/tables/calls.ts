import type { EncounterRow } from '../../model/world/tables';

/** What leads up to a table's name at the end of a row. */
const CALL =
  /(?:^|[\s,;.:(]+)(?:(?:and|then|and then) )?(?:(?:re-?)?roll(?: again| once| 1?d\d+)? (?:on|from)|draw (?:on|from)|see|use|go to|→|->) ?([^.;()]{1,100})[.)]*$/i;

function bare(name: string): string {
  return name
    .toLowerCase()
    .replace(/["“”*]|\b(the|(sub-?)?table|encounters?|below|above|instead)\b/g, '')
    .replace(/[\s:]+/g, ' ')
    .trim();
}

/** Links each row such as "Roll on Beasts" to that table. A row that names none of `names` stays as it is written. */
export function withCalls(rows: readonly EncounterRow[], names: readonly string[]): EncounterRow[] {
  const known = new Map(names.map((name) => [bare(name), name]));
  known.delete('');
  return rows.map((row) => {
    // A name can have stops and brackets of its own.
    const named = /(?:^|[\s,;.:]+)roll on (.+)$/i.exec(row.text);
    const found = row.calls
      ? null
      : named && known.has(bare(named[1] ?? '')) && !CALL.test(row.text)
        ? named
        : (CALL.exec(row.text) ?? /^(.{1,80} (?:sub-?)?table)\.?$/i.exec(row.text));
    const calls = found && known.get(bare(found[1] ?? ''));
    return calls ? { ...row, text: row.text.slice(0, found.index), calls } : row;
  });
}

/** Whether a row still says to roll on a table, which was not found. */
export function asksForTable({ text, calls }: EncounterRow): boolean {
  return !calls && /\broll (?:again )?on (?!this)/i.test(text);
}

import type { Campaign } from '../../model/campaign';
import type { EncounterTable, WeatherTable } from '../../model/world/tables';
import { writeCsv } from '../grid';

/** Tables are told apart by name in the file, so duplicate names get a number. */
function distinctNames(tables: readonly { id: string; name: string }[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { id, name } of tables) {
    let free = name;
    for (let n = 2; [...names.values()].includes(free); n++) free = `${name} (${n})`;
    names.set(id, free);
  }
  return names;
}

/** A range is two columns, since a spreadsheet would make a date of 1-3. */
export function encounterCsv(tables: readonly EncounterTable[], { terrains, encounterTables }: Campaign): string {
  const names = distinctNames(tables);
  const byDice = tables.some(({ dice }) => dice !== null);
  const byWeight = tables.some(({ dice }) => dice === null);
  const header = [...(byDice ? ['From', 'To'] : []), ...(byWeight ? ['Weight'] : []), 'Encounter', 'Then draw from'];
  const rows = tables.flatMap(({ id, dice, terrain, time, rows }) =>
    rows.map(({ text, weight, range, calls }) => [
      ...(byDice ? ((dice && range) ?? ['', '']) : []),
      ...(byWeight ? [dice ? '' : weight] : []),
      text,
      names.get(calls ?? '') ?? encounterTables[calls ?? '']?.name ?? '',
      names.get(id) ?? '',
      ...(byDice ? [dice ?? ''] : []),
      terrain === 'road' ? 'Road' : (terrains[terrain ?? '']?.name ?? ''),
      time,
    ]),
  );
  return writeCsv([[...header, 'Table', ...(byDice ? ['Dice'] : []), 'Terrain', 'Time'], ...rows]);
}

export function weatherCsv(tables: readonly WeatherTable[]): string {
  const names = distinctNames(tables);
  const rows = tables.flatMap(({ id, rows }) =>
    rows.map(({ weight, name, extreme, modifier, edge }) => [
      weight,
      name,
      extreme ? 'yes' : 'no',
      modifier,
      edge,
      names.get(id) ?? '',
    ]),
  );
  return writeCsv([['Weight', 'Weather', 'Extreme', 'Modifier', 'Advantage/disadvantage', 'Table'], ...rows]);
}

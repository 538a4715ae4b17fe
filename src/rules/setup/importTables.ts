import { type Campaign, inOrder, nextOrder } from '../../model/campaign';
import type { Id } from '../../model/values';
import { LIMITS } from '../../model/values';
import type { EncounterTable, WeatherTable } from '../../model/world/tables';
import { rollingOn } from '../day/weather';
import type { Draft } from '../engine/draft';
import type { Rule } from '../play/decide';
import type { Difference } from '../world/differences';
import { fingerprint, isAmong } from '../world/fingerprints';
import { rowsAgain, rowsShared } from './tableAgain';

/** A table's name and use, as its file gives them. */
export type Heading = Pick<EncounterTable, 'name'> & Partial<Pick<EncounterTable, 'dice' | 'terrain' | 'time'>>;

/** A table from outside. An encounter table's rows call others by name. */
export type Arriving = (
  | ({ kind: 'encounters' } & Omit<EncounterTable, 'order'>)
  | ({ kind: 'weather' } & Omit<WeatherTable, 'order'>)
) & {
  /** Given for a table that may come again, so that the GM's changes can then be told from the file's. */
  file?: Heading;
  /** Whether the rows that the GM added to the table which it replaces stay. */
  keeping?: boolean;
};

type Stored = EncounterTable | WeatherTable;

export const LISTS = { encounters: 'encounterTables', weather: 'weatherTables' } as const;
const HEADING = ['name', 'dice', 'terrain', 'time'] as const;

function isNamed({ name }: { name: string }, sought: string): boolean {
  return name.toLowerCase() === sought.toLowerCase();
}

/** The id of the terrain with this name, or of the road. */
export function placeNamed({ terrains }: Campaign, name: string | null): Id | null {
  const places = [...inOrder(terrains), { id: 'road', name: 'Road' }];
  return places.find((place) => isNamed(place, name ?? ''))?.id ?? null;
}

/** A table that arrives with the caller comes first, and then the campaign's newest of that name. */
export function tableNamed(campaign: Campaign, arriving: readonly Arriving[], name: string): Id | null {
  const coming = arriving.findLast((table) => isNamed(table, name) || isNamed(table.file ?? table, name));
  return (coming ?? inOrder(campaign.encounterTables).findLast((table) => isNamed(table, name)))?.id ?? null;
}

/** Without what a download or a new version adds to a file's name. */
function stem(name: string): string {
  return name.toLowerCase().replace(/ ?\(\d+\)$|[ _-]v\d+$/, '');
}

/** The campaign's table of this name, or that came in under it, and whether its rows show it to be an earlier edition. */
export function namesake(
  campaign: Campaign,
  { kind, name, rows }: Pick<Arriving, 'kind' | 'name' | 'rows'>,
  taken: ReadonlySet<Id>,
): { table: Stored; isEarlier: boolean } | undefined {
  const found = inOrder<Stored>(campaign[LISTS[kind]])
    .filter((own) => !taken.has(own.id))
    .filter((own) => stem(own.name) === stem(name) || isAmong(own.imported ?? {}, 'name', stem(name)))
    .map((table) => ({ table, shared: rowsShared(table, rows) }))
    .sort((a, b) => a.shared - b.shared)
    .at(-1);
  if (!found) return undefined;
  const { table, shared } = found;
  return { table, isEarlier: table.imported ? shared > 0 : shared * 2 >= Math.max(rows.length, table.rows.length) };
}

function headingWords(file: Heading, field: keyof Heading): string {
  return field === 'name' ? stem(file.name) : String(file[field]);
}

/** The name and use that the GM has given a table, wherever its file says what it said before or says nothing. */
export function keptHeading(old: Stored, file: Heading): Partial<Heading> {
  const isUnsaid = (field: keyof Heading): boolean =>
    field === 'name' || (field === 'terrain' && !file.terrain) || (field === 'time' && file.time === 'any');
  const stays = (field: keyof Heading): boolean =>
    old.imported ? isAmong(old.imported, field, headingWords(file, field)) : isUnsaid(field);
  return Object.fromEntries(
    Object.entries(old).filter(([field]) => HEADING.some((one) => one === field && stays(one))),
  );
}

/** A table as it would be stored, and how it differs from the one whose id it has. */
export function landed(
  campaign: Campaign,
  all: readonly Arriving[],
  table: Arriving,
): { value: Omit<Stored, 'order'>; differences: Difference[]; own: number } {
  const { id, name, file, keeping = false } = table;
  const old: Stored | undefined = campaign[LISTS[table.kind]][id];
  const fresh =
    table.kind === 'weather'
      ? table.rows
      : table.rows.map((row) => ({ ...row, calls: row.calls && tableNamed(campaign, all, row.calls) }));
  const { rows, prints, ...rest } = rowsAgain<Stored['rows'][number]>(
    old?.rows ?? [],
    old?.imported ?? {},
    fresh,
    keeping,
  );
  for (const field of HEADING) if (file) prints[field] = [fingerprint(headingWords(file, field))];
  const use = table.kind === 'encounters' && { dice: table.dice, terrain: table.terrain, time: table.time };
  const value = { ...old, id, name, ...use, rows: rows as Stored['rows'], ...(file && { imported: prints }) };
  return { value, ...rest };
}

/** Gives seasons, by name, their weather tables. */
export function weatherBySeason(draft: Draft, tables: ReadonlyMap<string, Id>): void {
  const { calendar } = draft.scene.settings;
  if (!calendar || tables.size === 0) return;
  const seasons = calendar.seasons.map((season) => ({
    ...season,
    weatherTable: tables.get(season.name) ?? season.weatherTable,
  }));
  draft.set('settings', { calendar: { ...calendar, seasons } });
}

/** Adds tables beside the campaign's own, or in place of those whose ids they have. `current` is put to use. */
export function importTables(tables: readonly Arriving[], current?: Arriving): Rule {
  return (draft) => {
    for (const table of tables) {
      const { id, name, kind } = table;
      const list = draft.scene[LISTS[kind]];
      const value = { ...landed(draft.before, tables, table).value, order: list[id]?.order ?? nextOrder(list) };
      if (value.rows.length > LIMITS.rows)
        return draft.reject(`With your own rows, “${name}” would have more than ${LIMITS.rows}.`);
      draft.put(LISTS[kind], value as Stored);
    }
    const [first] = tables;
    if (current) {
      const set = current.kind === 'weather' ? rollingOn(draft.scene, current.id) : { encounterTable: current.id };
      draft.set('settings', set);
    }
    return `importing ${tables.length === 1 ? first?.name : `${tables.length} tables`}`;
  };
}

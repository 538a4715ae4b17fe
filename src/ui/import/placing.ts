import { TerrainNames } from '../../formats/maps/vocabulary';
import { placeIn, seasonIn } from '../../formats/tables/occasions';
import type { ReadTable } from '../../formats/tables/read';
import { type Campaign, inOrder } from '../../model/campaign';
import type { Id } from '../../model/values';
import { type Arriving, placeNamed } from '../../rules/setup/importTables';

/**
 * The terrain that each table is for, going by its column or its name. "Marsh" is for Swamp, unless another table
 * says Swamp outright, or it is only there to be called.
 */
export function terrainsFor(campaign: Campaign, tables: readonly ReadTable[]): (Id | null)[] {
  const names = new TerrainNames(inOrder(campaign.terrains));
  const encounters = tables.filter((table) => table.kind === 'encounters');
  const called = new Set(encounters.flatMap(({ rows }) => rows.map(({ calls }) => calls)));
  const placed = new Map<ReadTable, Id>();
  const isFree = (id: Id, time: string): boolean =>
    ![...placed].some(([other, its]) => its === id && other.kind === 'encounters' && other.time === time);
  for (const outright of [true, false]) {
    for (const table of encounters.filter((one) => !placed.has(one))) {
      const words = table.terrain ?? (table.exact ? '' : placeIn(table.name));
      const likely = (): Id | null =>
        table.exact || called.has(table.name) ? null : /\broads?\b/i.test(words) ? 'road' : names.meaning(words);
      const id = outright ? (placeNamed(campaign, words) ?? names.named(words)) : likely();
      if (id && (table.exact || isFree(id, table.time))) placed.set(table, id);
    }
  }
  return tables.map((table) => placed.get(table) ?? null);
}

/** The names of the calendar's seasons that a weather table is named for. */
export function seasonsFor({ settings }: Campaign, { kind, name }: Pick<ReadTable, 'kind' | 'name'>): string[] {
  const seasonOf = (words: string): string => seasonIn(words) ?? words.toLowerCase();
  const seasons = kind === 'weather' ? (settings.calendar?.seasons ?? []) : [];
  return seasons.map((season) => season.name).filter((season) => seasonOf(season) === seasonOf(name));
}

/** The place among the tables of the weather that is rolled from now on: the only one, if it is new and for no season. */
export function weatherToUse({ weatherTables }: Campaign, tables: readonly Arriving[]): number | null {
  const [only, ...others] = tables.filter(({ kind }) => kind === 'weather');
  return only && others.length === 0 && !weatherTables[only.id] && !seasonIn(only.name) ? tables.indexOf(only) : null;
}

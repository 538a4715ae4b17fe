import { type Campaign, inOrder, nextOrder } from '../../model/campaign';
import type { Id } from '../../model/values';
import type { EncounterTable, WeatherTable } from '../../model/world/tables';
import { rollingOn } from '../day/weather';
import type { Draft } from '../engine/draft';
import type { Rule } from '../play/decide';

/** A table from outside. An encounter table's rows call others by name. */
export type Arriving =
  ({ kind: 'encounters' } & Omit<EncounterTable, 'order'>) | ({ kind: 'weather' } & Omit<WeatherTable, 'order'>);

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
  return (
    [...inOrder(campaign.encounterTables), ...arriving].reverse().find((table) => isNamed(table, name))?.id ?? null
  );
}

/** Gives seasons, by name, their weather tables. */
export function weatherBySeason(draft: Draft, tables: ReadonlyMap<string, Id>): void {
  const { calendar } = draft.scene.settings;
  if (!calendar || tables.size === 0) return;
  const seasons = calendar.seasons.map((season) => ({
    ...season,
    weatherTable: tables.get(season.name) ?? season.weatherTable,
  }));
  draft.change({ type: 'set', in: 'settings', set: { calendar: { ...calendar, seasons } } });
}

/** Adds tables beside the campaign's own, or in place of those whose ids they have. `current` is put to use. */
export function importTables(tables: readonly Arriving[], current?: Arriving): Rule {
  return (draft) => {
    for (const table of tables) {
      const { id, name } = table;
      const list = draft.scene[table.kind === 'weather' ? 'weatherTables' : 'encounterTables'];
      const order = list[id]?.order ?? nextOrder(list);
      if (table.kind === 'weather') {
        draft.change({ type: 'put', in: 'weatherTables', id, value: { id, order, name, rows: table.rows } });
      } else {
        const { dice, terrain, time } = table;
        const rows = table.rows.map((row) => ({
          ...row,
          calls: row.calls && tableNamed(draft.before, tables, row.calls),
        }));
        draft.change({ type: 'put', in: 'encounterTables', id, value: { id, order, name, dice, terrain, time, rows } });
      }
    }
    const [first] = tables;
    if (current) {
      const set = current.kind === 'weather' ? rollingOn(draft.scene, current.id) : { encounterTable: current.id };
      draft.change({ type: 'set', in: 'settings', set });
    }
    return `importing ${tables.length === 1 ? first?.name : `${tables.length} tables`}`;
  };
}

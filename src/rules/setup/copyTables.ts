import { byId, type Campaign, inOrder, nextOrder } from '../../model/campaign';
import { type Id, LIMITS } from '../../model/values';
import type { EncounterTable } from '../../model/world/tables';
import type { Draft } from '../engine/draft';
import { ENCOUNTER_TABLES } from './content/encounters';
import { PREPARATIONS } from './content/preparations';
import { WEATHER_TABLES } from './content/weather';

type List = 'terrains' | 'weatherTables' | 'encounterTables' | 'preparations';
interface Listed {
  id: Id;
  order: number;
  name: string;
}
type Records = Record<Id, Listed>;
/** What a record says, whatever its id and its place in the list. */
type Gist = (record: Listed, among: Records) => string;

const STOCK: Record<List, Records> = {
  terrains: {},
  weatherTables: byId(WEATHER_TABLES),
  encounterTables: byId(ENCOUNTER_TABLES),
  preparations: byId(PREPARATIONS),
};

/** The number that tells a record from its namesake. */
const NUMBERED = / \(\d+\)$/;

function stem(name: string): string {
  return name.replace(NUMBERED, '').slice(0, LIMITS.name - ' (999)'.length);
}

/** Key order does not survive storage, so it must not count. */
function sorted(_key: string, value: unknown): unknown {
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isRecord ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
}

function plainGist({ id: _id, order: _order, name, ...rest }: Listed): string {
  return JSON.stringify([stem(name), rest], sorted);
}

/** A table is only the same if the tables that it calls are, and they may call it back. */
const encounterGist: Gist = (first, among) => {
  const reached = [first.id];
  const gists: string[] = [];
  for (const id of reached) {
    const table = among[id] as EncounterTable;
    const rows = table.rows.map(({ calls, ...row }) => {
      if (calls && among[calls] && !reached.includes(calls)) reached.push(calls);
      return { ...row, calls: reached.indexOf(calls ?? '') };
    });
    gists.push(plainGist({ ...table, rows } as Listed));
  }
  return gists.join();
};

function unused(taken: ReadonlySet<string>, wanted: string, numbered: (n: number) => string): string {
  let free = wanted;
  for (let n = 2; taken.has(free); n++) free = numbered(n);
  return free;
}

/** Adds the records that the campaign lacks. Returns the id that each of `from` goes by here, and how many are new. */
function copyList(draft: Draft, list: List, from: Records): { ids: Map<Id, Id>; added: number } {
  const gist: Gist = list === 'encounterTables' ? encounterGist : plainGist;
  const own: Records = draft.scene[list];
  const known = new Map(inOrder(own).map((record) => [gist(record, own), record.id]));
  const [takenIds, takenNames] = [new Set(Object.keys(own)), new Set(inOrder(own).map(({ name }) => name))];
  const ids = new Map<Id, Id>();
  const fresh: Listed[] = [];
  for (const record of inOrder(from)) {
    const said = gist(record, from);
    const stock = STOCK[list][record.id];
    // Later tables win, so one of ours that was never touched would displace the GM's own edit of it.
    const untouched = stock && own[record.id] && gist(stock, STOCK[list]) === said;
    const twin = known.get(said) ?? (untouched ? record.id : undefined);
    const id = twin ?? unused(takenIds, record.id, (n) => `${record.id.slice(0, 100)}-${n}`);
    ids.set(record.id, id);
    if (twin) continue;
    const name = unused(takenNames, record.name, (n) => `${stem(record.name)} (${n})`);
    takenIds.add(id);
    takenNames.add(name);
    fresh.push({ ...record, id, name, order: nextOrder(own) + fresh.length });
  }
  for (const record of fresh) {
    const rows = list === 'encounterTables' && {
      rows: (record as EncounterTable).rows.map((row) => ({ ...row, calls: ids.get(row.calls ?? '') ?? null })),
    };
    draft.put(list, { ...record, ...rows } as Campaign[List][Id]);
  }
  return { ids, added: fresh.length };
}

export interface Copied extends Record<List, number> {
  /** The id that each encounter table goes by here. */
  tableIds: Map<Id, Id>;
  weatherIds: Map<Id, Id>;
}

/** Copies another campaign's tables. Nothing is overwritten: one that differs comes in beside its namesake. */
export function copyTables(draft: Draft, from: Campaign): Copied {
  const own = draft.scene.terrains;
  // What a terrain offers is no reason to take it for another.
  const alike = inOrder(from.terrains).map(({ offers, ...terrain }) => {
    const kept = own[terrain.id] ? own[terrain.id]?.offers : offers;
    return { ...terrain, ...(kept && { offers: kept }) };
  });
  const terrains = copyList(draft, 'terrains', byId(alike));
  const weather = copyList(draft, 'weatherTables', from.weatherTables);
  // A terrain with the same id is the same place, even if one campaign has renamed it.
  const placed = inOrder(from.encounterTables).map((table) => ({
    ...table,
    terrain: table.terrain && !own[table.terrain] ? (terrains.ids.get(table.terrain) ?? table.terrain) : table.terrain,
  }));
  const encounters = copyList(draft, 'encounterTables', byId(placed));
  return {
    tableIds: encounters.ids,
    terrains: terrains.added,
    weatherTables: weather.added,
    weatherIds: weather.ids,
    encounterTables: encounters.added,
    preparations: copyList(draft, 'preparations', from.preparations).added,
  };
}

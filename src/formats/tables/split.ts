import type { Entry, Layout } from './layout';
import { timeIn } from './occasions';

// One list of rows as several tables, by its Table, Terrain, Season and Time columns.

/** A blank cell repeats the one above, as merged cells do. */
function filledDown(entries: readonly Entry[], roles: readonly ('table' | 'terrain' | 'season' | 'time')[]): Entry[] {
  const above: Entry['byRole'] = {};
  return entries.map((entry) => {
    for (const role of roles) if (entry.byRole[role]) above[role] = entry.byRole[role];
    return { ...entry, byRole: { ...entry.byRole, ...above } };
  });
}

/** A weighted row goes into each terrain that it lists, and with no time into both the day's table and the night's. */
function spread(entries: readonly Entry[]): Entry[] {
  const isAnywhere = (terrain = ''): boolean => /^(any|all|anywhere|everywhere)$/i.test(terrain);
  const placesOf = ({ byRole }: Entry): string[] => (byRole.terrain ?? '').split(/ ?[,;/] ?/, 20);
  const all = [...new Set(entries.flatMap(placesOf))].filter((place) => !isAnywhere(place)).slice(0, 101);
  const placed = entries.flatMap((entry) =>
    (isAnywhere(entry.byRole.terrain) && all.length > 0 ? all : placesOf(entry)).map((terrain) =>
      terrain ? { ...entry, byRole: { ...entry.byRole, terrain } } : entry,
    ),
  );
  const timeOf = ({ byRole }: Entry): string => timeIn(byRole.time ?? '');
  const timed = new Set(placed.filter((entry) => timeOf(entry) !== 'any').map(({ byRole }) => byRole.terrain));
  return placed.flatMap((entry) =>
    (timeOf(entry) !== 'any' ? [timeOf(entry)] : timed.has(entry.byRole.terrain) ? ['day', 'night'] : ['']).map(
      (time) => ({ ...entry, byRole: { ...entry.byRole, time } }),
    ),
  );
}

function named(layout: Layout): Entry[] {
  const { entries, numbers } = layout;
  if (entries[0]?.byRole.table !== undefined) return filledDown(entries, ['table']);
  const firsts = entries.map(({ number }) => parseInt(number, 10));
  const rolled = numbers === 'results' || (numbers === null && firsts.some(Boolean));
  if (rolled && new Set(firsts).size === entries.length) return entries;
  const parted = rolled
    ? filledDown(entries, ['terrain', 'season', 'time'])
    : spread(filledDown(entries, ['terrain', 'season']));
  return parted.map((entry) => {
    const { terrain, season, time } = entry.byRole;
    return { ...entry, byRole: { ...entry.byRole, table: [terrain, season, time].filter(Boolean).join(', ') } };
  });
}

export function splitIntoTables(layout: Layout): Layout[] {
  const groups = new Map<string, Entry[]>();
  for (const entry of named(layout)) {
    const name = entry.byRole.table?.toLowerCase() ?? '';
    const key = layout.columns.some(({ role }) => role === 'table') ? (entry.byRole.table ?? '') : name;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(entry);
  }
  return [...groups.values()].map((group) =>
    // One file can hold tables of both sorts, with a column for each.
    group.every(({ number, byRole }) => !number && byRole.weight)
      ? {
          ...layout,
          numbers: 'weights',
          entries: group.map((entry) => ({ ...entry, number: entry.byRole.weight ?? '' })),
        }
      : { ...layout, entries: group },
  );
}

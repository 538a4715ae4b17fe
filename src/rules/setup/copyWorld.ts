import type { Campaign } from '../../model/campaign';
import { groupOf, inOrder, type Scene } from '../../model/campaign';
import type { Settings } from '../../model/settings';
import type { Id } from '../../model/values';
import { same } from '../../model/values';
import type { Calendar } from '../../model/world/calendar';
import { startingOn } from '../../model/world/calendar';
import type { Terrain } from '../../model/world/tables';
import type { Draft } from '../engine/draft';
import { perform } from '../rolls/perform';
import { SETTINGS } from './defaults';

/** Gives terrains that both campaigns have what they offer in the other, where they offer nothing here. */
export function copyOffers(draft: Draft, from: Campaign): boolean {
  const { terrains, settings } = draft.scene;
  const richer = inOrder(from.terrains).filter(
    ({ id, offers }) => offers?.length && terrains[id] && !terrains[id].offers?.length,
  );
  for (const { id, offers } of richer) draft.put('terrains', { ...(terrains[id] as Terrain), offers });
  const rivers = settings.riverOffers.length === 0 && from.settings.riverOffers.length > 0;
  if (rivers) perform(draft, { type: 'settings', set: { riverOffers: from.settings.riverOffers } });
  return rivers || richer.length > 0;
}

/** The other campaign's today becomes this one's, with its moons as they stand. */
function calendarFor(calendar: Calendar, there: number, today: number, weatherIds: ReadonlyMap<Id, Id>): Calendar {
  return {
    ...startingOn(calendar, there, today),
    seasons: calendar.seasons.map((season) => ({
      ...season,
      weatherTable: weatherIds.get(season.weatherTable ?? '') ?? null,
    })),
  };
}

const PARTS: [name: string, settings: (keyof Settings)[]][] = [
  ['your travel numbers', ['numbers', 'encounterHours']],
  ['your prices', ['coin', 'prices']],
  ['your capacities', ['capacities', 'bodies']],
  ['your encounter distances', ['distances']],
];

/** Brings in the GM's calendar and numbers, wherever this campaign has none of its own. Returns what came. */
export function copyWorld(draft: Draft, from: Scene, weatherIds: ReadonlyMap<Id, Id>): string[] {
  const { settings } = draft.scene;
  const isUsual = (of: Settings, fields: (keyof Settings)[]): boolean =>
    fields.every((field) => same(of[field], SETTINGS[field]));
  const brought = PARTS.filter(([, fields]) => isUsual(settings, fields) && !isUsual(from.settings, fields));
  const set: Partial<Settings> = Object.fromEntries(
    brought.flatMap(([, fields]) => fields.map((field) => [field, from.settings[field]])),
  );
  const { calendar } = from.settings;
  if (calendar && !settings.calendar)
    set.calendar = calendarFor(calendar, groupOf(from).day, draft.group.day, weatherIds);
  if (Object.keys(set).length > 0) perform(draft, { type: 'settings', set });
  return [...(set.calendar ? ['your calendar'] : []), ...brought.map(([name]) => name)];
}

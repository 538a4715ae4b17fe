import { groupOf, type Scene } from '../../model/campaign';
import { same } from '../../model/values';
import { type Calendar, dateOf, daysBefore, startingOn } from '../../model/world/calendar';
import type { Draft } from '../engine/draft';
import { perform } from '../rolls/perform';

/** The day on which a calendar from a file has the campaign's date of today, if it is the same calendar again. */
export function todayIn(scene: Scene, { name, months, anchor }: Calendar): number | null {
  const old = scene.settings.calendar;
  if (old?.name !== name) return null;
  const { year, month, date } = dateOf(old, groupOf(scene).day);
  const twin = months.find((one) => one.name === month.name);
  return twin ? anchor.day + daysBefore(months, { year, month: twin.id, date }) - daysBefore(months, anchor) : null;
}

/** A file's calendar with its day `there` as today. A season keeps the weather of the campaign's season of that name. */
export function arrivingCalendar(scene: Scene, calendar: Calendar, there: number): Calendar {
  const old = scene.settings.calendar?.seasons ?? [];
  return {
    ...startingOn(calendar, there, groupOf(scene).day),
    seasons: calendar.seasons.map((season) => ({
      ...season,
      weatherTable: old.find(({ name }) => name === season.name)?.weatherTable ?? null,
    })),
  };
}

export function importCalendar(draft: Draft, calendar: Calendar): string {
  const [old, { day }] = [draft.scene.settings.calendar, draft.group];
  const isSame = old && same({ ...startingOn(old, day, day), earlier: [] }, { ...calendar, earlier: [] });
  if (!isSame && !perform(draft, { type: 'settings', set: { calendar } })) return '';
  return 'the import of a calendar';
}

import { groupOf, type Scene } from '../../model/campaign';
import { same } from '../../model/values';
import { listed } from '../../model/words';
import { type Calendar, dateOf } from '../../model/world/calendar';
import type { Command } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { perform } from '../rolls/perform';
import { CALENDARS } from '../world/calendars';

/** Changes the calendar as it stands when the change's turn comes. Today keeps its date, as far as that still exists. */
export function revise(change: (calendar: Calendar) => Partial<Calendar>): (now: Scene) => Command {
  return (now) => {
    const [calendar, { day }] = [now.settings.calendar as Calendar, groupOf(now)];
    const { year, month, date, weekday } = dateOf(calendar, day);
    // A feast has no weekday, so the week is carried over from the next day that has one.
    let next = weekday;
    for (let ahead = 1; next === null && calendar.weekdays.length > 0; ahead++)
      next = dateOf(calendar, day + ahead).weekday;
    const today = { ...calendar, anchor: { day, year, month: month.id, date, weekday: next ?? 0 } };
    return { type: 'settings', set: { calendar: { ...today, ...change(today) } } };
  };
}

/** What the GM made or changed: all that the nearest shipped calendar does not have. */
function ownParts({ months, weekdays, moons, seasons }: Calendar): string[] {
  const against = CALENDARS.map((shipped) => [
    ...moons
      .filter((moon) => !shipped.moons.some(({ name, cycle }) => name === moon.name && cycle === moon.cycle))
      .map(({ name }) => `your moon ${name}`),
    ...(same(months, shipped.months) ? [] : ['your months']),
    ...(same(weekdays, shipped.weekdays) ? [] : ['your weekdays']),
    ...(same(seasons, shipped.seasons) ? [] : ['your seasons']),
  ]);
  return against.reduce((nearest, one) => (one.length < nearest.length ? one : nearest));
}

/** Puts another calendar, or none, in place of the campaign's. What would be lost is named first. */
export function replaceCalendar(draft: Draft, calendar: Calendar | null): string {
  const old = draft.scene.settings.calendar;
  const hasDated = old && (old.earlier !== undefined || old.anchor.day < draft.group.day);
  const lost = [...(old ? ownParts(old) : []), ...(hasDated && !calendar ? ['the dates of the days played'] : [])];
  if (lost.length > 0) draft.object('warning', 'C9', `This erases ${listed(lost)}. Only Undo brings that back.`);
  return perform(draft, { type: 'settings', set: { calendar } });
}

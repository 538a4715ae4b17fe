import { groupOf, type Scene } from '../../model/campaign';
import { same } from '../../model/values';
import { listed } from '../../model/words';
import { type Calendar, startingOn } from '../../model/world/calendar';
import type { Command } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { perform } from '../rolls/perform';
import { CALENDARS } from '../world/calendars';

/** Changes the calendar as it stands when the change's turn comes. Today keeps its date, as far as that still exists. */
export function revise(change: (calendar: Calendar) => Partial<Calendar>): (now: Scene) => Command {
  return (now) => {
    const [calendar, { day }] = [now.settings.calendar as Calendar, groupOf(now)];
    const today = startingOn(calendar, day, day);
    return { type: 'settings', set: { calendar: { ...today, ...change(today) } } };
  };
}

/** What the GM made or changed: all that the nearest shipped calendar does not have. */
function ownParts({ months, weekdays, moons, seasons }: Calendar): string[] {
  const against = CALENDARS.map((shipped) => [
    ...moons
      .filter((moon) => !shipped.moons.some(({ name, cycle }) => name === moon.name && cycle === moon.cycle))
      .map(({ name }) => `your moon ${name}`),
    ...(same(months, shipped.months) ||
    same(
      months,
      shipped.months.map(({ leap: _leap, ...month }) => month),
    )
      ? []
      : ['your months']),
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

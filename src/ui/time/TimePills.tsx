import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { slice } from '../../app/slices';
import { toldCountdowns } from '../../model/exchange/view';
import { daysOff } from '../../model/words';
import { coming } from '../../model/world/countdown';
import { daysDue, SHOWN_ON_DAY, threadOf } from '../../model/world/threads';
import { countdownName } from '../../rules/day/countdowns';
import { shownDay } from '../../rules/day/playerDay';
import { GmOnly } from '../kit/GmOnly';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';
import { knownHere } from '../place/KeyText';
import { dateWords, isGmOnly } from './dates';

const Almanac = lazy(async () => (await import('./Month')).Almanac);

const SOON = 3;

const calendar = slice((now) => {
  const today = shownDay(now);
  const own = daysDue(now, today);
  const told = toldCountdowns(now.player.table);
  const soonest = own.slice(0, SHOWN_ON_DAY).flatMap(({ id }) => threadOf(now, id) ?? []);
  const next = coming([...soonest, ...told], today)
    .slice(0, SHOWN_ON_DAY)
    .map(({ countdown, day }) => ({
      countdown: { id: countdown.id, knownTo: countdown.knownTo },
      name: countdownName(knownHere(now), countdown),
      days: day - today,
    }));
  return { date: dateWords(today, now), next, more: own.length + coming(told, today).length - next.length };
});

/** The date and the next countdowns. With neither, it takes no room. */
export function TimePills(): JSX.Element | null {
  const { date, next, more } = calendar.value;
  if (!date && next.length === 0) return null;
  return (
    <button
      type="button"
      class="days-left"
      onClick={() => openSheet(campaign.value.settings.calendar ? 'Calendar' : 'Coming', <Almanac />)}
    >
      {date && <span class="pill">{date}</span>}{' '}
      {next.map(({ countdown, name, days }) => (
        <span key={countdown.id} class={days <= SOON ? 'pill low' : 'pill'}>
          <bdi>{name}</bdi> <b>{daysOff(days, 'd')}</b> {isGmOnly(countdown) && <GmOnly brief />}
        </span>
      ))}
      {more > 0 && <span class="pill">+{more}</span>}
    </button>
  );
}

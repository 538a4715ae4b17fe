import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { slice } from '../../app/slices';
import { groupOf } from '../../model/campaign';
import { daysOff } from '../../model/words';
import { coming } from '../../model/world/countdown';
import { countdownName } from '../../rules/day/countdowns';
import { GmOnly } from '../kit/GmOnly';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';
import { knownHere } from '../place/KeyText';
import { dateWords, isGmOnly, knownCountdowns } from './dates';

const Almanac = lazy(async () => (await import('./Month')).Almanac);

const MOST_PILLS = 2;
const SOON = 3;

const calendar = slice((now) => {
  const { day: today } = groupOf(now);
  const next = coming(knownCountdowns(now), today).map(({ countdown, day }) => ({
    countdown,
    name: countdownName(knownHere(now), countdown),
    days: day - today,
  }));
  return { date: dateWords(today, now), next };
});

/** The date and the next countdowns. With neither, it takes no room. */
export function TimePills(): JSX.Element | null {
  const { date, next } = calendar.value;
  if (!date && next.length === 0) return null;
  return (
    <button
      type="button"
      class="days-left"
      onClick={() => openSheet(campaign.value.settings.calendar ? 'Calendar' : 'Coming', <Almanac />)}
    >
      {date && <span class="pill">{date}</span>}{' '}
      {next.slice(0, MOST_PILLS).map(({ countdown, name, days }) => (
        <span key={countdown.id} class={days <= SOON ? 'pill low' : 'pill'}>
          <bdi>{name}</bdi> <b>{daysOff(days, 'd')}</b> {isGmOnly(countdown) && <GmOnly brief />}
        </span>
      ))}
      {next.length > MOST_PILLS && <span class="pill">+{next.length - MOST_PILLS}</span>}
    </button>
  );
}

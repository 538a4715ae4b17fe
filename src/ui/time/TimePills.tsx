import type { JSX } from 'preact';
import { campaign, group } from '../../app/session';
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

/** The date and the next countdowns. With neither, it takes no room. */
export function TimePills(): JSX.Element | null {
  const { day: today } = group.value;
  const [date, next] = [dateWords(today), coming(knownCountdowns(), today)];
  if (!date && next.length === 0) return null;
  return (
    <button
      type="button"
      class="days-left"
      onClick={() => openSheet(campaign.value.settings.calendar ? 'Calendar' : 'Coming', <Almanac />)}
    >
      {date && <span class="pill">{date}</span>}{' '}
      {next.slice(0, MOST_PILLS).map(({ countdown, day }) => (
        <span key={countdown.id} class={day - today <= SOON ? 'pill low' : 'pill'}>
          <bdi>{countdownName(knownHere(), countdown)}</bdi> <b>{daysOff(day - today, 'd')}</b>{' '}
          {isGmOnly(countdown) && <GmOnly brief />}
        </span>
      ))}
      {next.length > MOST_PILLS && <span class="pill">+{next.length - MOST_PILLS}</span>}
    </button>
  );
}

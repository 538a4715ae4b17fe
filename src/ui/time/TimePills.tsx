import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { slice } from '../../app/slices';
import { daysOff } from '../../model/words';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';
import { comingSoon } from './comingSoon';

const Almanac = lazy(async () => (await import('./Month')).Almanac);

export const openAlmanac = (): void => openSheet(campaign.value.settings.calendar ? 'Calendar' : 'Coming', <Almanac />);

const calendar = slice(comingSoon);

/** The date and the next countdowns, on a player's sheet. With neither, it takes no room. */
export function TimePills(): JSX.Element | null {
  const { date, next, more } = calendar.value;
  if (!date && next.length === 0) return null;
  return (
    <button type="button" class="days-left" onClick={openAlmanac}>
      {date && <span class="pill">{date}</span>}{' '}
      {next.map(({ name, days }, index) => (
        <span key={index} class="pill">
          <bdi>{name}</bdi> <b>{daysOff(days)}</b>
        </span>
      ))}
      {more > 0 && <span class="pill">{more} more</span>}
    </button>
  );
}

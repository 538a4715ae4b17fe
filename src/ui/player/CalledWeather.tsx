import type { JSX } from 'preact';
import { group } from '../../app/session';
import { MILD } from '../../rules/day/weather';
import { ExtremeWeather } from '../day/morning/ExtremeWeather';
import { Choice } from '../day/Step';

/** A player rolls no weather. Whenever they hear of it, the day's needs are put right (C4). */
export function CalledWeather(): JSX.Element {
  return (
    <>
      <small>What does the GM call?</small>
      <div class="buttons">
        {group.value.weather?.extreme && <Choice command={{ type: 'weather', pick: MILD }}>An ordinary day</Choice>}
        <ExtremeWeather />
      </div>
    </>
  );
}

import type { JSX } from 'preact';
import { campaign, group } from '../../app/session';
import { MILD } from '../../rules/day/weather';
import { ExtremeWeather } from '../day/morning/ExtremeWeather';
import { Choice } from '../day/Step';

/** A player rolls no weather. Whenever they hear of it, the day's needs are put right (C4). */
export function CalledWeather(): JSX.Element {
  const words = campaign.value.settings.procedure?.weather;
  const { weather } = group.value;
  return (
    <>
      <small>What does the GM call?</small>
      <div class="buttons">
        {(weather?.extreme || weather?.words) && (
          <Choice command={{ type: 'weather', pick: MILD }}>An ordinary day</Choice>
        )}
        {words?.map(({ id, name }) => (
          <Choice key={id} command={{ type: 'weather', pick: { ...MILD, name, words: [id] } }}>
            {name}
          </Choice>
        )) ?? <ExtremeWeather />}
      </div>
    </>
  );
}

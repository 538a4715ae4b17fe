import type { JSX } from 'preact';
import { campaign, rules } from '../../../app/session';
import { weatherDie, weatherTable } from '../../../rules/day/weather';
import { Opener, Step } from '../Step';
import { openWeather } from '../sheets';
import { WeatherRows } from './WeatherRows';

export function WeatherStep(): JSX.Element {
  const table = weatherTable(campaign.value);
  const die = weatherDie(campaign.value);
  return (
    <Step
      title="Weather"
      rules={rules.value.cites.weather}
      aside={
        <Opener picks open={openWeather}>
          {table?.name ?? 'No table'}
        </Opener>
      }
    >
      <small>
        {die > 1 ? `Pick one, or roll your own d${die} and tap the result.` : 'There is nothing to roll on.'}
      </small>
      <WeatherRows />
    </Step>
  );
}

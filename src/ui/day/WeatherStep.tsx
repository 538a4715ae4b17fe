import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import { weatherDie, weatherEffects, weatherTable } from '../../rules/day/weather';
import { Choice, Opener, Step } from './Step';
import { openWeather } from './sheets';

/** The table as it would be printed: tapping a row is both picking it and reading off a physical die. */
export function WeatherRows(): JSX.Element {
  let reached = 0;
  const rows = weatherTable(campaign.value)?.rows ?? [];
  return (
    <div class="tiles">
      {rows.map(({ weight, ...pick }, index) => {
        const from = reached + 1;
        reached += weight;
        const faces = weight === 0 ? 'pick only' : weight === 1 ? from : `${from}–${reached}`;
        return (
          <Choice key={index} class="tile slim" command={{ type: 'weather', pick }}>
            <span class="row-text">
              <b>{pick.name}</b>
              <small>{[faces, ...weatherEffects(pick, campaign.value.settings.navigation)].join(' · ')}</small>
            </span>
          </Choice>
        );
      })}
    </div>
  );
}

export function WeatherStep(): JSX.Element {
  const table = weatherTable(campaign.value);
  const die = weatherDie(campaign.value);
  return (
    <Step
      title="Weather"
      rules={rules.value.cites.weather}
      aside={<Opener open={openWeather}>{table?.name ?? 'No table'} ▾</Opener>}
    >
      <small>
        {die > 1
          ? `Pick a row, or roll your own d${die} and tap the row that it shows.`
          : 'There is nothing to roll on.'}
      </small>
      <WeatherRows />
    </Step>
  );
}

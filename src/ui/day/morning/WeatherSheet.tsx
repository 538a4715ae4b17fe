import type { JSX } from 'preact';
import { campaign } from '../../../app/session';
import { inOrder } from '../../../model/campaign';
import { rollingOn, weatherTable } from '../../../rules/day/weather';
import { act } from '../../kit/act';
import { Select } from '../../kit/choices';
import { AnimalNeeds } from './AnimalNeeds';
import { ExtremeWeather } from './ExtremeWeather';
import { WeatherRows } from './WeatherRows';
import { Wind } from './Wind';

export function WeatherSheet(): JSX.Element {
  return (
    <>
      <Select
        label="Climate and season"
        options={inOrder(campaign.value.weatherTables).map(({ id, name }) => [id, name] as const)}
        value={weatherTable(campaign.value)?.id ?? ''}
        onPick={(id) => act({ type: 'settings', set: rollingOn(campaign.value, id) })}
      />
      <WeatherRows />
      {!weatherTable(campaign.value)?.rows.some(({ extreme }) => extreme) && (
        <div class="buttons">
          <ExtremeWeather />
        </div>
      )}
      <AnimalNeeds />
      <Wind />
    </>
  );
}

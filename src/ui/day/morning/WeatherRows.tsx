import type { JSX } from 'preact';
import { campaign, group } from '../../../app/session';
import { weatherEffects, weatherTable } from '../../../rules/day/weather';
import { Choice } from '../Step';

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
          <Choice
            key={index}
            class="tile slim"
            command={{ type: 'weather', pick, onward: group.value.phase === 'weather' }}
          >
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

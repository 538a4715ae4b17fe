import type { JSX } from 'preact';
import { campaign, group, rules } from '../../../app/session';
import { listed } from '../../../model/words';
import { bearsOnAnimals } from '../../../rules/day/weather';
import { act } from '../../kit/act';
import { Toggle } from '../../kit/choices';
import { Step } from '../Step';

/** What extreme weather does to the day's needs. */
export function Doubled(): JSX.Element | null {
  return group.value.weather?.extreme ? (
    <p class="notice">
      Extreme weather doubles the characters' {listed(rules.value.supplies.extremeWeatherDoubles.character)}.
    </p>
  ) : null;
}

export function AnimalNeeds(): JSX.Element | null {
  return bearsOnAnimals(campaign.value) ? (
    <Toggle
      label="Double the animals' needs too"
      value={group.value.animalsSuffer}
      onChange={(on) => act({ type: 'editDay', set: { animalsSuffer: on } })}
    />
  ) : null;
}

/** The morning's question, for weather that has turned since. */
export function AnimalsStep(): JSX.Element {
  return (
    <Step title="The weather turns" rules={rules.value.cites.supplies}>
      <Doubled />
      <AnimalNeeds />
    </Step>
  );
}

import type { JSX } from 'preact';
import { MILD } from '../../../rules/day/weather';
import { Choice } from '../Step';

/** Heat and cold that need no table. */
export function ExtremeWeather(): JSX.Element {
  return (
    <>
      {['Extreme heat', 'Extreme cold'].map((name) => (
        <Choice key={name} command={{ type: 'weather', pick: { ...MILD, name, extreme: true } }}>
          {name}
        </Choice>
      ))}
    </>
  );
}

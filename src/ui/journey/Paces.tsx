import type { JSX } from 'preact';
import type { Forecast } from '../../app/forecastMessages';
import type { Scene } from '../../model/campaign';
import { count } from '../../model/words';
import { rulesOf } from '../../rules/engine/ruleset';
import { FIRST_RUNS } from '../../rules/forecast/odds';
import { typicalDays } from '../../rules/forecast/verdict';
import { Section } from '../kit/Screen';
import { setter } from '../kit/setter';
import { percent } from './OddsCharts';
import type { Journey } from './useJourney';

function outcome(forecast: Forecast | undefined, wear: string): string {
  if (forecast && !forecast.plan.arrives) return 'Does not arrive';
  const odds = forecast?.odds;
  if (!odds || odds.runs < FIRST_RUNS) return 'Working it out…';
  const days = typicalDays(odds);
  const risks = [
    ['getting lost', odds.lost],
    ['going short', odds.short],
    [`${wear} up to`, Math.max(0, ...Object.values(odds.exhausted))],
    ['a death', odds.died],
  ] as const;
  return [
    days === null ? 'Seldom arrives' : count(days, 'day'),
    ...risks.flatMap(([name, runs]) => (runs > 0 ? `${name} ${percent(runs, odds.runs)}` : [])),
  ].join(' · ');
}

/** The same journey at each pace. The one that is picked is the one that the report is about. */
export function Paces({ campaign, journey }: { campaign: Scene; journey: Journey }): JSX.Element | null {
  const { paces, pace, comparing, compared } = journey;
  if (paces.length === 0) return null;
  if (!comparing.value)
    return (
      <button type="button" class="button" onClick={() => setter(comparing)(true)}>
        Compare paces
      </button>
    );
  const wear = rulesOf(campaign).tracks.character.find(({ lasting }) => lasting)?.name ?? 'worn';
  return (
    <Section title="Paces">
      <div class="list paces">
        {paces.map((one, at) => (
          <label key={at} class="row">
            <input type="radio" name="pace" checked={one === pace} onChange={() => journey.pick(one)} />
            <span class="row-text">
              <span class="row-title">{one.name}</span>
              <small>{compared instanceof Error ? 'It could not be worked out.' : outcome(compared[at], wear)}</small>
            </span>
          </label>
        ))}
      </div>
    </Section>
  );
}

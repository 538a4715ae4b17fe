import type { JSX } from 'preact';
import type { Scene } from '../../model/campaign';
import { isAnimal } from '../../model/party/creature';
import { sum } from '../../model/values';
import { capital, count } from '../../model/words';
import { rulesOf } from '../../rules/engine/ruleset';
import { MOST_DAYS } from '../../rules/forecast/journey';
import { MOST_RUNS, marginOfError, mean, type Odds, type Spread, within } from '../../rules/forecast/odds';
import { typicalDays, unluckyDays } from '../../rules/forecast/verdict';
import { present } from '../../rules/sheets/members';
import { tracksOf } from '../../rules/sheets/tracks';
import { daysMarch } from '../../rules/travel/crossingWords';
import { Section } from '../kit/Screen';
import type { Journey } from './useJourney';

const MOST_BARS = 14;

export function percent(some: number, runs: number): string {
  const share = (100 * some) / runs;
  return some > 0 && share < 1 ? '<1%' : some < runs && share > 99 ? '>99%' : `${Math.round(share)}%`;
}

function Bar({ some, runs }: { some: number; runs: number }): JSX.Element {
  return (
    <span class="share">
      <i>
        <b style={{ width: `${(100 * some) / runs}%` }} />
      </i>
      {percent(some, runs)}
    </span>
  );
}

/** Both paces share one axis, so that they can be compared by eye. */
function Columns({ spread, runs, from, to }: { spread: Spread; runs: number; from: number; to: number }): JSX.Element {
  const step = Math.ceil((to - from + 1) / MOST_BARS);
  const bars = Array.from({ length: Math.ceil((to - from + 1) / step) }, (_, bar) =>
    sum(spread.slice(from + bar * step, from + (bar + 1) * step)),
  );
  const spoken = bars.flatMap((some, bar) => (some > 0 ? `${from + bar * step}: ${percent(some, runs)}` : []));
  return (
    <span class="columns" role="img" aria-label={spoken.join(', ') || 'None'}>
      <span>
        {bars.map((some, bar) => (
          <b key={bar} style={{ height: `${(100 * some) / Math.max(1, ...bars)}%` }} />
        ))}
      </span>
      <small>{from}</small>
      <small>{to}</small>
    </span>
  );
}

function daysWords(odds: Odds): string {
  const [typical, unlucky] = [typicalDays(odds), unluckyDays(odds)];
  const never = odds.runs - sum(odds.days);
  const words = [
    typical !== null && `${typical} typical`,
    unlucky !== null && unlucky !== typical && `${unlucky} with bad luck`,
    never > 0 && `${percent(never, odds.runs)} never`,
  ];
  return words.filter(Boolean).join(', ');
}

export function OddsCharts({ campaign, journey }: { campaign: Scene; journey: Journey }): JSX.Element | null {
  const paces = journey.forecasts.flatMap(({ route, odds }) => (odds ? { hours: route.hours, odds } : []));
  const stop = journey.running ? (
    <button type="button" class="button" onClick={journey.stop}>
      Stop
    </button>
  ) : null;
  // The first runs of a long journey take a while too.
  if (paces.length === 0) return stop;
  const rules = rulesOf(campaign);
  const { encounters, navigation, scale } = campaign.settings;
  const runs = (journey.chosen?.odds ?? paces[0]?.odds)?.runs ?? 0;
  const row = (name: string, cell: (odds: Odds) => JSX.Element, key = name): JSX.Element => (
    <tr key={key}>
      <th scope="row">{name}</th>
      {paces.map(({ hours, odds }) => (
        <td key={hours}>{cell(odds)}</td>
      ))}
    </tr>
  );
  const chance = (name: string, some: (odds: Odds) => number, key?: string): JSX.Element =>
    row(name, (odds) => <Bar some={some(odds)} runs={odds.runs} />, key);
  const chart = (name: string, field: 'days' | 'encounters', words: (odds: Odds) => string): JSX.Element => {
    const ends = paces.flatMap(({ odds }) =>
      [0.001, 0.995].flatMap((share) => within(odds[field], sum(odds[field]), share) ?? []),
    );
    const from = field === 'days' ? Math.max(1, Math.min(...ends, 999) - 1) : 0;
    return row(name, (odds) => (
      <>
        <Columns spread={odds[field]} runs={odds.runs} from={from} to={Math.max(from + 4, ...ends)} />
        {words(odds)}
      </>
    ));
  };
  const tiring = present(campaign).filter((creature) => tracksOf(campaign, creature).some(({ lasting }) => lasting));
  return (
    <Section title="The odds">
      <table class="odds">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">Outcome</span>
            </th>
            {paces.map(({ hours }) => (
              <th key={hours} scope="col">
                {hours > 8
                  ? `Pushing ${daysMarch(campaign, hours)}`
                  : rules.travel.ownDay
                    ? 'The usual day'
                    : '8 h a day'}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {chart('Days', 'days', daysWords)}
          {(encounters === 'percent' || encounters === 'inDie') &&
            chart(
              'Encounters',
              'encounters',
              (odds) => `${mean(odds.encounters).toFixed(1)}${odds.stopped > 0 ? ' or more' : ''} on average`,
            )}
          {navigation && scale === 'regional' && chance('Getting lost', ({ lost }) => lost)}
          {chance('Going short', ({ short }) => short)}
          {paces.some(({ odds }) => odds.died > 0) && chance('Someone dies', ({ died }) => died)}
          {tiring.some(isAnimal) && chance('An animal gives out', ({ gaveOut }) => gaveOut)}
          <tr>
            <th scope="rowgroup" colSpan={paces.length + 1}>
              {capital(rules.tracks.character.find(({ lasting }) => lasting)?.name ?? 'worn')} at the end
            </th>
          </tr>
          {tiring.map(({ id, name }) => chance(name, ({ exhausted }) => exhausted[id] ?? 0, id))}
        </tbody>
      </table>
      <div class="with-button">
        <small class="row-text runs">
          From {count(runs, 'simulated run')}, give or take {Math.ceil(100 * marginOfError(runs))} points. Bad luck is
          the worst run in ten.
          {paces.some(({ odds }) => odds.stopped > 0) &&
            ` A run that is not over in ${MOST_DAYS} days counts as the worst case in every figure.`}
        </small>
        {stop}
      </div>
      {journey.running && <progress aria-label="Runs played" max={MOST_RUNS} value={runs} />}
    </Section>
  );
}

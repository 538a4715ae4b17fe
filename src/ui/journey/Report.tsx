import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FIRST_RUNS, type Forecast } from '../../app/forecastMessages';
import type { Campaign } from '../../model/campaign';
import { whole } from '../../model/values';
import { capital, count } from '../../model/words';
import { shoppingList, typicalDays, verdict } from '../../rules/forecast/verdict';
import { act } from '../kit/act';
import { Chips } from '../kit/choices';
import { NumberField } from '../kit/fields';
import { Section } from '../kit/Screen';
import { setter } from '../kit/setter';
import { Days } from './Days';
import { OddsCharts } from './OddsCharts';
import type { Journey } from './useJourney';
import './journey.css';

function turningBack({ plan: { turnBack, days } }: Forecast): string {
  if (turnBack === null) return 'The supplies do not cover even a day out and the way home.';
  if (turnBack >= (days.at(-2)?.day ?? 0))
    return 'The party can turn back on any day, and get home on what it carries.';
  return `The last day to turn back is day ${turnBack}: from that camp, the supplies just reach home.`;
}

function Supplies({ campaign, forecast, gm }: { campaign: Campaign; forecast: Forecast; gm?: boolean }): JSX.Element {
  const { plan, odds } = forecast;
  const ready = (odds?.runs ?? 0) >= FIRST_RUNS;
  // The advice is settled by the first runs, so that it does not change while the GM is about to tap it.
  const { days, buy } = useMemo(
    () => shoppingList(campaign, plan, ready ? odds : null),
    [campaign, forecast.route.hours, ready],
  );
  return (
    <Section title="Supplies">
      <dl class="figures">
        {plan.supplies.map(({ supply, shortOn, left }) => (
          <div key={supply} class={shortOn === null ? '' : 'risk'}>
            <dt>
              {capital(supply)} {shortOn === null ? 'left' : 'runs out'}
            </dt>
            <dd>{shortOn === null ? count(left, 'day') : `Day ${shortOn}`}</dd>
          </div>
        ))}
      </dl>
      {plan.days.length > 1 && <p>{turningBack(forecast)}</p>}
      {buy ? (
        <div class="notice with-button">
          <span class="row-text">
            Before leaving, get {buy}. That makes {count(days, 'day')}: enough for bad luck, and a day over.
          </span>
          {gm && (
            <button
              type="button"
              class="button"
              disabled={!ready}
              onClick={() => act({ type: 'restock', days, water: true })}
            >
              Buy it
            </button>
          )}
        </div>
      ) : (
        <p>There is nothing to buy: the party has enough for bad luck, and a day over.</p>
      )}
    </Section>
  );
}

interface Props {
  campaign: Campaign;
  journey: Journey;
  gm?: boolean;
  onClose?: () => void;
  children?: ComponentChildren;
}

export function Report({ campaign, journey, gm, onClose, children }: Props): JSX.Element {
  const { forecasts, chosen, pushing, hours, fault } = journey;
  const answer = fault ?? (chosen && verdict(chosen.plan, chosen.odds));
  const paces = ['8 h', `Push on, ${hours.value} h`].map((pace, index) => {
    const { plan, odds } = forecasts[index] ?? {};
    const usual = odds ? typicalDays(odds) : plan?.arrives && plan.days.length;
    return [index > 0, usual ? `${pace} · ${count(usual, 'day')}` : pace] as const;
  });
  return (
    <>
      <div class="with-icon">
        <p class="verdict">{answer ?? 'Working it out…'}</p>
        {/* The odds shift as the runs come in, so only the last word is spoken. */}
        <p class="unseen" aria-live="polite">
          {!journey.running && answer}
        </p>
        {onClose && (
          <button type="button" class="icon" aria-label="Close the forecast" onClick={onClose}>
            <X />
          </button>
        )}
      </div>
      {children}
      {campaign.settings.scale === 'regional' && (
        <Chips bare label="Pace" options={paces} value={pushing.value} onPick={setter(pushing)} />
      )}
      {pushing.value && campaign.settings.scale === 'regional' && (
        <NumberField
          label="Hours a day"
          value={hours.value}
          schema={whole('The hours', 9, 16)}
          onCommit={setter(hours)}
        />
      )}
      {chosen && (
        <>
          {chosen.plan.arrives && <Supplies campaign={campaign} forecast={chosen} gm={gm} />}
          <OddsCharts campaign={campaign} journey={journey} />
          <Days campaign={campaign} plan={chosen.plan} />
        </>
      )}
    </>
  );
}

import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Campaign } from '../../model/campaign';
import { whole } from '../../model/values';
import { capital, count, listed } from '../../model/words';
import type { Odds } from '../../rules/forecast/odds';
import { FIRST_RUNS } from '../../rules/forecast/odds';
import type { Plan } from '../../rules/forecast/plan';
import { outlooks, shoppingList, typicalDays, verdict } from '../../rules/forecast/verdict';
import { act } from '../kit/act';
import { Chips } from '../kit/choices';
import { NumberField } from '../kit/fields';
import { Section } from '../kit/Screen';
import { setter } from '../kit/setter';
import { Days } from './Days';
import { OddsCharts } from './OddsCharts';
import type { Journey } from './useJourney';
import './journey.css';

function turningBack({ turnBack, days }: Plan): string {
  if (turnBack === null) return 'The supplies do not cover even a day out and the way home.';
  if (turnBack >= (days.at(-2)?.day ?? 0))
    return 'If all goes to plan, the party can turn back on any day and get home on what it carries.';
  return `The last day to turn back is day ${turnBack}: if all goes to plan, the supplies just reach home from that camp.`;
}

function Supplies({
  campaign,
  plan,
  odds,
  gm,
}: {
  campaign: Campaign;
  plan: Plan;
  odds: Odds;
  gm?: boolean;
}): JSX.Element {
  const { days, buy, spare } = useMemo(() => shoppingList(campaign, odds), [campaign, odds]);
  return (
    <Section title="Supplies">
      <dl class="figures">
        {outlooks(plan, odds).map(({ supply, shortOn, left }) => (
          <div key={supply} class={shortOn === null ? '' : 'risk'}>
            <dt>
              {capital(supply)} {shortOn === null ? 'left' : 'runs out'}
            </dt>
            <dd>{shortOn === null ? count(left, 'day') : `Day ${shortOn}`}</dd>
          </div>
        ))}
      </dl>
      <small>In a typical run. {plan.days.length > 1 && turningBack(plan)}</small>
      {buy ? (
        <div class="notice with-button">
          <span class="row-text">
            {spare ? 'To be safe' : 'Before leaving'}, get {buy}. That covers bad luck, with a day over.
          </span>
          {gm && (
            <button type="button" class="button" onClick={() => act({ type: 'restock', days, water: true })}>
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
  const known = chosen && verdict(chosen.plan, chosen.odds, !journey.running);
  const answer = fault ?? known ?? (journey.stopped ? 'Stopped before the answer was known.' : null);
  const settled = (chosen?.odds?.runs ?? 0) >= FIRST_RUNS ? chosen?.odds : null;
  const paces = ['8 h', `Push on, ${hours.value} h`].map((pace, index) => {
    const odds = forecasts[index]?.odds;
    const usual = odds && odds.runs >= FIRST_RUNS && typicalDays(odds);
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
      {chosen && chosen.plan.leaves.length > 0 && (
        <p class="notice">This leaves {listed(chosen.plan.leaves)} behind, and counts on none of the cargo.</p>
      )}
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
          {settled && <Supplies campaign={campaign} plan={chosen.plan} odds={settled} gm={gm} />}
          <OddsCharts campaign={campaign} journey={journey} />
          <Days campaign={campaign} plan={chosen.plan} outlooks={settled ? outlooks(chosen.plan, settled) : []} />
        </>
      )}
    </>
  );
}

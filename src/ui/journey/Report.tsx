import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { opened } from '../../app/session';
import { whole } from '../../model/values';
import { capital, count, listed, plural } from '../../model/words';
import { countdownName } from '../../rules/day/countdowns';
import type { Carrying } from '../../rules/forecast/carrying';
import { carrying } from '../../rules/forecast/carrying';
import { deadlines } from '../../rules/forecast/deadlines';
import type { Odds } from '../../rules/forecast/odds';
import { FIRST_RUNS, knowsNeeds } from '../../rules/forecast/odds';
import { isBeyondLeader, type Plan } from '../../rules/forecast/plan';
import type { TurnBack } from '../../rules/forecast/turningBack';
import { outlooks, shoppingList, typicalDays, verdict } from '../../rules/forecast/verdict';
import { inPurse, money, priceOfSupplies } from '../../rules/sheets/purse';
import { daysMarch } from '../../rules/travel/crossingWords';
import { partyLoad } from '../../rules/travel/load';
import { act } from '../kit/act';
import { Chips } from '../kit/choices';
import { NumberField } from '../kit/fields';
import { Section } from '../kit/Screen';
import { setter } from '../kit/setter';
import { LoadBar } from '../party/Burden';
import { Days } from './Days';
import { OddsCharts } from './OddsCharts';
import { Paces } from './Paces';
import type { Journey } from './useJourney';
import './journey.css';
import type { Scene } from '../../model/campaign';
import { storesOf } from '../../model/groups';

const NEVER_ENOUGH = 'No amount is sure to be enough, since the party may never arrive.';

function turningBack(turnBack: TurnBack): string {
  if (turnBack === 'none') return 'The party cannot count on getting home on its supplies, even from its first camp.';
  if (turnBack === 'any') return 'The party can turn back on any day and get home on what it carries.';
  return `The last day to turn back is day ${turnBack}: from a later camp, the supplies may not reach home.`;
}

function carryingWords({ over, mules, spareWater }: Carrying): string {
  if (over === 0) return 'The party can carry it all, if it is shared out.';
  if (spareWater >= over)
    return `It all fits if the party pours out ${over} lb of water, which this journey does not need.`;
  if (mules === null)
    return 'No number of mules would help: each would need more feed and water for the journey than it can carry.';
  return `It would take ${count(mules, 'more mule')}, counting ${plural(mules, 'its', 'their')} own feed and water.`;
}

function Deadlines({ campaign, plan, odds }: { campaign: Scene; plan: Plan; odds: Odds }): JSX.Element {
  return (
    <>
      {deadlines(campaign, plan, odds).map(({ countdown, words, risk }) => (
        <p key={countdown.id} class={risk ? 'notice' : ''}>
          <b dir="auto">{countdownName(campaign, countdown)}</b>
          {words}
        </p>
      ))}
    </>
  );
}

function Supplies({
  campaign,
  plan,
  odds,
  turnBack,
  gm,
}: {
  campaign: Scene;
  plan: Plan;
  odds: Odds;
  turnBack: TurnBack | null;
  gm?: boolean;
}): JSX.Element {
  const list = useMemo(() => shoppingList(campaign, odds), [campaign, odds]);
  const { days, buy, bought, spare, covers } = list;
  const price =
    campaign.settings.purse && (gm || !opened.value?.campaign.player.table) && priceOfSupplies(campaign, bought);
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
      <small>These are the figures of a typical run. {turnBack && turningBack(turnBack)}</small>
      {!knowsNeeds(odds) ? (
        <p class="faint">Working out what to buy…</p>
      ) : buy ? (
        <div class="notice with-button">
          <span class="row-text">
            {spare ? 'To be safe' : 'Before leaving'}, get {buy}.{' '}
            {covers ? 'That covers bad luck, with a day to spare.' : NEVER_ENOUGH}
            {price !== false &&
              ` It costs ${money(campaign, price)}${gm ? `, and the purse holds ${money(campaign, inPurse(campaign, storesOf(campaign)))}` : ''}.`}
          </span>
          {gm && (
            <button type="button" class="button" onClick={() => act({ type: 'restock', days, water: true, pay: true })}>
              Buy it
            </button>
          )}
        </div>
      ) : (
        <p>
          {covers ? 'There is nothing to buy: the party has enough for bad luck, and a day to spare.' : NEVER_ENOUGH}
        </p>
      )}
      {campaign.settings.load && knowsNeeds(odds) && (
        <>
          <LoadBar name="Setting out with" {...partyLoad(list.after)} />
          <p>{carryingWords(carrying(plan, list))}</p>
        </>
      )}
    </Section>
  );
}

const USUAL_HOURS = 8;

interface Props {
  campaign: Scene;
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
  const pushed = campaign.settings.scale === 'regional' && daysMarch(campaign, hours.value);
  const usualDay = daysMarch(campaign, USUAL_HOURS);
  // Where the day is not eight hours, only the hours that are added to it mean anything.
  const from = usualDay ? 0 : USUAL_HOURS;
  const paces = [usualDay ?? 'The usual day', `Push on, ${pushed}`].map((pace, index) => {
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
      {pushed && <Chips bare label="Pace" options={paces} value={pushing.value} onPick={setter(pushing)} />}
      {pushing.value && pushed && (
        <NumberField
          label={usualDay ? 'Hours a day' : 'Extra hours a day'}
          value={hours.value - from}
          schema={whole('The hours', 9 - from, 16 - from)}
          onCommit={(to) => setter(hours)(to + from)}
        />
      )}
      <Paces campaign={campaign} journey={journey} />
      {chosen && (
        <>
          {settled && <Deadlines campaign={campaign} plan={chosen.plan} odds={settled} />}
          {settled && (
            <Supplies campaign={campaign} plan={chosen.plan} odds={settled} turnBack={chosen.turnBack} gm={gm} />
          )}
          <OddsCharts campaign={campaign} journey={journey} />
          {!isBeyondLeader(chosen.plan.hardest) && (
            <Days campaign={campaign} plan={chosen.plan} outlooks={settled ? outlooks(chosen.plan, settled) : []} />
          )}
        </>
      )}
    </>
  );
}

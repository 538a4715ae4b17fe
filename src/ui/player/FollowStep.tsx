import type { JSX } from 'preact';
import { campaign, group, rules } from '../../app/session';
import { HOUR } from '../../model/values';
import { duration } from '../../model/words';
import { TRAVEL_DAY } from '../../rules/constants';
import { isDuring } from '../../rules/engine/phases';
import { Activities } from '../day/evening/FreeHours';
import { Choice, Opener, Step } from '../day/Step';
import { priceOf } from '../day/travel/price';
import { openSheet } from '../kit/sheets';
import { CalledWeather } from './CalledWeather';
import { CallSave } from './CallSave';
import { OwnSeat } from './Travelled';

const DURATIONS = [HOUR / 2, HOUR, 2 * HOUR, 3 * HOUR, 4 * HOUR];

function TravelFor({ name, minutes }: { name: string; minutes: number }): JSX.Element {
  const command = { type: 'follow', minutes } as const;
  const { risks, dice } = priceOf(campaign.value, command);
  return (
    <Choice class="tile slim" command={command}>
      <span class="row-text">
        <b>{name}</b>
        <small>{risks.length > 0 ? <span class="risk">{risks.join(' · ')}</span> : dice || 'no rolls'}</small>
      </span>
    </Choice>
  );
}

/** The wizard cut down to what a player hears: how long, in what seat, and what kind of rest. */
export function FollowStep(): JSX.Element {
  const { phase, travelled } = group.value;
  if (phase === 'weather')
    return (
      <Step title="A new day" rules={rules.value.cites.weather}>
        <CalledWeather />
      </Step>
    );
  const { day, rest, cites, saves, travel } = rules.value;
  const hour = Math.floor(Math.max(travelled, TRAVEL_DAY) / HOUR) + 1;
  const halt = day.halt(campaign.value);
  const early = isDuring(campaign.value, 'travel') && travelled < TRAVEL_DAY;
  return (
    <Step title="Follow the day" note={`${duration(travelled)} travelled`} rules={cites.move}>
      <OwnSeat />
      <div class="tiles thirds">
        {(travel.ownDay?.stretches(campaign.value).slice(0, 6) ?? DURATIONS).map((minutes) => (
          <TravelFor
            key={minutes}
            name={day.inUnits?.(campaign.value, minutes) ?? duration(minutes)}
            minutes={minutes}
          />
        ))}
        {!travel.ownDay && <TravelFor name={`Hour ${hour}`} minutes={hour * HOUR - travelled} />}
      </div>
      <div class="buttons">
        {saves.madeBy.length > 0 && <Opener open={() => openSheet('Save at DC…', <CallSave />)}>Save at DC…</Opener>}
        {day.activities && <Opener open={() => openSheet('Free Hours', <Activities />)}>Free Hours…</Opener>}
        {rest.canBeHalved && early && <Choice command={{ type: 'rest', called: 'full' }}>Camp · full rest</Choice>}
        {rest.canBeHalved ? (
          <Choice command={{ type: 'rest', called: 'halved' }}>Camp · halved rest</Choice>
        ) : (
          early && <Choice command={halt.command}>{halt.label}</Choice>
        )}
      </div>
    </Step>
  );
}

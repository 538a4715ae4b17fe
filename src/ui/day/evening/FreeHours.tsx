import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, group, rules } from '../../../app/session';
import { slice } from '../../../app/slices';
import type { Scene } from '../../../model/campaign';
import { type Id, toggled } from '../../../model/values';
import { duration, timeOfDay } from '../../../model/words';
import { WAKING_DAY } from '../../../rules/constants';
import { hasResult } from '../../../rules/engine/draft';
import { phaseNow } from '../../../rules/engine/phases';
import { rulesOf } from '../../../rules/engine/ruleset';
import { characters } from '../../../rules/sheets/members';
import { act } from '../../kit/act';
import { Chips } from '../../kit/choices';
import { Choice, Opener, Step } from '../Step';
import { openPassTime } from '../sheets';
import { priceOf } from '../travel/price';

/** The risks of each activity, if these characters do it. */
function risksFor(now: Scene, who: Id[]): string[] {
  return (rulesOf(now).day.activities ?? []).map(({ id }) =>
    priceOf(now, { type: 'activity', activity: id, who }).risks.join(' · '),
  );
}

const idsOf = (now: Scene): Id[] => characters(now).map(({ id }) => id);
const eveningRisks = slice((now) => (phaseNow(now).id === 'free' ? risksFor(now, idsOf(now)) : null));

/** Picks characters, then their activity. With nobody picked, everyone does it. */
export function Activities(): JSX.Element | null {
  const picked = useSignal<Id[]>([]);
  const { activities } = rules.value.day;
  if (!activities) return null;
  const { busyUntil, dawn } = group.value;
  const everyone = characters(campaign.value);
  const who = picked.value.length > 0 ? picked.value : idsOf(campaign.value);
  const risks = (picked.value.length === 0 && eveningRisks.value) || risksFor(campaign.value, who);
  const people = everyone.map(
    ({ id, name }) => [id, busyUntil[id] ? `${name} · until ${timeOfDay(dawn + busyUntil[id])}` : name] as const,
  );
  const pick = (id: Id | null): void => {
    picked.value = id ? toggled(picked.value, id) : [];
  };
  return (
    <>
      {everyone.length > 1 && (
        <Chips<Id | null>
          bare
          label="Who"
          options={[[null, 'All'], ...people]}
          value={(id) => (id ? picked.value.includes(id) : picked.value.length === 0)}
          onPick={pick}
        />
      )}
      <div class="tiles thirds">
        {activities.map(({ id: activity, name, minutes, time }, at) => {
          const command = { type: 'activity', activity, who } as const;
          return (
            <Choice key={activity} class="tile slim" command={command}>
              <span class="row-text">
                <b>{name}</b>
                <small>
                  {time?.(campaign.value) ?? duration(minutes(campaign.value))} <span class="risk">{risks[at]}</span>
                </small>
              </span>
            </Choice>
          );
        })}
      </div>
    </>
  );
}

/** Offered once someone has foraged, so that it takes no room in a campaign where nobody does. */
function Habit(): JSX.Element | null {
  const { chores, day } = group.value;
  const forages = (id: Id): boolean => Boolean(chores[id]?.length);
  const everyone = characters(campaign.value);
  if (!hasResult(campaign.value, `${day}/foraged/party/1`) && !everyone.some(({ id }) => forages(id))) return null;
  return (
    <Chips<Id>
      label="Forages every evening"
      hint="The big button and the forecast then count on it."
      options={everyone.map(({ id, name }) => [id, name] as const)}
      value={forages}
      onPick={(id) =>
        act({ type: 'editDay', set: { chores: { ...chores, [id]: forages(id) ? [] : [{ kind: 'forage' }] } } })
      }
    />
  );
}

export function FreeHoursStep(): JSX.Element {
  const left = Math.max(0, WAKING_DAY - group.value.awake);
  return (
    <Step title="Free Hours" note={`${duration(left)} left`} rules={['S23', 'S4', 'S19', 'S25']}>
      <Activities />
      <Habit />
      <div class="buttons">
        <Opener open={openPassTime}>Pass time…</Opener>
        <Choice command={{ type: 'rest' }}>Sleep now</Choice>
        <Choice command={{ type: 'travelOn' }}>Travel on</Choice>
      </div>
    </Step>
  );
}

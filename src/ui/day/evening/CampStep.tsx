import type { JSX } from 'preact';
import { campaign, group } from '../../../app/session';
import { groupOf, inOrder } from '../../../model/campaign';
import { toggled } from '../../../model/values';
import { duration, signed } from '../../../model/words';
import { FORTIFIED } from '../../../model/world/tables';
import { nightMinutes } from '../../../rules/day/night';
import { encounterOdds } from '../../../rules/travel/encounters/encounterRoll';
import { act } from '../../kit/act';
import { Chips, Toggle } from '../../kit/choices';
import { Choice, Opener, Step } from '../Step';
import { openStay } from '../sheets';

/** "16% chance of an encounter" */
export function nightRisk(camped?: boolean): string {
  const { encounters } = campaign.value.settings;
  const minutes = nightMinutes(campaign.value, camped);
  const { chance, die } = encounterOdds(campaign.value, minutes);
  if (chance === 0) return 'no Encounter Roll';
  if (encounters === 'remind') return `make your own Encounter Roll, for ${duration(minutes)}`;
  return `${encounters === 'percent' ? `${chance}%` : `${chance} in ${die}`} chance of an encounter`;
}

export function Shelter(): JSX.Element {
  const { sheltered } = group.value;
  return (
    <Toggle
      label="Sheltered"
      hint={sheltered ? 'A full Long Rest' : 'The Long Rest is halved'}
      value={sheltered}
      onChange={(on) => act({ type: 'editDay', set: { sheltered: on } })}
    />
  );
}

export function Preparations(): JSX.Element {
  const offered = inOrder(campaign.value.preparations).filter(({ id }) => id !== FORTIFIED);
  return (
    <Chips
      bare
      label="Preparations"
      options={offered.map(({ id, name, hours }) => [id, `${name} ${signed(hours)} h`] as const)}
      value={(id) => group.value.preparations.includes(id)}
      onPick={(id) =>
        act((now) => ({ type: 'editDay', set: { preparations: toggled(groupOf(now).preparations, id) } }))
      }
      hint={`These change the hours of risk. Tonight: ${nightRisk(true)}.`}
    />
  );
}

export function CampStep(): JSX.Element {
  return (
    <Step title="Make Camp" rules={['S22', 'S24', 'S3', 'S6']}>
      <Shelter />
      <Preparations />
      <div class="buttons">
        <Choice command={{ type: 'skipCamp' }}>No camp</Choice>
        <Opener open={openStay}>Lodgings…</Opener>
        <Choice command={{ type: 'travelOn' }}>Travel on</Choice>
      </div>
    </Step>
  );
}

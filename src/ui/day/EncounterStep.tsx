import type { JSX } from 'preact';
import { campaign, party } from '../../app/session';
import type { DueOf } from '../../model/due';
import { timeOfDay } from '../../model/words';
import { nightHour } from '../../rules/encounters/encounters';
import { Choice, Opener, Step } from './Step';
import { openPassTime, openPickEncounter } from './sheets';

export function EncounterStep({ due }: { due: DueOf<'encounter'> }): JSX.Element {
  return (
    <Step title="Encounter" note="for the GM's eyes" rules={['S26', 'S25']}>
      <div class="card encounter stack tight">
        {due.hour !== null && <b>{nightHour(campaign.value, due.hour)}</b>}
        {due.during && (
          <b>
            At {timeOfDay(party.value.dawn + due.at)}, during {due.during}
          </b>
        )}
        <p dir="auto">{due.text}</p>
        <small>{due.why}</small>
      </div>
      <div class="buttons">
        <Choice command={{ type: 'encounter', choice: 'reroll' }}>Reroll</Choice>
        <Opener open={() => openPickEncounter(due.table)}>Pick…</Opener>
        <Choice command={{ type: 'encounter', choice: 'ignore' }}>Ignore</Choice>
        <Opener open={openPassTime}>Time…</Opener>
      </div>
    </Step>
  );
}

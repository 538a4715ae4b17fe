import type { JSX } from 'preact';
import { campaign, group, rules } from '../../../app/session';
import { groupOf } from '../../../model/campaign';
import { toggled } from '../../../model/values';
import { names } from '../../../model/words';
import { restGives, wake } from '../../../rules/day/night';
import { isDue } from '../../../rules/engine/dues';
import { hasPhase } from '../../../rules/engine/phases';
import { preview } from '../../../rules/play/decide';
import { characters, present } from '../../../rules/sheets/members';
import { isFed } from '../../../rules/sheets/stock';
import { act } from '../../kit/act';
import { Chips } from '../../kit/choices';
import { openSheet } from '../../kit/sheets';
import { DayChoices } from '../morning/DawnStep';
import { Choice, Opener, Step } from '../Step';
import { openStay } from '../sheets';
import { nightRisk, Preparations, Shelter } from './CampStep';
import { Activities } from './FreeHours';

function Watch(): JSX.Element {
  const { watch } = group.value;
  const options = characters(campaign.value).map(
    ({ id, name }) => [id, watch.includes(id) ? `${watch.indexOf(id) + 1}. ${name}` : name] as const,
  );
  return (
    <Chips
      label="Watch order"
      options={options}
      value={(id) => watch.includes(id)}
      onPick={(id) => act((now) => ({ type: 'editDay', set: { watch: toggled(groupOf(now).watch, id) } }))}
    />
  );
}

/** What the rest will do, before it is taken. */
function RestPrice(): JSX.Element {
  const { after, dues } = preview(campaign.value, { type: 'rest' });
  const full = dues.some((due) => isDue(due, wake) && due.full);
  const unfed = present(after).filter((creature) => !isFed(after, creature));
  const gains = present(after).flatMap((creature) => {
    const gives = unfed.includes(creature) ? '' : restGives(after, creature, full);
    return gives ? [`${creature.name} ${gives}`] : [];
  });
  return (
    <>
      <div class="card">
        <b>{full ? 'A full Long Rest' : 'A halved Long Rest, without shelter'}</b>
        <p class="faint">Tonight: {nightRisk()}.</p>
        {gains.length > 0 && <p>Recovers: {gains.join('; ')}.</p>}
      </div>
      {unfed.length > 0 && (
        <p class="notice harm">Short of supplies, so the rest will do nothing for {names(unfed)}.</p>
      )}
    </>
  );
}

export function Camp(): JSX.Element {
  return (
    <>
      <Shelter />
      <Preparations />
    </>
  );
}

/** The night's choices, before it has come. */
export function Rest(): JSX.Element {
  return (
    <>
      <p>Tonight: {nightRisk(true)}.</p>
      <Watch />
      <Opener open={openStay}>Lodgings…</Opener>
    </>
  );
}

export function NightStep(): JSX.Element {
  const { cites, day } = rules.value;
  return (
    <Step title="Night" rules={cites.night}>
      {day.nightFalls ? <DayChoices /> : <RestPrice />}
      {campaign.value.settings.encounters !== 'off' && <Watch />}
      <div class="buttons">
        {hasPhase(campaign.value, 'camp') &&
          (group.value.camped ? (
            <Opener open={() => openSheet('The camp', <Camp />)}>The camp…</Opener>
          ) : (
            <Choice command={{ type: 'halt' }}>Make camp</Choice>
          ))}
        <Choice command={{ type: 'travelOn' }}>Travel on</Choice>
        {day.activities && <Opener open={() => openSheet('Stay up', <Activities />)}>Stay up…</Opener>}
        <Opener open={openStay}>Lodgings…</Opener>
      </div>
    </Step>
  );
}

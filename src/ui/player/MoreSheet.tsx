import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign, rules } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { isDuring, isUnderWay } from '../../rules/engine/phases';
import { lastNight } from '../../rules/play/yesterday';
import { SetDay } from '../day/DaySheet';
import { Activities } from '../day/evening/FreeHours';
import { Choice, Opener } from '../day/Step';
import { openAddCharacter, openSupplies } from '../day/sheets';
import { act } from '../kit/act';
import { Toggle } from '../kit/choices';
import { openSheet, visit } from '../kit/sheets';
import { AddAnimal } from '../party/AddAnimal';
import { openNumber } from '../party/OwnNumbers';
import { PrintSheets } from '../party/PrintSheets';
import { stepByStep } from './following';
import { InnForm } from './Paying';
import { takeRest } from './Travelled';
import { Yesterday } from './Yesterday';

/** What a player needs on few days. */
export function MoreSheet(): JSX.Element {
  const { creatures, player } = campaign.value;
  const underWay = isUnderWay(campaign.value);
  const night = lastNight(campaign.value);
  const step = (on: boolean): void => {
    stepByStep.value = on ? 'on' : 'off';
    if (on) visit(link('day'));
  };
  const downtime = async (): Promise<void> => {
    if (!isDuring(campaign.value, 'travel') || (await act({ type: 'halt' }))) visit(link('day'));
  };
  return (
    <>
      <div class="buttons">
        <Choice command={{ type: 'fedByParty' }}>Fed by the party</Choice>
        <Opener open={openSupplies}>Refill or restock…</Opener>
        {underWay && rules.value.day.activities && (
          <Opener open={() => openSheet('Free Hours', <Activities />)}>Free Hours…</Opener>
        )}
        {underWay && rules.value.day.downtime && <Opener open={downtime}>Downtime…</Opener>}
        {underWay && rules.value.rest.canBeHalved && (
          <Opener open={() => takeRest({ type: 'rest', called: 'halved' })}>Halved rest</Opener>
        )}
        {underWay && <Opener open={() => openSheet('A night at an inn', <InnForm />)}>A night at an inn…</Opener>}
        {night && (
          <Opener open={() => openSheet('Yesterday', <Yesterday night={night} />)}>Put yesterday right…</Opener>
        )}
        <Opener open={() => openNumber(player.character ?? '')}>Add a number…</Opener>
        <Opener open={() => visit(link('journey'))}>Can we make it?</Opener>
        <Opener open={() => openSheet('Set the day', <SetDay />)}>Set the day</Opener>
        <Opener open={() => openSheet('Add an animal', <AddAnimal of={player.character} />)}>Add an animal</Opener>
        <Opener open={openAddCharacter}>Add a follower</Opener>
        <PrintSheets creatures={inOrder(creatures)} />
      </div>
      <Toggle label="Step through the day" hint="Adds the Day tab" value={stepByStep.value === 'on'} onChange={step} />
    </>
  );
}

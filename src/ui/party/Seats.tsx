import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { vehicles } from '../../model/groups';
import { type Creature, isAnimal } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { characters, present } from '../../rules/sheets/members';
import { boardable } from '../../rules/travel/seatCommands';
import { seatOf } from '../../rules/travel/seats';
import { Wind } from '../day/morning/Wind';
import { Choice, Opener } from '../day/Step';
import { act } from '../kit/act';
import { Select } from '../kit/choices';
import { openSheet } from '../kit/sheets';
import { openLeave } from './Leave';
import { Loss } from './Loss';
import { AddVehicle } from './Vehicles';

export function SeatOf({ creature, label }: { creature: Creature; label: string }): JSX.Element {
  const animal = isAnimal(creature);
  const mounts = animal ? [] : present(campaign.value).filter(isAnimal);
  const options = [
    [null, animal ? 'Ridden or led' : 'On foot'] as const,
    ...mounts.map(({ id, name }) => [id, name] as const),
    ...vehicles(campaign.value).map(
      ({ id, name, kind }) => [id, animal && kind === 'wagon' ? `Pulls ${name}` : name] as const,
    ),
  ];
  return (
    <Select<Id | null>
      label={label}
      options={options}
      value={seatOf(campaign.value, creature)?.id ?? null}
      onPick={(seat) => act({ type: 'seat', creature: creature.id, seat })}
    />
  );
}

export function Seats(): JSX.Element {
  const animals = present(campaign.value).filter(isAnimal);
  const owned = vehicles(campaign.value);
  return (
    <>
      <div class="buttons">
        <Choice command={{ type: 'travelBy', by: 'foot' }}>On foot</Choice>
        {animals.length > 0 && <Choice command={{ type: 'travelBy', by: 'mounted' }}>Mounted</Choice>}
        {boardable(campaign.value).map(({ id, name }) => (
          <Choice key={id} command={{ type: 'travelBy', by: id }}>
            {name}
          </Choice>
        ))}
      </div>
      <Wind />
      <small>Or choose for each of them. The party keeps the pace of its slowest member.</small>
      <div class="pair">
        {[...characters(campaign.value), ...(owned.length > 0 ? animals : [])].map((creature) => (
          <SeatOf key={creature.id} creature={creature} label={creature.name} />
        ))}
      </div>
      <div class="buttons">
        <Opener open={() => openSheet('Add a vehicle', <AddVehicle boarded />)}>Take a vehicle…</Opener>
        <Opener open={() => openLeave([])}>Leave behind…</Opener>
        {animals.length + owned.length > 0 && (
          <Opener open={() => openSheet('What was lost?', <Loss />)}>Lose or abandon…</Opener>
        )}
      </div>
    </>
  );
}

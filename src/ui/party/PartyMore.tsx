import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { storesOf } from '../../model/groups';
import { characters, present } from '../../rules/sheets/members';
import { openSplit } from '../groups/sheets';
import { Row } from '../kit/Row';
import { openSheet } from '../kit/sheets';
import { openMoney } from '../money/sheets';
import { AddAnimal } from './AddAnimal';
import { openNewItem } from './Items';
import { openLeave } from './Leave';
import { AddVehicle } from './Vehicles';

export const openAddAnimal = (): void => openSheet('Add an animal', <AddAnimal />);
export const openAddVehicle = (): void => openSheet('Add a vehicle', <AddVehicle />);

/** What is not done every day, and the way in to whatever the party does not have yet. */
export function PartyMore({ print }: { print: (() => void) | null }): JSX.Element {
  const now = campaign.value;
  return (
    <>
      <div class="list">
        <Row title="Add an animal" onClick={openAddAnimal} />
        <Row title="Add a vehicle" onClick={openAddVehicle} />
        <Row title="Add to the party stores" onClick={() => openNewItem(storesOf(now))} />
      </div>
      <div class="list">
        <Row title="Money" hint="Payments, loot and shares" onClick={() => openMoney('pay')} />
        {characters(now).length > 1 && <Row title="Split up…" onClick={() => openSplit()} />}
        {present(now).length > 0 && <Row title="Leave behind…" onClick={() => openLeave([])} />}
        {print && <Row title="Print the sheets" onClick={print} />}
      </div>
    </>
  );
}

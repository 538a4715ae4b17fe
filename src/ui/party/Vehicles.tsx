import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign } from '../../app/session';
import { newId } from '../../device/ids';
import { leftWith } from '../../model/groups';
import { VEHICLE_KINDS, type Vehicle, type VehicleKind } from '../../model/party/creature';
import { type Id, NameSchema, PaceSchema, PoundsSchema } from '../../model/values';
import { newVehicle, VEHICLE_NAMES } from '../../rules/sheets/presets';
import { loadOf } from '../../rules/travel/load';
import { Opener } from '../day/Step';
import { act, actUndoably, edit, playToday } from '../kit/act';
import { Chips, Toggle } from '../kit/choices';
import { ignoringDoubleTap } from '../kit/doubleTap';
import { NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen } from '../kit/Screen';
import { closeSheet } from '../kit/sheets';
import { CarrierLoad } from './Burden';
import { Items } from './Items';
import { openLeave, openTakeUp } from './Leave';

const USES: Record<VehicleKind, string> = {
  wagon: 'Or a cart, pulled by the animals',
  rowboat: 'Rowed or poled',
  sailboat: 'Faster in a favourable wind',
  train: 'At a pace that you set',
};

export function AddVehicle({ boarded }: { boarded?: boolean }): JSX.Element {
  const add = async (kind: VehicleKind): Promise<void> => {
    const vehicle = newVehicle(newId(6), kind);
    closeSheet();
    if ((await act({ type: 'putVehicle', vehicle })) && boarded) await act({ type: 'travelBy', by: vehicle.id });
  };
  return (
    <div class="list">
      {VEHICLE_KINDS.map((kind) => (
        <Row
          key={kind}
          title={VEHICLE_NAMES[kind]}
          hint={USES[kind]}
          onClick={() => ignoringDoubleTap(() => add(kind), true)}
        />
      ))}
    </div>
  );
}

export function VehicleSheet({ id }: { id: Id }): JSX.Element {
  const vehicle = campaign.value.vehicles[id] as Vehicle;
  const left = leftWith(campaign.value, id);
  const change = (set: Partial<Vehicle>): Promise<string | null> =>
    edit((now) => ({ type: 'putVehicle', vehicle: { ...(now.vehicles[id] ?? vehicle), ...set } }));
  return (
    <Screen
      title={vehicle.name}
      back={link('party')}
      primary={
        !vehicle.lost && <Primary onClick={() => playToday({ type: 'travelBy', by: id })}>Everyone aboard</Primary>
      }
    >
      <TextField label="Name" value={vehicle.name} schema={NameSchema} onCommit={(name) => change({ name })} />
      <Chips
        label="Kind"
        options={VEHICLE_KINDS.map((kind) => [kind, VEHICLE_NAMES[kind]] as const)}
        value={vehicle.kind}
        onPick={(kind) => change({ kind })}
      />
      {vehicle.kind === 'train' && (
        <NumberField
          decimal
          label="Pace ×"
          value={vehicle.pace}
          schema={PaceSchema}
          onCommit={(pace) => change({ pace })}
        />
      )}
      {vehicle.lost && (
        <Toggle
          label="Lost"
          hint="Switch off when the party gets it back"
          value
          onChange={() => change({ lost: false })}
        />
      )}
      <CarrierLoad carrier={vehicle} />
      {campaign.value.settings.load && (
        <NumberField
          label="Can carry, lb"
          step={50}
          value={loadOf(campaign.value, vehicle).capacity}
          schema={PoundsSchema}
          onCommit={(capacity) => change({ capacity })}
        />
      )}
      <Items title="Cargo" owner={id} />
      {left ? (
        <Opener open={() => openTakeUp(left.id)}>Pick up…</Opener>
      ) : (
        !vehicle.lost && <Opener open={() => openLeave([id])}>Leave behind…</Opener>
      )}
      <button
        type="button"
        class="button quiet"
        onClick={() => actUndoably({ type: 'remove', in: 'vehicles', id }, `Removed ${vehicle.name}.`)}
      >
        Remove from the campaign
      </button>
    </Screen>
  );
}

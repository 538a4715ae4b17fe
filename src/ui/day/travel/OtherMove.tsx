import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign } from '../../../app/session';
import { inOrder } from '../../../model/campaign';
import { vehicles } from '../../../model/groups';
import { type Hex, sideTo } from '../../../model/map/hex';
import { whereabouts } from '../../../model/map/mapLayers';
import { isBoat } from '../../../model/party/creature';
import { type Move, MoveSchema } from '../../../model/party/party';
import { nextMove } from '../../../rules/travel/moves';
import { play } from '../../kit/act';
import { Chips, Toggle } from '../../kit/choices';
import { Form, NumberField } from '../../kit/fields';
import { Primary } from '../../kit/Primary';
import { fieldSetter, setter } from '../../kit/setter';
import { MovePrice } from './MovePrice';
import { neighbourMoves, shortCompass } from './neighbours';

const WAYS = [
  ['land', 'Overland'],
  ['road', 'Road'],
  ['boat', 'Boat'],
  ['portage', 'Portage'],
  ['rail', 'Train'],
] as const;

const CURRENTS = [
  ['with', 'With it, or a favourable route'],
  ['still', 'Neither'],
  ['against', 'Against it'],
] as const;

/** Leaves out what does not apply to the way chosen. */
function tidy({ current, closed, minutes, ...move }: Move): Move {
  return {
    ...move,
    ...(move.way === 'boat' && { current: current ?? 'with', ...(closed && { closed }) }),
    ...(minutes && { minutes }),
  };
}

export function OtherMove(): JSX.Element {
  const where = whereabouts(campaign.value);
  const steps = neighbourMoves(campaign.value).map((step) => step.move);
  const next = nextMove(campaign.value);
  const chosen = useSignal<Move>(next.to === undefined ? (steps[0] ?? next) : next);
  const move = tidy(chosen.value);
  const terrains = inOrder(campaign.value.terrains).map(({ id, name }) => [id, name] as const);
  const owned = vehicles(campaign.value);
  const has = {
    boat: owned.some(isBoat),
    portage: owned.some(isBoat),
    rail: owned.some(({ kind }) => kind === 'train'),
  };
  const ways = WAYS.filter(([way]) => way === 'land' || way === 'road' || way === move.way || has[way]);
  return (
    <Form onSubmit={() => play({ type: 'move', move: tidy(chosen.value) })}>
      {where && (
        <Chips
          label="Towards"
          options={steps.map(
            ({ to, label }, index) =>
              [index, `${shortCompass(where.map.grid.pointy, sideTo(where.hex, to as Hex))} ${label}`] as const,
          )}
          value={steps.findIndex(({ to }) => to === move.to)}
          onPick={(index) => setter(chosen)(steps[index] as Move)}
        />
      )}
      <Chips label="Into" options={terrains} value={move.terrain} onPick={fieldSetter(chosen, 'terrain')} />
      <Chips label="By" options={ways} value={move.way} onPick={fieldSetter(chosen, 'way')} />
      {move.way === 'boat' && (
        <>
          <Chips
            label="The current"
            options={CURRENTS}
            value={move.current ?? 'with'}
            onPick={fieldSetter(chosen, 'current')}
          />
          <Toggle
            label="This hex is closed to boats"
            value={move.closed ?? false}
            onChange={fieldSetter(chosen, 'closed')}
          />
        </>
      )}
      <Toggle
        label="Set the time myself"
        value={move.minutes !== undefined}
        onChange={(on) => fieldSetter(chosen, 'minutes')(on ? 60 : undefined)}
      />
      {move.minutes !== undefined && (
        <NumberField
          label="Minutes"
          step={15}
          value={move.minutes}
          schema={MoveSchema.entries.minutes.wrapped}
          onCommit={fieldSetter(chosen, 'minutes')}
        />
      )}
      <div class="tile move">
        <MovePrice move={move} />
      </div>
      <Primary inSheet>Enter the hex</Primary>
    </Form>
  );
}

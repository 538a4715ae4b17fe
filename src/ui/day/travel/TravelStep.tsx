import type { JSX } from 'preact';
import { campaign, group, rules } from '../../../app/session';
import { inOrder } from '../../../model/campaign';
import { whereabouts } from '../../../model/map/mapLayers';
import type { Move } from '../../../model/party/party';
import { ONE } from '../../../model/values';
import { amount, duration } from '../../../model/words';
import { TRAVEL_DAY } from '../../../rules/constants';
import { nextMove, openMove } from '../../../rules/travel/moves';
import { conveyanceName, type Element, elementOf } from '../../../rules/travel/seats';
import { gaitOf } from '../../../rules/world/ownNumbers';
import { alongShore, groundOf, moveName } from '../../../rules/world/terrain';
import { act } from '../../kit/act';
import { Chips, Select } from '../../kit/choices';
import { openSheet } from '../../kit/sheets';
import { Activities } from '../evening/FreeHours';
import { Choice, Opener, Step } from '../Step';
import { openOtherMove, openSeats, openSkipAhead } from '../sheets';
import { MovePrice } from './MovePrice';
import { Neighbours } from './Neighbours';
import { priceOf } from './price';
import { TravelNotices } from './TravelNotices';

const MOVES: Record<Element, Move[]> = {
  land: [
    { terrain: 'plains', way: 'road' },
    ...['plains', 'hills', 'forest', 'swamp', 'mountains'].map((terrain): Move => ({ terrain, way: 'land' })),
  ],
  water: [
    { terrain: 'plains', way: 'boat', current: 'with' },
    { terrain: 'plains', way: 'boat', current: 'against' },
    { terrain: 'water', way: 'boat', current: 'with' },
    { terrain: 'water', way: 'boat', current: 'still' },
    { terrain: 'plains', way: 'portage' },
  ],
  rail: [{ terrain: 'plains', way: 'rail' }],
};

/** The usual moves for how the party travels. If the last terrain entered is a custom one, it is offered too. */
function movesOnOffer(): Move[] {
  const last = nextMove(campaign.value);
  const ground = groundOf(campaign.value, last.terrain);
  const on = elementOf(campaign.value);
  const usual = MOVES[on].map((move) => alongShore(campaign.value, move));
  return last.way === 'land' && ground !== last.terrain && on === 'land'
    ? [...usual, { terrain: last.terrain, way: 'land' }]
    : usual;
}

function Shore(): JSX.Element {
  const lands = inOrder(campaign.value.terrains).filter(({ travelsAs }) => travelsAs !== 'water');
  return (
    <Select
      label="The land ashore"
      options={lands.map(({ id, name }) => [id, name] as const)}
      value={group.value.shore}
      onPick={(shore) => act({ type: 'editDay', set: { shore } })}
    />
  );
}

function Gaits(): JSX.Element | null {
  const { gaits } = campaign.value.settings.numbers;
  return gaits.length === 0 ? null : (
    <Chips
      bare
      label="Pace"
      options={gaits.map(({ id, name }) => [id, name] as const)}
      value={gaitOf(campaign.value)?.id ?? ''}
      onPick={(gait) => act({ type: 'editDay', set: { gait } })}
    />
  );
}

function Explore(): JSX.Element {
  const { time, risks } = priceOf(campaign.value, { type: 'explore' });
  return <Choice command={{ type: 'explore' }}>{['Explore', time, ...risks].join(' · ')}</Choice>;
}

export function TravelStep(): JSX.Element {
  const { travelled, pace, slowed } = group.value;
  const { day, travel, handlers } = rules.value;
  const world = campaign.value.settings.scale === 'world';
  const where = whereabouts(campaign.value);
  const halt = day.halt(campaign.value);
  const note = `${duration(travelled)} of ${duration(TRAVEL_DAY)}${pace === ONE ? '' : ` · pace ×${amount(pace)}`}${slowed ? ' · held to ×1' : ''}`;
  return (
    <Step
      title="Travel"
      note={note}
      aside={
        <Opener picks open={openSeats}>
          {conveyanceName(campaign.value)}
        </Opener>
      }
    >
      <TravelNotices />
      <Gaits />
      {where ? (
        <Neighbours pointy={where.map.grid.pointy} hex={where.hex} />
      ) : (
        <div class="tiles">
          {movesOnOffer().map((move) => (
            <Choice key={moveName(campaign.value, move)} class="tile move" command={{ type: 'move', move }}>
              <MovePrice move={move} />
            </Choice>
          ))}
        </div>
      )}
      {!where && elementOf(campaign.value) === 'water' && <Shore />}
      <div class="buttons">
        <Opener open={openOtherMove}>Other move…</Opener>
        {day.activities && <Opener open={() => openSheet('Stop for a while', <Activities />)}>Stop to…</Opener>}
        {travel.skipAhead && world && <Opener open={openSkipAhead}>Skip ahead…</Opener>}
        {handlers.explore && !world && <Explore />}
        {openMove(campaign.value) && <Choice command={{ ...halt.command, onward: true }}>{halt.label}</Choice>}
      </div>
    </Step>
  );
}

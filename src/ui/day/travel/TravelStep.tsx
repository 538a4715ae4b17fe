import type { JSX } from 'preact';
import { campaign, group, rules } from '../../../app/session';
import { slice } from '../../../app/slices';
import { inOrder } from '../../../model/campaign';
import { whereabouts } from '../../../model/map/mapLayers';
import { ONE } from '../../../model/values';
import { amount, duration } from '../../../model/words';
import { TRAVEL_DAY } from '../../../rules/constants';
import { phaseNow } from '../../../rules/engine/phases';
import { rulesOf } from '../../../rules/engine/ruleset';
import { openMove } from '../../../rules/travel/moves';
import { conveyanceName, elementOf } from '../../../rules/travel/seats';
import { gaitOf } from '../../../rules/world/ownNumbers';
import { act } from '../../kit/act';
import { Chips, Select } from '../../kit/choices';
import { openSheet } from '../../kit/sheets';
import { Activities } from '../evening/FreeHours';
import { DayChoices } from '../morning/DawnStep';
import { Choice, Opener, Step } from '../Step';
import { openOtherMove, openSeats, openSkipAhead } from '../sheets';
import { MoveTiles } from './MoveTiles';
import { priceOf } from './price';
import { TravelNotices } from './TravelNotices';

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

const paces = slice((now) => ({ gaits: now.settings.numbers.gaits, chosen: gaitOf(now)?.id ?? '' }));

function Gaits(): JSX.Element | null {
  const { gaits, chosen } = paces.value;
  return gaits.length === 0 ? null : (
    <Chips
      bare
      label="Pace"
      options={gaits.map(({ id, name }) => [id, name] as const)}
      value={chosen}
      onPick={(gait) => act({ type: 'editDay', set: { gait } })}
    />
  );
}

function Explore(): JSX.Element {
  const { time, risks } = priceOf(campaign.value, { type: 'explore' });
  return <Choice command={{ type: 'explore' }}>{['Explore', time, ...risks].join(' · ')}</Choice>;
}

const others = slice((now) => ({
  ashore: !whereabouts(now) && elementOf(now) === 'water',
  world: now.settings.scale === 'world',
  halt: phaseNow(now).part === 'travel' && openMove(now) ? rulesOf(now).day.halt(now) : null,
}));

function OtherChoices(): JSX.Element {
  const { day, travel, handlers } = rules.value;
  const { ashore, world, halt } = others.value;
  return (
    <>
      {ashore && <Shore />}
      <div class="buttons">
        <Opener open={openOtherMove}>Other move…</Opener>
        {day.activities && <Opener open={() => openSheet('Stop for a while', <Activities />)}>Activities…</Opener>}
        {travel.skipAhead && world && <Opener open={openSkipAhead}>Skip ahead…</Opener>}
        {handlers.explore && !world && <Explore />}
        {halt && <Choice command={{ ...halt.command, onward: true }}>{halt.label}</Choice>}
      </div>
    </>
  );
}

const conveyance = slice(conveyanceName);

function Conveyance(): JSX.Element {
  return (
    <Opener picks open={openSeats}>
      {conveyance.value}
    </Opener>
  );
}

const ownHeading = slice((now) => rulesOf(now).day.heading?.(now) ?? null);

export function TravelStep(): JSX.Element {
  const { travelled, pace, slowed } = group.value;
  const { title, note: far } = ownHeading.value ?? {
    title: 'Travel',
    note: `${duration(travelled)} of ${duration(TRAVEL_DAY)}`,
  };
  const note = `${far}${pace === ONE ? '' : ` · pace ×${amount(pace)}`}${slowed ? ' · held to a walk' : ''}`;
  return (
    <Step title={title} note={note} aside={<Conveyance />}>
      <TravelNotices />
      <div class="chips ways">
        <Gaits />
        {ownHeading.value && travelled === 0 && <DayChoices />}
      </div>
      <MoveTiles />
      <OtherChoices />
    </Step>
  );
}

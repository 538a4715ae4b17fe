import type { JSX } from 'preact';
import { campaign, party, rules } from '../../app/session';
import { present } from '../../model/campaign';
import type { Move } from '../../model/party';
import { ONE } from '../../model/values';
import { amount, duration, names } from '../../model/words';
import { progress } from '../../rules/5e/world';
import { TRAVEL_DAY } from '../../rules/constants';
import { movesThatFit, nextMove } from '../../rules/moves';
import { conveyance } from '../../rules/seats';
import { isSpent } from '../../rules/strain/forcedMarch';
import { groundOf, moveName } from '../../rules/terrain';
import { Glyph } from '../kit/Glyph';
import { GLYPHS } from '../kit/glyphs';
import { openSheet } from '../kit/sheets';
import { Activities } from './FreeHours';
import { priceOf } from './price';
import { Choice, Opener, Step } from './Step';
import { openLoss, openOtherMove, openSeats, openSkipAhead } from './sheets';

const MOVES: Record<ReturnType<typeof conveyance>['on'], Move[]> = {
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

export function MoveGlyph({ move: { terrain, way, current } }: { move: Move }): JSX.Element {
  const land = terrain in GLYPHS ? terrain : groundOf(campaign.value, terrain);
  if (way === 'boat')
    return <Glyph name={land === 'water' || current === 'still' ? 'water' : (current ?? 'with')} tint="water" />;
  return way === 'land' ? <Glyph name={land} /> : <Glyph name={way} tint="road" />;
}

export function MovePrice({ move }: { move: Move }): JSX.Element {
  const { time, risks, leaves } = priceOf(campaign.value, { type: 'move', move });
  return (
    <>
      <span class="heading">
        <MoveGlyph move={move} />
        <b>{moveName(campaign.value, move)}</b>
      </span>
      <small>
        <b class="time">{time}</b>
        {risks.length > 0 && <span class="risk"> · {risks.join(' · ')}</span>}
        {leaves && ` · ${leaves}`}
      </small>
    </>
  );
}

/** The usual moves for how the party travels. The last terrain entered takes the place of the one it travels as. */
function movesOnOffer(): Move[] {
  const last = nextMove(campaign.value);
  const ground = groundOf(campaign.value, last.terrain);
  const usual = MOVES[conveyance(campaign.value).on];
  return last.way === 'land' && ground !== last.terrain && usual === MOVES.land
    ? [...usual, { terrain: last.terrain, way: 'land' }]
    : usual;
}

function Explore(): JSX.Element {
  const { time, risks } = priceOf(campaign.value, { type: 'explore' });
  return <Choice command={{ type: 'explore' }}>{['Explore', time, ...risks].join(' · ')}</Choice>;
}

export function TravelStep(): JSX.Element {
  const { travelled, pace, slowed, crossing, astray } = party.value;
  const { handlers, sheet } = rules.value;
  const world = campaign.value.settings.scale === 'world';
  const spent = sheet.strain ? present(campaign.value).filter(isSpent) : [];
  const halt = rules.value.evening(campaign.value);
  const note = `${duration(travelled)} of ${duration(TRAVEL_DAY)}${pace === ONE ? '' : ` · pace ×${amount(pace)}`}${slowed ? ' · held to ×1' : ''}`;
  return (
    <Step title="Travel" note={note} aside={<Opener open={openSeats}>{conveyance(campaign.value).name} ▾</Opener>}>
      {spent.length > 0 && (
        <div class="notice with-button">
          <span>{names(spent)} can go no further today.</span>
          <Opener open={() => openLoss(spent.map(({ id }) => id))}>Leave behind…</Opener>
        </div>
      )}
      {astray && (
        <div class="notice with-button">
          <span>Lost, and the players do not know.</span>
          <Choice command={{ type: 'ownUp' }}>Tell them</Choice>
        </div>
      )}
      {crossing && (
        <label class="crossing">
          <small>
            Into {moveName(campaign.value, crossing.move)}: {progress(crossing, travelled === 0)}
          </small>
          <progress max={crossing.total} value={crossing.total - crossing.left} />
        </label>
      )}
      <div class="tiles">
        {movesOnOffer().map((move) => (
          <Choice key={moveName(campaign.value, move)} class="tile move" command={{ type: 'move', move }}>
            <MovePrice move={move} />
          </Choice>
        ))}
      </div>
      <div class="buttons">
        <Opener open={openOtherMove}>Other move…</Opener>
        {handlers.activity && <Opener open={() => openSheet('Stop for a while', <Activities />)}>Stop to…</Opener>}
        {world ? <Opener open={openSkipAhead}>Skip ahead…</Opener> : handlers.explore && <Explore />}
        {movesThatFit(campaign.value, rules.value) > 0 && <Choice command={halt.command}>{halt.label}</Choice>}
      </div>
    </Step>
  );
}

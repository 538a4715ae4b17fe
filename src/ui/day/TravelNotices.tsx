import type { JSX } from 'preact';
import { campaign, party, rules } from '../../app/session';
import { present } from '../../model/campaign';
import { count, names } from '../../model/words';
import { crossingProgress } from '../../rules/travel/crossingWords';
import { movesInTime, nextMove, obstacle } from '../../rules/travel/moves';
import { hexesIn, setRoute } from '../../rules/travel/route';
import { moveName } from '../../rules/travel/terrain';
import { actBy } from '../kit/act';
import { Choice, Opener } from './Step';
import { openLoss } from './sheets';

function whyHeldUp(): string | null {
  const [move] = movesInTime(campaign.value, rules.value, 1);
  if (move) return obstacle(campaign.value, rules.value, move);
  const { travelled, phase } = party.value;
  return travelled === 0 && phase === 'travel'
    ? `The next hex (${moveName(campaign.value, nextMove(campaign.value))}) takes longer than the day's travel.`
    : null;
}

/** What the GM should know before the next move. */
export function TravelNotices(): JSX.Element {
  const { travelled, crossing, astray, route, along } = party.value;
  const spent = present(campaign.value).filter(rules.value.isSpent);
  return (
    <>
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
      {route && (
        <div class="with-button en-route">
          <small class="row-text">
            Route: {count(hexesIn(route) - along, 'hex', 'hexes')} to go{route.hours > 8 && `, ${route.hours} h a day`}.{' '}
            {spent.length === 0 && <span class="risk">{whyHeldUp()}</span>}
          </small>
          <button type="button" class="button quiet" onClick={() => actBy((draft) => setRoute(draft, null))}>
            Give it up
          </button>
        </div>
      )}
      {crossing && (
        <label class="crossing">
          <small>
            Into {moveName(campaign.value, crossing.move)}: {crossingProgress(crossing, travelled === 0)}
          </small>
          <progress max={crossing.total} value={crossing.total - crossing.left} />
        </label>
      )}
    </>
  );
}

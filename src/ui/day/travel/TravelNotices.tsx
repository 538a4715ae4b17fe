import type { JSX } from 'preact';
import { campaign, group, rules } from '../../../app/session';
import { leftGroups } from '../../../model/groups';
import { isAnimal } from '../../../model/party/creature';
import { count, duration, listed, names } from '../../../model/words';
import { isDuring } from '../../../rules/engine/phases';
import { present } from '../../../rules/sheets/members';
import { stillToGo } from '../../../rules/travel/crossing';
import { crossingProgress, marchTime } from '../../../rules/travel/crossingWords';
import { memberName, membersOf } from '../../../rules/travel/leftBehind';
import { movesInTime, nextMove, obstacle } from '../../../rules/travel/moves';
import { isHere } from '../../../rules/travel/regroup';
import { hexesIn, setRoute } from '../../../rules/travel/route';
import { elementOf, unpulled } from '../../../rules/travel/seats';
import { moveName } from '../../../rules/world/terrain';
import { actBy } from '../../kit/act';
import { openLeave, openTakeUp } from '../../party/Leave';
import { Choice, Opener } from '../Step';
import { openSeats } from '../sheets';

function whyHeldUp(): string | null {
  const [move] = movesInTime(campaign.value, 1);
  if (move) return obstacle(campaign.value, move);
  const { travelled } = group.value;
  return travelled === 0 && isDuring(campaign.value, 'travel')
    ? `The next hex (${moveName(campaign.value, nextMove(campaign.value))}) takes longer than the day's travel.`
    : null;
}

/** What the GM should know before the next move. */
export function TravelNotices(): JSX.Element {
  const { travelled, crossing, turning, astray, route, along } = group.value;
  const now = campaign.value;
  const idle = elementOf(now) === 'land' ? unpulled(now) : [];
  // Without a map everything is within reach, and Party lists it.
  const found = leftGroups(now).filter((left) => left.at && group.value.at && isHere(now, left));
  const spent = present(campaign.value).filter(rules.value.sheet.isSpent);
  return (
    <>
      {spent.length > 0 && (
        <div class="notice with-button">
          <span>{names(spent)} can go no further today.</span>
          <Opener open={() => openLeave(spent.map(({ id }) => id))}>Leave here…</Opener>
        </div>
      )}
      {idle.length > 0 && (
        <div class="notice with-button">
          <span>No animal pulls {names(idle)}.</span>
          {present(now).some(isAnimal) && <Opener open={openSeats}>Hitch one…</Opener>}
          <Opener open={() => openLeave(idle.map(({ id }) => id))}>Leave here…</Opener>
        </div>
      )}
      {found.map((left) => (
        <div key={left.id} class="notice with-button">
          <span>Left here: {listed(membersOf(now, left).map(memberName))}.</span>
          <Opener open={() => openTakeUp(left.id)}>Take up…</Opener>
        </div>
      ))}
      {astray && (
        <div class="notice with-button">
          <span>
            Lost, and the players do not know.
            {group.value.adrift?.doubt && <b> {group.value.adrift.doubt} Do they notice?</b>}
          </span>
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
        <div class="with-button">
          <label class="crossing row-text">
            <small>
              {turning
                ? `Back out of ${moveName(now, crossing.move)}: ${marchTime(now, crossing.total - crossing.left)} to go`
                : `Into ${moveName(now, crossing.move)}: ${now.settings.scale === 'world' ? crossingProgress(crossing, travelled === 0) : `${duration(stillToGo(now, crossing.move).left)} to go`}`}
            </small>
            <progress max={crossing.total} value={crossing.total - crossing.left} />
          </label>
          {!turning && (
            <Choice class="button quiet" command={{ type: 'turnBack' }}>
              Turn back
            </Choice>
          )}
        </div>
      )}
    </>
  );
}

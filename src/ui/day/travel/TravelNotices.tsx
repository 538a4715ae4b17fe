import type { JSX } from 'preact';
import { campaign, group, rules } from '../../../app/session';
import { isDuring } from '../../../rules/engine/phases';
import { present } from '../../../rules/sheets/members';
import { stillToGo } from '../../../rules/travel/crossing';
import { crossingProgress, marchTime } from '../../../rules/travel/crossingWords';
import { movesInTime, nextMove, obstacle } from '../../../rules/travel/moves';
import { moveName } from '../../../rules/world/terrain';
import { Choice } from '../Step';

function whyHeldUp(): string | null {
  const [move] = movesInTime(campaign.value, 1);
  if (move) return obstacle(campaign.value, move);
  const { travelled } = group.value;
  return travelled === 0 && isDuring(campaign.value, 'travel')
    ? `The next hex (${moveName(campaign.value, nextMove(campaign.value))}) takes longer than the day's travel.`
    : null;
}

/** What holds up a route, and how far the party has come into the next hex. */
export function TravelNotices(): JSX.Element {
  const { travelled, crossing, turning, route } = group.value;
  const now = campaign.value;
  const heldUp = route && !present(now).some(rules.value.sheet.isSpent) && whyHeldUp();
  return (
    <>
      {heldUp && <small>{heldUp}</small>}
      {crossing && (
        <div class="with-button en-route">
          <label class="crossing row-text">
            <small>
              {turning
                ? `Back out of ${moveName(now, crossing.move)}: ${marchTime(now, crossing.total - crossing.left)} to go`
                : `Into ${moveName(now, crossing.move)}: ${now.settings.scale === 'world' ? crossingProgress(crossing, travelled === 0) : `${marchTime(now, stillToGo(now, crossing.move).left)} to go`}`}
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

import type { JSX } from 'preact';
import { campaign, group, isPlayer } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { NEEDS } from '../../model/party/creature';
import { count, names } from '../../model/words';
import type { Command } from '../../rules/engine/commands';
import { waiting } from '../../rules/engine/dues';
import { isDuring } from '../../rules/engine/phases';
import { preview } from '../../rules/play/decide';
import { isDead, present } from '../../rules/sheets/members';
import { shortOf } from '../../rules/sheets/stock';
import { daysToGo, stayName } from '../../rules/travel/endOfStay';
import { Choice } from './Step';

/** What waits for a decision in any step of the day. */
export function DayNotices(): JSX.Element {
  const now = campaign.value;
  const { stay } = group.value;
  const toGo = stay ? daysToGo(campaign.value, stay) : 0;
  const dead = isPlayer.value
    ? []
    : inOrder(now.creatures).filter((one) => one.status === 'present' && isDead(now, one));
  const short = present(now).filter((creature) => NEEDS.some((need) => shortOf(now, creature, need) > 0));
  const share: Command = { type: 'share', who: short.map(({ id }) => id) };
  const canShare =
    short.length > 0 && !isDuring(campaign.value, 'account') && preview(now, share).objections.length === 0;
  return (
    <>
      {dead.map(({ id, name }) => (
        <div key={id} class="notice with-button">
          <span>{name} has died of exhaustion.</span>
          <Choice command={{ type: 'takeOut', id }}>Take out of the party</Choice>
        </div>
      ))}
      {canShare && !waiting(now) && (
        <div class="notice with-button">
          <span>Short today: {names(short)}.</span>
          <Choice command={share}>Share what others carry</Choice>
        </div>
      )}
      {stay && toGo > 0 && !waiting(now) && (
        <div class="notice with-button">
          <span>
            The {stayName(stay)} has {count(toGo, 'day')} to go.
          </span>
          <Choice command={{ type: 'endStay' }}>End it here</Choice>
        </div>
      )}
    </>
  );
}

import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign, isPlayer, rules } from '../../app/session';
import { present } from '../../model/campaign';
import { isAnimal, isCharacter, NEEDS, SUPPLIES } from '../../model/creature';
import { capital, count } from '../../model/words';
import { hasTracks } from '../../rules/engine/tracks';
import { daysLeft, shortOf } from '../../rules/supplies/stock';
import { Link } from '../kit/Link';
import { Condition } from '../party/Condition';
import { openSupplies } from './sheets';

export function DaysLeft(): JSX.Element {
  const left = SUPPLIES.flatMap((supply) => {
    const days = daysLeft(campaign.value, rules.value, supply);
    return days === null ? [] : [{ supply, days }];
  });
  return (
    <button type="button" class="days-left" onClick={openSupplies}>
      {left.length === 0 && <span>Nobody needs supplies</span>}
      {left.map(({ supply, days }) => (
        <span key={supply} class={days <= 1 ? 'low' : ''}>
          {days <= 1 && <TriangleAlert size={14} aria-label="Low" />}
          {capital(supply)} <b>{count(days, 'day')}</b>{' '}
        </span>
      ))}
    </button>
  );
}

/** Everyone at a glance. */
export function Glance(): JSX.Element {
  const here = present(campaign.value).filter((creature) => hasTracks(rules.value, creature));
  const shown = [...here.filter(isCharacter), ...here.filter(isAnimal)];
  return (
    <div class="glance">
      <ul>
        {shown.map((creature) => (
          <li key={creature.id}>
            <Link to={link(isPlayer.value ? 'sheet' : 'party', creature.id)} class={creature.kind}>
              <span class="name">
                {NEEDS.some((need) => shortOf(campaign.value, creature, need) > 0) && (
                  <TriangleAlert size={12} aria-label="Short of supplies" />
                )}
                <bdi>{creature.name}</bdi>
              </span>
              <Condition creature={creature} />
            </Link>
          </li>
        ))}
      </ul>
      <DaysLeft />
    </div>
  );
}

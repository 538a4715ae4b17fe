import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign, isPlayer } from '../../app/session';
import { itemsOf } from '../../model/campaign';
import type { Creature } from '../../model/party/creature';
import { isAnimal, isCharacter, NEEDS, STORES, SUPPLIES } from '../../model/party/creature';
import { capital } from '../../model/words';
import { present } from '../../rules/sheets/members';
import { daysLeft, mildDays, shortOf } from '../../rules/sheets/stock';
import { marksOn } from '../../rules/sheets/tracks';
import { overloaded, partyLoad } from '../../rules/travel/load';
import { Link } from '../kit/Link';
import { TimePills } from '../time/TimePills';
import { openSupplies } from './sheets';

export function DaysLeft(): JSX.Element {
  const left = SUPPLIES.flatMap((supply) => {
    const days = daysLeft(campaign.value, supply);
    return days === null ? [] : [{ supply, days }];
  });
  return (
    <button type="button" class="days-left" onClick={openSupplies}>
      {left.length === 0 && <span>Nobody needs supplies</span>}
      {left.map(({ supply, days }) => (
        <span key={supply} class={days <= 1 ? 'pill low' : 'pill'}>
          {days <= 1 && <TriangleAlert size={14} aria-label="Low" />}
          {capital(supply)} <b>{mildDays(campaign.value, days)}</b>{' '}
        </span>
      ))}
    </button>
  );
}

function troubles(creature: Creature): string[] {
  const marks = marksOn(campaign.value, creature).map(capital);
  const short = NEEDS.filter((need) => shortOf(campaign.value, creature, need) > 0);
  return [...marks, ...short.map((need) => (need === 'food' ? 'hungry' : 'thirsty'))];
}

/** The supplies, and whoever has something wrong. The others take no room. */
export function Glance(): JSX.Element {
  const load =
    campaign.value.settings.load &&
    !isPlayer.value &&
    itemsOf(campaign.value, STORES).length > 0 &&
    partyLoad(campaign.value);
  const tooHeavy = load ? load.pounds - load.capacity : 0;
  const heavy = overloaded(campaign.value);
  const [first] = heavy;
  const troubled = present(campaign.value).filter((creature) => troubles(creature).length > 0);
  return (
    <div class="glance">
      <DaysLeft />
      <TimePills />
      {[...troubled.filter(isCharacter), ...troubled.filter(isAnimal)].map((creature) => (
        <Link key={creature.id} to={link(isPlayer.value ? 'sheet' : 'party', creature.id)}>
          <span class="pill low">
            <bdi>{creature.name}</bdi> {troubles(creature).join(', ')}
          </span>
        </Link>
      ))}
      {(first || tooHeavy > 0) && (
        <Link to={link(isPlayer.value ? 'sheet' : 'party')}>
          <span class="pill low">
            {first && heavy.length === 1 ? (
              <>
                <bdi>{first.carrier.name}</bdi> {first.pounds - first.capacity} lb over
              </>
            ) : first ? (
              `${heavy.length} overloaded`
            ) : (
              `The party is ${tooHeavy} lb over`
            )}
          </span>
        </Link>
      )}
    </div>
  );
}

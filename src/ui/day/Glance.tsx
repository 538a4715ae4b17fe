import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { link } from '../../app/route';
import { isPlayer } from '../../app/session';
import { slice } from '../../app/slices';
import { itemsOf, type Scene } from '../../model/campaign';
import { storesOf } from '../../model/groups';
import type { Creature } from '../../model/party/creature';
import { isAnimal, isCharacter, NEEDS, SUPPLIES } from '../../model/party/creature';
import { capital } from '../../model/words';
import { threadTally } from '../../model/world/threads';
import { present } from '../../rules/sheets/members';
import { holderName, inPurse, money } from '../../rules/sheets/purse';
import { daysLeft, mildDays, shortOf } from '../../rules/sheets/stock';
import { marksOn } from '../../rules/sheets/tracks';
import { overloaded, partyLoad } from '../../rules/travel/load';
import { Link } from '../kit/Link';
import { openMoney } from '../money/sheets';
import { TimePills } from '../time/TimePills';
import { openSupplies } from './sheets';

const supplies = slice((now) =>
  SUPPLIES.flatMap((supply) => {
    const days = daysLeft(now, supply);
    return days === null ? [] : [{ supply, low: days <= 1, words: mildDays(now, days) }];
  }),
);

export function DaysLeft(): JSX.Element {
  const left = supplies.value;
  return (
    <button type="button" class="days-left" onClick={openSupplies}>
      {left.length === 0 && <span>Nobody needs supplies</span>}
      {left.map(({ supply, low, words }) => (
        <span key={supply} class={low ? 'pill low' : 'pill'}>
          {low && <TriangleAlert size={14} aria-label="Low" />}
          {capital(supply)} <b>{words}</b>{' '}
        </span>
      ))}
    </button>
  );
}

function troubles(now: Scene, creature: Creature): string[] {
  const marks = marksOn(now, creature).map(capital);
  const short = NEEDS.filter((need) => shortOf(now, creature, need) > 0);
  return [...marks, ...short.map((need) => (need === 'food' ? 'hungry' : 'thirsty'))];
}

const troubled = slice((now) =>
  [...present(now).filter(isCharacter), ...present(now).filter(isAnimal)]
    .map((creature) => ({ id: creature.id, name: creature.name, words: troubles(now, creature).join(', ') }))
    .filter(({ words }) => words !== ''),
);

const overload = slice((now): { name?: string; words: string } | null => {
  const [first, ...others] = overloaded(now);
  if (others.length > 0) return { words: `${others.length + 1} overloaded` };
  if (first) return { name: first.carrier.name, words: `${first.pounds - first.capacity} lb over` };
  const load =
    now.settings.load && now.about.role !== 'player' && itemsOf(now, storesOf(now)).length > 0 && partyLoad(now);
  return load && load.pounds > load.capacity ? { words: `The party is ${load.pounds - load.capacity} lb over` } : null;
});

/** The party's debt takes in the wages that it has left owing. */
const debts = slice((now) =>
  [storesOf(now), ...present(now).map(({ id }) => id)].flatMap((owner) => {
    const wages = owner === storesOf(now) ? threadTally(now).owed : 0;
    const debt = wages + Math.max(0, -inPurse(now, owner));
    return debt > 0 ? [{ owner, name: `${holderName(now, owner)} owes`, words: money(now, debt) }] : [];
  }),
);

/** The supplies, and whoever has something wrong. The others take no room. */
export function Glance(): JSX.Element {
  const heavy = overload.value;
  return (
    <div class="glance">
      <DaysLeft />
      <TimePills />
      {debts.value.map(({ owner, name, words }) => (
        <button key={owner} type="button" class="days-left" onClick={() => openMoney('pay', owner)}>
          <span class="pill low">
            <bdi>{name}</bdi> <b>{words}</b>
          </span>
        </button>
      ))}
      {troubled.value.map(({ id, name, words }) => (
        <Link key={id} to={link(isPlayer.value ? 'sheet' : 'party', id)}>
          <span class="pill low">
            <bdi>{name}</bdi> {words}
          </span>
        </Link>
      ))}
      {heavy && (
        <Link to={link(isPlayer.value ? 'sheet' : 'party')}>
          <span class="pill low">
            {heavy.name && <bdi>{heavy.name}</bdi>} {heavy.words}
          </span>
        </Link>
      )}
    </div>
  );
}

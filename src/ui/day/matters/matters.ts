import { slice } from '../../../app/slices';
import { groupOf, itemsOf, placeTag, type Scene } from '../../../model/campaign';
import { creaturesIn, groupName, leftGroups, otherGroups, storesOf } from '../../../model/groups';
import { type Creature, isAnimal, isCharacter, NEEDS, SUPPLIES } from '../../../model/party/creature';
import type { Id } from '../../../model/values';
import { capital, count, daysOff, duration, listed, names } from '../../../model/words';
import { SHOWN_ON_DAY, threadOf, threadsAt, threadsMet, threadTally } from '../../../model/world/threads';
import { waiting } from '../../../rules/engine/dues';
import { isDuring } from '../../../rules/engine/phases';
import { rulesOf } from '../../../rules/engine/ruleset';
import { isDead, present } from '../../../rules/sheets/members';
import { holderName, inPurse, money } from '../../../rules/sheets/purse';
import { daysLeft, inMildWeather, shortOf } from '../../../rules/sheets/stock';
import { marksOn } from '../../../rules/sheets/tracks';
import { daysMarch } from '../../../rules/travel/crossingWords';
import { memberName, membersOf } from '../../../rules/travel/leftBehind';
import { overloaded, partyLoad } from '../../../rules/travel/load';
import { isHere } from '../../../rules/travel/regroup';
import { hexesIn } from '../../../rules/travel/route';
import { elementOf, unpulled } from '../../../rules/travel/seats';
import { timersOf } from '../../../rules/travel/sites/timers';
import { type Coming, comingSoon } from '../../time/comingSoon';

/** These change how the party can move, so the map shows them too. */
export const OF_THE_WAY = ['spent', 'unpulled', 'lost', 'met', 'left', 'route'] as const;

/** Something to keep in mind, which is neither the place nor the step. */
export interface Matter {
  kind:
    | (typeof OF_THE_WAY)[number]
    | ('dead' | 'supplies' | 'creature' | 'load' | 'debt' | 'thread' | 'threads' | 'calendar' | 'timer');
  /** The creatures, vehicles, group or thread that it is about. */
  ids?: Id[];
  /** It reads as `lead`, the users' own `name`, and `words`. */
  lead?: string;
  name?: string;
  words?: string;
  harm?: boolean;
  gmOnly?: boolean;
}

const SOON = 3;
const idsOf = (some: readonly { id: Id }[]): Id[] => some.map(({ id }) => id);

function setbacks(now: Scene): Matter[] {
  const { astray, adrift } = groupOf(now);
  const moving = isDuring(now, 'travel');
  const spent = moving ? present(now).filter(rulesOf(now).sheet.isSpent) : [];
  const idle = moving && elementOf(now) === 'land' ? unpulled(now) : [];
  const all: (Matter | false | null)[] = [
    spent.length > 0 && {
      kind: 'spent',
      ids: idsOf(spent),
      name: names(spent),
      words: 'can go no further today',
      harm: true,
    },
    idle.length > 0 && { kind: 'unpulled', ids: idsOf(idle), lead: 'No animal pulls', name: names(idle) },
    astray && { kind: 'lost', words: adrift?.doubt ? 'Secretly lost: do they notice?' : 'Secretly lost' },
  ];
  return all.flatMap((one) => one || []);
}

/** Without a map everything is within reach, and Party lists it. */
function alsoHere(now: Scene): Matter[] {
  const near = groupOf(now).at ? [...otherGroups(now), ...leftGroups(now)] : [];
  return near
    .filter((one) => one.at && isHere(now, one) && (one.left || !waiting(now)))
    .map((one) =>
      one.left
        ? { kind: 'left', ids: [one.id], lead: 'Left here:', name: listed(membersOf(now, one).map(memberName)) }
        : { kind: 'met', ids: [one.id], lead: 'Also here:', name: groupName(now, one.id) },
    );
}

function route(now: Scene): Matter[] {
  const { route, along } = groupOf(now);
  if (!route) return [];
  const long = route.hours > 8 && daysMarch(now, route.hours);
  const hours = long ? `, ${long} a day` : '';
  return [{ kind: 'route', words: `Route: ${count(hexesIn(route) - along, 'hex', 'hexes')} to go${hours}` }];
}

/** Those that are running out are one matter, and the others another. */
function supplies(now: Scene, low: boolean): Matter[] {
  const left = SUPPLIES.flatMap((supply) => {
    const days = daysLeft(now, supply);
    return days !== null && days <= 1 === low ? [{ days, words: `${capital(supply)} ${count(days, 'day')}` }] : [];
  });
  const proviso = left.some(({ days }) => days > 0) ? inMildWeather(now) : '';
  const words = left.map(({ words }) => words).join(' · ') + proviso;
  return words ? [{ kind: 'supplies', words, harm: low }] : [];
}

function troubles(now: Scene, creature: Creature): Matter[] {
  const { id, name } = creature;
  const short = NEEDS.filter((need) => shortOf(now, creature, need) > 0);
  const words = [
    ...marksOn(now, creature).map(capital),
    ...short.map((need) => (need === 'food' ? 'hungry' : 'thirsty')),
  ];
  return words.length > 0 ? [{ kind: 'creature', ids: [id], name, words: words.join(', '), harm: true }] : [];
}

function overload(now: Scene): Matter[] {
  const [first, ...others] = overloaded(now);
  if (others.length > 0) return [{ kind: 'load', words: `${others.length + 1} overloaded` }];
  if (first)
    return [{ kind: 'load', name: first.carrier.name, words: `${first.pounds - first.capacity} lb overloaded` }];
  const load =
    now.settings.load && now.about.role !== 'player' && itemsOf(now, storesOf(now)).length > 0 && partyLoad(now);
  return load && load.pounds > load.capacity
    ? [{ kind: 'load', words: `The party is ${load.pounds - load.capacity} lb overloaded` }]
    : [];
}

/** The party's debt takes in the wages that it has left owing. */
function debts(now: Scene): Matter[] {
  return [storesOf(now), ...idsOf(present(now))].flatMap((owner) => {
    const debt = (owner === storesOf(now) ? threadTally(now).owed : 0) + Math.max(0, -inPurse(now, owner));
    return debt > 0
      ? { kind: 'debt', ids: [owner], name: holderName(now, owner), words: `owes ${money(now, debt)}` }
      : [];
  });
}

/** One that is also falling due says when, and is not listed again. */
function threads(now: Scene, next: Coming['next']): Matter[] {
  const [met, here] = [threadsMet(now), threadsAt(now, placeTag(now).at)];
  const shown = met.slice(0, SHOWN_ON_DAY).map((id): Matter => {
    const lead = here.includes(id) ? 'Here:' : 'At its last step:';
    const due = next.find((one) => one.id === id);
    const words = due && `due ${daysOff(due.days)}`;
    return { kind: 'thread', ids: [id], lead, name: threadOf(now, id)?.name, words, gmOnly: due?.gmOnly };
  });
  const more = met.length - shown.length;
  return more > 0 ? [...shown, { kind: 'threads', words: count(more, 'more thread') }] : shown;
}

/** All that there is to keep in mind, with what can least wait first. */
function mattersOf(now: Scene): Matter[] {
  const group = groupOf(now);
  const gm = now.about.role !== 'player';
  const dead = gm ? creaturesIn(now, group.id).filter((one) => one.status === 'present' && isDead(now, one)) : [];
  const { date, next } = comingSoon(now);
  const met = threads(now, next);
  const coming = (soon: boolean): Matter[] =>
    next
      .filter(({ id, days }) => days <= SOON === soon && !met.some(({ ids }) => ids?.includes(id)))
      .map(({ name, days, gmOnly }) => ({ kind: 'calendar', name, words: daysOff(days), gmOnly }));
  // A site shows its own.
  const timers = group.site ? [] : timersOf(group).filter(({ out }) => !out);
  return [
    ...dead.map(
      ({ id, name }): Matter => ({ kind: 'dead', ids: [id], name, words: 'has died of exhaustion', harm: true }),
    ),
    ...(gm ? setbacks(now) : []),
    ...supplies(now, true),
    ...(gm ? alsoHere(now) : []),
    ...met,
    ...[...present(now).filter(isCharacter), ...present(now).filter(isAnimal)].flatMap((one) => troubles(now, one)),
    ...coming(true),
    ...timers
      .sort((a, b) => a.left - b.left)
      .map(({ name, left }): Matter => ({ kind: 'timer', name, words: duration(left) })),
    ...overload(now),
    ...debts(now),
    ...(date ? [{ kind: 'calendar', words: date } as const] : []),
    ...supplies(now, false),
    ...coming(false),
    ...(gm ? route(now) : []),
  ];
}

export const matters = slice(mattersOf);

import { groupOf, type Scene } from '../../model/campaign';
import { belongs } from '../../model/groups';
import { type Creature, isAnimal, isCharacter, type Vehicle } from '../../model/party/creature';
import { type Id, same } from '../../model/values';
import type { Draft } from '../engine/draft';
import { characters, present } from '../sheets/members';
import { isHitched, seatOf, vehicleOf, wagons } from './seats';

type Seats = Record<Id, Id>;

/** Puts an animal that is no riding animal to each wagon that has none. With `anyAnimal`, a riding one will do. */
function hitched(scene: Scene, seats: Seats, anyAnimal = false): Seats {
  // A player's wagon only stands in for the party's.
  if (scene.about.role === 'player') return seats;
  const next = { ...seats };
  const animals = present(scene).filter(isAnimal);
  const isFree = ({ id, trained }: Creature): boolean =>
    !next[id] && !Object.values(next).includes(id) && (anyAnimal || !trained);
  // The best draft animal is untrained, nobody's own, and has the biggest appetite, which tells an ox from a dog.
  const best = [...animals].sort(
    (a, b) =>
      Number(a.trained) - Number(b.trained) || Number(a.owner !== null) - Number(b.owner !== null) || b.food - a.food,
  );
  for (const wagon of wagons(scene)) {
    const animal = animals.some(({ id }) => next[id] === wagon.id) ? undefined : best.find(isFree);
    if (animal) next[animal.id] = wagon.id;
  }
  return next;
}

function tellOfHitching(draft: Draft, before: Seats): void {
  for (const animal of present(draft.scene).filter((one) => isHitched(draft.scene, one))) {
    const wagon = vehicleOf(draft.scene, animal) as Vehicle;
    if (before[animal.id] !== wagon.id && draft.scene.about.role === 'gm')
      draft.tell({ topic: 'party', text: `${animal.name} pulls ${wagon.name}.`, rules: ['C3'] });
  }
}

export function hitchUp(draft: Draft): void {
  const { seats } = draft.group;
  const next = hitched(draft.scene, seats);
  if (!same(next, seats)) draft.setGroup({ seats: next });
  tellOfHitching(draft, seats);
}

/** A latecomer boards what everyone is in, and an animal that joins carries its owner if they are walking. */
export function findSeat(draft: Draft, creature: Creature): void {
  const { scene, group } = draft;
  const owner = scene.creatures[creature.owner ?? ''];
  const aboard = characters(scene)
    .map((character) => vehicleOf(scene, character))
    .find(Boolean);
  if (aboard && (aboard.kind !== 'wagon' || (isCharacter(creature) && !seatOf(scene, creature)))) {
    draft.setGroup({ seats: { ...group.seats, [creature.id]: aboard.id } });
  } else if (
    isAnimal(creature) &&
    creature.trained &&
    !isHitched(scene, creature) &&
    owner?.status === 'present' &&
    belongs(scene, owner) &&
    !seatOf(scene, owner)
  ) {
    draft.setGroup({ seats: { ...group.seats, [owner.id]: creature.id } });
  }
  if (isAnimal(creature)) hitchUp(draft);
}

/** Owners ride their own animals and the others take those left, trained ones first. Whoever is over rides in a wagon. */
function mounted(scene: Scene, hitches: Seats): Seats {
  const seats = { ...hitches };
  const free = present(scene)
    .filter((creature) => isAnimal(creature) && !seats[creature.id])
    .sort((a, b) => Number(b.trained) - Number(a.trained));
  const [wagon] = scene.about.role === 'gm' ? wagons(scene) : [];
  for (const ownOnly of [true, false]) {
    for (const { id } of characters(scene)) {
      const index = seats[id] ? -1 : free.findIndex((animal) => !ownOnly || (animal.owner === id && animal.trained));
      for (const animal of index < 0 ? [] : free.splice(index, 1)) seats[id] = animal.id;
      if (!ownOnly && wagon) seats[id] ??= wagon.id;
    }
  }
  return seats;
}

/** A change of seats unhitches nothing, unless the animals are going aboard. */
function seatsFor(scene: Scene, by: 'foot' | 'mounted' | Vehicle): Seats {
  const everyone = present(scene);
  const isGm = scene.about.role === 'gm';
  const kept = Object.fromEntries(
    Object.entries(groupOf(scene).seats).filter(([id]) => {
      const creature = scene.creatures[id];
      return creature && isGm && everyone.includes(creature) && isHitched(scene, creature);
    }),
  );
  if (by === 'foot') return hitched(scene, kept);
  if (by === 'mounted') return mounted(scene, hitched(scene, kept));
  const riders = by.kind === 'wagon' && isGm ? characters(scene) : everyone;
  const seats = { ...kept, ...Object.fromEntries(riders.map(({ id }) => [id, by.id])) };
  return by.kind === 'wagon' ? hitched(scene, seats, true) : seats;
}

export function seatEveryone(draft: Draft, by: 'foot' | 'mounted' | Vehicle): void {
  const before = draft.group.seats;
  draft.setGroup({ seats: seatsFor(draft.scene, by) });
  const text =
    by === 'foot'
      ? 'The party goes on foot.'
      : by === 'mounted'
        ? 'The party mounts up.'
        : `The party boards: ${by.name}.`;
  draft.tell({ topic: 'party', text, rules: ['C3'] });
  tellOfHitching(draft, before);
}

/** Nobody keeps a seat on something that is parting from them. */
export function unseat(draft: Draft, parting: readonly Id[]): void {
  const together = ([id, seat]: [Id, Id]): boolean => parting.includes(id) === parting.includes(seat);
  draft.setGroup({ seats: Object.fromEntries(Object.entries(draft.group.seats).filter(together)) });
}

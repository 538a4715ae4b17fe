import { inOrder, itemsOf, type Scene } from '../../model/campaign';
import { belongs, leftWith, storesOf, vehicles } from '../../model/groups';
import { isAnimal, type Vehicle } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { names } from '../../model/words';
import type { Draft } from '../engine/draft';
import type { Handlers } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { doDeed, onItem, setCreature, setItem } from '../sheets/deeds';
import { characters, present } from '../sheets/members';
import { takeUp } from './leftBehind';
import { isHere } from './regroup';
import { seatEveryone } from './seating';
import { isHitched, seatOf } from './seats';

function unloadOrLose(draft: Draft, owner: Id, cargo: boolean): void {
  if (!cargo)
    for (const item of itemsOf(draft.scene, owner))
      setItem(draft, item, { owner: draft.scene.player.character ?? storesOf(draft.scene) });
}

/** The vehicles that can be boarded: those with the party, and those that it left where it now is. */
export function boardable(scene: Scene): Vehicle[] {
  return inOrder(scene.vehicles).filter((vehicle) => {
    const left = leftWith(scene, vehicle.id);
    return !vehicle.lost && (left ? isHere(scene, left) : belongs(scene, vehicle));
  });
}

declare module '../engine/commands' {
  interface Commands {
    /** `by` is "foot", "mounted" or a vehicle's id. */
    travelBy: { by: string };
    seat: { creature: Id; seat: Id | null };
    lose: { ids: Id[]; cargo: boolean; stores?: boolean };
  }
}

export const seatHandlers: Handlers = {
  travelBy(draft, { by }) {
    const vehicle = draft.scene.vehicles[by];
    if (by === 'foot' || by === 'mounted') seatEveryone(draft, by);
    else if (!vehicle || vehicle.lost || !(belongs(draft.scene, vehicle) || leftWith(draft.scene, by)))
      return draft.reject('The party has no such vehicle.');
    else {
      if (leftWith(draft.scene, by)) takeUp(draft, [by]);
      seatEveryone(draft, vehicle);
    }
    return 'the change of who rides what';
  },

  seat(draft, { creature: id, seat }) {
    const creature = draft.scene.creatures[id];
    const mount = creature && !isAnimal(creature) ? present(draft.scene).filter(isAnimal) : [];
    const place = [...mount, ...vehicles(draft.scene)].find((other) => other.id === seat);
    if (!creature || !belongs(draft.scene, creature) || (seat && !place))
      return draft.reject('There is no such mount or vehicle.');
    const { [id]: _left, ...seats } = draft.group.seats;
    draft.setGroup({ seats: place ? { ...seats, [id]: place.id } : seats });
    draft.tell({
      topic: 'party',
      text: `${creature.name} now goes ${place ? `with ${place.name}` : 'on foot'}.`,
      rules: ['C3'],
    });
    return `how ${creature.name} travels`;
  },

  lose(draft, { ids, cargo, stores }) {
    const { scene, group } = draft;
    const animals = present(scene).filter((creature) => isAnimal(creature) && ids.includes(creature.id));
    const wrecks = vehicles(scene).filter(({ id }) => ids.includes(id));
    const lost = [...animals, ...wrecks];
    if (lost.length === 0) return draft.reject('Choose what was lost.');
    // A spare animal that strays was carrying nobody, so the party has not lost its conveyance.
    const inUse =
      characters(scene).some((character) => ids.includes(seatOf(scene, character)?.id ?? '')) ||
      wrecks.some(({ kind }) => kind === 'wagon') ||
      animals.some((animal) => rulesOf(draft.scene).sheet.isSpent(animal) || isHitched(scene, animal));
    for (const { id } of animals) setCreature(draft, id, { status: 'lost' });
    for (const { id } of wrecks) draft.patch('vehicles', id, { lost: true });
    if (stores)
      for (const item of itemsOf(scene, storesOf(draft.scene)))
        doDeed(draft, { does: 'count', ...onItem(draft, item), to: 0 });
    for (const { id } of lost) unloadOrLose(draft, id, cargo);
    const slowed = inUse && rulesOf(draft.scene).travel.lossSlows;
    draft.setGroup({
      seats: Object.fromEntries(Object.entries(group.seats).filter((pair) => !pair.some((id) => ids.includes(id)))),
      slowed: group.slowed || slowed,
    });
    const load = `${cargo ? 'with the cargo' : 'but the cargo is saved'}${stores ? "; the party's stores are gone" : ''}`;
    draft.tell({
      topic: 'harm',
      text: `Lost: ${names(lost)}, ${load}.${slowed ? ' The party goes at a walk for the rest of the day.' : ''}`,
      rules: slowed ? ['S12'] : ['C3'],
    });
    return `losing ${names(lost)}`;
  },
};

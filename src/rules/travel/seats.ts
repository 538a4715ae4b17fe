import { type Campaign, characters, inOrder, itemsOf, partyOf, present } from '../../model/campaign';
import { type Creature, isAnimal, isBoat, STORES, type Vehicle } from '../../model/creature';
import type { Id } from '../../model/values';
import { names } from '../../model/words';
import type { Draft } from '../engine/draft';
import type { Handlers } from '../engine/ruleset';

export function vehicleOf(campaign: Campaign, creature: Creature): Vehicle | undefined {
  const vehicle = campaign.vehicles[partyOf(campaign).seats[creature.id] ?? ''];
  return vehicle?.lost ? undefined : vehicle;
}

export function mountOf(campaign: Campaign, creature: Creature): Creature | undefined {
  const mount = campaign.creatures[partyOf(campaign).seats[creature.id] ?? ''];
  return mount?.status === 'present' ? mount : undefined;
}

export function seatOf(campaign: Campaign, creature: Creature): Creature | Vehicle | undefined {
  return mountOf(campaign, creature) ?? vehicleOf(campaign, creature);
}

export function vehicles(campaign: Campaign): Vehicle[] {
  return inOrder(campaign.vehicles).filter((vehicle) => !vehicle.lost);
}

export type Element = 'land' | 'water' | 'rail';

/** What the party as a whole travels on, which decides the moves on offer. */
export function elementOf(campaign: Campaign): Element {
  if (inOrder(campaign.vehicles).length === 0) return 'land';
  const ridden = characters(campaign).map((character) => vehicleOf(campaign, character));
  return ridden.some(isBoat) ? 'water' : ridden.some((vehicle) => vehicle?.kind === 'train') ? 'rail' : 'land';
}

export function conveyanceName(campaign: Campaign): string {
  const modes = new Set(
    characters(campaign).map(
      (character) => vehicleOf(campaign, character)?.name ?? (mountOf(campaign, character) ? 'Mounted' : 'On foot'),
    ),
  );
  return modes.size > 1 ? 'Mixed' : ([...modes][0] ?? 'On foot');
}

/** Owners ride their own animals, and the others take those left, trained ones first. */
function mountUp(campaign: Campaign): Record<Id, Id> {
  const free = present(campaign)
    .filter(isAnimal)
    .sort((a, b) => Number(b.trained) - Number(a.trained));
  const seats: Record<Id, Id> = {};
  for (const ownOnly of [true, false]) {
    for (const { id } of characters(campaign)) {
      const index = seats[id] ? -1 : free.findIndex((animal) => !ownOnly || (animal.owner === id && animal.trained));
      for (const animal of index < 0 ? [] : free.splice(index, 1)) seats[id] = animal.id;
    }
  }
  return seats;
}

function unloadOrLose(draft: Draft, owner: Id, cargo: boolean): void {
  if (!cargo)
    for (const item of itemsOf(draft.campaign, owner))
      draft.setItem(item.id, { owner: draft.campaign.seat.character ?? STORES });
}

export const seatHandlers: Handlers = {
  travelBy(draft, { by }) {
    const { campaign } = draft;
    const vehicle = vehicles(campaign).find(({ id }) => id === by);
    if (!vehicle && by !== 'foot' && by !== 'mounted') return draft.reject('The party has no such vehicle.');
    const seats =
      by === 'mounted'
        ? mountUp(campaign)
        : Object.fromEntries(vehicle ? present(campaign).map(({ id }) => [id, by]) : []);
    draft.setParty({ seats });
    const text = vehicle
      ? `The party boards: ${vehicle.name}.`
      : by === 'foot'
        ? 'The party goes on foot.'
        : 'The party mounts up.';
    draft.tell({ topic: 'party', text, rules: ['C3'] });
    return 'the change of seats';
  },

  seat(draft, { creature: id, seat }) {
    const creature = draft.campaign.creatures[id];
    const mount = creature && !isAnimal(creature) ? present(draft.campaign).filter(isAnimal) : [];
    const place = [...mount, ...vehicles(draft.campaign)].find((other) => other.id === seat);
    if (!creature || (seat && !place)) return draft.reject('There is no such seat.');
    const { [id]: _left, ...seats } = draft.party.seats;
    draft.setParty({ seats: place ? { ...seats, [id]: place.id } : seats });
    draft.tell({ topic: 'party', text: `${creature.name}'s seat: ${place?.name ?? 'on foot'}.`, rules: ['C3'] });
    return `${creature.name}'s seat`;
  },

  lose(draft, { ids, cargo, stores }) {
    const { campaign, party } = draft;
    const animals = present(campaign).filter((creature) => isAnimal(creature) && ids.includes(creature.id));
    const wrecks = vehicles(campaign).filter(({ id }) => ids.includes(id));
    const lost = [...animals, ...wrecks];
    if (lost.length === 0) return draft.reject('Choose what was lost.');
    // A spare animal that strays was carrying nobody, so the party has not lost its conveyance.
    const inUse =
      characters(campaign).some((character) => ids.includes(seatOf(campaign, character)?.id ?? '')) ||
      animals.some((animal) => draft.rules.isSpent(animal) || vehicleOf(campaign, animal)?.kind === 'wagon');
    for (const { id } of animals) draft.setCreature(id, { status: 'lost' });
    for (const { id } of wrecks) draft.change({ type: 'patch', in: 'vehicles', id, set: { lost: true } });
    for (const { id } of lost) unloadOrLose(draft, id, cargo);
    if (stores) for (const { id } of itemsOf(campaign, STORES)) draft.setItem(id, { amount: 0 });
    const slowed = inUse && draft.rules.lossSlows;
    draft.setParty({
      seats: Object.fromEntries(Object.entries(party.seats).filter((pair) => !pair.some((id) => ids.includes(id)))),
      slowed: party.slowed || slowed,
    });
    const load = `${cargo ? 'with the cargo' : 'but the cargo is saved'}${stores ? "; the party's stores are gone" : ''}`;
    draft.tell({
      topic: 'harm',
      text: `Lost: ${names(lost)}, ${load}.${slowed ? ' The party goes at ×1 for the rest of the day.' : ''}`,
      rules: slowed ? ['S12'] : ['C3'],
    });
    return `losing ${names(lost)}`;
  },
};

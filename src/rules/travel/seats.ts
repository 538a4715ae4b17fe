import { type Campaign, inOrder, leftWith, partyOf, vehicles } from '../../model/campaign';
import { type Creature, isAnimal, isBoat, type Vehicle } from '../../model/party/creature';
import { characters, present } from '../sheets/members';

export function vehicleOf(campaign: Campaign, creature: Creature): Vehicle | undefined {
  const vehicle = campaign.vehicles[partyOf(campaign).seats[creature.id] ?? ''];
  return vehicle && !vehicle.lost && !leftWith(campaign, vehicle.id) ? vehicle : undefined;
}

export function mountOf(campaign: Campaign, creature: Creature): Creature | undefined {
  const mount = campaign.creatures[partyOf(campaign).seats[creature.id] ?? ''];
  return mount?.status === 'present' ? mount : undefined;
}

export function seatOf(campaign: Campaign, creature: Creature): Creature | Vehicle | undefined {
  return mountOf(campaign, creature) ?? vehicleOf(campaign, creature);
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

export function wagons(campaign: Campaign): Vehicle[] {
  return vehicles(campaign).filter(({ kind }) => kind === 'wagon');
}

export function isHitched(campaign: Campaign, creature: Creature): boolean {
  return isAnimal(creature) && vehicleOf(campaign, creature)?.kind === 'wagon';
}

/** The wagons with the party that no animal pulls. */
export function unpulled(campaign: Campaign): Vehicle[] {
  return wagons(campaign).filter(
    (wagon) => !present(campaign).some((creature) => isAnimal(creature) && vehicleOf(campaign, creature) === wagon),
  );
}

/** What comes along overland besides the creatures: nothing, wagons that are pulled, or something moved by hand (C3). */
export function baggage(campaign: Campaign): 'none' | 'wagon' | 'byHand' {
  if (inOrder(campaign.vehicles).length === 0) return 'none';
  if (unpulled(campaign).length > 0) return 'byHand';
  if (wagons(campaign).length > 0) return 'wagon';
  return vehicles(campaign).some(({ id }) => partyOf(campaign).hauled.includes(id)) ? 'byHand' : 'none';
}

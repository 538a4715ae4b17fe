import { groupOf, inOrder, type Scene } from '../../model/campaign';
import { belongs, vehicles } from '../../model/groups';
import { type Creature, isAnimal, isBoat, type Vehicle } from '../../model/party/creature';
import { characters, present } from '../sheets/members';

export function vehicleOf(scene: Scene, creature: Creature): Vehicle | undefined {
  const vehicle = scene.vehicles[groupOf(scene).seats[creature.id] ?? ''];
  return vehicle && !vehicle.lost && belongs(scene, vehicle) ? vehicle : undefined;
}

export function mountOf(scene: Scene, creature: Creature): Creature | undefined {
  const mount = scene.creatures[groupOf(scene).seats[creature.id] ?? ''];
  return mount?.status === 'present' ? mount : undefined;
}

export function seatOf(scene: Scene, creature: Creature): Creature | Vehicle | undefined {
  return mountOf(scene, creature) ?? vehicleOf(scene, creature);
}

export type Element = 'land' | 'water' | 'rail';

/** What the party as a whole travels on, which decides the moves on offer. */
export function elementOf(scene: Scene): Element {
  if (inOrder(scene.vehicles).length === 0) return 'land';
  const ridden = characters(scene).map((character) => vehicleOf(scene, character));
  return ridden.some(isBoat) ? 'water' : ridden.some((vehicle) => vehicle?.kind === 'train') ? 'rail' : 'land';
}

export function conveyanceName(scene: Scene): string {
  const modes = new Set(
    characters(scene).map(
      (character) => vehicleOf(scene, character)?.name ?? (mountOf(scene, character) ? 'Mounted' : 'On foot'),
    ),
  );
  return modes.size > 1 ? 'Mixed' : ([...modes][0] ?? 'On foot');
}

export function wagons(scene: Scene): Vehicle[] {
  return vehicles(scene).filter(({ kind }) => kind === 'wagon');
}

export function isHitched(scene: Scene, creature: Creature): boolean {
  return isAnimal(creature) && vehicleOf(scene, creature)?.kind === 'wagon';
}

/** The wagons with the party that no animal pulls. */
export function unpulled(scene: Scene): Vehicle[] {
  return wagons(scene).filter(
    (wagon) => !present(scene).some((creature) => isAnimal(creature) && vehicleOf(scene, creature) === wagon),
  );
}

/** What comes along overland besides the creatures: nothing, wagons that are pulled, or something moved by hand (C3). */
export function baggage(scene: Scene): 'none' | 'wagon' | 'byHand' {
  if (inOrder(scene.vehicles).length === 0) return 'none';
  if (unpulled(scene).length > 0) return 'byHand';
  if (wagons(scene).length > 0) return 'wagon';
  return vehicles(scene).some(({ id }) => groupOf(scene).hauled.includes(id)) ? 'byHand' : 'none';
}

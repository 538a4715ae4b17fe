import { inOrder, itemsOf, type Scene } from '../../model/campaign';
import { storesOf, vehicles } from '../../model/groups';
import type { Creature, Supply, Vehicle } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { ONE, sum } from '../../model/values';
import type { Ruleset } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { present } from '../sheets/members';
import { dailyNeed } from '../sheets/stock';
import { elementOf, isHitched, seatOf, unpulled } from './seats';

// What is carried against what can be (C12). Too much is only ever a warning. Figures are in pounds.

const GALLON = 25 / 3;

export function poundsOf(rules: Ruleset, supply: Supply, thousandths: number): number {
  return ({ food: rules.sheet.foodWeighs, water: GALLON, feed: 1 }[supply] * thousandths) / ONE;
}

/** A supply that the campaign does not count, as water often is under 5e, weighs nothing. */
function weightOf(scene: Scene, owner: Id): number {
  const isCounted = (supply: Supply): boolean =>
    inOrder(scene.creatures).some((one) => dailyNeed(scene, { ...one, keep: 'supplies' }, supply) > 0);
  return sum(
    itemsOf(scene, owner)
      .filter(({ kind }) => kind === 'gear' || isCounted(kind))
      .map(({ kind, amount, weight }) =>
        kind === 'gear' ? (amount * weight) / ONE / ONE : poundsOf(rulesOf(scene), kind, amount),
      ),
  );
}

/** Up to the next whole pound, once the error of thirds is rounded away. */
export function wholePounds(pounds: number): number {
  return Math.ceil(Math.round(pounds * ONE) / ONE);
}

export interface Load {
  carrier: Creature | Vehicle;
  pounds: number;
  capacity: number;
}

/** An animal in a wagon's harness pulls it, and is not carried. */
function carrierOf(scene: Scene, creature: Creature): Creature | Vehicle | undefined {
  return isHitched(scene, creature) ? undefined : seatOf(scene, creature);
}

function borneBy(scene: Scene, carrier: Creature | Vehicle): number {
  const riders = present(scene).filter((creature) => carrierOf(scene, creature)?.id === carrier.id);
  const withPacks = riders.map((rider) => (rider.body ?? scene.settings.bodies[rider.kind]) + borneBy(scene, rider));
  return weightOf(scene, carrier.id) + sum(withPacks);
}

export function loadOf(scene: Scene, carrier: Creature | Vehicle): Load {
  const capacity = carrier.capacity ?? scene.settings.capacities[carrier.kind];
  return { carrier, pounds: wholePounds(borneBy(scene, carrier)), capacity };
}

export function overloaded(scene: Scene): Load[] {
  const carriers = scene.settings.load ? [...present(scene), ...vehicles(scene)] : [];
  return carriers.map((carrier) => loadOf(scene, carrier)).filter(({ pounds, capacity }) => pounds > capacity);
}

/**
 * The whole party's, with the stores shared out. Only what stands on the ground or floats adds capacity, and on land a
 * boat, a train or a wagon that nothing pulls adds none.
 */
export function partyLoad(scene: Scene): Omit<Load, 'carrier'> {
  const bearers = [...present(scene).filter((creature) => !carrierOf(scene, creature)), ...vehicles(scene)];
  const onLand = elementOf(scene) === 'land';
  const idle = unpulled(scene).map(({ id }) => id);
  const bears = ({ id, kind }: Creature | Vehicle): boolean =>
    !onLand || (kind === 'wagon' && !idle.includes(id)) || kind === 'character' || kind === 'animal';
  return {
    pounds: wholePounds(weightOf(scene, storesOf(scene)) + sum(bearers.map((one) => borneBy(scene, one)))),
    capacity: sum(bearers.filter(bears).map((one) => loadOf(scene, one).capacity)),
  };
}

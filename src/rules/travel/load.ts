import type { Campaign } from '../../model/campaign';
import { inOrder, itemsOf, vehicles } from '../../model/campaign';
import type { Creature, Supply, Vehicle } from '../../model/party/creature';
import { STORES } from '../../model/party/creature';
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
function weightOf(campaign: Campaign, owner: Id): number {
  const isCounted = (supply: Supply): boolean =>
    inOrder(campaign.creatures).some((one) => dailyNeed(campaign, { ...one, keep: 'supplies' }, supply) > 0);
  return sum(
    itemsOf(campaign, owner)
      .filter(({ kind }) => kind === 'gear' || isCounted(kind))
      .map(({ kind, amount, weight }) =>
        kind === 'gear' ? (amount * weight) / ONE / ONE : poundsOf(rulesOf(campaign), kind, amount),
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
function carrierOf(campaign: Campaign, creature: Creature): Creature | Vehicle | undefined {
  return isHitched(campaign, creature) ? undefined : seatOf(campaign, creature);
}

function borneBy(campaign: Campaign, carrier: Creature | Vehicle): number {
  const riders = present(campaign).filter((creature) => carrierOf(campaign, creature)?.id === carrier.id);
  const withPacks = riders.map(
    (rider) => (rider.body ?? campaign.settings.bodies[rider.kind]) + borneBy(campaign, rider),
  );
  return weightOf(campaign, carrier.id) + sum(withPacks);
}

export function loadOf(campaign: Campaign, carrier: Creature | Vehicle): Load {
  const capacity = carrier.capacity ?? campaign.settings.capacities[carrier.kind];
  return { carrier, pounds: wholePounds(borneBy(campaign, carrier)), capacity };
}

export function overloaded(campaign: Campaign): Load[] {
  const carriers = campaign.settings.load ? [...present(campaign), ...vehicles(campaign)] : [];
  return carriers.map((carrier) => loadOf(campaign, carrier)).filter(({ pounds, capacity }) => pounds > capacity);
}

/**
 * The whole party's, with the stores shared out. Only what stands on the ground or floats adds capacity, and on land a
 * boat, a train or a wagon that nothing pulls adds none.
 */
export function partyLoad(campaign: Campaign): Omit<Load, 'carrier'> {
  const bearers = [...present(campaign).filter((creature) => !carrierOf(campaign, creature)), ...vehicles(campaign)];
  const onLand = elementOf(campaign) === 'land';
  const idle = unpulled(campaign).map(({ id }) => id);
  const bears = ({ id, kind }: Creature | Vehicle): boolean =>
    !onLand || (kind === 'wagon' && !idle.includes(id)) || kind === 'character' || kind === 'animal';
  return {
    pounds: wholePounds(weightOf(campaign, STORES) + sum(bearers.map((one) => borneBy(campaign, one)))),
    capacity: sum(bearers.filter(bears).map((one) => loadOf(campaign, one).capacity)),
  };
}

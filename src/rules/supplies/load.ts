import type { Campaign } from '../../model/campaign';
import { itemsOf, present, vehicles } from '../../model/campaign';
import type { Creature, Item, Supply, Vehicle } from '../../model/creature';
import { STORES } from '../../model/creature';
import { ONE, sum } from '../../model/values';
import type { Ruleset } from '../engine/ruleset';
import { elementOf, isHitched, seatOf } from '../travel/seats';

// What is carried against what can be (C12). Too much is only ever a warning. Figures are in pounds.

const GALLON = 25 / 3;

export function poundsOf(rules: Ruleset, supply: Supply, thousandths: number): number {
  return ({ food: rules.sheet.foodWeighs, water: GALLON, feed: 1 }[supply] * thousandths) / ONE;
}

function weightOf(rules: Ruleset, items: readonly Item[]): number {
  return sum(
    items.map(({ kind, amount, weight }) =>
      kind === 'gear' ? (amount * weight) / ONE / ONE : poundsOf(rules, kind, amount),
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

function borneBy(campaign: Campaign, rules: Ruleset, carrier: Creature | Vehicle): number {
  const riders = present(campaign).filter((creature) => carrierOf(campaign, creature)?.id === carrier.id);
  const withPacks = riders.map(
    (rider) => (rider.body ?? campaign.settings.bodies[rider.kind]) + borneBy(campaign, rules, rider),
  );
  return weightOf(rules, itemsOf(campaign, carrier.id)) + sum(withPacks);
}

export function loadOf(campaign: Campaign, rules: Ruleset, carrier: Creature | Vehicle): Load {
  const capacity = carrier.capacity ?? campaign.settings.capacities[carrier.kind];
  return { carrier, pounds: wholePounds(borneBy(campaign, rules, carrier)), capacity };
}

export function overloaded(campaign: Campaign, rules: Ruleset): Load[] {
  const carriers = campaign.settings.load ? [...present(campaign), ...vehicles(campaign)] : [];
  return carriers
    .map((carrier) => loadOf(campaign, rules, carrier))
    .filter(({ pounds, capacity }) => pounds > capacity);
}

/**
 * The whole party's, with the stores shared out. Only what stands on the ground or floats adds capacity, and on land a
 * boat or a train adds none.
 */
export function partyLoad(campaign: Campaign, rules: Ruleset): Omit<Load, 'carrier'> {
  const bearers = [...present(campaign).filter((creature) => !carrierOf(campaign, creature)), ...vehicles(campaign)];
  const onLand = elementOf(campaign) === 'land';
  const bears = ({ kind }: Creature | Vehicle): boolean =>
    !onLand || kind === 'wagon' || kind === 'character' || kind === 'animal';
  return {
    pounds: wholePounds(
      weightOf(rules, itemsOf(campaign, STORES)) + sum(bearers.map((one) => borneBy(campaign, rules, one))),
    ),
    capacity: sum(bearers.filter(bears).map((one) => loadOf(campaign, rules, one).capacity)),
  };
}

import { groupOf, inOrder, itemsOf, type Scene } from '../../model/campaign';
import { belongs, storesOf } from '../../model/groups';
import {
  type Creature,
  type Item,
  isAnimal,
  isCharacter,
  type Meal,
  NEEDS,
  type Need,
  type Supply,
} from '../../model/party/creature';
import { type Id, ONE, sum } from '../../model/values';
import { amount, count } from '../../model/words';
import type { Ruleset } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { present } from './members';

export const MEAL = { food: 'ate', water: 'drank' } as const;

export function mealOn(creature: Creature, need: Need, day: number): Meal | null {
  const meal = creature[MEAL[need]];
  return meal?.day === day ? meal : null;
}

export function supplyFor(creature: Creature, need: Need): Supply {
  return need === 'food' && isAnimal(creature) ? 'feed' : need;
}

export function unitOf(rules: Ruleset, supply: Supply, thousandths?: number): string {
  if (supply !== 'food') return supply === 'water' ? 'gal' : 'lb';
  return (thousandths === ONE && rules.sheet.portion) || rules.sheet.food;
}

/** "4 lb of food" */
export function measure(rules: Ruleset, supply: Supply, thousandths: number): string {
  const unit = unitOf(rules, supply, thousandths);
  return `${amount(thousandths)} ${unit}${supply === 'food' && rules.sheet.portion ? '' : ` of ${supply}`}`;
}

/** A day's need of this supply in mild weather. */
export function dailyNeed(scene: Scene, creature: Creature, supply: Supply): number {
  const need = supply === 'water' ? 'water' : 'food';
  return creature.keep === 'supplies' && supplyFor(creature, need) === supply
    ? rulesOf(scene).supplies.need(scene, creature, need)
    : 0;
}

export function needToday(scene: Scene, creature: Creature, need: Need): number {
  const { weather, animalsSuffer } = groupOf(scene);
  const doubled =
    weather?.extreme &&
    rulesOf(scene).supplies.extremeWeatherDoubles[creature.kind].includes(need) &&
    (isCharacter(creature) || animalsSuffer);
  return dailyNeed(scene, creature, supplyFor(creature, need)) * (doubled ? 2 : 1);
}

export function mealToday(scene: Scene, creature: Creature, need: Need): Meal | null {
  return mealOn(creature, need, groupOf(scene).day);
}

export function shortOf(scene: Scene, creature: Creature, need: Need): number {
  return creature.keep === 'supplies' ? (mealToday(scene, creature, need)?.short ?? 0) : 0;
}

/** Whether it has had what a rest needs in order to work. */
export function isFed(scene: Scene, creature: Creature): boolean {
  return rulesOf(scene)
    .rest.needs(scene)
    .every((need) => shortOf(scene, creature, need) === 0);
}

/** A vehicle's cargo counts as the group's stores for as long as the vehicle is with the group. */
export function inStores(scene: Scene, item: Item): boolean {
  const vehicle = scene.vehicles[item.owner];
  return vehicle ? !vehicle.lost && belongs(scene, vehicle) : item.owner === storesOf(scene);
}

export function isWithParty(scene: Scene, item: Item): boolean {
  const holder = scene.creatures[item.owner];
  return holder ? holder.status === 'present' && belongs(scene, holder) : inStores(scene, item);
}

/** What the party has with it of one supply. */
export function carried(scene: Scene, supply: Supply): Item[] {
  return inOrder(scene.items).filter((item) => item.kind === supply && isWithParty(scene, item));
}

export function total(items: readonly Item[]): number {
  return sum(items.map((item) => item.amount));
}

export function ownedBy(items: readonly Item[], owner: Id): Item[] {
  return items.filter((item) => item.owner === owner);
}

/** Days left are counted in mild weather, and say so when today is extreme (C4). */
export function inMildWeather(scene: Scene): string {
  return groupOf(scene).weather?.extreme ? ' in mild weather' : '';
}

export function mildDays(scene: Scene, days: number): string {
  return count(days, 'day') + (days > 0 ? inMildWeather(scene) : '');
}

/** Whole mild days that the party can live on a supply, sharing it. Null when nobody needs it. */
export function daysLeft(scene: Scene, supply: Supply): number | null {
  const items = carried(scene, supply);
  const needOf = (creatures: readonly Creature[]): number =>
    sum(creatures.map((creature) => dailyNeed(scene, creature, supply)));
  const everyone = needOf(present(scene));
  if (everyone === 0) return null;
  const days = Math.floor(total(items) / everyone);
  const animals = supply === 'water' ? needOf(present(scene).filter(isAnimal)) : 0;
  if (animals === 0) return days;
  // Animals are not watered from the characters' own skins unless the GM says so.
  const forAnimals = items.filter((item) => scene.creatures[item.owner]?.kind !== 'character');
  return Math.min(days, Math.floor(total(forAnimals) / animals));
}

/** Whole mild days that a creature can live on its own items. Null when it needs none. */
export function ownDaysLeft(scene: Scene, creature: Creature, need: Need): number | null {
  const supply = supplyFor(creature, need);
  const daily = dailyNeed(scene, creature, supply);
  const own = itemsOf(scene, creature.id).filter(({ kind }) => kind === supply);
  return daily === 0 ? null : Math.floor(total(own) / daily);
}

export function shortfall(scene: Scene): number {
  return present(scene).reduce(
    (all, creature) => all + NEEDS.reduce((own, need) => own + shortOf(scene, creature, need), 0),
    0,
  );
}

/** Whether the Consumable tag would do anything for this item (S30). */
export function takesConsumableTag(scene: Scene, item: Item): boolean {
  return (
    rulesOf(scene).supplies.allowsCheck?.(scene, { ...item, consumable: true, amount: 0, checked: false }) ?? false
  );
}

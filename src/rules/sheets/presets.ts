import { isStores } from '../../model/groups';
import {
  type Creature,
  type Item,
  NEEDS,
  type Supply,
  type Vehicle,
  type VehicleKind,
} from '../../model/party/creature';
import { type Id, ONE } from '../../model/values';
import { DAILY_NEED, PACE, PREFILLED_MAX_STRAIN } from '../constants';
import type { Ruleset } from '../engine/ruleset';
import { unitOf } from './stock';

/** The days of supplies that a creature comes with, unless the GM says otherwise. */
export const STARTING_DAYS = 7;

export interface AnimalPreset {
  name: string;
  maxima: Creature['maxima'];
  save: number;
  food: number;
  water: number;
  trained: boolean;
  /** Null is the campaign's usual figure for an animal. */
  capacity: number | null;
  body: number | null;
}

export const HORSE: AnimalPreset = {
  name: 'Horse',
  maxima: { strain: 6 },
  save: 4,
  ...DAILY_NEED.horse,
  trained: true,
  capacity: null,
  body: null,
};

export const MULE: AnimalPreset = {
  name: 'Mule',
  maxima: { strain: 7 },
  save: 5,
  food: 8,
  water: 8,
  trained: false,
  capacity: 320,
  body: 800,
};

export const ANIMAL_PRESETS: readonly AnimalPreset[] = [
  HORSE,
  { ...HORSE, name: 'Warhorse', maxima: { strain: 8 }, save: 6, capacity: 440, body: 1300 },
  { name: 'Pony', maxima: { strain: 5 }, save: 3, food: 6, water: 6, trained: true, capacity: 290, body: 500 },
  MULE,
  { name: 'Ox', maxima: { strain: 9 }, save: 6, food: 15, water: 12, trained: false, capacity: 480, body: 1500 },
  { name: 'Camel', maxima: { strain: 8 }, save: 5, food: 10, water: 3, trained: true, capacity: 460, body: 1200 },
  { name: 'Dog', maxima: { strain: 4 }, save: 2, food: 1, water: 0.5, trained: false, capacity: 25, body: 60 },
];

export const VEHICLE_NAMES: Record<VehicleKind, string> = {
  wagon: 'Wagon',
  rowboat: 'Rowboat',
  sailboat: 'Sailboat',
  train: 'Train',
};

export function newCharacter(id: Id, name: string, set: Partial<Creature> = {}): Creature {
  return {
    id,
    order: 0,
    kind: 'character',
    name,
    level: 1,
    save: 0,
    survival: 0,
    perception: 0,
    blank: [],
    tracks: {},
    maxima: { strain: PREFILLED_MAX_STRAIN },
    notes: '',
    status: 'present',
    keep: 'supplies',
    food: DAILY_NEED.character.food * ONE,
    water: DAILY_NEED.character.water * ONE,
    trained: false,
    owner: null,
    ate: null,
    drank: null,
    daysHungry: 0,
    daysThirsty: 0,
    projects: [],
    capacity: null,
    body: null,
    ...set,
  };
}

export function newAnimal(id: Id, preset: AnimalPreset, set: Partial<Creature> = {}): Creature {
  return newCharacter(id, preset.name, {
    ...preset,
    kind: 'animal',
    breed: preset.name,
    food: preset.food * ONE,
    water: preset.water * ONE,
    ...set,
  });
}

export function newVehicle(id: Id, kind: VehicleKind): Vehicle {
  return { id, order: 0, name: VEHICLE_NAMES[kind], kind, pace: PACE.train * ONE, lost: false, capacity: null };
}

export function newSupply(rules: Ruleset, id: Id, owner: Id, kind: Supply, amount: number): Item {
  const name = { food: 'Rations', water: isStores(owner) ? 'Water casks' : 'Waterskins', feed: 'Feed' }[kind];
  const unit = unitOf(rules, kind);
  return {
    id,
    order: 0,
    owner,
    name,
    kind,
    amount,
    full: amount,
    unit,
    consumable: false,
    checked: false,
    foraged: false,
    weight: 0,
  };
}

/** A creature's own food and water for so many days. */
export function provisions(rules: Ruleset, creature: Creature, days: number): Item[] {
  const consumable = creature.kind === 'character';
  return NEEDS.map((need) => {
    const amount = Math.round(creature[need] * days * ((consumable && rules.supplies.portions?.(need)) || 1));
    const kind = need === 'food' && !consumable ? 'feed' : need;
    return { ...newSupply(rules, `${creature.id}.${need}`, creature.id, kind, amount), consumable };
  });
}

// A game's travel procedure, as data. A string in it is a name or plain text, and is never evaluated.
import type { Bonus, Creature, Need } from '../party/creature';
import type { SitePlan } from '../party/site';
import type { Id } from '../values';
import type { Ground } from '../world/tables';

export const PROCEDURE_LIMITS = {
  rules: 60,
  /** Of each other list: tracks, activities, choices and so on. */
  list: 30,
  /** In one roll, and in one firing of a rule for one character. */
  dice: 100,
  times: 10,
  /** The parts that one firing of a rule can come to, with all that it names or calls. */
  parts: 2000,
  depth: 32,
  characters: 30_000,
} as const;

/** What the app supplies as yes (1) or no (0). `travel` is this moment's doing, and `travelled` is today's. */
export const APP_FLAGS = ['road', 'river', 'trail', 'landmark', 'travel', 'travelled'] as const;
/** `ate` and `drank` are shares of the day's need. `face` and `margin` are those of the nearest roll. */
export const APP_NUMBERS = [
  'miles',
  'unit',
  'spent',
  'hands',
  'ate',
  'drank',
  'daysHungry',
  'daysThirsty',
  'face',
  'margin',
] as const;
export type AppName = (typeof APP_FLAGS)[number] | (typeof APP_NUMBERS)[number];

export const OPERATIONS = ['sum', 'product', 'quotient', 'least', 'most'] as const;
export type Operation = (typeof OPERATIONS)[number];

export interface DiceValue {
  dice: number;
  sides: number;
}

export type Value =
  | number
  /** A name: the app's, or one that the procedure declares. */
  | string
  | DiceValue
  /** The whole party's figure for a number on the sheets, even in a rule for one character. */
  | { party: Id }
  | { op: Operation; of: Value[] }
  /** The first case that holds counts. */
  | { cases: { if: Condition; value: Value }[]; otherwise: Value };

export const COMPARISONS = ['below', 'atMost', 'exactly', 'atLeast', 'above'] as const;
export type Comparison = (typeof COMPARISONS)[number];

export type Condition =
  /** A name that is not 0. */
  | string
  | { terrain: Id[] }
  /** An activity that was finished today. */
  | { did: Id }
  | { not: Condition }
  | { all: Condition[] }
  | { any: Condition[] }
  | { value: Value; is: Comparison; to: Value };

/** Gives `face`, and `margin`, which is the face + `plus` − `vs`. */
export interface RuleRoll {
  dice: Value;
  plus?: Value;
  vs?: Value;
  /** Above 0 is advantage, and below 0 disadvantage. */
  edge?: Value;
  /** It is made at or under `vs`, as N-in-6 is. */
  under?: boolean;
  /** The GM rolls it, and the players are not told. */
  secret?: boolean;
}

export interface Clause {
  if?: Condition;
  /** Once for each character, in order. Otherwise it is for whoever the clause around it is for, or the party. */
  who?: 'each';
  times?: Value;
  roll?: RuleRoll;
  effects: Effect[];
}

export type Effect =
  /** Both take a track or a counter, which never goes below 0. */
  | { do: 'set'; name: Id; to: Value }
  | { do: 'add'; name: Id; amount: Value }
  /** Eats or drinks up to `amount` for the day, counting what has been had already. */
  | { do: 'eat'; need: Need; amount: Value }
  | { do: 'gain'; need: Need; amount: Value }
  /** `side` counts clockwise from north, from 1. */
  | { do: 'stray'; side?: Value }
  /** `game` is a hunter's quarry. `hour` says when an encounter comes. */
  | { do: 'draw'; what: 'encounter' | 'game'; hour?: Value }
  | { do: 'reveal' }
  | { do: 'remind'; text: string }
  | { do: 'rule'; rule: Id }
  /** The first case that holds counts, and one with no `if` always holds. */
  | { do: 'cases'; cases: { if?: Condition; effects: Effect[] }[] }
  | ({ do: 'clause' } & Clause);

/** `setOut` is the day's first move, `hex` is entering one, and `called` is only by another rule. */
export const TRIGGERS = ['dawn', 'setOut', 'unitStart', 'unitEnd', 'hex', 'dusk', 'called'] as const;
export type Trigger = (typeof TRIGGERS)[number];

export interface Named {
  id: Id;
  name: string;
}

export interface ProcedureRule extends Clause {
  /** R1 to R99. The journal cites it, so it stays when other rules come and go. */
  id: `R${number}`;
  name: string;
  on: Trigger;
  off?: boolean;
}

/** Its `if` says when it may be done. The rest runs once its cost, in units, is paid. */
export interface ProcedureActivity extends Clause, Named {
  cost: Value;
  /** The party does it every day: the usual march leaves time for it, and the primary button offers it. */
  daily?: boolean;
}

export interface SheetNumber extends Named {
  party: 'least' | 'most' | 'sum';
  /** For a sheet that has none entered. */
  usual: number;
  /** It is this bonus, which every sheet has already. */
  bonus?: Bonus;
  /** Animals have it too, and a rider goes by the mount's. These breeds start with another figure than the usual. */
  mounts?: { breed: string; usual: number }[];
}

export interface Procedure {
  name: string;
  /** The game that it follows, and on what terms. */
  credit?: { source: string; licence: string };
  /** Our choices, where the game leaves something open. */
  readings?: string[];
  /** What a day is counted in, how long one is, the most in a day, and where "Keep going" stops if that is sooner. */
  unit: { name: string; plural: string; minutes: Value; budget: Value; usual?: Value };
  /** What food is counted in, if not rations. */
  food?: { name: string; plural: string };
  /** False if its characters have no level. */
  levels?: boolean;
  /** A hex's price in units. */
  cost: Value;
  /** Those that it names beyond the usual ones. A terrain that it never names counts as its ground. */
  terrains: (Named & { travelsAs: Ground })[];
  /** Words that a day's weather can carry. */
  weather: Named[];
  /** What the party can choose at dawn. */
  /** A forecast compares those that are a `pace`. */
  choices: (Named & { pace?: boolean })[];
  sheet: SheetNumber[];
  /** On each character's sheet. The party's figure is the highest. */
  tracks: Named[];
  /** Kept, but not shown. */
  counters: (Named & { of: 'party' | 'each' })[];
  values: (Named & { value: Value })[];
  activities: ProcedureActivity[];
  /** They fire in this order. */
  rules: ProcedureRule[];
  site?: { turn: number; check: Omit<SitePlan['check'], 'table'> };
}

/** The terrains that every campaign starts with. */
export const USUAL_TERRAINS = [
  'plains',
  'hills',
  'forest',
  'swamp',
  'mountains',
  'water',
  'desert',
  'tundra',
  'jungle',
] as const;

/** What the journal cites for the day's length, a hex's price and an activity. A rule is cited by its id. */
export const CITES = { day: 'P1', cost: 'P2' } as const;

export function activityCite({ activities }: Procedure, id: Id): `A${number}` {
  return `A${activities.findIndex((activity) => activity.id === id) + 1}`;
}

export function figureOn(creature: Creature, { id, bonus, usual, mounts }: SheetNumber): number {
  if (bonus) return creature[bonus];
  return creature.figures?.[id] ?? mounts?.find(({ breed }) => breed === creature.breed)?.usual ?? usual;
}

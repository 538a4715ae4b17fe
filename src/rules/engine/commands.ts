import type { Records } from '../../model/campaign';
import type { Outcome } from '../../model/journal';
import type { Hex } from '../../model/map/hex';
import type { Creature, Item, Need, Supply, Vehicle } from '../../model/party/creature';
import type { Skill } from '../../model/party/due';
import type { Move, Party } from '../../model/party/party';
import type { Detail, Settings } from '../../model/settings';
import type { Edge, Id } from '../../model/values';
import type { Countdown } from '../../model/world/countdown';
import type { Weather } from '../../model/world/tables';

export type Natural = 1 | 20;

export const ENDINGS = ['fought', 'talked', 'fled', 'avoided'] as const;
export type Ending = (typeof ENDINGS)[number];

export type Answer =
  | { by: 'app' }
  | { by: 'table'; face: number }
  | { by: 'total'; total: number; natural?: Natural }
  /** `found` is what a successful forager brings back. */
  | { by: 'outcome'; outcome: Outcome; found?: number }
  | { by: 'waived' };

export const ACTIVITIES = ['break', 'shortRest', 'search', 'forage', 'findWater', 'scout', 'fortify', 'open'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export type DayEdit = Partial<
  Pick<
    Party,
    | 'wind'
    | 'animalsSuffer'
    | 'pace'
    | 'slowed'
    | 'sheltered'
    | 'preparations'
    | 'watch'
    | 'secretly'
    | 'chores'
    | 'shore'
    | 'gait'
  >
>;

export type Listed = 'terrains' | 'weatherTables' | 'encounterTables' | 'preparations';

interface Commands {
  /** Without a weather or a face, the app rolls. */
  weather: { pick?: Weather; face?: number };
  eat: { share: boolean };
  move: { move: Move };
  /** Turns towards an unpainted hex, whose terrain the next `move` gives. */
  approach: { move: Move };
  /** Says what the unpainted hex under the party is. */
  nameGround: { terrain: Id };
  /** Answers whether the vehicles that cannot make a move stay where they are. */
  moor: { leave: boolean };
  /** Goes back out of the World hex that the party is part of the way into. */
  turnBack: object;
  keepGoing: object;
  /** Goes on to the step after Travel. */
  halt: object;
  travelOn: object;
  makeCamp: object;
  skipCamp: object;
  activity: { activity: Activity; who: Id[]; minutes?: number };
  untilBedtime: object;
  /** `called` is a player taking the rest that the GM has called. */
  rest: { lodgings?: boolean; board?: boolean; pay?: boolean; called?: 'full' | 'halved' };
  newDay: { roll: boolean };
  stay: { days: number; lodgings: boolean; board: boolean; pay?: boolean };

  /** Takes up a stay or a skip that was interrupted, or gives up the rest of it. */
  resume: object;
  endStay: object;
  follow: { minutes: number };
  callSave: { who: Id[]; dc: number };
  fedByParty: object;

  explore: object;
  /** `skip` spends none of the planned downtime. */
  downtime: { skip: boolean };
  skipAhead: { days: number; toNextHex: boolean };
  /** Changes the leader, or what bears on the Navigation Check that is due. */
  steer: { move?: Move; leader?: Id };
  /** Chooses where a party that has failed its check ends up; `stray` takes it there. */
  strayInto: { move: Move };
  stray: object;
  ownUp: object;
  callCheck: { who: Id[]; skill: Skill; name?: string; dc: number; sought?: number };
  /** Tells the players what a search or a scout has found, or does not. */
  report: { tell: boolean };
  /** Chooses the neighbour that a scout has seen into. */
  scoutInto: { hex: Hex };

  answer: { due: Id; answer: Answer };
  /** `waive` passes on the optional rolls instead. `entered` leaves the rolls that have no bonus entered. */
  rollRest: { waive?: boolean; entered?: boolean };
  adjustRolls: { dues: Id[]; dc?: number; edge?: Edge };
  overflow: { dues: Id[]; take: boolean };
  /** One that is run becomes known to the players if it has an `ending`, unless it is kept from them. */
  encounter: {
    choice: 'run' | 'ignore' | 'reroll' | 'pick';
    table?: Id;
    row?: number;
    ending?: Ending;
  };
  /** Keeps the encounter from the players, or changes the words that they will read. */
  encounterTelling: { kept?: boolean; shown?: string };
  /** Without a text, it is rolled again. */
  encounterDetail: { detail: Detail | 'text'; text?: string };
  /** `rolled` is the key of a roll on that table, whose result is then what is met. */
  callEncounter: { table?: Id; rolled?: Id };
  rollOnTable: { table: Id };

  passTime: { minutes: number };
  setClock: { time: number };
  setDay: { day: number };
  editDay: { set: DayEdit };
  /** `by` is "foot", "mounted" or a vehicle's id. */
  travelBy: { by: string };
  seat: { creature: Id; seat: Id | null };
  lose: { ids: Id[]; cargo: boolean; stores?: boolean };

  /** `goods` are items, each with how much of it is left. */
  leave: { ids: Id[]; goods?: [Id, number][]; selfFed?: boolean };
  /** Creatures, vehicles and items. */
  takeUp: { ids: Id[] };
  feedLeft: { id: Id; selfFed: boolean };
  /** Takes a dead character out of the party. */
  takeOut: { id: Id };
  provide: { needs: Need[]; who: Id[] };
  share: { who: Id[] };
  fillWater: object;
  /** `days` is one number for every supply, or one for each. */
  restock: { days: number | Partial<Record<Supply, number>>; water: boolean; pay?: boolean };
  supplyCheck: { item: Id };

  join: { creature: Creature; items: Item[]; fed?: boolean };
  editCreature: { id: Id; set: Partial<Creature> };
  addItem: { item: Item };
  editItem: { id: Id; set: Partial<Item> };
  putVehicle: { vehicle: Vehicle };
  remove: { in: 'creatures' | 'items' | 'vehicles' | 'countdowns' | Listed; id: Id };
  countdown: { countdown: Countdown };
  /** Goes on from the countdowns that have fallen due, or with what an encounter interrupted. */
  heed: object;
  /** Sets what a creature's purse holds, or the party's. */
  purse: { owner: Id; amount: number };
  putListed: { [L in Listed]: { in: L; value: Records[L] } }[Listed];
  settings: { set: Partial<Settings> };
  rename: { name: string };
}

export type CommandType = keyof Commands;

/** How much the GM has chosen to go past: warnings only, or rules too. */
export type Force = 'warning' | 'rule';
/** `onward` runs on through the steps after it that have nothing to decide. */
export type CommandOf<T extends CommandType> = { type: T; force?: Force; onward?: boolean } & Commands[T];
export type Command = { [T in CommandType]: CommandOf<T> }[CommandType];

/** What the primary button says and does. */
export interface Step {
  label: string;
  command: Command;
  /** The roll to ask the table for. The command, which would roll it at +0, is then only a last resort. */
  asks?: Id;
}

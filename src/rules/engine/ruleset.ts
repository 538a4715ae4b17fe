import type { Campaign, RulesetId } from '../../model/campaign';
import type { Creature, Need } from '../../model/creature';
import type { Due, DueKind, DueOf } from '../../model/due';
import type { Outcome, Roll, RuleId } from '../../model/journal';
import type { Move, Phase } from '../../model/party';
import type { Settings } from '../../model/settings';
import type { Edge, Id } from '../../model/values';
import type { Answer, Command, CommandOf, CommandType } from './commands';
import type { Draft, Telling } from './draft';

/** Carries out a command, and returns the words by which Undo names it. */
export type Handlers = { [T in CommandType]?: (draft: Draft, command: CommandOf<T>) => string };

/** A roll, as it is put to the table. */
export interface Ask {
  title: string;
  label: string;
  rules: RuleId[];
  /** Who rolls, when the due is the whole party's. */
  roller?: Id;
  die: number;
  bonus: number;
  dc: number | null;
  edge: Edge;
  /** The plain outcomes that can be given in place of a die, each with its name. */
  outcomes: readonly (readonly [Outcome, string])[];
  under?: boolean;
  secret?: boolean;
  /** The table may pass on it. */
  optional?: boolean;
  /** The total measures a find, which can be given in place of a die. */
  yields?: boolean;
}

/** How one kind of due is settled: by a roll, by itself, or, with neither, by a command of its own. */
export interface DueRule<D extends Due> {
  /** True when it can no longer matter. */
  moot?(campaign: Campaign, due: D): boolean;
  /** The app never rolls it unasked. */
  deliberate?: boolean;
  automatic?(draft: Draft, due: D): void;
  ask?(campaign: Campaign, due: D, rules: Ruleset): Ask;
  judge?(campaign: Campaign, face: number, total: number, dc: number): Outcome;
  /** Applies the result, and says what came of it. */
  rolled?(draft: Draft, due: D, roll: Roll, answer: Answer): Telling;
}
export type DueRules = { [K in DueKind]?: DueRule<DueOf<K>> };

/** A stretch of a move: in the party's own seats, all aboard, or all on foot. */
export interface Leg {
  minutes: number;
  by: 'seats' | 'aboard' | 'foot';
}

/** What the primary button says and does. */
export interface Step {
  label: string;
  command: Command;
}

export interface Ruleset {
  id: RulesetId;
  name: string;
  /** Where its defaults differ. */
  settings: Partial<Settings>;
  /** What its sheets show and call things. */
  sheet: { strain: boolean; projects: boolean; save: string; exhausted: string; food: string };
  /** The rules to cite for what both rulesets have. */
  cites: Record<'weather' | 'supplies' | 'move' | 'boat' | 'forage' | 'rest', RuleId[]>;
  /** A creature's bonus on a d20, and the edge that its condition gives. */
  d20(
    campaign: Campaign,
    creature: Creature | undefined,
    kind: 'check' | 'save',
    bonus: number,
  ): Pick<Ask, 'bonus' | 'edge'>;

  /** Words for what a creature's Exhausted does, for so many hexes, and for the time that the day has left. */
  condition(campaign: Campaign, creature: Creature): string;
  distance(campaign: Campaign, hexes: number): string;
  timeLeft(campaign: Campaign): string;

  /** The phases before Travel. */
  morning(campaign: Campaign): Phase[];
  /** Whether a morning phase charges this need. */
  charges(phase: Phase, creature: Creature, need: Need): boolean;
  /** A day's need in mild weather, and whether extreme weather doubles it. */
  need(campaign: Campaign, creature: Creature, need: Need): number;
  doubles(creature: Creature, need: Need): boolean;
  afterMeal?(draft: Draft): void;

  /** Minutes for a move over land, in the party's present seats or on foot. */
  landMinutes(campaign: Campaign, move: Move, onFoot?: boolean): number;
  /** Minutes for a boat or a train at ×1, or for a portage. */
  baseMinutes(campaign: Campaign, way: 'boat' | 'rail' | 'portage'): number;
  /** Whether losing the conveyance slows the rest of the day. */
  lossSlows: boolean;
  /** Makes a move, once the way is sure. */
  enter(draft: Draft, move: Move): void;
  /** Objects to a move, and owes what it calls for, before the clock moves. */
  march(draft: Draft, legs: readonly Leg[]): void;
  /** Owes the march's save at a DC that the GM has called out. */
  oweSave(draft: Draft, creature: Creature, dc: number): void;
  /** Called as waking time passes. */
  timePasses(draft: Draft, minutes: number): void;
  /** Objects to resting now, or passes the time until then. Returns whether the rest will be full. */
  bedtime(draft: Draft): boolean;
  /** The needs without which a rest gives nothing. */
  restsOn: readonly Need[];
  /** What a finished Long Rest changes on a fed creature's sheet. */
  recovery(campaign: Campaign, creature: Creature, full: boolean): Partial<Creature>;

  /** The step that ends Travel, and the steps from there to the night. */
  evening(campaign: Campaign): Step;
  handlers: Handlers;
  dues: DueRules;
}

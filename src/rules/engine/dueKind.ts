import type { Scene } from '../../model/campaign';
import type { RuleId } from '../../model/journal/line';
import type { Outcome, Roll } from '../../model/journal/roll';
import type { Timing } from '../../model/party/deed';
import type { Due, DueShape, Skill } from '../../model/party/due';
import type { Group } from '../../model/party/party';
import type { Edge, Id } from '../../model/values';
import type { Answer, Step } from './commands';
import type { Draft, Telling } from './draft';

/** A roll that is owed, as the screen asks for it. */
export interface Ask {
  title: string;
  label: string;
  rules: RuleId[];
  /** Who rolls, when the due is the whole party's. */
  roller?: Id;
  die: number;
  /** How many of that die are added up for its face, if more than one. */
  dice?: number;
  bonus: number;
  /** What the bonus is for. Without this the die stands alone, and its face is its total. */
  skill?: Skill;
  /** Nobody has entered that bonus, so the app does not roll this unasked. */
  blank?: boolean;
  /** The part of the bonus that a player does not know, and leaves out of a total. */
  unknown?: number;
  dc: number | null;
  edge: Edge;
  /** The plain outcomes that can be given in place of a die, each with its name. */
  outcomes: readonly (readonly [Outcome, string])[];
  under?: boolean;
  secret?: boolean;
  /** The table may pass on it. */
  optional?: boolean;
  /** The total says how much is found, and that amount can be entered in place of a die. */
  yields?: boolean;
}

/** All that there is to one kind of due. It is settled by a roll, by itself, or else by the command of its step. */
export interface DueKind<D extends Due = Due> extends DueShape<D> {
  /** True when it can no longer matter. */
  moot?(scene: Scene, due: D): boolean;
  /** Goes on without the roll when that is no longer called for, and says whether it has. */
  lapses?(draft: Draft, due: D): boolean;
  /** The app never rolls it unasked. */
  deliberate?: boolean;
  automatic?(draft: Draft, due: D): void;
  ask?(scene: Scene, due: D): Ask;
  /** Where in the day its deed lies, if not at the party's present moment. */
  timing?(scene: Scene, due: D): Partial<Timing>;
  judge?(scene: Scene, face: number, total: number, dc: number): Outcome;
  /** Applies the result, and says what came of it. `untallied` says so without a total that only this phone has. */
  rolled?(draft: Draft, due: D, roll: Roll, answer: Answer): Telling & { untallied?: string };
  /** The setting that says whether the app rolls it, if that is not the one for the players' dice. */
  diceSetting?: 'encounterDice';
  /** Owes those that fall in the minutes about to pass. */
  oweAsTimePasses?(draft: Draft, minutes: number, use: Group['spent'][number][0]): void;

  /** The primary button, for a due that is no roll. */
  step?(scene: Scene, due: D): Step;
  /** It only waits for the GM to go on, and Undo calls it this. */
  heededAs?: string;
  /** Whether the creature's later rolls wait for it. Unless this says otherwise, they do. */
  blocksRolls?(scene: Scene, due: D): boolean;
  /** It keeps its place in the campaign's procedure, which cannot be changed meanwhile. */
  holdsProcedure?: boolean;
  /** The days of a stay stop passing for it. */
  stopsStay?: boolean;
  /** Day shows it without the party's figures. */
  fillsScreen?: boolean;

  /** What a price or a plan counts it as. */
  countsAs?: 'save' | 'recoveryDie';
  /** What these will cost, in a few words for the button that would bring them about, and in one for a hex. */
  cost?(dues: readonly D[]): { words: string; onHex: string };
}

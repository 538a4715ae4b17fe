import type { Campaign, RulesetId, Scene } from '../../model/campaign';
import type { RuleId } from '../../model/journal/line';
import type { Bonus, Creature, Item, Need } from '../../model/party/creature';
import type { Relief } from '../../model/party/deed';
import type { Chore, Group, Move } from '../../model/party/party';
import type { Wandering } from '../../model/party/site';
import type { Procedure } from '../../model/procedure/procedure';
import type { Settings } from '../../model/settings';
import type { Id } from '../../model/values';
import type { Terrain, WeatherTable } from '../../model/world/tables';
import type { CommandOf, CommandType, Step } from './commands';
import type { Draft } from './draft';
import type { Ask, DueKind } from './dueKind';
import type { RuleText } from './ruleText';

/** Carries out a command, and returns the words by which Undo names it. */
export type Handlers = { [T in CommandType]?: (draft: Draft, command: CommandOf<T>) => string };

/** A stretch of a move: in the party's own seats, all aboard, or all on foot. */
export interface Leg {
  minutes: number;
  by: 'seats' | 'aboard' | 'foot';
}

/** A row of boxes on a creature's sheet. */
export interface Track {
  id: Id;
  name: string;
  /** Without one, the track has no end. */
  maximum?: number;
  /** Each creature has a maximum of its own. */
  ownMaximum?: boolean;
  /** A creature dies when every box is filled. */
  deadly?: boolean;
  /** It takes days to wear off, so a forecast reports it. */
  lasting?: boolean;
  /** What to tell the table when every box is filled. */
  whenFull?: string;
  /** What a Long Rest takes off it. */
  relief(scene: Scene, full: boolean): Relief;
  /** Asks what becomes of the event with this key, which took it past the creature's own maximum. */
  overflows?(draft: Draft, creature: Id, key: Id): void;
}

/** The party is up and about during travel and the evening. The account closes the day, after the rest. */
export type PartOfDay = 'morning' | 'travel' | 'evening' | 'rest' | 'account';

export interface Phase {
  /** Stored with the party, so it must never change. */
  id: Id;
  /** Its name on the phase strip, where phases of the same name share a place. */
  name: string;
  part: PartOfDay;
  /** Whether the campaign's settings call for it. Without this, they always do. */
  isUsed?(scene: Scene): boolean;
  /** Makes it a meal, and says which needs the meal pays for. */
  charges?(creature: Creature, need: Need): boolean;
  /** What the primary button does in it. */
  step(scene: Scene): Step;
  /** Whether it has nothing to decide, so that a chain may take its step. Without this, a chain always may. */
  isRoutine?(scene: Scene): boolean;
}

/** Steps that are taken together under one press, and so under one Undo. */
export interface Chain {
  /** The commands that may follow the first. */
  next: readonly CommandType[];
  /** The button's label, given the commands that the press will get to. Without this, it is the first step's. */
  label?(scene: Scene, first: Step, taken: ReadonlySet<CommandType>): string;
}
export type Chains = { [First in CommandType]?: Chain };

/** Something that characters can stop to do, with the `activity` command. */
export interface Activity {
  id: Id;
  name: string;
  minutes(scene: Scene): number;
  /** That in the ruleset's own words. */
  time?(scene: Scene): string;
}

/** What each character plans for an evening of chores. */
export interface Downtime {
  /** How long each character has. */
  minutes: number;
  choresOf(scene: Scene, character: Creature): Chore[];
  minutesFor(chores: readonly Chore[]): number;
  /** Whether today's march has cost the party its downtime. */
  isForfeited(scene: Scene): boolean;
}

export interface Day {
  /** In order. Every part of the day but the morning needs at least one. */
  phases: readonly Phase[];
  /** The step that ends Travel. */
  halt(scene: Scene): Step;
  /** Its own chains. Those of the morning are common to all rulesets. */
  chains?: Chains;
  activities?: readonly Activity[];
  downtime?: Downtime;
  /** Called as waking time passes. */
  timePasses?(draft: Draft, minutes: number): void;
  /** The free time that the day has left, in words. */
  timeLeft?(scene: Scene): string;
  /** What the party can choose for the day, with the `choose` command. */
  choices?: readonly { id: Id; name: string; pace?: boolean }[];
  /** For a day that is counted in units of its own: where it stands, and a length of time in those units. */
  heading?(scene: Scene): { title: string; note: string };
  inUnits?(scene: Scene, minutes: number): string;
  /** Owes what the night brings, as the rest begins `at` that minute of the day. */
  nightFalls?(draft: Draft, at: number, indoors: boolean): void;
  /** The night of those who were not played, with no rolls. They are the whole group, or else were left behind. */
  unplayedNight?(draft: Draft, who: readonly Creature[], areTheGroup: boolean): void;
  /** Brings the group level with another that it is about to join. */
  catchUp?(draft: Draft, other: Group): void;
}

interface SettingRules {
  /** The settings that apply to it besides the common ones. */
  own: readonly (keyof Settings)[];
  /** The line that sums up its Travel settings. */
  travelSummary: string;
  /** Where its default settings differ from the common ones. */
  defaults: Partial<Settings>;
  /** The scales that its maps can have. */
  scales: readonly Settings['scale'][];
}

/** What its sheets show and call things. Food that is counted, not weighed, has a name for one `portion`. */
interface SheetRules {
  projects: boolean;
  /** The bonuses that its rules roll, if not all of them. */
  bonuses?: readonly Bonus[];
  hasNoLevels?: boolean;
  save: string;
  food: string;
  portion?: string;
  foodWeighs: number;
  /** What a creature's tracks do to it, in words. */
  condition(scene: Scene, creature: Creature): string;
  /** Whether a creature is too exhausted to go any further today. */
  isSpent(creature: Creature): boolean;
  /** A creature's bonus on a d20, and the edge that its condition gives. */
  d20(scene: Scene, creature: Creature | undefined, kind: 'check' | 'save', bonus: number): Pick<Ask, 'bonus' | 'edge'>;
}

/** The march's save: who makes it, the DCs that a GM calls for it, and the miss that is critical, if any is. */
interface SaveRules {
  madeBy: readonly Creature['kind'][];
  firstDc: number;
  dcStep: number;
  criticalMargin?: number;
  /** A long day calls for one at the end of each move, not in each hour. */
  forEachMove?: boolean;
  /** Owes the march's save at a DC that the GM has called out. */
  owe(draft: Draft, creature: Creature, dc: number): void;
}

interface TravelRules {
  /** Minutes for a move over land, in the party's present seats or on foot. */
  landMinutes(scene: Scene, move: Move, onFoot?: boolean): number;
  /** Minutes for a boat or a train at ×1, or for a portage. */
  baseMinutes(scene: Scene, way: 'boat' | 'rail' | 'portage'): number;
  /** Raises the objections to a move, and writes nothing. */
  objectToMarch?(draft: Draft, legs: readonly Leg[]): void;
  /** Before the clock moves, owes the rolls that a move calls for. */
  march(draft: Draft, legs: readonly Leg[]): void;
  /** It counts the day itself: it makes each move, keeps progress overnight, and says what is left of the usual march. */
  ownDay?: {
    move(draft: Draft, move: Move): void;
    minutesLeft(scene: Scene): number;
    /** The minutes of a day's march on a route of so many hours. Null if that is no longer than usual. */
    pushed(scene: Scene, hours: number): number | null;
    /** The round lengths, in minutes, that a day's travel can come to. */
    stretches(scene: Scene): number[];
  };
  /** Whether losing the conveyance slows the rest of the day. */
  lossSlows: boolean;
  /** Its moves read or change meals and items, so a forecast plays each run's march by itself. */
  heedsMeals?: boolean;
  /** A number of hexes, in the campaign's own unit. */
  distance(scene: Scene, hexes: number): string;
  /** Plays on through the days of the party's skip. */
  skipAhead?(draft: Draft): void;
}

interface SupplyRules {
  /** A day's need in mild weather. */
  need(scene: Scene, creature: Creature, need: Need): number;
  extremeWeatherDoubles: Record<Creature['kind'], readonly Need[]>;
  /** Its own rules say when anyone eats, so no need falls due by itself. */
  byOwnRules?: boolean;
  /** How many of a sheet's portions a character is to pack for a day, if not one. */
  portions?(need: Need): number;
  /** Follows any charge for these creatures' needs, at breakfast or later. */
  afterMeal?(draft: Draft, who: readonly Id[]): void;
  /** Whether an emptied item gets a Supply Check. */
  allowsCheck?(scene: Scene, item: Item): boolean;
}

interface RestRules {
  /** Objects to resting now, or sets the time until then passing. Returns whether the rest will be full. */
  begin(draft: Draft): boolean;
  /** The needs without which a rest gives nothing. */
  needs(scene: Scene): readonly Need[];
  /** Whether a rest can be halved. A player then says which kind the GM has called. */
  canBeHalved: boolean;
  /** The night is only what a long day leaves of it, and every day begins at the same hour. */
  endsAtDawn?: boolean;
}

/** The minutes of a turn in a site, and the wandering check that Go in offers. */
export interface SiteRules {
  turn: number;
  check: Omit<Wandering, 'table'>;
}

/** Screens and common rules know a ruleset only by this declaration, and ask it for the very feature that they need. */
export interface Ruleset {
  settings: SettingRules;
  day: Day;
  tracks: Record<Creature['kind'], readonly Track[]>;
  sheet: SheetRules;
  saves: SaveRules;
  travel: TravelRules;
  supplies: SupplyRules;
  rest: RestRules;
  /** Without this, they are C16's. */
  site?: SiteRules;
  /** The rules to cite for what every ruleset has. */
  cites: Record<'weather' | 'supplies' | 'move' | 'boat' | 'forage' | 'scout' | 'night' | 'rest', RuleId[]>;
  /** Its pages of the reference, in reading order: texts of its own, or some of the `printed` ones that all may cite. */
  reference(settings: Settings, printed: readonly RuleText[]): RuleText[];
  /** Terrains that its campaigns have besides the usual ones, and weather tables in place of the usual ones. */
  terrains?: readonly Omit<Terrain, 'order'>[];
  weather?: readonly WeatherTable[];
  /** The parts of it that follow a campaign's own procedure. */
  playing?(procedure: Procedure): Partial<Ruleset>;
  handlers: Handlers;
  dues: readonly DueKind[];
}

/** A ruleset with the common rules added to its own. */
export interface LoadedRuleset extends Ruleset {
  id: RulesetId;
  name: string;
  /** Runs a command's handler, then puts right whatever must hold after any command. */
  withUpkeep(draft: Draft, handle: () => string): string;
}

const loaded = new Map<RulesetId, LoadedRuleset>();

export function isLoaded(id: RulesetId): boolean {
  return loaded.has(id);
}

export function addRuleset(rules: LoadedRuleset): void {
  if (!isLoaded(rules.id)) loaded.set(rules.id, rules);
}

export function loadedRuleset(id: RulesetId): LoadedRuleset {
  const rules = loaded.get(id);
  if (!rules) throw new Error(`The ${id} ruleset was used before loadRuleset had finished.`);
  return rules;
}

const played = new WeakMap<Procedure, LoadedRuleset>();

export function rulesOf({
  about,
  settings,
}: Pick<Campaign, 'about'> & Partial<Pick<Campaign, 'settings'>>): LoadedRuleset {
  const [rules, procedure] = [loadedRuleset(about.ruleset), settings?.procedure];
  if (!procedure || !rules.playing) return rules;
  if (played.get(procedure)?.id !== rules.id) played.set(procedure, { ...rules, ...rules.playing(procedure) });
  return played.get(procedure) as LoadedRuleset;
}

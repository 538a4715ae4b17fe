import { type Campaign, groupOf, type RulesetId, type Scene, sceneInView } from '../../src/model/campaign';
import type { Line } from '../../src/model/journal/line';
import { apply } from '../../src/model/log/apply';
import { linesOf } from '../../src/model/log/facts';
import type { Creature, Item, VehicleKind } from '../../src/model/party/creature';
import { creatureOf } from '../../src/model/party/due';
import type { Move } from '../../src/model/party/party';
import type { Settings } from '../../src/model/settings';
import { ONE } from '../../src/model/values';
import { nextStep } from '../../src/rules/day/steps';
import { MILD } from '../../src/rules/day/weather';
import type { Answer, Command, Force } from '../../src/rules/engine/commands';
import { type Dice, seededDice } from '../../src/rules/engine/dice';
import { inClockOrder, openDues, waiting } from '../../src/rules/engine/dues';
import { loadedRuleset, rulesOf } from '../../src/rules/engine/ruleset';
import { carryOut, decide, type Rule } from '../../src/rules/play/decide';
import { RULESETS } from '../../src/rules/play/rulesetList';
import { loadRuleset } from '../../src/rules/play/rulesets';
import { askFor } from '../../src/rules/rolls/rolls';
import { GAMES } from '../../src/rules/rulesets/procedure/list';
import { newCampaign } from '../../src/rules/setup/start';
import { HORSE, newAnimal, newCharacter, newSupply, newVehicle, provisions } from '../../src/rules/sheets/presets';

/** The games that are played from data, and the rulesets that are code. */
export const GAME_IDS = GAMES.map(({ id }) => id);
export const RULESET_IDS = RULESETS.map(({ id }) => id).filter((id) => !GAME_IDS.includes(id));
export const EVERY_RULESET = [...RULESET_IDS, ...GAME_IDS];

// The app loads a ruleset as it opens a campaign. Tests make campaigns directly, so they need both at hand.
await Promise.all(EVERY_RULESET.map(loadRuleset));

export const EVERY_DUE_KIND = [...new Set(EVERY_RULESET.flatMap((id) => loadedRuleset(id).dues))];

export const founding = (ruleset: RulesetId = 'strain', seed = 'seed') =>
  ({ id: 'test', name: 'Test', ruleset, role: 'gm', seed }) as const;

/** Tests name the two rulesets' tracks as if they were fields. */
export function withTracks({ strain, exhausted, maxStrain, ...set }) {
  const tracks = JSON.parse(JSON.stringify({ strain, exhausted }));
  return {
    ...set,
    ...(Object.keys(tracks).length > 0 && { tracks }),
    ...(maxStrain !== undefined && { maxima: { strain: maxStrain } }),
  };
}

export function sheetOf(creature) {
  return creature && { ...creature, strain: 0, exhausted: 0, ...creature.tracks, maxStrain: creature.maxima.strain };
}

export const editing = (id: string, set) => ({ type: 'editCreature', id, set: withTracks(set) }) as const;

export const character = (id: string, set = {}) => newCharacter(id, id, withTracks(set));
export const horse = (id: string, set = {}) => newAnimal(id, HORSE, { name: id, save: 0, ...withTracks(set) });

/** Dice that always show this face, or their highest. */
export function loaded(face: number): Dice {
  return (_key, sides) => Math.min(face, sides);
}

/** A scene's campaign, as storage would give it back. */
export const campaignOf = (scene: Scene) => Object.fromEntries(Object.entries(scene)) as Campaign;

const MAX_PRESSES = 500;

/** A campaign being played: commands go through `decide` and `apply`, and the journal's lines are collected. */
export class Table {
  lines: Line[] = [];
  dice: Dice;

  campaign: Scene;

  constructor(campaign: Campaign) {
    this.campaign = sceneInView(campaign);
    this.dice = seededDice(campaign.about.seed);
  }

  get party() {
    return groupOf(this.campaign);
  }
  get rules() {
    return rulesOf(this.campaign);
  }
  get dues() {
    return inClockOrder(this.campaign);
  }
  get step() {
    return nextStep(this.campaign);
  }
  get journal() {
    return this.lines.map((line) => line.text).join('\n');
  }

  sheet(id: string) {
    return sheetOf(this.campaign.creatures[id]);
  }
  /** In pounds or gallons. */
  stock(item: string) {
    return this.campaign.items[item].amount / ONE;
  }
  /** The rolls that a creature owes. */
  asks(id: string | null) {
    return this.dues.flatMap((due) => (creatureOf(due) === id && askFor(this.campaign, due)) || []);
  }
  dcs(id: string | null) {
    return this.asks(id).map((ask) => ask.dc);
  }

  /** Plays a command if it is allowed. */
  attempt(command: Command, dice = this.dice) {
    const result = decide(this.campaign, command, dice);
    if (result.ok) {
      this.campaign = sceneInView(apply(this.campaign, result.facts));
      this.lines.push(...linesOf(result.facts));
    }
    return result;
  }

  /** Carries out a rule that is no command, such as painting. */
  rule(rule: Rule) {
    const result = carryOut(this.campaign, this.dice, rule);
    if (!result.ok) throw new Error(result.objections[0].reason);
    this.campaign = sceneInView(apply(this.campaign, result.facts));
    this.lines.push(...linesOf(result.facts));
    return this;
  }

  play(...commands: Command[]) {
    for (const command of commands) {
      const result = this.attempt(command);
      if (!result.ok) throw new Error(`${command.type} was refused: ${result.objections[0].reason}`);
    }
    return this;
  }

  /** The gravest objection to a command, which is not played. */
  objection(command: Command) {
    const result = decide(this.campaign, command, this.dice);
    return result.ok ? null : result.objections[0];
  }

  set(set: Partial<Settings>) {
    return this.play({ type: 'settings', set });
  }
  edit(id: string, set) {
    return this.play(editing(id, set));
  }
  give(id: string, owner: string, kind: 'food' | 'water' | 'feed', amount: number, set: Partial<Item> = {}) {
    return this.play({ type: 'addItem', item: { ...newSupply(this.rules, id, owner, kind, amount * ONE), ...set } });
  }
  /** Goes on foot, mounts up, or boards a vehicle whose id is its kind. */
  by(by: 'foot' | 'mounted' | VehicleKind) {
    if (by !== 'foot' && by !== 'mounted' && !this.campaign.vehicles[by])
      this.play({ type: 'putVehicle', vehicle: newVehicle(by, by) });
    return this.play({ type: 'travelBy', by });
  }
  go(where: string | Move, times = 1, force?: Force) {
    for (let n = 0; n < times; n++) this.play({ ...move(where), force });
    return this;
  }
  /** Travels for so many minutes in one move. */
  march(minutes: number, force?: Force) {
    return this.go({ terrain: 'plains', way: 'road', minutes }, 1, force);
  }
  pass(minutes: number) {
    return this.play({ type: 'passTime', minutes });
  }

  /** Answers the first open roll; a number is the face of a physical die. */
  answer(answer: number | Answer) {
    const due = openDues(this.campaign)[0].id;
    return this.play({
      type: 'answer',
      due,
      answer: typeof answer === 'number' ? { by: 'table', face: answer } : answer,
    });
  }
  /** Answers every roll that is owed with one face. */
  roll(face: number) {
    while (waiting(this.campaign) && this.attempt({ type: 'rollRest' }, loaded(face)).ok);
    return this;
  }

  /** Presses the primary button, with mild weather. */
  press() {
    const { command } = this.step;
    if (command.type === 'weather') return this.play({ type: 'weather', pick: MILD });
    return this.play(command.type === 'newDay' ? { ...command, roll: false } : command);
  }
  until(done: () => boolean) {
    for (let presses = 0; !done(); presses++) {
      if (presses === MAX_PRESSES) throw new Error('The primary button goes round in circles.');
      this.press();
    }
    return this;
  }
  setOut() {
    return this.until(() => this.party.phase === 'travel' && !waiting(this.campaign));
  }
  /** Camps and sleeps, up to the account of the day. */
  sleep() {
    return this.play({ type: 'halt' }).until(() => this.party.phase === 'account');
  }
}

/** A move along a road, down a river, or overland into a terrain. */
export function move(where: string | Move) {
  const named: Record<string, Move> = {
    road: { terrain: 'plains', way: 'road' },
    river: { terrain: 'forest', way: 'boat', current: 'with' },
  };
  return {
    type: 'move',
    move: typeof where === 'string' ? (named[where] ?? { terrain: where, way: 'land' }) : where,
  } as const;
}

interface Given {
  ruleset?: RulesetId;
  /** Days of each creature's own food and water. With none, it has no items. */
  days?: number;
  settings?: Partial<Settings>;
}

/** The first morning, before anything is rolled or eaten. Encounters are off unless the settings say otherwise. */
export function atDawn(creatures = [character('ada')], { ruleset, days = 7, settings }: Given = {}) {
  const table = new Table(newCampaign(founding(ruleset))).set({ encounters: 'off', ...settings });
  for (const creature of creatures)
    table.play({ type: 'join', creature, items: days ? provisions(table.rules, creature, days) : [] });
  return table;
}

/** The start of the first day's Travel. */
export function onTheRoad(creatures?: Creature[], given?: Given) {
  return atDawn(creatures, given).setOut();
}

// Plays a journey of procedures.json through the wizard's commands. It holds no rule of any game.
import { expect } from 'vitest';
import { byId, groupOf } from '../../src/model/campaign';
import { STORES, trackOn } from '../../src/model/party/creature';
import { type Move, tallyOf } from '../../src/model/party/party';
import { ONE } from '../../src/model/values';
import { MILD } from '../../src/rules/day/weather';
import type { Command } from '../../src/rules/engine/commands';
import { seededDice } from '../../src/rules/engine/dice';
import { openDues, waiting } from '../../src/rules/engine/dues';
import { preview } from '../../src/rules/play/decide';
import { askFor } from '../../src/rules/rolls/rolls';
import { onSheet } from '../../src/rules/rulesets/procedure/state';
import { newCampaign } from '../../src/rules/setup/start';
import { newCharacter } from '../../src/rules/sheets/presets';
import { carried, total } from '../../src/rules/sheets/stock';
import { founding, GAME_IDS, Table } from '../support/table';

const GUIDES = { trail: 'tracks', river: 'edge', landmark: 'landmark' };
const MILES = 6;
const dressing = seededDice('dressing');

class Journey extends Table {
  encounters = 0;
  arrived = false;
  refused = false;

  constructor({ procedure: game, at = 'plains', party = {}, characters, food = 0, water = 0 }, own) {
    const start = newCampaign(founding(GAME_IDS.includes(game) ? game : GAME_IDS[0]));
    const group = { ...groupOf(start), here: { terrain: at, way: 'land' as const }, kept: { counters: party } };
    super({ ...start, groups: byId([group]) });
    if (!own && !GAME_IDS.includes(game)) throw new Error(`There is no game "${game}", and no ${game}.json.`);
    this.set({ numbers: { ...start.settings.numbers, miles: MILES * ONE }, ...(own && { procedure: own }) });
    this.know(at);
    for (const [name, numbers] of Object.entries<Record<string, number>>(characters)) {
      const creature = newCharacter(name, name, { figures: {} });
      for (const [id, number] of Object.entries(numbers)) {
        const declared = this.procedure.sheet.find((one) => one.id === id);
        if (declared?.bonus) creature[declared.bonus] = number;
        else if (declared) creature.figures[id] = number;
        else creature.tracks[onSheet(id)] = number;
      }
      this.play({ type: 'join', creature, items: [] });
    }
    this.stow({ food, water });
  }

  get procedure() {
    return this.campaign.settings.procedure;
  }

  /** A terrain that the game does not name is open ground. */
  know(id: string) {
    const value = { id, order: 99, name: id, travelsAs: 'plains' } as const;
    if (!this.campaign.terrains[id]) this.play({ type: 'putListed', in: 'terrains', value });
  }

  stow(amounts: Record<string, string | number>) {
    for (const need of ['food', 'water'] as const)
      if (Number(amounts[need]) > 0)
        this.give(`${need}${Object.keys(this.campaign.items).length}`, STORES, need, Number(amounts[need]));
  }

  /** Takes the words that are the game's choices, and gives back the others. */
  choose(words: string[]) {
    const choices = words.filter((word) => this.procedure.choices.some(({ id }) => id === word));
    if (choices.length > 0) this.play({ type: 'choose', choices: [...tallyOf(this.party).choices, ...choices] });
    return words.filter((word) => !choices.includes(word));
  }

  /** Rolls are made one at a time, in the order in which they are asked for. Anything else is the primary button. */
  act(command: Command) {
    // A command is worked out even as it is refused, which must use up none of the listed dice.
    const isBarred = preview(this.campaign, command).objections.some(({ level }) => level !== 'warning');
    this.refused = !this.attempt({ ...command, force: 'warning' }, isBarred ? dressing : this.dice).ok;
    while (waiting(this.campaign)) {
      const [due] = openDues(this.campaign);
      this.encounters += Number(due.kind === 'encounter');
      if (askFor(this.campaign, due)) this.answer({ by: 'app' });
      else this.press();
    }
  }

  take(action: string) {
    const [verb, ...words] = action.split(' ');
    const given = Object.fromEntries(words.map((word) => word.split('=')));
    if (verb === 'dawn') {
      if (this.party.phase === 'account') this.act({ type: 'newDay', roll: false });
      const weather = this.choose(words);
      expect(this.procedure.weather.map(({ id }) => id)).toEqual(expect.arrayContaining(weather));
      this.act({ type: 'weather', pick: { ...MILD, words: weather } });
      this.act(this.step.command);
    } else if (verb === 'go') {
      const rest = this.choose(words);
      const terrain = rest.find((word) => word !== 'road' && !GUIDES[word]) ?? 'plains';
      const guide = GUIDES[rest.find((word) => GUIDES[word])];
      const move: Move = { terrain, way: rest.includes('road') ? 'road' : 'land', ...(guide && { guide }) };
      const { hexes } = this.party;
      this.know(terrain);
      this.act({ type: 'move', move });
      this.arrived = this.party.hexes > hexes;
    } else if (verb === 'do') {
      const who = given.by?.split(',') ?? Object.keys(this.campaign.creatures);
      this.act({
        type: 'activity',
        activity: words[0],
        who,
        hands: Number(given.hands ?? (given.by ? who.length : 1)),
      });
    } else if (verb === 'end') this.act({ type: 'rest' });
    else if (verb === 'give') this.stow(given);
    else throw new Error(`"${verb}" is not a step.`);
  }

  /** Plays one step with its loaded dice, all of which must be used, and gives what came of it. */
  outcomeOf({ do: action, dice = {} }) {
    const faces = structuredClone(dice);
    this.dice = (key, sides, draw) => {
      if (key.includes(':hit')) return dressing(key, sides, draw);
      const listed = faces[`d${sides}`];
      const face = Array.isArray(listed) ? listed.shift() : listed;
      if (face === undefined) throw new Error(`"${action}" rolls a d${sides} that is not listed.`);
      return face;
    };
    Object.assign(this, { encounters: 0, arrived: false, refused: false, lines: [] });
    this.take(action);
    expect(Object.values(faces).filter(Array.isArray).flat(), `dice left over from "${action}"`).toEqual([]);
    const creatures = Object.values(this.campaign.creatures);
    return {
      spent: Math.round(tallyOf(this.party).spent * 100) / 100,
      food: total(carried(this.campaign, 'food')) / ONE,
      water: total(carried(this.campaign, 'water')) / ONE,
      tracks: Object.fromEntries(
        this.procedure.tracks.map(({ id }) => [id, creatures.map((creature) => trackOn(creature, onSheet(id)))]),
      ),
      arrived: this.arrived,
      strayed: this.lines.some(({ key }) => key?.includes('/stray/')),
      encounters: this.encounters,
      refused: this.refused,
    };
  }
}

/** `own` is a procedure to play in place of one that ships. */
export function playJourney(example, own?: unknown) {
  const journey = new Journey(example, own);
  for (const [at, step] of example.steps.entries())
    expect(journey.outcomeOf(step), `step ${at + 1}, "${step.do}"`).toMatchObject(step.expect ?? {});
}

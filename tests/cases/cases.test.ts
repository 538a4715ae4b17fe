import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readProcedure } from '../../src/formats/procedureFile';
import { vehicles } from '../../src/model/groups';
import { isAnimal, type VehicleKind } from '../../src/model/party/creature';
import { creatureOf } from '../../src/model/party/due';
import type { Move } from '../../src/model/party/party';
import { sum } from '../../src/model/values';
import type { Command } from '../../src/rules/engine/commands';
import { openDues, waiting } from '../../src/rules/engine/dues';
import { askFor } from '../../src/rules/rolls/rolls';
import { present } from '../../src/rules/sheets/members';
import { newVehicle } from '../../src/rules/sheets/presets';
import { elementOf } from '../../src/rules/travel/seats';
import { atDawn, character, horse, Table } from '../support/table';
import { playJourney } from './journey';

const FOLDER = process.env.CASES || import.meta.dirname;
const AMPLE_DAYS = 1000;
const VEHICLES: Record<string, VehicleKind> = {
  wagon: 'wagon',
  rowed: 'rowboat',
  sail: 'sailboat',
  portage: 'rowboat',
};
/** A roll is a save when it cites one of these. */
const SAVE_RULES = ['S13', 'F12'];

function moveOf({ enter, by, upstream }): Move {
  const terrain = { road: 'plains', river: 'water' }[enter] ?? enter;
  const current = upstream ? 'against' : 'with';
  if (by === 'portage') return { terrain, way: 'portage', current };
  if (enter === 'river' && (by === 'rowed' || by === 'sail')) return { terrain, way: 'boat', current };
  return { terrain, way: enter === 'road' ? 'road' : 'land' };
}

class Run extends Table {
  readonly cast;
  readonly world: boolean;
  /** The party as it ended each day, and as it is now. */
  readonly days = new Map();
  refused = false;
  lost = false;

  constructor({ rules, scale, creatures, moves }) {
    const sheets = creatures.map(({ name, animal, level = 1, save = 0, strain = 0 }, n) =>
      (animal ? horse : character)(`c${n}`, { name, level, save, strain, maxStrain: 99 }),
    );
    super(atDawn(sheets, { ruleset: rules, days: AMPLE_DAYS, settings: scale && { scale } }).campaign);
    this.cast = creatures.map((creature, n) => ({ ...creature, id: `c${n}`, saves: [], breaks: [] }));
    this.world = scale === 'world';
    // A case's wagon is pulled even if it names no animal.
    if (moves.some(({ by }) => by === 'wagon') && !creatures.some(({ animal }) => animal))
      this.play({ type: 'join', creature: horse('ox', { trained: false, keep: 'none', save: 30 }), items: [] });
    this.setOut();
  }

  attempt(command: Command, dice = this.dice) {
    const result = super.attempt({ ...command, force: 'warning' }, dice);
    this.days.set(this.party.day, this.party);
    return result;
  }

  inAll(field: 'travelled' | 'hexes') {
    return sum([...this.days.values()].map((party) => party[field]));
  }

  /** Rolls are made one at a time, each with its creature's loaded die. Anything else is the primary button. */
  press() {
    const [due] = openDues(this.campaign);
    const ask = due && askFor(this.campaign, due);
    if (!ask) return super.press();
    const roller = this.cast.find(({ id }) => id === creatureOf(due)) ?? { saves: [], breaks: [] };
    const save = ask.rules.some((rule) => SAVE_RULES.includes(rule));
    if (!save && due.kind !== 'recovery') return this.answer({ by: 'outcome', outcome: 'success' });
    if (save) roller.saves.push(ask.dc);
    else roller.breaks.push(ask.die);
    this.dice = () => (save ? (roller.d20 ?? 20) : (roller.recovery ?? 1));
    return this.answer({ by: 'app' });
  }

  /** A change of `by` loses nothing, so the party has each vehicle only while it uses it. */
  seat(by = 'foot') {
    if (by === 'portage' && elementOf(this.campaign) === 'water') return;
    const kind = this.lost ? undefined : VEHICLES[by];
    for (const { id } of vehicles(this.campaign)) if (id !== kind) this.play({ type: 'remove', in: 'vehicles', id });
    if (kind && !this.campaign.vehicles[kind]) this.play({ type: 'putVehicle', vehicle: newVehicle(kind, kind) });
    this.play({ type: 'travelBy', by: kind ?? (by === 'mounted' ? by : 'foot') });
  }

  act(command: Command) {
    const before = JSON.stringify(this.campaign);
    this.refused = !this.attempt(command).ok;
    if (this.refused) expect(JSON.stringify(this.campaign)).toBe(before);
    this.until(() => !waiting(this.campaign));
  }

  enter(step) {
    // On a World map the wizard says when the day's march is over.
    if (this.world && this.step.command.type !== 'keepGoing' && this.party.travelled > 0 && this.blocked(step))
      this.sleep().setOut();
    this.seat(step.by);
    if (step.by === 'sail' && !this.party.wind) this.play({ type: 'editDay', set: { wind: true } });
    const entered = this.inAll('hexes');
    this.act({ type: 'move', move: moveOf(step) });
    if (this.world && !this.refused) this.until(() => this.inAll('hexes') > entered);
  }

  blocked(step) {
    return this.objection({ type: 'move', move: moveOf(step), force: 'warning' }) !== null;
  }

  take(step) {
    if (step.lose) {
      const ids = [...present(this.campaign).filter(isAnimal), ...vehicles(this.campaign)].map(({ id }) => id);
      [this.refused, this.lost] = [false, true];
      if (ids.length > 0) this.act({ type: 'lose', ids, cargo: false });
    }
    if (step.enter) this.enter(step);
    if (step.explore) {
      if (step.by) this.seat(step.by);
      this.act({ type: 'explore' } as Command);
    }
  }

  outcome() {
    const each = (read) => Object.fromEntries(this.cast.map((creature) => [creature.name, read(creature)]));
    return {
      minutes: this.inAll('travelled'),
      saves: each(({ saves }) => saves),
      breaks: each(({ breaks }) => breaks),
      strain: each(({ id }) => this.sheet(id).strain),
      exhausted: each(({ id }) => this.sheet(id).exhausted),
      refused: this.refused,
    };
  }
}

const files = new Map(
  readdirSync(FOLDER)
    .filter((name) => name.endsWith('.json'))
    .map((name) => [name, JSON.parse(readFileSync(join(FOLDER, name), 'utf8'))]),
);

// A file that is no list is a procedure, for the journeys that name it.
for (const [file, examples] of [...files].filter(([, held]) => Array.isArray(held))) {
  describe(file, () => {
    for (const example of examples) {
      test(example.name, () => {
        if (example.procedure) {
          const own = files.get(`${example.procedure}.json`);
          return playJourney(example, own && readProcedure(JSON.stringify(own)));
        }
        const run = new Run(example);
        for (const step of example.moves) for (let n = 0; n < (step.times ?? 1); n++) run.take(step);
        expect(run.outcome()).toMatchObject(example.expect);
      });
    }
  });
}

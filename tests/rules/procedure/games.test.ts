import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { whereabouts } from '../../../src/model/map/mapLayers';
import { faultInProcedure } from '../../../src/model/procedure/schema';
import { sum } from '../../../src/model/values';
import { primaryStep } from '../../../src/rules/day/together';
import { MILD } from '../../../src/rules/day/weather';
import { seededDice } from '../../../src/rules/engine/dice';
import { openDues } from '../../../src/rules/engine/dues';
import { publicLines, publicTable } from '../../../src/rules/exchange/playersView';
import { forecaster, within } from '../../../src/rules/forecast/odds';
import { planJourney } from '../../../src/rules/forecast/plan';
import { preview } from '../../../src/rules/play/decide';
import { sampleCampaign } from '../../../src/rules/setup/sample';
import { marksOn } from '../../../src/rules/sheets/tracks';
import { moveTo } from '../../../src/rules/travel/map/passage';
import { Gm, Player } from '../../exchange/phones';
import { at, drawn, headFor, place } from '../../support/maps';
import { atDawn, character, founding, GAME_IDS, loaded, move, Table } from '../../support/table';

const pressOn = (table: Table) => table.play(primaryStep(table.campaign).command);
const fresh = (game: string) => new Table(sampleCampaign(founding(game)));
const FAIR = { type: 'weather', pick: MILD, onward: true } as const;

/** Dice that bring no encounter and lose no way. */
function quiet(table: Table) {
  table.dice = (key, sides) => (key.includes('/weather/') ? 1 : sides);
  return table;
}

describe.each(GAME_IDS)('%s', (game) => {
  test('is a sound procedure, and so is what the players get of it', () => {
    const { campaign } = fresh(game);
    expect(faultInProcedure(campaign.settings.procedure)).toBeNull();
    const told = publicTable(campaign).settings.procedure;
    expect(faultInProcedure(told)).toBeNull();
    expect(JSON.stringify(told)).not.toMatch(/"do":"(remind|draw)"/);
  });

  test('a quiet day takes at most 6 presses, and feeds and tires nobody wrongly', () => {
    const table = quiet(fresh(game));
    while (table.party.phase !== 'account') pressOn(table);
    const labels = [];
    do {
      labels.push(primaryStep(table.campaign).label);
      pressOn(table);
    } while (table.party.phase !== 'account');
    expect(labels.length, labels.join(' / ')).toBeLessThanOrEqual(6);
    expect(table.party).toMatchObject({ day: 2, dawn: 360, awake: 1440 });
    expect(table.party.hexes).toBeGreaterThan(1);
    expect([table.stock('ada.food'), table.sheet('ada').tracks]).toEqual([5, {}]);
  });

  test('a move takes the time that it was priced at', () => {
    for (const terrain of ['plains', 'forest', 'mountains']) {
      const table = quiet(fresh(game)).play(FAIR);
      const { minutes } = preview(table.campaign, move(terrain));
      table.go(terrain).until(() => table.dues.length === 0);
      expect(table.party.awake).toBe(minutes);
    }
  });

  test.each([false, true])('a stay feeds and rests the party each day (lodgings: %s)', (lodgings) => {
    const table = quiet(fresh(game)).play({ type: 'stay', days: 3, lodgings, board: lodgings });
    // It stops at each reminder.
    table.until(() => !table.party.stay);
    expect(table.party).toMatchObject({ day: 4, stay: null });
    expect([table.stock('ada.food'), table.sheet('ada').tracks]).toEqual([lodgings ? 7 : 4, {}]);
  });

  test('the forecast holds against play', () => {
    const party = atDawn([character('ada'), character('bram')], { ruleset: game, days: 3 });
    const table = headFor(place(party, drawn(...Array(12).fill('f'.repeat(12))), 6, 9), [[6, 3]]);
    const odds = forecaster(table.campaign, table.party.route)(100);
    const plays = Array.from({ length: 20 }, (_, seed) => {
      const play = new Table(table.campaign);
      play.dice = seededDice(`play ${seed}`);
      while ((play.party.route || play.dues.length > 0) && play.party.day < 60) play.play(play.step.command);
      return { days: play.party.day, short: play.sheet('bram').daysHungry > 0 };
    });
    const expectShare = (counts, said: number) => {
      const told = said / odds.runs;
      const leeway = 3 * Math.sqrt(told * (1 - told) * (1 / plays.length + 1 / odds.runs)) + 1 / plays.length;
      expect(Math.abs(plays.filter(counts).length / plays.length - told), `${counts}`).toBeLessThanOrEqual(leeway);
    };
    const most = within(odds.days, odds.runs, 0.5);
    expect(planJourney(table.campaign, table.party.route).arrives).toBe(true);
    expectShare(({ short }) => short, odds.short);
    expectShare(({ days }) => days <= most, sum(odds.days.slice(0, most + 1)));
  });

  test('every sheet ends as on one phone, whenever a player writes the days down and hands them over', () => {
    const when = fc.constantFrom('before', 'after', 'never');
    const day = fc.record({
      minutes: fc.constantFrom(0, 480, 600),
      camps: fc.boolean(),
      foul: fc.boolean(),
      writes: when,
      hands: fc.boolean(),
    });
    const story = fc.record({
      food: fc.constantFrom(0, 250, 1250, 7000),
      face: fc.constantFrom(3, 20),
      days: fc.array(day, { minLength: 2, maxLength: 3 }),
    });
    const tellsOneStory = ({ food, face, days }) => {
      const [truth, gm] = [new Gm(game), new Gm(game)];
      for (const phone of [truth, gm])
        for (const item of Object.values(phone.campaign.items).filter(({ kind }) => kind === 'food'))
          phone.play({ type: 'editItem', id: item.id, set: { amount: item.owner === 'ada' ? food : 0 } });
      // Nobody else draws on her pack, which her phone could not know of.
      for (const phone of [truth, gm]) for (const id of ['bram', 'isolde', 'tam']) phone.edit(id, { keep: 'fed' });
      const ada = Player.of(gm, 'ada');
      const { weather, activities } = gm.campaign.settings.procedure;
      const live = (phone, number: number, { minutes, camps, foul }) => {
        phone.dice = (_key, sides) => (sides === 20 ? face : sides);
        const play = (command) => phone.play({ ...command, force: 'rule' }).until(() => phone.dues.length === 0);
        if (phone.party.day < number)
          play(
            phone.party.day === number - 1 && phone.party.phase === 'account'
              ? { type: 'newDay', roll: false }
              : { type: 'setDay', day: number },
          );
        play({ type: 'weather', pick: { ...MILD, words: foul ? weather.slice(0, 3).map(({ id }) => id) : [] } });
        play({ type: 'eat', share: true });
        if (minutes) play({ type: 'follow', minutes });
        for (const { id } of activities.filter(({ daily }) => daily && camps))
          play({ type: 'activity', activity: id, who: ['ada'] });
        play({ type: 'rest' });
      };
      days.forEach((one, at) => {
        live(truth, at + 1, one);
        if (one.writes === 'before') live(ada, at + 1, one);
        if (one.writes === 'before' && one.hands) gm.scan(ada.show());
        live(gm, at + 1, one);
        if (one.writes === 'after') live(ada, at + 1, one);
        if (one.writes === 'never') {
          gm.scan(ada.show());
          ada.scan(gm.show());
        }
      });
      gm.scan(ada.show());
      expect(ada.scan(gm.show())).toBeNull();
      const sheet = (phone) => [phone.sheet('ada').tracks, phone.stock('ada.food')];
      expect([sheet(gm), sheet(ada)]).toEqual([sheet(truth), sheet(truth)]);
    };
    fc.assert(fc.property(story, tellsOneStory), { seed: 3, numRuns: Number(process.env.RUNS ?? 12) });
  });
});

describe('a procedure of the GM’s own', () => {
  const base = fresh('cairn').campaign.settings.procedure;
  const rule = (set) => ({ id: 'R20', name: 'Omen', on: 'dawn', effects: [], ...set });
  const withRule = (set) => ({ ...base, rules: [...base.rules, rule(set)] });

  test.each([
    [withRule({ if: 'moon' }), '“Omen”: “moon” is not a name in this procedure.'],
    [withRule({ effects: [{ do: 'rule', rule: 'R20' }] }), '“Omen”: A rule calls itself.'],
    [{ ...base, cost: 'grade' }, '“The cost of a hex”: A hex can cost nothing. Each must cost more than 0.'],
    [
      withRule({ times: 10, roll: { dice: { dice: 11, sides: 6 } } }),
      '“Omen”: It rolls too many dice: the limit is 100.',
    ],
    [{ ...base, rules: Array(61).fill(rule({})) }, '“rules”: Too many rules: the limit is 60.'],
  ])('bad data is refused by rule and cause (%#)', (procedure, reason) => {
    expect(fresh('cairn').objection({ type: 'settings', set: { procedure } })).toEqual({ level: 'input', reason });
  });

  test('a new track and rule are played at once, and the line cites the rule', () => {
    const effects = [{ do: 'add', name: 'dread', amount: 'face' }];
    const omen = withRule({ who: 'each', roll: { dice: { dice: 2, sides: 6 }, plus: 1 }, effects });
    const table = fresh('cairn').set({
      procedure: { ...omen, tracks: [{ id: 'dread', name: 'Dread' }, ...base.tracks] },
    });
    table.play({ type: 'weather', pick: MILD }, { type: 'eat', share: true });
    expect(openDues(table.campaign)).toHaveLength(4);
    expect(table.objection({ type: 'settings', set: { procedure: base } }).reason).toMatch(/Finish what is waiting/);
    table.answer({ by: 'total', total: 12 });
    expect(marksOn(table.campaign, table.campaign.creatures.ada)).toEqual(['Dread 11']);
    expect(table.lines.at(-1)).toMatchObject({ text: 'Ada: Dread rises to 11.', rules: ['R20'] });
  });
});

test('on a map, a lost party pays for the hex that it meant and comes out where the die points', () => {
  const table = place(atDawn(undefined, { ruleset: 'cairn' }), drawn(...Array(8).fill('f'.repeat(8))), 4, 4).play(FAIR);
  const where = whereabouts(table.campaign);
  const faces = [1, 4, 6];
  table.dice = () => faces.shift();
  table.go(moveTo(table.campaign, where, where.hex, at(4, 3))).until(() => table.dues.length === 0);
  expect([table.party.at.hex, table.party.tally.spent, faces]).toEqual([at(4, 5), 1, []]);
});

test('the players read the time of the hex that a secretly lost party meant to enter', () => {
  const table = atDawn(undefined, { ruleset: 'classic' }).play(FAIR, { type: 'editDay', set: { secretly: true } });
  table.dice = loaded(2);
  table.go('forest').until(() => table.dues[0]?.kind === 'lost');
  table.play({ type: 'strayInto', move: move('swamp').move }, { type: 'stray' });
  expect(publicLines(table.lines).at(-1).text).toBe('Forest, 9 miles.');
});

test('a rule for the whole party counts once on a sheet that two phones have played', () => {
  const gm = new Gm('cairn');
  const dread = { id: 'R1', name: 'Dread', on: 'dawn', effects: [{ do: 'add', name: 'fatigue', amount: 1 }] };
  gm.set({ procedure: { ...gm.campaign.settings.procedure, rules: [dread] } });
  const ada = Player.of(gm, 'ada');
  for (const phone of [ada, gm]) phone.play({ type: 'weather', pick: MILD }, { type: 'eat', share: true });
  gm.scan(ada.show());
  expect(marksOn(gm.campaign, gm.campaign.creatures.ada)).toEqual(['Fatigue 1']);
});

test('no source file but the games and their list names one', () => {
  const root = new URL('../../../src/', import.meta.url);
  // A cairn is also a heap of stones.
  const naming =
    /Mausritter|B\/X|Without Number|SRD 5\.2|Cairn 2e|after Cairn|['"](cairn|mausritter|classic|wwn|srd52)['"]/;
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  const named = files.filter((file) => naming.test(readFileSync(new URL(file, root), 'utf8')));
  expect(named.filter((file) => !/procedure.(games.|list\.ts)/.test(file))).toEqual([]);
  expect(named).toHaveLength(GAME_IDS.length + 1);
});

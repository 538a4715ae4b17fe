import { describe, expect, test } from 'vitest';
import { ONE } from '../../src/model/values';
import { readTimer } from '../../src/model/world/countdownWords';
import { primaryStep } from '../../src/rules/day/together';
import { publicLines } from '../../src/rules/exchange/playersView';
import { rollDice } from '../../src/rules/play/rollDice';
import { changeTimer, enterSite, planHere, startTimer } from '../../src/rules/play/siteEdits';
import { writePlace } from '../../src/rules/travel/map/writePlace';
import { loaded, onTheRoad, RULESET_IDS, type Table } from '../support/table';

const turns = (turns: number) => ({ type: 'turns', turns }) as const;
const timer =
  (left: number, set = {}) =>
  (draft) =>
    startTimer(draft, { id: 'ward', name: 'Ward', left, ...set });
const turn = (to: 'out' | 'lit') => (draft) => changeTimer(draft, 'ward', to);
const torch = timer(60, { name: 'Torch', light: { burns: 60, item: 'torches' } });
const [HEED, OUT] = [{ type: 'heed' }, { type: 'comeOut' }] as const;
const kinds = (table: Table) => table.dues.map(({ kind }) => kind);
const read = (table: Table) => JSON.stringify(publicLines(table.lines));

describe.each(RULESET_IDS)('under %s', (ruleset) => {
  function outside() {
    const table = onTheRoad(undefined, { ruleset }).set({ encounters: 'percent', encounterDice: 'app' });
    table.dice = loaded(100);
    table.lines = [];
    return table;
  }
  const enter = (table: Table, set = {}) =>
    table.rule((draft) => enterSite(draft, { ...planHere(table.campaign), name: 'Barrow', ...set }));
  const inside = (set = {}) => enter(outside(), set);
  const withTorches = (some: number) =>
    inside().give('torches', 'ada', 'food', some, { kind: 'gear', name: 'Torches' });

  test('turns run on the day’s clock, are not travel, and are checked every second one', () => {
    const table = inside();
    expect(primaryStep(table.campaign)).toEqual({ label: 'Next turn', command: turns(1) });
    expect(primaryStep(table.play(turns(1)).campaign).label).toBe('Next turn · check');
    table.play(turns(4));
    expect([table.party.awake, table.party.travelled]).toEqual([50, 0]);
    expect(table.journal).toBe('Turn 2: no encounter.\nTurn 4: no encounter.');
  });

  test('a hit stops several turns, or time that is passed, and draws from the site’s table', () => {
    for (const command of [turns(12), { type: 'passTime', minutes: 120 } as const]) {
      const table = outside();
      const rows = [{ text: 'Wights', weight: 1, range: null, calls: null }];
      const value = { id: 'dead', order: 0, name: 'Dead', dice: null, terrain: null, time: 'any', rows };
      enter(table.play({ type: 'putListed', in: 'encounterTables', value }), {
        check: { chance: 1, die: 6, every: 3, table: 'dead' },
      }).dice = loaded(1);
      expect(table.play(command).party.awake).toBe(30);
      expect(table.dues).toMatchObject([{ kind: 'encounter', text: 'Wights', details: { distance: '20 ft' } }]);
    }
  });

  test('the check replaces rolls at set hours, and waits for a GM who rolls', () => {
    const table = inside();
    table.set({ encounterDice: 'ask', encounterHours: [table.party.dawn + 5] }).play(turns(6));
    expect(kinds(table)).toEqual(['wandering']);
  });

  test('the check is remembered for its place only', () => {
    const check = { chance: 2, die: 8, every: 1, table: null };
    const name = (table: Table) => table.rule((draft) => writePlace(draft, { name: 'Knoll' }));
    const table = enter(name(outside()), { check }).play(OUT);
    expect(planHere(table.campaign)).toMatchObject({ name: 'Barrow', check });
    expect(planHere(table.go('plains').campaign).check).toMatchObject({ chance: 1, die: 6, every: 2 });
    expect(planHere(name(table).campaign).check).toEqual(check);
  });

  test('a torch is used up, warns a turn ahead, burns out, and another is lit', () => {
    const table = withTorches(2).rule(torch).play(turns(12));
    expect([table.stock('torches'), table.party.awake]).toEqual([1, 50]);
    expect([table.play(turns(12)).party.awake, ...kinds(table)]).toEqual([60, 'timer']);
    expect([table.rule(torch).campaign.items.torches.amount / ONE, ...kinds(table)]).toEqual([0]);
    expect(() => table.rule(torch)).toThrow('The party has none of that left.');
  });

  test('a light that is put out keeps what is left', () => {
    const table = withTorches(1).rule(torch).play(turns(2)).rule(turn('out')).play(turns(9));
    table.rule(turn('lit')).play(turns(1), OUT).pass(200);
    expect(table.party.timers).toMatchObject([{ left: 30, out: true }]);
    expect(table.journal).toContain('The party explores Barrow for 2 h (12 turns). Put out: Torch.');
  });

  test('a timer stops a turn part of the way, and the next turn finishes it', () => {
    const table = inside().rule(timer(25)).play(turns(6));
    expect(table.party.awake).toBe(25);
    expect(table.play(HEED, turns(1)).party).toMatchObject({ awake: 30, site: { turns: 3 } });
  });

  test('a timer stops passed time, and Keep going after its hex', () => {
    expect(outside().rule(timer(45)).pass(120).party.awake).toBe(45);
    const table = outside().go('road');
    const hex = table.party.awake;
    table.rule(timer(hex + 1)).play({ type: 'keepGoing' });
    expect([table.party.awake, ...kinds(table)]).toEqual([3 * hex, 'timer', 'encounterRoll']);
  });

  test.each([
    [700, false],
    [700, true],
    [1000, false],
    [1440 + 1000, true],
  ])('a timer of %i minutes stops a stay on the minute (lodgings: %s)', (left, lodgings) => {
    const table = outside().rule(timer(left)).play({ type: 'stay', days: 3, lodgings, board: true });
    expect([(table.party.day - 1) * 1440 + table.party.awake, kinds(table)[0]]).toEqual([left, 'timer']);
    expect(table.until(() => !table.party.stay).party).toMatchObject({ day: 4, dawn: outside().party.dawn });
  });

  test('setting out or resting comes out first', () => {
    for (const leave of [(one: Table) => one.go('plains'), (one: Table) => one.sleep()]) {
      const table = leave(inside().play(turns(1)));
      expect(table.party.site).toBeNull();
      expect(table.journal).toContain('The party explores Barrow for 10 min (1 turn).');
    }
  });

  test('names, checks, timers and dice are the GM’s until told', () => {
    const table = inside().rule(timer(20)).play(turns(2), HEED, OUT);
    table.rule((draft) => rollDice(draft, '3d6+2'));
    expect(table.journal).toContain('3d6+2: 20');
    expect(publicLines(table.lines).map(({ text }) => text)).toEqual(['The party explores for 20 min (2 turns).']);
    const told = inside({ knownTo: 'all' })
      .rule(timer(20, { knownTo: 'all' }))
      .play(turns(2), HEED, OUT);
    expect(read(told)).toMatch(/Ward.*Barrow/);
  });

  test('limits are refused by name', () => {
    const table = inside();
    expect(table.objection(turns(145))?.reason).toMatch(/1 to 144/);
    expect(() => table.rule(timer(14_401))).toThrow(/1 to 14400/);
    for (let n = 0; n < 20; n++) table.rule(timer(9, { id: `t${n}` }));
    expect(() => table.rule(timer(9))).toThrow(/at most 20/);
    expect(() => table.rule((draft) => rollDice(draft, '101d6'))).toThrow(/at most 100 dice/);
  });
});

test.each([
  ['The spell ends in 1 hour', 60],
  ['The spell ends in three turns', 18],
  ['The spell ends after 90 min', 90],
  ['The spell ends in 2 days', undefined],
  ['The spell ends every hour', undefined],
])('%j is a timer of %s minutes, at 6 a turn', (typed, minutes) => expect(readTimer(typed, 6)?.minutes).toBe(minutes));

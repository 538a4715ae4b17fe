import { describe, expect, test } from 'vitest';
import { MILD } from '../../src/rules/day/weather';
import { seededDice } from '../../src/rules/engine/dice';
import { daysLeft } from '../../src/rules/sheets/stock';
import { atDawn, character, editing, horse, loaded, move, onTheRoad } from '../support/table';

describe('overrides', () => {
  test('a custom time and a day pace, which ends with the day', () => {
    const table = onTheRoad().play({ type: 'editDay', set: { pace: 500 } });
    expect(table.go('road').march(7).party.travelled).toBe(127);
    expect(table.journal).toMatch(/pace is ×0.5[\s\S]*GM's ruling/);
    expect(table.sleep().setOut().go('road').party.travelled).toBe(60);
  });

  test.each([
    [{ dc: 3 }, 0],
    [{ edge: 'advantage' }, 0],
    [{ edge: 'disadvantage' }, 1],
  ])('a ruling of %j', (ruling, strain) => {
    const table = onTheRoad().march(481);
    table.dice = (_key, _sides, draw) => (draw === 0 ? 3 : 18);
    table.play({ type: 'adjustRolls', dues: [table.dues[0].id], ...ruling });
    expect(table.lines.at(-1).topic).toBe('override');
    expect(table.press().sheet('ada').strain).toBe(strain);
  });

  test('no roll, or a plain outcome', () => {
    const table = onTheRoad().march(600).answer({ by: 'waived' }).answer({ by: 'outcome', outcome: 'criticalFailure' });
    expect(table.sheet('ada')).toMatchObject({ strain: 0, exhausted: 1 });
  });

  test('Do it anyway passes a rule, and is written down', () => {
    const table = onTheRoad();
    expect(table.objection({ ...move('water'), force: 'warning' }).rule).toBe('C1');
    expect(table.go('water', 1, 'rule').lines.at(-1)).toMatchObject({ topic: 'override', rules: ['C1'] });
  });

  test.each([
    [true, true, 7],
    [true, false, 4],
    [false, true, 7],
    [false, false, 4],
  ])('Stay 3 days, lodgings %s, board %s', (lodgings, board, food) => {
    const table = atDawn([character('ada', { exhausted: 4 })]);
    const value = { id: 'mild', order: 0, name: 'Mild', rows: [{ ...MILD, weight: 1 }] };
    table.play({ type: 'putListed', in: 'weatherTables', value }).set({ weatherTable: 'mild' });
    table.play({ type: 'stay', days: 3, lodgings, board });
    expect(table.party).toMatchObject({ day: 4, phase: 'weather', dawn: 360 });
    expect([table.stock('ada.food'), table.sheet('ada').exhausted]).toEqual([food, 1]);
  });

  test('a stay stops at an encounter', () => {
    const table = atDawn().set({ encounters: 'percent' });
    table.dice = loaded(1);
    table.play({ type: 'stay', days: 5, lodgings: false, board: true });
    expect([table.party.day, table.dues[0].kind]).toEqual([1, 'encounter']);
  });

  test('a removed creature owes nothing, even behind an encounter', () => {
    const table = onTheRoad([character('ada'), character('bram')], { days: 1 });
    table.play({ type: 'callEncounter' }, { type: 'supplyCheck', item: 'bram.food' });
    table.play({ type: 'remove', in: 'creatures', id: 'bram' });
    expect(table.dues.map(({ kind }) => kind)).toEqual(['encounter']);
  });
});

describe('supplies in one action', () => {
  test('Fill water leaves the skins full and the thirsty watered', () => {
    const table = atDawn(undefined, { days: 0 }).give('skin', 'ada', 'water', 0, { full: 2000 }).setOut();
    table.play({ type: 'fillWater' });
    expect([table.stock('skin'), table.sheet('ada').daysThirsty]).toEqual([2, 0]);
  });

  test('Fill water before breakfast covers the day too', () => {
    expect(atDawn().play({ type: 'fillWater' }).setOut().stock('ada.water')).toBe(7);
  });

  test.each([0, 2])('Restock to 10 days, from %i', (days) => {
    const table = onTheRoad([character('ada'), horse('h')], { days }).play({ type: 'restock', days: 10, water: true });
    expect(['food', 'water', 'feed'].map((supply) => daysLeft(table.campaign, supply))).toEqual([10, 10, 10]);
    expect(table.sheet('h').daysHungry).toBe(0);
  });
});

describe('bad input', () => {
  test.each([
    [{ type: 'editItem', id: 'ada.food', set: { amount: -1 } }, 'cannot be negative'],
    [{ type: 'editCreature', id: 'ada', set: { level: 0 } }, 'Level must be'],
    [{ type: 'editCreature', id: 'ada', set: { name: ' ' } }, 'Enter a name'],
    [editing('ada', { strain: 5 }), 'above its maximum'],
    [{ type: 'editCreature', id: 'ada', set: { id: 'bram' } }, 'another id'],
    [{ type: 'editDay', set: { pace: 0 } }, 'at least 0.1'],
    [{ type: 'editDay', set: {} }, 'Nothing was changed'],
    [{ type: 'passTime', minutes: 1.5 }, 'whole number'],
    [{ type: 'setClock', time: 1440 }, '23:59'],
    [{ type: 'restock', days: 0, water: true }, 'from 1 to 365'],
    [{ type: 'stay', days: 101 }, 'from 1 to 100'],
    [{ type: 'rename', name: '' }, 'Enter a name'],
    [{ type: 'settings', set: { encounterIn: 7 } }, 'cannot give'],
    [move('lava'), 'no such terrain'],
  ])('%j', (command, reason) => {
    const objection = onTheRoad().objection({ ...command, force: 'rule' });
    expect(objection).toEqual({ level: 'input', reason: expect.stringContaining(reason) });
  });

  test('answers and rulings that make no sense', () => {
    const table = onTheRoad().play({ type: 'activity', activity: 'forage', who: ['ada'] });
    const due = table.dues[0].id;
    const reason = (answer) => table.objection({ type: 'answer', due, answer })?.reason;
    expect(reason({ by: 'table', face: 27 })).toBe('A d20 shows a whole number from 1 to 20.');
    for (const found of [-1, 0.5])
      expect(reason({ by: 'outcome', outcome: 'success', found })).toContain('The find must be');
    expect(table.objection({ type: 'adjustRolls', dues: [due] })?.level).toBe('input');
    expect(table.objection({ type: 'adjustRolls', dues: [due], dc: 0 }).reason).toContain('The DC');
  });

  test('names stay as typed', () => {
    expect(onTheRoad().edit('ada', { name: '<b>آدا' }).sheet('ada').name).toBe('<b>آدا');
  });
});

describe('seededDice', () => {
  const chiSquared = (cells, cellOf) => {
    const seen = Array(cells).fill(0);
    for (let n = 0; n < cells * 300; n++) seen[cellOf(n)]++;
    return seen.reduce((all, count) => all + (count - 300) ** 2 / 300, 0);
  };
  const dice = seededDice('seed');
  const key = (day, hour = 9) => `${day}/march/ada/${hour}`;

  // The limits are the 99.9th percentiles for 19 and 35 degrees of freedom.
  test('a d20 is fair across events and across seeds', () => {
    expect(chiSquared(20, (n) => dice(key(n), 20, 0) - 1)).toBeLessThan(43.8);
    expect(chiSquared(20, (n) => seededDice(`s${n}`)(key(1), 20, 0) - 1)).toBeLessThan(43.8);
  });

  test('neighbouring draws and events are independent', () => {
    expect(chiSquared(36, (n) => dice(key(n), 6, 0) * 6 + dice(key(n), 6, 1) - 7)).toBeLessThan(66.6);
    expect(chiSquared(36, (n) => dice(key(n, 10), 6, 0) * 6 + dice(key(n, 11), 6, 0) - 7)).toBeLessThan(66.6);
  });
});

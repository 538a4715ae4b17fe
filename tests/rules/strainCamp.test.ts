import { describe, expect, test } from 'vitest';
import { MILD } from '../../src/rules/day/weather';
import { encounterOdds } from '../../src/rules/travel/encounters/encounterRoll';
import { atDawn, character, horse, loaded, onTheRoad } from '../support/table';

const ASKED = { encounters: 'percent', encounterDice: 'ask' };
const HEAT = { type: 'weather', pick: { ...MILD, extreme: true } };
const pair = () => [character('ada'), character('bram')];
const act = (activity, ...who) => ({ type: 'activity', activity, who: who.length > 0 ? who : ['ada'] });
const bedtime = (table) => table.play({ type: 'halt' }, { type: 'makeCamp' }, { type: 'untilBedtime' });
const night = (table) => bedtime(table).set(ASKED).play({ type: 'rest' });

describe('S22', () => {
  test.each([
    [true, 0],
    [false, 2],
  ])('sheltered: %s', (sheltered, strain) => {
    const table = onTheRoad([character('ada', { strain: 4 })]).play({ type: 'editDay', set: { sheltered } });
    expect(table.sleep().sheet('ada').strain).toBe(strain);
  });

  test.each([
    [[], [16]],
    [['bonfire', 'no-fire'], [18]],
    [['cave'], []],
  ])('preparations %j', (preparations, dcs) => {
    const value = { id: 'cave', order: 0, name: 'Cave', hours: -12 };
    const table = onTheRoad().play(
      { type: 'putListed', in: 'preparations', value },
      { type: 'editDay', set: { preparations } },
    );
    expect(night(table).dcs(null)).toEqual(dcs);
  });
});

describe('S23', () => {
  test.each([
    ['shortRest', 60],
    ['search', 240],
    ['forage', 240],
    ['scout', 60],
    ['fortify', 60],
  ])('%s takes %i minutes, or what the GM sets', (activity, minutes) => {
    const given = () =>
      onTheRoad([character('ada'), horse('h')])
        .by('mounted')
        .go('forest');
    expect(given().play(act(activity)).party.awake).toBe(120 + minutes);
    const table = given();
    table.set({ takes: { ...table.campaign.settings.takes, [activity]: 25 } });
    expect(table.play(act(activity)).party.awake).toBe(145);
  });

  test('characters act in parallel', () => {
    const table = onTheRoad(pair()).play({ ...act('open'), minutes: 90 }, act('scout', 'bram'));
    expect(table.party.awake).toBe(90);
    expect(table.play(act('scout', 'bram')).party.awake).toBe(120);
  });

  test('a Short Rest includes a break', () => {
    expect(
      onTheRoad([character('ada', { strain: 3 })])
        .play(act('shortRest'))
        .answer(2)
        .sheet('ada').strain,
    ).toBe(1);
  });

  test.each([
    [9, 0],
    [10, 1],
    [14, 1],
    [15, 2],
    [20, 3],
    [25, 4],
  ])('foraging %i finds %i', (total, found) => {
    for (const activity of ['forage', 'findWater']) {
      const table = onTheRoad([character('ada', { survival: 5 })])
        .play(act(activity))
        .answer(total - 5);
      const item = Object.values(table.campaign.items).find(({ foraged }) => foraged);
      expect(item?.amount ?? 0).toBe(found * 1000);
    }
  });

  test('fortifying is a preparation', () => {
    expect(night(onTheRoad().play(act('fortify'))).dcs(null)).toEqual([12]);
  });
});

describe('S24', () => {
  test.each([
    [true, {}, 0, 1],
    [false, {}, 1, 2],
    [true, { fullRest: { strain: 'half', exhausted: 5 } }, 1, 0],
    [false, { halvedRest: { strain: 'none', exhausted: 1 } }, 3, 1],
  ])('full: %s, %j', (sheltered, settings, strain, exhausted) => {
    const table = onTheRoad([character('ada', { strain: 3, exhausted: 2 })], { settings });
    expect(table.play({ type: 'editDay', set: { sheltered } }).sleep().sheet('ada')).toMatchObject({
      strain,
      exhausted,
    });
  });

  test('an interrupted rest resumes, with no second roll and no late hours', () => {
    const table = night(onTheRoad([character('ada', { strain: 3 })])).answer(1);
    table.pass(30).play({ type: 'encounter', choice: 'run' });
    expect([table.party.phase, table.party.awake, table.sheet('ada').strain]).toEqual(['account', 1470, 0]);
  });
});

describe('S25', () => {
  test('one roll a hex, none for Make Camp, one for the evening and one for the night', () => {
    const table = onTheRoad().set({ encounters: 'percent' });
    table.dice = loaded(100);
    table.go('road').go('forest').sleep();
    expect(table.lines.flatMap(({ roll }) => roll?.dc ?? [])).toEqual([2, 8, 20, 16]);
  });

  test('people doing the same thing together share a roll', () => {
    const table = onTheRoad(pair()).set(ASKED).play(act('scout'));
    expect(table.dcs(null)).toEqual([2]);
    expect(table.answer(100).play(act('scout', 'bram')).dues).toEqual([]);
    expect(table.play(act('fortify', 'bram')).dcs(null)).toEqual([2]);
  });
});

describe('S26', () => {
  const row = (text, range = null, calls = null, weight = 1) => ({ text, range, calls, weight });
  const put = (id, rows, set = {}) => ({
    type: 'putListed',
    in: 'encounterTables',
    value: { id, order: 0, name: id, dice: null, terrain: null, time: 'any', rows, ...set },
  });

  test.each([
    ['safe', 0],
    ['normal', 2],
    ['dangerous', 3],
    ['deadly', 6],
  ])('forty %s minutes are %i percent', (danger, chance) => {
    expect(encounterOdds(onTheRoad().set({ ...ASKED, danger }).campaign, 40)).toEqual({ chance, die: 100 });
  });

  test('a secret roll at or under the chance pauses the day', () => {
    const given = () => onTheRoad().set(ASKED).go('forest');
    expect(given().answer(9).dues).toEqual([]);
    const table = given().answer(8);
    expect([table.dues[0].kind, table.lines.at(-1).knownTo]).toEqual(['encounter', 'gm']);
    expect(table.objection({ type: 'halt' }).level).toBe('input');
  });

  test('Flat chance, a reminder, or off', () => {
    const inDie = onTheRoad().set({ ...ASKED, encounters: 'inDie', encounterIn: 2, encounterDie: 8 });
    expect(inDie.go('road').asks(null)).toMatchObject([{ die: 8, dc: 2 }]);
    const reminded = onTheRoad().set({ encounters: 'remind' }).go('road');
    expect([reminded.dues, reminded.lines.at(-1).topic]).toEqual([[], 'encounter']);
    expect(onTheRoad().go('road').lines.at(-1).topic).toBe('move');
  });

  test('a roll that can no longer hit is not asked for', () => {
    expect(onTheRoad().set(ASKED).go('road').set({ encounters: 'off' }).dues).toEqual([]);
  });

  test('tables name dice or weights, call others, and can be rerolled, picked from and ignored', () => {
    const table = onTheRoad().play(
      put('pack', [row('never', null, null, 0), row('2d4 wolves')]),
      put('main', [row('Crows', [2, 5]), row('Howls:', [6, 20], 'pack')], { dice: 'd8+d12' }),
    );
    table.dice = loaded(3);
    expect(table.set({ encounterTable: 'main' }).play({ type: 'callEncounter' }).dues[0].text).toBe('Howls: 6 wolves');
    table.dice = loaded(1);
    expect(table.play({ type: 'encounter', choice: 'reroll' }).dues[0].text).toBe('Crows');
    expect(table.play({ type: 'encounter', choice: 'pick', row: 1 }).dues[0].text).toBe('Howls: 2 wolves');
    expect(table.play({ type: 'encounter', choice: 'ignore' }).dues).toEqual([]);
  });

  test("a terrain's table is by day or night, and a night hit names its hour and watcher", () => {
    const table = onTheRoad(pair()).play(
      put('owls', [row('Owls')], { terrain: 'forest', time: 'night' }),
      put('deer', [row('Deer')], { terrain: 'forest', time: 'day' }),
      { type: 'editDay', set: { watch: ['ada', 'bram'] } },
    );
    expect(table.go('forest').play({ type: 'callEncounter' }).press().journal).toContain('Deer');
    table.dice = loaded(5);
    expect(night(table).answer(1).press().journal).toContain("hour 5 of the rest, on bram's watch): Owls");
  });
});

test('S27: a pound and a gallon, doubled in extreme weather', () => {
  const stocks = (table) => [table.stock('ada.food'), table.stock('ada.water')];
  expect(stocks(onTheRoad())).toEqual([6, 6]);
  expect(stocks(atDawn().play(HEAT).setOut())).toEqual([5, 5]);
});

test.each([
  [false, 60, 24],
  [true, 50, 20],
])("S28: an animal's own needs, doubled if the GM says so (%s)", (animalsSuffer, feed, water) => {
  const table = atDawn([character('ada'), horse('h', { water: 4000 })]).play(HEAT, {
    type: 'editDay',
    set: { animalsSuffer },
  });
  expect([table.setOut().stock('h.food'), table.stock('h.water')]).toEqual([feed, water]);
});

describe('S29', () => {
  const hungry = () =>
    atDawn([character('ada', { strain: 3, exhausted: 1 })], { days: 0 })
      .give('skin', 'ada', 'water', 5)
      .setOut();

  test('neither rest works unfed', () => {
    const table = hungry().play(act('shortRest'));
    expect(table.dues).toEqual([]);
    expect(table.sleep().sheet('ada')).toMatchObject({ strain: 3, exhausted: 1 });
  });

  test('food found later makes up the shortfall', () => {
    for (const table of [hungry().play(act('forage')).answer(10), hungry().give('loaf', 'stores', 'food', 1)])
      expect(table.sleep().sheet('ada')).toMatchObject({ strain: 0, exhausted: 0, daysHungry: 0 });
  });
});

describe('S30', () => {
  const emptied = (consumable, settings = {}) =>
    atDawn(undefined, { days: 0, settings }).give('pack', 'ada', 'food', 0, { consumable }).press().press();

  test.each([
    [10, 1],
    [11, 0],
  ])('a flat %i leaves %i days short, and no second check', (face, daysHungry) => {
    const table = emptied(true).answer(face);
    expect([table.sheet('ada').daysHungry, table.stock('pack')]).toEqual([daysHungry, 0]);
    expect(table.objection({ type: 'supplyCheck', item: 'pack' }).level).toBe('input');
  });

  test('it is optional, and only for Consumable items', () => {
    expect(emptied(true).answer({ by: 'waived' }).objection({ type: 'supplyCheck', item: 'pack' })).toBeNull();
    expect(emptied(false).dues).toEqual([]);
  });

  test('the DC and the use are settings', () => {
    expect(emptied(true, { supplyCheckDc: 5, supplyCheckUse: 3 }).answer(5).stock('pack')).toBe(2);
  });

  test('a refilled item has a new check', () => {
    const table = emptied(true)
      .answer(1)
      .play({ type: 'editItem', id: 'pack', set: { amount: 1000 } });
    expect(table.sleep().press().press().press().dcs('ada')).toEqual([11]);
  });
});

import { describe, expect, test } from 'vitest';
import { ONE } from '../../src/model/values';
import { MILD } from '../../src/rules/day/weather';
import { provisions } from '../../src/rules/sheets/presets';
import { carried, total } from '../../src/rules/sheets/stock';
import { leaderOf } from '../../src/rules/travel/navigation';
import { atDawn, character, horse, onTheRoad } from '../support/table';

const HEAT = { type: 'weather', pick: { ...MILD, name: 'Heat wave', extreme: true } } as const;
const MILD_AGAIN = { type: 'weather', pick: MILD } as const;
const two = () => [character('ada'), character('bram')];
const held = (table, supply) => total(carried(table.campaign, supply)) / ONE;
const arrives = (table, id, days, fed = false) => {
  const creature = character(id, { strain: 2 });
  return table.play({ type: 'join', creature, items: days ? provisions(table.rules, creature, days) : [], fed });
};

describe('C4: when the need changes after breakfast', () => {
  test('other weather takes the difference, or gives it back', () => {
    const table = onTheRoad(two());
    expect([held(table, 'food'), held(table.play(HEAT), 'food'), held(table.play(MILD_AGAIN), 'food')]).toEqual([
      12, 10, 12,
    ]);
    expect(table.journal).toContain('The weather changes from Mild to Heat wave (extreme).');
    expect(table.journal).toContain(
      'No longer needed today by ada and bram, and put back: 2 lb of food and 2 gal of water.',
    );
  });

  test('under 5e that goes for water, and not for rations', () => {
    const table = onTheRoad(two(), { ruleset: '5e', settings: { waterAndFeed: true } }).play(HEAT);
    expect([held(table, 'water'), held(table, 'food'), held(table.play(MILD_AGAIN), 'water')]).toEqual([10, 12, 12]);
  });

  test('what was covered stays covered', () => {
    const table = onTheRoad(two()).play({ type: 'provide', needs: ['water'], who: ['ada'] }, HEAT);
    expect([table.stock('ada.water'), table.stock('bram.water')]).toEqual([7, 5]);
  });

  test('milder weather forgives a shortfall before it gives anything back', () => {
    const table = atDawn(undefined, { days: 1 }).play(
      HEAT,
      { type: 'eat', share: false },
      { type: 'rollRest', waive: true },
    );
    expect(table.sheet('ada').daysHungry).toBe(1);
    expect([table.play(MILD_AGAIN).sheet('ada').daysHungry, table.stock('ada.food')]).toEqual([0, 0]);
  });

  test('a newcomer pays, unless they arrive fed, and with nothing recovers nothing', () => {
    const table = arrives(arrives(arrives(onTheRoad(), 'bram', 3), 'cato', 3, true), 'dara', 0);
    expect([table.stock('bram.food'), table.stock('cato.food')]).toEqual([2, 3]);
    table.sleep();
    expect(['bram', 'cato', 'dara'].map((id) => table.sheet(id).strain)).toEqual([0, 0, 2]);
  });

  test('someone who sat out breakfast pays on rejoining, once, and leaving earns no refund', () => {
    const table = atDawn(two()).edit('bram', { status: 'away' }).setOut();
    const stock = (status) => table.edit('bram', { status }).stock('bram.food');
    expect([table.stock('bram.food'), stock('present'), stock('away'), stock('present')]).toEqual([7, 6, 6, 6]);
  });

  test('starting today again charges nothing more, but for its new weather', () => {
    const table = onTheRoad().sleep().setOut().play({ type: 'setDay', day: 2 }).setOut();
    expect(table.stock('ada.food')).toBe(5);
    expect(table.play({ type: 'setDay', day: 2 }, HEAT).setOut().stock('ada.food')).toBe(4);
  });
});

describe('C4: a refund', () => {
  const fed = { type: 'provide', needs: ['food'], who: ['ada'] } as const;

  test('is kept when the pack has been filled since', () => {
    expect(onTheRoad().play({ type: 'restock', days: 7, water: true }, fed).stock('ada.food')).toBe(8);
  });

  test('is lost with the cart that it came from', () => {
    const table = atDawn([character('ada'), horse('mule', { keep: 'none' })], { days: 0 })
      .by('wagon')
      .give('sack', 'wagon', 'food', 5)
      .setOut();
    table.play({ type: 'lose', ids: ['wagon'], cargo: true }, fed);
    expect([table.stock('sack'), held(table, 'food')]).toEqual([5, 0]);
  });

  test('does not stretch the skins that are filled at the same source', () => {
    expect(onTheRoad().play({ type: 'fillWater' }, HEAT).stock('ada.water')).toBe(7);
  });
});

describe('C4: board', () => {
  const inn = { type: 'rest', lodgings: true, board: true } as const;

  test('bought after breakfast covers tomorrow, and no more', () => {
    const table = onTheRoad().play(inn);
    expect([
      table.stock('ada.food'),
      table.setOut().stock('ada.food'),
      table.sleep().setOut().stock('ada.food'),
    ]).toEqual([6, 6, 5]);
  });

  test.each([
    [atDawn, 6],
    [onTheRoad, 6],
  ])('for three days spares three breakfasts', (start, left) => {
    const table = start().play({ type: 'stay', days: 3, lodgings: true, board: true }).setOut();
    expect([table.party.day, table.stock('ada.food')]).toEqual([4, left]);
  });

  test('feeds whoever is short tonight', () => {
    expect(
      onTheRoad([character('ada', { strain: 3 })], { days: 0 })
        .play(inn)
        .sheet('ada'),
    ).toMatchObject({ strain: 0, daysHungry: 0 });
  });
});

describe('F13', () => {
  const fifth = (given = {}) =>
    atDawn([character('ada', { survival: 9, exhausted: 6 }), character('bram')], { ruleset: '5e', ...given });

  test('the dead do not eat, forage, lead or get shopped for', () => {
    const table = fifth()
      .play({ type: 'editDay', set: { chores: { ada: [{ kind: 'forage' }] } } })
      .setOut();
    expect(leaderOf(table.campaign).id).toBe('bram');
    table.sleep().play({ type: 'restock', days: 10, water: false });
    expect([table.stock('ada.food'), held(table, 'food'), table.sheet('ada').exhausted]).toEqual([7, 17, 6]);
    expect(table.journal).not.toContain('forages');
  });

  test('taking one out of the party keeps what they carried', () => {
    const table = fifth().play({ type: 'takeOut', id: 'ada' });
    expect([table.sheet('ada').status, table.campaign.items['ada.food'].owner]).toEqual(['lost', 'stores']);
  });

  test.each([
    ['2014', false, 0, 1],
    ['2014', true, 7, 1],
    ['2014', false, 7, 0],
    ['2024', true, 0, 0],
  ])(
    'under %s, counting water: %s, with %i rations and no water, a rest leaves level %i',
    (exhaustion, waterAndFeed, food, level) => {
      const table = atDawn([character('ada', { exhausted: 1 })], {
        ruleset: '5e',
        days: 0,
        settings: { exhaustion, waterAndFeed },
      });
      expect(table.give('food', 'ada', 'food', food).setOut().sleep().sheet('ada').exhausted).toBe(level);
    },
  );
});

test('board covers only those it was bought for, and each night that was begun', () => {
  const stayed = onTheRoad().play({ type: 'stay', days: 2, lodgings: true, board: true });
  const newt = character('newt');
  stayed.play({ type: 'join', creature: newt, items: provisions(stayed.rules, newt, 7) }).setOut();
  expect([stayed.stock('ada.food'), stayed.stock('newt.food')]).toEqual([6, 6]);

  const cut = onTheRoad().pass(900).set({ encounters: 'percent' });
  cut.dice = (key) => (key.includes('/evening/') ? 100 : 1);
  cut.play(
    { type: 'stay', days: 5, lodgings: false, board: true },
    { type: 'encounter', choice: 'run' },
    { type: 'endStay' },
  );
  expect(cut.journal).toContain('The stay in camp lasted 1 day, of the 5 planned.');
  expect(cut.press().setOut().stock('ada.food')).toBe(6);
  expect(cut.set({ encounters: 'off' }).sleep().press().setOut().stock('ada.food')).toBe(5);
});

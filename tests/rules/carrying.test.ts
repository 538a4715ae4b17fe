import { describe, expect, test } from 'vitest';
import { leftGroups } from '../../src/model/groups';
import { ONE } from '../../src/model/values';
import { preview } from '../../src/rules/play/decide';
import { newVehicle } from '../../src/rules/sheets/presets';
import { carried, total } from '../../src/rules/sheets/stock';
import { membersOf } from '../../src/rules/travel/leftBehind';
import { drawn, place, stepTo } from '../support/maps';
import { character, horse, move, onTheRoad } from '../support/table';

const rider = () => [character('ada'), horse('star', { owner: 'ada' })];
const withCart = (given?) =>
  onTheRoad([...rider(), horse('mule', { trained: false })], given)
    .play({ type: 'putVehicle', vehicle: newVehicle('cart', 'wagon') })
    .give('sack', 'cart', 'food', 20);
const minutes = (table, where = 'forest') => preview(table.campaign, move(where)).minutes;
const food = (table) => total(carried(table.campaign, 'food')) / ONE;
const VALE = ['wpmm', 'wpmm', 'wpmm'];

describe('C3: a wagon', () => {
  test('stays hitched through any change of seats, and holds the party to its pace', () => {
    const table = withCart().by('foot').by('mounted');
    expect([table.party.seats, minutes(table), minutes(table, 'road')]).toEqual([
      { mule: 'cart', ada: 'star' },
      240,
      40,
    ]);
    expect(minutes(withCart({ ruleset: '5e' }), 'plains')).toBe(120);
  });

  test('goes nowhere once its mule is lost, until it is hitched again or left', () => {
    const table = withCart().play({ type: 'lose', ids: ['mule'], cargo: true });
    expect([table.objection(move('forest')), table.step.label]).toMatchObject([
      { level: 'rule', rule: 'C3' },
      'Make camp',
    ]);
    expect(food(table.play({ type: 'leave', ids: ['cart'] }).go('plains'))).toBe(6);
  });

  test('lost with nobody in it still drops the party to ×1 (S12)', () => {
    expect(
      minutes(
        withCart()
          .go('road')
          .play({ type: 'lose', ids: ['cart'], cargo: true }),
      ),
    ).toBe(240);
  });

  test('is boarded without hitching the riding horses, unless there is nothing else', () => {
    expect(withCart().play({ type: 'travelBy', by: 'cart' }).party.seats).toEqual({ ada: 'cart', mule: 'cart' });
    expect(onTheRoad([...rider(), horse('moth')]).by('wagon').party.seats).toEqual({ ada: 'wagon', moth: 'wagon' });
  });

  test('is asked about before the party takes to the water, and is hitched again on landing', () => {
    const table = withCart().by('rowboat').go('river');
    expect([table.dues[0].kind, table.party.hexes]).toEqual(['moor', 0]);
    table.play({ type: 'moor', leave: false }).go('river').by('mounted');
    expect([table.party.hexes, table.party.seats]).toEqual([2, { ada: 'star', mule: 'cart' }]);
  });
});

describe('C11: a boat', () => {
  const landed = () => {
    const table = place(onTheRoad([character('ada')], { days: 0 }), drawn(...VALE), 0, 1)
      .by('rowboat')
      .give('sack', 'rowboat', 'food', 9)
      .by('foot');
    return table.play(stepTo(table, 1, 1));
  };

  test('stays moored with its cargo, and is boarded only there', () => {
    const table = landed().press();
    table.play(stepTo(table, 2, 1));
    expect([table.dues, table.party.slowed, food(table)]).toEqual([[], false, 0]);
    expect(table.objection({ type: 'travelBy', by: 'rowboat' })).toMatchObject({ level: 'rule', rule: 'C11' });
    const before = table.stock('sack');
    expect(table.sleep().setOut().stock('sack')).toBe(before);
    table
      .play(stepTo(table, 1, 1))
      .play({ ...stepTo(table, 0, 1), force: 'rule' })
      .by('rowboat');
    expect([food(table), leftGroups(table.campaign)]).toEqual([before, []]);
  });

  test('is asked about once, and if carried holds the party to a walk', () => {
    const table = landed().play(
      { type: 'moor', leave: false },
      { type: 'join', creature: horse('star', { owner: 'ada' }), items: [] },
    );
    table.play(stepTo(table, 1, 2));
    expect([table.dues, table.party.travelled, food(table)]).toEqual([[], 120, 9]);
  });

  test('without a map is left unasked, and can be boarded anywhere', () => {
    const table = onTheRoad().by('rowboat').give('sack', 'rowboat', 'food', 9).by('foot').go('hills');
    expect([table.journal.includes('Left here: Rowboat.'), food(table), food(table.by('rowboat'))]).toEqual([
      true,
      6,
      15,
    ]);
  });

  test('is what makes a portage an hour', () => {
    const portage = move({ terrain: 'mountains', way: 'portage' });
    const moored = onTheRoad().by('rowboat').by('foot').go('hills');
    expect([moored.objection(portage).rule, preview(moored.campaign, portage).minutes]).toEqual(['S11', 240]);
    expect(preview(moored.by('rowboat').campaign, portage).minutes).toBe(60);
  });

  test('takes no animal that has no seat in it', () => {
    const table = onTheRoad(rider()).by('rowboat').play({ type: 'seat', creature: 'star', seat: null });
    expect(table.objection(move('river')).reason).toContain('no boat carries star');
  });
});

describe('C11: those who are left', () => {
  const leaveStar = (table, selfFed = false) =>
    table.edit('star', { strain: 3 }).play({ type: 'leave', ids: ['star'], selfFed });

  test('rest each night, make no rolls and are fed by others', () => {
    const table = leaveStar(onTheRoad(rider())).march(600);
    expect(table.asks('star')).toEqual([]);
    table
      .roll(20)
      .sleep()
      .setOut()
      .play({ type: 'takeUp', ids: ['star'] });
    expect([table.sheet('star').strain, table.stock('star.food'), table.party.seats]).toEqual([0, 60, { ada: 'star' }]);
  });

  test('or live on what was left with them, and on nothing else', () => {
    const table = leaveStar(onTheRoad(rider(), { days: 2 }).give('hay', 'stores', 'feed', 50), true);
    table.play({ type: 'stay', days: 2, lodgings: true, board: false }).setOut();
    expect([table.stock('star.food'), table.stock('hay'), table.sheet('star').daysHungry]).toEqual([0, 50, 1]);
  });

  test('slow the party only if they are mounts left in mid-travel (S12)', () => {
    const spare = () => onTheRoad([...rider(), horse('moth')]).go('road');
    const slowed = (table, id) => table.play({ type: 'leave', ids: [id] }).party.slowed;
    expect([slowed(onTheRoad(rider()), 'star'), slowed(spare(), 'star'), slowed(spare(), 'moth')]).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('goods go back into the pack that they came from', () => {
    const table = onTheRoad().play({
      type: 'leave',
      ids: [],
      goods: [
        ['ada.food', 2500],
        ['ada.water', 6000],
      ],
    });
    const [left] = leftGroups(table.campaign);
    expect([food(table), carried(table.campaign, 'water')]).toEqual([3.5, []]);
    table.play({ type: 'takeUp', ids: membersOf(table.campaign, left).map(({ id }) => id) });
    expect(table.campaign.items).toEqual(onTheRoad().campaign.items);
  });

  test('cannot be everyone', () => {
    expect(onTheRoad().objection({ type: 'leave', ids: ['ada'] }).reason).toBe('Someone must go on.');
  });
});

describe('F21: the way back out of a World hex', () => {
  const inForest = () =>
    onTheRoad(undefined, { ruleset: '5e', days: 20, settings: { scale: 'world' } })
      .go('forest')
      .sleep()
      .setOut();

  test('takes the time that was spent, before another hex is begun', () => {
    const table = inForest().go('road', 1, 'warning');
    expect(table.party).toMatchObject({ travelled: 480, hexes: 0, crossing: null });
    expect(table.sleep().setOut().press().party).toMatchObject({ day: 3, hexes: 1, here: { way: 'road' } });
  });

  test('gives way to camp when it would run past the waking day', () => {
    const table = inForest().press().sleep().setOut().play({ type: 'turnBack' }).sleep().setOut();
    expect(table.play({ type: 'passTime', minutes: 600 }).step.label).toBe('Make camp');
  });

  test('can be taken by itself, and given up half way', () => {
    const table = inForest().press().sleep().setOut().play({ type: 'turnBack' }).sleep().setOut();
    expect([table.party.crossing.left, table.step.label]).toEqual([3 * 480, 'Keep going back']);
    expect(table.go('forest').party).toMatchObject({ crossing: { left: 2 * 480 }, turning: null });
  });
});

test('someone left part of the way into a World hex is taken up only there', () => {
  const table = place(
    onTheRoad([character('ada'), character('ki')], { ruleset: '5e', settings: { scale: 'world' } }),
    drawn('p', 'f'),
    0,
    0,
  );
  const day = (command) => table.play(command).sleep().press().setOut();
  const refused = () => table.objection({ type: 'takeUp', ids: ['ki'] })?.reason;
  day(stepTo(table, 0, 1));
  day(stepTo(table, 0, 1)).play({ type: 'leave', ids: ['ki'] });
  expect(refused()).toBeUndefined();
  day({ type: 'turnBack' });
  expect(refused()).toBe('The party is not at 0101, 2 days towards 0102, where it left ki.');
  day(stepTo(table, 0, 1));
  expect(refused()).toBeUndefined();
});

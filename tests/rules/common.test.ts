import { describe, expect, test } from 'vitest';
import { clock } from '../../src/model/party/party';
import { MILD, weatherDie } from '../../src/rules/day/weather';
import { preview } from '../../src/rules/play/decide';
import { combined } from '../../src/rules/rolls/rolls';
import { atDawn, character, horse, loaded, move, onTheRoad } from '../support/table';

const pair = () => [character('ada'), character('bram')];

describe('C1', () => {
  test.each([
    ['desert', 60],
    ['tundra', 60],
    ['jungle', 240],
    [{ terrain: 'mountains', way: 'road' }, 60],
    [{ terrain: 'swamp', way: 'rail' }, 10],
  ])('%j takes %i minutes', (where, minutes) => {
    expect(onTheRoad().go(where).party.travelled).toBe(minutes);
  });

  test('the GM adds a terrain, and cannot remove a ground', () => {
    const value = { id: 'fen', order: 0, name: 'Fen', travelsAs: 'swamp' };
    const table = onTheRoad().play({ type: 'putListed', in: 'terrains', value }).go('fen');
    expect(table.party.travelled).toBe(240);
    expect(table.play({ type: 'remove', in: 'terrains', id: 'fen' }).party.here.terrain).toBe('swamp');
    expect(table.objection({ type: 'remove', in: 'terrains', id: 'swamp' }).level).toBe('input');
  });

  test('water takes a boat', () => {
    const lake = move({ terrain: 'water', way: 'boat' });
    expect(onTheRoad().objection(move('water')).rule).toBe('C1');
    expect(onTheRoad().objection(lake).rule).toBe('C1');
    expect(onTheRoad().by('rowboat').play(lake).party.travelled).toBe(120);
  });
});

describe('C2', () => {
  test('the price of a whole hex comes first', () => {
    const table = onTheRoad().march(480);
    const price = preview(table.campaign, move('forest'));
    expect([price.minutes, price.dues.map((due) => due.hour)]).toEqual([240, [9, 10, 11, 12]]);
    expect(table.go('forest').dues).toEqual(price.dues);
  });

  test('a break at 0 Strain is priced with no die', () => {
    expect(preview(onTheRoad().campaign, { type: 'activity', activity: 'break', who: ['ada'] }).dues).toEqual([]);
  });

  test('a rest is priced at its eight hours', () => {
    expect(preview(onTheRoad().pass(960).campaign, { type: 'rest' }).minutes).toBe(480);
  });

  test('Keep going is priced as the whole run', () => {
    const table = onTheRoad().set({ encounters: 'percent' });
    expect(preview(table.campaign, { type: 'keepGoing' }).minutes).toBe(480);
  });

  test('Keep going counts only the hexes that fit before bedtime', () => {
    const table = onTheRoad().pass(780);
    expect(table.step.label).toContain('3 hexes');
    expect(table.press().party.hexes).toBe(3);
  });
});

describe('C3', () => {
  test('the slowest sets the pace, on one clock', () => {
    const table = onTheRoad([...pair(), horse('h1'), horse('h2')]).by('mounted');
    table.go('road').play({ type: 'seat', creature: 'bram', seat: null }).pass(45).go('road');
    expect(table.party).toMatchObject({ travelled: 90, awake: 135 });
  });

  test('riders wait for the wagon that an animal pulls', () => {
    const table = onTheRoad([character('ada'), horse('h1'), horse('ox')]).by('wagon');
    table.by('mounted').play({ type: 'seat', creature: 'ox', seat: 'wagon' });
    expect(table.go('road').party.travelled).toBe(40);
    expect(table.go('plains').party.travelled).toBe(100);
  });

  test('whoever sits out slows nobody, and a latecomer boards the boat', () => {
    const table = onTheRoad([...pair(), horse('h1')]).edit('bram', { status: 'away' });
    expect(table.by('mounted').go('road').party.travelled).toBe(30);
    table.by('rowboat').play({ type: 'join', creature: character('cy'), items: [] });
    expect(table.party.seats.cy).toBe('rowboat');
  });
});

describe('C4', () => {
  test('supplies are charged once a day, however many rests', () => {
    const table = onTheRoad().play({ type: 'activity', activity: 'shortRest', who: ['ada'] });
    expect(table.sleep().stock('ada.food')).toBe(6);
    expect(table.setOut().stock('ada.food')).toBe(5);
  });

  test("own items, then the stores, then a companion's if the GM agrees", () => {
    const table = atDawn(pair(), { days: 0 }).give('own', 'ada', 'food', 0.25).give('sack', 'stores', 'food', 0.5);
    table.give('pack', 'bram', 'food', 3).press().play({ type: 'eat', share: false });
    expect(['own', 'sack', 'pack'].map((id) => table.stock(id))).toEqual([0, 0, 2]);
    expect(table.sheet('ada').daysHungry).toBe(1);
    table.play({ type: 'share', who: ['ada'] });
    expect([table.stock('pack'), table.sheet('ada').daysHungry]).toEqual([1.75, 0]);
  });

  test('days gone short are counted, and do no other harm', () => {
    const table = onTheRoad(undefined, { days: 0 }).sleep().setOut();
    expect(table.sheet('ada')).toMatchObject({ daysHungry: 2, daysThirsty: 2, strain: 0, exhausted: 0 });
  });

  test.each(['fed', 'none'])('a creature kept as %s takes nothing, and rests well', (keep) => {
    const table = onTheRoad([character('ada', { keep, strain: 2 })]).sleep();
    expect([table.stock('ada.food'), table.sheet('ada').strain]).toEqual([7, 0]);
  });

  test('grazing gives back what the morning took, once', () => {
    const graze = { type: 'provide', needs: ['food'], who: ['h'] };
    const table = onTheRoad([character('ada'), horse('h')]).play({
      type: 'editItem',
      id: 'h.food',
      set: { full: 99_000 },
    });
    expect(table.play(graze, graze).stock('h.food')).toBe(70);
  });

  test('water found before breakfast covers the day', () => {
    const table = atDawn().play({ type: 'provide', needs: ['water'], who: ['ada'] });
    expect(table.setOut().stock('ada.water')).toBe(7);
  });
});

describe('C5', () => {
  const rows = [
    { ...MILD, weight: 3 },
    { name: 'Never', extreme: false, modifier: 0, edge: 'none', weight: 0 },
    { name: 'Blizzard', extreme: true, modifier: -2, edge: 'disadvantage', weight: 1 },
  ];
  const given = () =>
    atDawn()
      .play({ type: 'putListed', in: 'weatherTables', value: { id: 'own', order: 0, name: 'Own', rows } })
      .set({ weatherTable: 'own' });

  test("the GM's table is rolled by weight", () => {
    const table = given();
    table.dice = loaded(4);
    expect(weatherDie(table.campaign)).toBe(4);
    expect(table.play({ type: 'weather' }).party.weather).toMatchObject({ name: 'Blizzard', modifier: -2 });
    expect(given().play({ type: 'weather', face: 3 }).party.weather).toEqual(MILD);
  });

  test('the GM may pick', () => {
    expect(given().play({ type: 'weather', pick: rows[1] }).party.weather.name).toBe('Never');
  });
});

describe('C6', () => {
  test('meeting a DC succeeds', () => {
    expect([9, 10].map((face) => onTheRoad().march(481).answer(face).sheet('ada').strain)).toEqual([1, 0]);
  });

  test('advantage and disadvantage cancel', () => {
    expect(combined('advantage', 'advantage', 'disadvantage')).toBe('none');
    expect(combined('none', 'advantage')).toBe('advantage');
  });
});

describe('C7', () => {
  test('the first day begins at 06:00, and the next when the rest ends', () => {
    const table = onTheRoad();
    expect(clock(table.party)).toBe(360);
    expect(clock(table.pass(25).play({ type: 'setClock', time: 540 }).party)).toBe(540);
    expect(clock(table.sleep().setOut().party)).toBe(515);
  });

  test('lodgings: no camp, no night roll, a full rest', () => {
    const table = onTheRoad([character('ada', { strain: 4 })]).set({ encounters: 'percent', encounterDice: 'ask' });
    table.play({ type: 'rest', lodgings: true, board: true });
    expect(table.party).toMatchObject({ phase: 'account', camped: false, awake: 1440 });
    expect([table.sheet('ada').strain, table.stock('ada.food')]).toEqual([0, 6]);
    expect(table.lines.some((line) => line.topic === 'override')).toBe(true);
  });
});

test('keeping going suits what the party has boarded, and does not repeat a portage', () => {
  const table = onTheRoad().by('rowboat');
  expect(table.step.label).toBe('Keep going · Downstream, 4 hexes');
  table
    .go({ terrain: 'plains', way: 'boat', current: 'against', minutes: 60 })
    .go({ terrain: 'plains', way: 'portage' });
  expect(table.step.label).toBe('Keep going · Upstream, 1 hex');
  expect(table.by('foot').step.label).toBe('Keep going · Plains, 6 hexes');
});

test('the journal names what a meal has emptied, and what a grid of rolls came to', () => {
  const table = onTheRoad(undefined, { days: 1 }).march(660).roll(4);
  expect(table.journal).toContain("Now empty: ada's Rations and ada's Waterskins.");
  expect(table.lines.at(-1).text).toMatch(/^After the rolls: ada is at Strain \d/);
});

test('the journal counts the packs that a meal has emptied, when they are many', () => {
  const table = onTheRoad(pair(), { days: 1 });
  expect(table.journal).toContain('Now empty: 2 packs of food and 2 packs of water.');
});

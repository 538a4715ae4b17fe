import { describe, expect, test } from 'vitest';
import { freeMinutes } from '../../src/rules/rulesets/strain/camp';
import { atDawn, character, horse, move, onTheRoad } from '../support/table';

const rider = (ada = {}, mount = {}) => onTheRoad([character('ada', ada), horse('h', mount)]).by('mounted');
const river = (current) => ({ terrain: 'forest', way: 'boat', current });
const PORTAGE = { terrain: 'forest', way: 'portage' };
const camp = (table) => table.play({ type: 'halt' }, { type: 'makeCamp' });

test('S1: sixteen hours awake and eight of rest', () => {
  const table = onTheRoad().sleep();
  expect([table.party.awake, table.party.spent.at(-1)]).toEqual([1440, ['rest', 480]]);
});

test('S2: the weather opens the day, once, and the GM sets the wind', () => {
  const table = atDawn();
  expect(table.step.command.type).toBe('weather');
  table
    .play({ type: 'editDay', set: { wind: true } })
    .setOut()
    .sleep();
  expect([table.party.wind, table.journal.match(/Weather:/g).length]).toEqual([true, 1]);
  expect(table.press().party).toMatchObject({ day: 2, phase: 'weather', weather: null });
});

test('S3: Travel, Make Camp and Free Hours', () => {
  const table = onTheRoad();
  expect(table.until(() => table.party.phase === 'night').party.spent.flat()).toEqual([
    'travel',
    480,
    'camp',
    60,
    'free',
    420,
  ]);
});

describe('S4', () => {
  test.each([
    [5, 10],
    [8, 7],
    [11, 4],
    [15, 0],
  ])('%i hours of travel leave %i', (travel, free) => {
    const table = onTheRoad()
      .march(travel * 60)
      .roll(20);
    expect(freeMinutes(table.campaign)).toBe(free * 60);
    expect(freeMinutes(camp(table).campaign)).toBe(free * 60);
  });

  test('the party can stop in mid-travel and go on', () => {
    const table = onTheRoad()
      .go('road')
      .play({ type: 'activity', activity: 'scout', who: ['ada'] })
      .go('road');
    expect(table.party).toMatchObject({ travelled: 120, awake: 180 });
  });

  test('staying put keeps a camp, and moving on gives it up', () => {
    const table = onTheRoad().sleep().setOut().play({ type: 'halt' });
    expect([table.party.phase, freeMinutes(table.campaign)]).toEqual(['free', 960]);
    expect(table.go('road').party.camped).toBe(false);
  });
});

describe('S5', () => {
  test('an early rest is refused, and the time is offered instead', () => {
    const table = camp(onTheRoad()).pass(899);
    expect(table.objection({ type: 'rest' }).rule).toBe('S5');
    expect(table.step.command.type).toBe('untilBedtime');
    expect(table.press().objection({ type: 'rest' })).toBeNull();
  });

  test('a late rest makes a late morning', () => {
    expect(onTheRoad().pass(1050).play({ type: 'rest' }).press().party.dawn).toBe(450);
  });
});

describe('S6', () => {
  test.each([
    [960, 0],
    [961, 1],
    [1020, 1],
    [1021, 2],
  ])('%i minutes awake cost every creature %i Strain', (minutes, strain) => {
    const table = rider().pass(minutes);
    expect([table.sheet('ada').strain, table.sheet('h').strain, table.dues]).toEqual([strain, strain, []]);
  });

  test('a late hour gives no Conveyance die', () => {
    const table = rider({ strain: 1 }).pass(960).march(60, 'rule');
    expect([table.dues, table.sheet('ada').strain]).toEqual([[], 2]);
  });

  test('after sixteen hours: camp for 1 Strain, or sleep unsheltered', () => {
    const marched = () =>
      onTheRoad([character('ada', { save: 30 })])
        .march(960)
        .roll(10);
    expect(camp(marched()).sheet('ada').strain).toBe(1);
    const table = marched().play({ type: 'halt' }, { type: 'skipCamp' });
    expect(table.sheet('ada').strain).toBe(0);
    expect(table.press().journal).toContain('halved');
  });
});

test.each([
  ['road', 60],
  ['plains', 60],
  ['hills', 60],
  ['forest', 240],
  ['swamp', 240],
  ['mountains', 240],
])('S7: %s takes %i minutes', (where, minutes) => {
  expect(onTheRoad().go(where).party.travelled).toBe(minutes);
});

describe('S8', () => {
  test.each([
    ['foot', 'road', false, 60],
    ['mounted', 'hills', false, 30],
    ['mounted', 'swamp', false, 120],
    ['wagon', 'road', false, 40],
    ['wagon', 'plains', false, 60],
    ['wagon', 'forest', false, 240],
    ['rowboat', 'river', true, 120],
    ['rowboat', river('still'), false, 240],
    ['sailboat', 'river', true, 80],
    ['sailboat', river('still'), true, 80],
    ['sailboat', 'river', false, 120],
    ['train', { terrain: 'mountains', way: 'rail' }, false, 10],
  ])('%s, %j, wind %s: %i minutes', (by, where, wind, minutes) => {
    expect(rider().by(by).play({ type: 'editDay', set: { wind } }).go(where).party.travelled).toBe(minutes);
  });

  test('an untrained animal carries at ×1', () => {
    const table = rider({ strain: 1 }, { trained: false }).go('road');
    expect([table.party.travelled, table.asks('ada').length]).toEqual([60, 1]);
  });

  test("a train's pace is on the vehicle", () => {
    const table = onTheRoad().by('train');
    table.play({ type: 'putVehicle', vehicle: { ...table.campaign.vehicles.train, pace: 12_000 } });
    expect(table.go({ terrain: 'plains', way: 'rail' }).party.travelled).toBe(5);
  });
});

test('S9: a boat enters only hexes that allow it', () => {
  const table = onTheRoad().by('rowboat');
  expect(table.objection(move({ ...river('with'), closed: true })).rule).toBe('S9');
  expect(table.objection(move('plains')).rule).toBe('S9');
});

test.each(['rowboat', 'sailboat'])('S10: a %s goes upstream at ×1', (boat) => {
  const table = onTheRoad()
    .by(boat)
    .play({ type: 'editDay', set: { wind: true } });
  expect(table.go(river('against')).party.travelled).toBe(240);
});

describe('S11', () => {
  test.each([
    ['replaces', 60, 0],
    ['adds', 180, 2],
  ])('a portage that %s takes %i minutes, one hour of them on foot', (portage, minutes, dice) => {
    const table = rider({ strain: 4 }).by('rowboat').set({ portage }).go(PORTAGE);
    expect([table.party.travelled, table.asks('ada').length]).toEqual([minutes, dice]);
  });

  test('a portage needs a boat to carry', () => {
    expect(onTheRoad().objection(move(PORTAGE)).rule).toBe('S11');
  });
});

describe('S12', () => {
  test('a loss holds those still seated to ×1, until tomorrow', () => {
    const table = onTheRoad([character('ada'), horse('h1'), horse('h2')])
      .by('mounted')
      .go('road');
    table
      .play({ type: 'lose', ids: ['h1'], cargo: true })
      .by('mounted')
      .go('road');
    expect(table.party).toMatchObject({ travelled: 90, seats: { ada: 'h2' } });
    expect(table.sleep().setOut().go('road').party.travelled).toBe(30);
  });

  test.each([
    [true, 'h'],
    [false, 'stores'],
  ])('cargo lost: %s', (cargo, owner) => {
    expect(rider().play({ type: 'lose', ids: ['h'], cargo }).campaign.items['h.food'].owner).toBe(owner);
  });

  test('dismounting is no loss', () => {
    expect(rider().by('foot').go('road').by('mounted').go('road').party.travelled).toBe(90);
  });
});

test('S13: a save falls due as each hour from 9 to 16 begins', () => {
  const table = onTheRoad().march(480);
  expect(table.dues).toEqual([]);
  expect(table.march(1).dcs('ada')).toEqual([10]);
  expect(table.roll(20).march(59).dues).toEqual([]);
  expect(table.march(420).dcs('ada')).toEqual([12, 14, 16, 18, 20, 22, 24]);
});

describe('S14', () => {
  test.each([
    ['margin', 1, 8, 0, 1],
    ['margin', 1, 9, 1, 0],
    ['margin', 1, 19, 0, 0],
    ['margin', 2, -2, 0, 1],
    ['margin', 2, -1, 1, 0],
    ['margin', 20, -11, 0, 0],
    ['margin', 20, -20, 1, 0],
    ['natural', 1, 0, 0, 1],
    ['natural', 2, -9, 1, 0],
    ['natural', 20, -11, 1, 0],
  ])('%s: %i at %i against DC 10 gives %i Strain, %i Exhausted', (criticals, face, save, strain, exhausted) => {
    const table = onTheRoad([character('ada', { save })]).set({ criticals });
    expect(table.march(481).answer(face).sheet('ada')).toMatchObject({ strain, exhausted });
  });

  test('Exhausted adds up, as far as the sheet holds', () => {
    expect(onTheRoad().march(600).roll(1).sheet('ada').exhausted).toBe(2);
    expect(onTheRoad().edit('ada', { exhausted: 99 }).march(481).answer(1).sheet('ada').exhausted).toBe(99);
  });
});

test.each([
  ['foot', 'road', [10], [10]],
  ['mounted', 'road', [], [10]],
  ['wagon', 'road', [], [10]],
  ['rowboat', 'boat', [], []],
  ['train', 'rail', [], []],
])('S15: who saves, by %s', (by, way, ada, animal) => {
  const table = rider().by(by).go({ terrain: 'plains', way, minutes: 540 });
  expect([table.dcs('ada'), table.dcs('h')]).toEqual([ada, animal]);
});

test('S16: a move past the waking day is refused; overridden, late hours cost Strain and no saves', () => {
  const table = onTheRoad().march(480).pass(360);
  expect(table.objection(move('forest')).rule).toBe('S16');
  expect(table.go('forest', 1, 'rule').dcs('ada')).toEqual([10, 12]);
  expect(table.roll(20).sheet('ada').strain).toBe(2);
});

describe('S17', () => {
  test('Take a Break lasts ten minutes, once an hour', () => {
    const rest = { type: 'activity', activity: 'break', who: ['ada'] };
    const table = onTheRoad().play(rest);
    expect(table.party.awake).toBe(10);
    expect(table.pass(49).objection(rest).rule).toBe('S17');
    expect(table.pass(1).objection(rest)).toBeNull();
  });

  test('walking changes nothing', () => {
    const table = onTheRoad([character('ada', { strain: 2 })]).go('road', 8);
    expect([table.sheet('ada').strain, table.party.awake, table.dues]).toEqual([2, 480, []]);
  });
});

describe('S18', () => {
  test.each([
    [1, 4],
    [4, 4],
    [5, 6],
    [8, 6],
    [9, 8],
    [12, 8],
    [13, 10],
    [16, 10],
    [17, 12],
    [30, 12],
  ])('level %i rolls a d%i', (level, die) => {
    expect(
      rider({ level, strain: 1 })
        .march(119)
        .asks('ada')
        .map((ask) => ask.die),
    ).toEqual([die]);
  });

  test('recovery stops at 0, where no die is rolled; animals get none', () => {
    const table = rider({ strain: 3 }, { strain: 3 }).march(180).answer(4);
    expect([table.sheet('ada').strain, table.sheet('h').strain, table.dues]).toEqual([0, 3, []]);
  });

  test('the count runs at 0 Strain and across a walk, but not overnight', () => {
    const table = rider().go('road', 3).by('foot').go('road').edit('ada', { strain: 4 }).by('mounted').go('road');
    expect(table.asks('ada')).toHaveLength(1);
    table.roll(1).go('road').sleep().setOut().edit('ada', { strain: 4 });
    expect(table.go('road').dues).toEqual([]);
  });

  test("a creature's results apply in clock order", () => {
    const table = rider({ strain: 3 }).march(120);
    expect(table.objection({ type: 'answer', due: table.dues[1].id, answer: { by: 'app' } }).level).toBe('input');
  });
});

describe('S19', () => {
  const rest = { type: 'activity', activity: 'break', who: ['ada'] };

  test('in camp a break is chosen, and recovers the same die', () => {
    const table = camp(onTheRoad([character('ada', { level: 5, strain: 4 })]));
    expect(table.dues).toEqual([]);
    expect(table.play(rest).asks('ada')[0].die).toBe(6);
    expect(table.answer(3).sheet('ada').strain).toBe(1);
  });

  test('a break can recover the Strain of the late hour that it begins', () => {
    expect(onTheRoad().pass(960).play(rest).answer(1).sheet('ada').strain).toBe(0);
  });
});

test.each([
  [true, 1],
  [false, 0],
])('S20: Strain past the maximum offers Exhausted (taken: %s)', (take, exhausted) => {
  const table = onTheRoad([character('ada', { strain: 4 })])
    .march(481)
    .answer(5);
  table.play({ type: 'overflow', dues: [table.dues[0].id], take });
  expect(table.sheet('ada')).toMatchObject({ strain: 4, maxStrain: 4, exhausted });
  expect(table.march(60).asks('ada')[0]).toMatchObject({ bonus: 0, edge: 'none' });
});

describe('S21', () => {
  test('at Exhausted 3 an animal finishes the hex, saves no more, and stops until a morning below 3', () => {
    const table = rider({}, { exhausted: 2 }).march(720).answer(1);
    expect([table.dues, table.party.travelled, table.objection(move('road')).rule]).toEqual([[], 720, 'S21']);
    expect(table.sleep().setOut().objection(move('road'))).toBeNull();
  });

  test('Exhausted taken in place of Strain counts', () => {
    const table = rider({}, { exhausted: 2, strain: 6 }).march(720).answer(5).press();
    expect([table.sheet('h').exhausted, table.dues]).toEqual([3, []]);
  });

  test('the party can leave it', () => {
    const table = rider({}, { exhausted: 3 }).play({ type: 'lose', ids: ['h'], cargo: false });
    expect(table.go('road').party).toMatchObject({ travelled: 60, slowed: true });
  });
});

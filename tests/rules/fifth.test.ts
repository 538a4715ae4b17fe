import { describe, expect, test } from 'vitest';
import { ONE } from '../../src/model/values';
import { MILD } from '../../src/rules/day/weather';
import { publicLines } from '../../src/rules/exchange/playersView';
import { preview } from '../../src/rules/play/decide';
import { atDawn, character, horse, loaded, move, onTheRoad } from '../support/table';

const pair = () => [character('ada', { survival: 3 }), character('bram')];
const fifth = (settings = {}, creatures = pair(), days = 7) => onTheRoad(creatures, { ruleset: '5e', days, settings });
const sure = (settings = {}, creatures = undefined, days = 7) =>
  fifth({ navigation: false, ...settings }, creatures, days);
const riders = () => [character('ada'), horse('pony')];
const minutes = (table, where) => preview(table.campaign, move(where)).minutes;
const forest = (set = {}) => ({ terrain: 'forest', way: 'land', ...set }) as const;
const evening = (table, ...chores) =>
  table.play({ type: 'editDay', set: { chores: { ada: chores } } }, { type: 'halt' }).press();
const LANDS = ['road', 'plains', 'hills', 'forest', 'swamp', 'mountains'];

describe('Regional travel', () => {
  test('F1 counts whole hexes in the unit that the campaign names', () => {
    expect(sure({ unit: 'stage' }).go('road', 3).sleep().journal).toContain('3 stages in 3 h');
  });
  test('F2 entering times', () => {
    expect(LANDS.map((land) => minutes(sure(), land))).toEqual([60, 120, 120, 240, 240, 480]);
  });
  test('F3 horses help on open ground alone, wagons walk, boats are borrowed', () => {
    expect(LANDS.map((land) => minutes(sure({}, riders()).by('mounted'), land))).toEqual([30, 60, 60, 240, 240, 480]);
    expect(minutes(sure({}, riders()).by('wagon'), 'road')).toBe(60);
    expect(sure().by('rowboat').go('river').lines.at(-1)).toMatchObject({
      text: 'Downstream, 2 h.',
      rules: expect.arrayContaining(['F3', 'S8']),
    });
  });
  test('F4 exploring takes the walking time, and an hour on a road', () => {
    expect(sure({}, riders()).by('mounted').go('hills').play({ type: 'explore' }).party.travelled).toBe(180);
    expect(sure().go({ terrain: 'forest', way: 'road' }).play({ type: 'explore' }).party.travelled).toBe(120);
  });
  test('F5 a check to notice a secret', () => {
    const table = sure()
      .edit('ada', { perception: 4 })
      .play({ type: 'callCheck', who: ['ada'], skill: 'perception', dc: 15 });
    expect(table.answer(11).journal).toContain("ada's Perception: 15, a success");
  });
});

describe('Navigation', () => {
  test('F6 is asked for trackless hexes only, with a prefilled DC', () => {
    expect(LANDS.map((land) => fifth().go(land).dcs(null))).toEqual([[], [], [], [15], [15], [15]]);
    expect(
      fifth()
        .go(forest({ guide: 'landmark' }))
        .dcs(null),
    ).toEqual([10]);
    expect(fifth().go('forest').answer(20).go('forest').dcs(null)).toEqual([20]);
    expect(fifth().go({ terrain: 'forest', way: 'road' }).journal).toContain('No Navigation Check: the road');
    expect(
      fifth()
        .go(forest({ dc: 12, skill: { name: 'Nature', bonus: 7 } }))
        .asks(null),
    ).toMatchObject([{ dc: 12, bonus: 7, label: 'Nature' }]);
  });
  test('F6 can be switched on in a Strain campaign, and a preview takes it as passed', () => {
    const table = onTheRoad(pair(), { settings: { navigation: true } });
    expect(minutes(table, 'forest')).toBe(240);
    expect(table.go('forest').party.travelled).toBe(0);
    expect(table.answer(12).party.travelled).toBe(240);
  });
  test('F7 rivers pass by themselves, tracks give advantage, weather modifies', () => {
    expect(fifth().go(forest({ guide: 'edge' })).party.travelled).toBe(240);
    const inWeather = (set) =>
      fifth()
        .play({ type: 'weather', pick: { ...MILD, ...set } })
        .go(forest({ guide: 'tracks' }))
        .asks(null);
    expect(inWeather({ modifier: -2 })).toMatchObject([{ bonus: 1, edge: 'advantage' }]);
    expect(inWeather({ edge: 'disadvantage' })).toMatchObject([{ edge: 'none' }]);
  });
  test('F8 a lost party takes the time of the hex it really enters, with no second check', () => {
    const table = fifth()
      .go('forest')
      .answer(11)
      .play({ type: 'strayInto', move: { terrain: 'mountains', way: 'land' } }, { type: 'stray' });
    expect([table.party.travelled, table.party.here.terrain, table.dues]).toEqual([480, 'mountains', []]);
  });
  test('F9 while it is secret, the players read the move that was meant', () => {
    const table = fifth()
      .play({ type: 'editDay', set: { secretly: true } })
      .go('forest')
      .answer(1);
    table.play({ type: 'strayInto', move: { terrain: 'swamp', way: 'land' } }, { type: 'stray' });
    const read = (played) => publicLines(played.lines).map(({ text }) => text);
    expect(read(table)).toEqual(read(fifth().go('forest').answer(20)));
    expect(read(table.play({ type: 'ownUp' })).at(-1)).toContain('lost');
  });
  test('F10 a blaze is the roller’s own, and an automatic success makes none', () => {
    const table = fifth()
      .go(forest({ label: '03.04' }))
      .answer(20)
      .go(forest({ label: '0304' }));
    expect(table.journal).toContain('ada has blazed this hex');
    table
      .sleep()
      .setOut()
      .play({ type: 'steer', leader: 'bram' })
      .go(forest({ label: '0304' }));
    expect(table.dcs(null)).toEqual([20]);
    expect(table.play({ type: 'steer', leader: 'ada' }).party.travelled).toBe(240);
    expect(fifth().go(forest({ label: '1', guide: 'edge' })).campaign.blazes).toEqual({});
  });
});

describe('the day', () => {
  test('F11 one ration, then the weather; water and feed only when switched on', () => {
    const table = atDawn(riders(), { ruleset: '5e' }).press();
    expect([
      table.party.phase,
      table.stock('ada.food'),
      table.setOut().stock('ada.water'),
      table.stock('pony.food'),
    ]).toEqual(['weather', 6, 7, 70]);
    const hot = atDawn(riders(), { ruleset: '5e', settings: { waterAndFeed: true } }).press();
    hot.play({ type: 'weather', pick: { ...MILD, extreme: true } }).setOut();
    expect(['ada.food', 'ada.water', 'pony.food'].map((item) => hot.stock(item))).toEqual([6, 5, 60]);
  });
  test('F12 one save for each hex finished past eight hours', () => {
    const table = sure({}, [character('ada')])
      .go('forest', 2)
      .go('road', 1, 'warning');
    expect(table.dcs('ada')).toEqual([11]);
    expect(table.answer(10).go('plains').dcs('ada')).toEqual([13]);
    expect(table.answer(13).sheet('ada').exhausted).toBe(1);
  });
  test.each([
    ['2014', 1, { edge: 'disadvantage', bonus: 3 }, { edge: 'none', bonus: 0 }],
    ['2014', 3, { edge: 'disadvantage', bonus: 3 }, { edge: 'disadvantage', bonus: 0 }],
    ['2024', 2, { edge: 'none', bonus: -1 }, { edge: 'none', bonus: -4 }],
  ])('F13 %s rules at level %i', (exhaustion, exhausted, check, save) => {
    const tired = () => fifth({ exhaustion }).edit('ada', { exhausted });
    expect(tired().go('forest').asks(null)).toMatchObject([check]);
    expect(evening(tired(), { kind: 'forage' }).asks('ada')).toMatchObject([check]);
    expect(evening(tired(), { kind: 'scout', skill: 'survival' }).asks('ada')).toMatchObject([check]);
    expect(tired().march(500, 'warning').asks('ada')).toMatchObject([save]);
    expect(minutes(tired(), 'plains')).toBe(120);
  });
  test('F13 warns at level 5, and a rest with food removes one level', () => {
    expect(sure().edit('ada', { exhausted: 5 }).march(500, 'warning').roll(20).objection(move('road'))).toMatchObject({
      level: 'warning',
      rule: 'F13',
    });
    expect(
      [7, 0].map(
        (days) =>
          sure({}, [character('ada', { exhausted: 2 })], days)
            .sleep()
            .sheet('ada').exhausted,
      ),
    ).toEqual([1, 2]);
  });
  test('F14 marching past eight hours forfeits downtime, and past sixteen delays tomorrow', () => {
    const table = sure().go('mountains');
    expect(table.objection(move('road'))).toMatchObject({ level: 'warning', rule: 'F14' });
    expect(evening(table.march(540, 'warning').roll(20), { kind: 'forage' }).dues).toEqual([]);
    expect(table.until(() => table.party.day === 2).party.dawn).toBe(7 * 60);
    expect(evening(sure().go('mountains'), { kind: 'forage' }).roll(1).party.awake).toBe(720);
  });
  test('F15 Encounter Rolls are off until switched on', () => {
    const table = sure({ encounters: 'percent', encounterDice: 'ask' });
    expect([table.rules.settings.defaults.encounters, table.go('plains').dcs(null)]).toEqual(['off', [4]]);
  });
});

describe('downtime', () => {
  test('F16 crafting takes half a day off a project', () => {
    const table = sure().edit('ada', { projects: [{ id: 'p', name: 'Bow', magic: false, daysLeft: ONE }] });
    expect(evening(table, { kind: 'craft', project: 'p' }).sheet('ada').projects[0].daysLeft).toBe(500);
    expect(table.until(() => table.party.day === 3).journal).toContain('ada finishes Bow');
  });
  test('F17 forage yields, eaten before packed rations', () => {
    const foraged = (total) => evening(sure().edit('ada', { survival: 8 }), { kind: 'forage' }).answer(total - 8);
    expect(
      [9, 10, 14, 15, 20, 25].map((total) => (foraged(total).campaign.items['ada.foraged-food1']?.amount ?? 0) / ONE),
    ).toEqual([0, 1, 1, 2, 3, 4]);
    const table = foraged(15);
    expect([
      table
        .until(() => table.party.day === 2)
        .setOut()
        .stock('ada.food'),
      table.stock('ada.foraged-food1'),
    ]).toEqual([6, 1]);
  });
  test('F18 and F19 scouting and other downtime share an evening', () => {
    const table = evening(sure(), { kind: 'scout', skill: 'perception' }, { kind: 'other', note: 'whittling' }).answer(
      14,
    );
    expect(table.journal).toMatch(/scouts ahead[\s\S]*whittling[\s\S]*Perception while scouting: 14/);
    expect([table.party.hexes, table.campaign.blazes]).toEqual([0, {}]);
  });
});

describe('World maps', () => {
  const world = (creatures = undefined, days = 7, settings = {}) =>
    fifth({ scale: 'world', ...settings }, creatures, days);
  test.each([
    ['swamp', 'road', 1, 0.5],
    ['mountains', 'road', 2, 1],
    ['hills', 'land', 2, 1],
    ['swamp', 'land', 2, 2],
    ['forest', 'land', 4, 4],
  ])('F20 %s by %s', (terrain, way, walking, riding) => {
    const days = (by) => {
      const table = world(riders()).by(by);
      return table.rules.travel.landMinutes(table.campaign, { terrain, way }) / 480;
    };
    expect([days('foot'), days('mounted')]).toEqual([walking, riding]);
  });
  test('F21 progress is kept overnight, with no checks, saves or exploring', () => {
    const table = world().go('forest');
    expect([table.dues, table.objection(move('forest'))?.rule, table.objection({ type: 'explore' })?.level]).toEqual([
      [],
      'F21',
      'input',
    ]);
    expect(table.sleep().setOut().press().journal).toContain('day 2 of 4');
  });
  test('F21 spare time goes to the next hex, and a change of pace keeps the share done', () => {
    const table = world(riders()).by('mounted').go('road').go('plains');
    expect(table.party.crossing).toMatchObject({ left: 240, total: 480 });
    expect(table.sleep().setOut().by('foot').press().party).toMatchObject({ travelled: 480, crossing: null, hexes: 1 });
    expect(world().by('rowboat').go('river').party.travelled).toBe(240);
  });
  test('F21 skipping ahead ends at its day, and pauses when food runs out, and at an encounter', () => {
    const skip = { type: 'skipAhead', days: 10, toNextHex: false } as const;
    expect(world(undefined, 20).play(skip).party.day).toBe(11);
    expect(world(undefined, 4).play(skip).lines.at(-1).text).toBe('The skip pauses: the food has run out.');
    const beset = world(undefined, 20, { encounters: 'percent' });
    beset.dice = loaded(1);
    expect(beset.play(skip).dues[0].kind).toBe('encounter');
  });
  test('the scale changes between days', () => {
    const change = { type: 'settings', set: { scale: 'world' } } as const;
    expect([sure().go('road').objection(change)?.rule, sure().go('road').sleep().objection(change)]).toEqual([
      'F21',
      null,
    ]);
  });
});

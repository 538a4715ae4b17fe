import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ONE } from '../../src/model/values';
import { PRINTED } from '../../src/model/world/ownNumbers';
import { weatherTable } from '../../src/rules/day/weather';
import { knownCampaign } from '../../src/rules/exchange/knownCampaign';
import { playersView, publicTable } from '../../src/rules/exchange/playersView';
import { carrying } from '../../src/rules/forecast/carrying';
import { FIRST_RUNS, forecaster } from '../../src/rules/forecast/odds';
import { LUCKY, planJourney } from '../../src/rules/forecast/plan';
import { shoppingList } from '../../src/rules/forecast/verdict';
import { preview } from '../../src/rules/play/decide';
import { rulesInForce } from '../../src/rules/reference';
import { withOwnNumbers } from '../../src/rules/reference/own';
import { copyTables } from '../../src/rules/setup/copyTables';
import { copyOffers, copyWorld } from '../../src/rules/setup/copyWorld';
import { MULE, newAnimal, newSupply, newVehicle } from '../../src/rules/sheets/presets';
import { inPurse } from '../../src/rules/sheets/purse';
import { loadOf, overloaded, partyLoad } from '../../src/rules/travel/load';
import { editMap } from '../../src/rules/travel/map/maps';
import { setRoute } from '../../src/rules/travel/route';
import { CALENDARS, calendarFrom } from '../../src/rules/world/calendars';
import { sixMileHexes } from '../../src/rules/world/ownNumbers';
import { alwaysMild, legs } from '../support/journeys';
import { at, drawn, headFor, linked, patchwork, place, stepTo } from '../support/maps';
import { atDawn, character, horse, loaded, move, onTheRoad } from '../support/table';

const RULESETS = ['strain', '5e'];
const countdown = (day, set = {}) => ({
  type: 'countdown',
  countdown: { id: `c${day}`, order: 0, name: 'Doom', day, every: null, knownTo: 'gm', creature: null, ...set },
});
const offering = (table, id, offers) =>
  table.play({ type: 'putListed', in: 'terrains', value: { ...table.campaign.terrains[id], offers } });
const numbered = (table, set) => table.set({ numbers: { ...PRINTED, ...set } });
const minutes = (table, where) => preview(table.campaign, { ...move(where), force: 'rule' }).minutes;

describe.each(RULESETS)('a countdown under %s', (ruleset) => {
  test('is the first thing of its morning, and stops a stay, which then resumes', () => {
    const table = onTheRoad(undefined, { ruleset }).play(countdown(3, { every: 4 }), {
      type: 'stay',
      days: 9,
      lodgings: true,
      board: true,
    });
    expect([table.party.day, table.party.weather, table.dues[0].kind]).toEqual([3, null, 'countdown']);
    expect(table.press().step.label).toBe('Resume the stay · 7 more days');
    expect(table.press().party.day).toBe(7);
    expect(table.press().press().party).toMatchObject({ day: 10, stay: null });
  });

  test('is told even when the day is set past it', () => {
    expect(onTheRoad(undefined, { ruleset }).play(countdown(4), { type: 'setDay', day: 9 }).journal).toContain(
      'Due on day 4: Doom.',
    );
  });

  test('reaches the players only if it is shared', () => {
    const viewWith = (...commands) => {
      const table = onTheRoad(undefined, { ruleset })
        .play(...commands)
        .sleep()
        .press();
      return playersView(table.campaign, [{ day: 2, lines: table.lines.filter(({ day }) => day === 2) }]);
    };
    const ferry = countdown(2, { id: 'ferry', name: 'Ferry', knownTo: 'all', every: 7 });
    expect(viewWith(countdown(2), countdown(5), ferry)).toEqual(viewWith(ferry));
    expect(viewWith(ferry)).toMatchObject({
      table: { countdowns: [{ name: 'Ferry' }] },
      journal: [{ lines: [{ text: 'Due on day 2: Ferry.' }] }],
    });
  });
});

test('a countdown pauses a skip', () => {
  const table = onTheRoad(undefined, { ruleset: '5e', settings: { scale: 'world' } }).play(countdown(3), {
    type: 'skipAhead',
    days: 5,
    toNextHex: false,
  });
  expect([table.party.day, table.lines.at(-1).text]).toEqual([3, 'The skip pauses: a countdown falls due.']);
});

test('a season switches the weather table and the daylight, in the forecast too', () => {
  const calendar = calendarFrom(CALENDARS[0], 1);
  const table = onTheRoad().set({ calendar: { ...calendar, anchor: { ...calendar.anchor, month: 'm11', date: 30 } } });
  const nightAt17 = () => {
    table.play({ type: 'setClock', time: 17 * 60 }, { type: 'callEncounter' });
    const [{ night }] = table.dues;
    table.play({ type: 'encounter', choice: 'ignore' });
    return night;
  };
  expect([weatherTable(table.campaign).id, nightAt17()]).toEqual(['temperate-autumn', false]);
  // Autumn has no extreme weather, and winter has it three days in twenty.
  expect(
    shoppingList(table.campaign, forecaster(table.campaign, legs(table, '80 road'), 40)(FIRST_RUNS)).days.food,
  ).toBeGreaterThan(11);
  table.play({ type: 'setDay', day: 2 });
  expect([weatherTable(table.campaign).id, nightAt17(), table.journal]).toEqual([
    'temperate-winter',
    true,
    expect.stringContaining('A new season: Winter.'),
  ]);
  expect(publicTable(table.campaign).dates.slice(0, 2)).toEqual(['1 December', '2 December']);
  expect(JSON.stringify(publicTable(table.campaign))).not.toContain('temperate');
});

describe('load', () => {
  test.each([
    ['strain', true, 56],
    ['5e', true, 62],
    ['5e', false, 12],
  ])(
    "under %s, water counted: %s, a week's pack weighs %i lb after breakfast, and a mount bears it and its rider",
    (ruleset, waterAndFeed, pounds) => {
      const table = onTheRoad([character('ada'), horse('dun', { owner: 'ada', keep: 'fed' })], {
        ruleset,
        settings: { load: true, waterAndFeed },
      });
      for (const id of ['dun.food', 'dun.water']) table.play({ type: 'remove', in: 'items', id });
      const borne = (id) => loadOf(table.campaign, table.sheet(id)).pounds;
      expect([borne('ada'), borne('dun'), overloaded(table.campaign)]).toEqual([pounds, pounds + 160, []]);
      const time = minutes(table, 'road');
      table.play({
        type: 'addItem',
        item: { ...newSupply(table.rules, 'ore', 'dun', 'food', 4 * ONE), kind: 'gear', weight: 50 * ONE },
      });
      expect(overloaded(table.campaign)).toMatchObject([{ pounds: pounds + 360, capacity: 360 }]);
      expect([minutes(table, 'road'), partyLoad(table.campaign)]).toEqual([
        time,
        { pounds: pounds + 360, capacity: 360 },
      ]);
    },
  );

  test('a wagon that nothing pulls adds no capacity', () => {
    const table = onTheRoad([character('ada', { capacity: 100 })], { settings: { load: true } });
    table.play({ type: 'putVehicle', vehicle: newVehicle('cart', 'wagon'), force: 'rule' });
    expect(partyLoad(table.campaign).capacity).toBe(100);
  });

  test('more mules are counted with their own feed and water', () => {
    const mulesFor = (table, typed) => {
      const route = legs(table, typed);
      return carrying(
        planJourney(table.campaign, route),
        shoppingList(table.campaign, forecaster(table.campaign, route, 99)(FIRST_RUNS)),
      );
    };
    const party = () => alwaysMild(atDawn([character('ada', { capacity: 1 })], { days: 0, settings: { load: true } }));
    // Three days of food and water weigh 28 lb. A mule's own weigh 224, which leaves it 96.
    expect(mulesFor(party(), '16 road')).toEqual({ over: 27, mules: 1, spareWater: 0 });
    expect(mulesFor(party(), '40 road')).toEqual({ over: 55, mules: null, spareWater: 0 });
    expect(mulesFor(offering(party(), 'plains', ['water', 'grazing']), '40 road').mules).toBe(1);
  });
});

describe('the purse', () => {
  const rich = (amount) =>
    onTheRoad(undefined, { settings: { purse: true } }).play({ type: 'purse', owner: 'stores', amount: amount * ONE });
  const held = (table) => inPurse(table.campaign, 'stores') / ONE;

  test('pays for supplies if asked, and warns when it cannot', () => {
    const restock = { type: 'restock', days: 10, water: true, pay: true };
    expect([held(rich(20).play(restock)), held(rich(20).play({ ...restock, pay: false }))]).toEqual([12, 20]);
    expect(rich(5).objection(restock).reason).toBe('That costs 8 sp, and the purse holds 5 sp.');
    expect(rich(5).play({ ...restock, force: 'warning' }).journal).toContain(
      'The party pays 8 sp for supplies: 3 sp is owed.',
    );
  });

  test('pays for board, and gets back the days that are given up', () => {
    const table = rich(100).play(countdown(3), { type: 'stay', days: 5, lodgings: true, board: true, pay: true });
    expect([held(table), held(table.press().play({ type: 'endStay' }))]).toEqual([70, 88]);
  });
});

describe('water and grazing', () => {
  const riders = () => atDawn([character('ada'), horse('dun', { owner: 'ada' })]);
  const stocks = (table) => ['ada.food', 'ada.water', 'dun.food', 'dun.water'].map((id) => table.stock(id));

  test('cover a day that starts there, and give back what one that enters there took', () => {
    expect(stocks(offering(riders(), 'plains', ['water', 'grazing']).setOut())).toEqual([6, 7, 70, 70]);
    expect(stocks(offering(riders(), 'hills', ['grazing']).setOut().go('hills').go('forest'))).toEqual([6, 6, 70, 60]);
  });

  test('a fresh river fills the containers, and the forecast does not shop for its water', () => {
    const mapData = linked(
      drawn(...Array(40).fill('f')),
      'river',
      ...Array.from({ length: 39 }, (_, row) => [0, row + 1]),
    );
    const table = place(alwaysMild(riders()).set({ riverOffers: ['fresh', 'grazing'] }), mapData, 0, 0).setOut();
    table.play({ type: 'editItem', id: 'dun.water', set: { amount: 0 } }, stepTo(table, 0, 1));
    expect(stocks(table)).toEqual([6, 7, 70, 70]);
    headFor(table, [[0, 39]]);
    expect(shoppingList(table.campaign, forecaster(table.campaign, table.party.route, 40)(FIRST_RUNS)).buy).toBe(
      '4 lb of food',
    );
  });

  test('usual foraging under Strain is played by the primary button, and counted by the forecast', () => {
    const table = alwaysMild(atDawn([character('ada', { survival: 9 })], { days: 2 })).give(
      'cask',
      'stores',
      'water',
      99,
    );
    table.play({ type: 'editDay', set: { chores: { ada: [{ kind: 'forage' }] } } });
    expect(forecaster(table.campaign, legs(table, '64 road'), 40)(FIRST_RUNS).short).toBe(0);
    expect(table.until(() => table.party.phase === 'free').step.label).toBe('Forage as usual · 4 h');
    expect(table.press().press().step.command.type).toBe('untilBedtime');
  });
});

describe("the GM's own numbers", () => {
  test.each([
    ['strain', { miles: 6000 }, 'foot', 'forest', 480],
    ['5e', { miles: 6000 }, 'mounted', 'hills', 120],
    ['5e', { minutes: { forest: 90 } }, 'mounted', 'jungle', 90],
    ['5e', { minutes: { forest: 90 }, mountsHelp: { forest: true } }, 'mounted', 'forest', 45],
    ['strain', { mountsHelp: { mountains: false } }, 'mounted', 'mountains', 240],
    ['strain', { minutes: { road: 50 } }, 'mounted', 'road', 25],
    ['strain', { minutes: { wagon: 100 } }, 'wagon', 'road', 100],
    ['5e', { minutes: { rowboat: 45 } }, 'rowboat', 'river', 45],
    ['strain', { minutes: { rowboat: 45 } }, 'rowboat', { terrain: 'forest', way: 'boat', current: 'against' }, 90],
  ])('%s with %j, %s into %j, takes %i minutes', (ruleset, set, by, where, time) => {
    const table = numbered(
      onTheRoad([character('ada'), horse('dun')], { ruleset, settings: { navigation: false } }),
      set,
    )
      .by(by)
      .go(where);
    expect([table.party.travelled, table.lines.findLast(({ topic }) => topic === 'move').why]).toEqual([
      time,
      expect.stringMatching(/by your rule$/),
    ]);
  });

  test("a map's miles scale it alone, and reach the players", () => {
    const table = place(onTheRoad(), drawn('p', 'p'), 0, 0).rule((draft) => editMap(draft, 'map', { miles: 12_000 }));
    expect(preview(knownCampaign(publicTable(table.campaign)), stepTo(table, 0, 1)).minutes).toBe(240);
    expect(table.play(stepTo(table, 0, 1)).party).toMatchObject({ travelled: 240, at: { hex: at(0, 1) } });
  });

  test('a pace changes the time and the Navigation Check, and progress is kept overnight with no second check', () => {
    const table = onTheRoad([character('ada', { survival: 2 })], { ruleset: '5e' });
    table
      .set({ ...sixMileHexes(table.campaign.settings), encounters: 'off' })
      .play({ type: 'editDay', set: { gait: 'fast' } })
      .go('mountains');
    expect(table.asks(null)).toMatchObject([{ bonus: -1, dc: 15 }]);
    expect(table.answer(20).party).toMatchObject({ travelled: 480, hexes: 0, crossing: { left: 160, total: 640 } });
    expect(table.sleep().press().setOut().go('mountains').party).toMatchObject({
      travelled: 160,
      hexes: 1,
      crossing: null,
    });
  });

  test("a terrain's own DC and foraging", () => {
    const table = numbered(onTheRoad(undefined, { settings: { navigation: true } }), {
      navigationDc: { hills: 8 },
      forage: { hills: -4 },
    }).go('hills');
    expect(table.dcs(null)).toEqual([8]);
    expect(
      table
        .answer(8)
        .play({ type: 'activity', activity: 'forage', who: ['ada'] })
        .answer(18).journal,
    ).toContain('ada forages 1 lb');
  });

  test.each(RULESETS)('under %s the set hours are the only Encounter Rolls, and a hit comes at its hour', (ruleset) => {
    const table = atDawn(undefined, { ruleset, settings: { encounters: 'percent', encounterHours: [120, 600, 1080] } });
    table.dice = loaded(100);
    table.until(() => table.party.day === 3);
    const rolls = table.lines.filter(({ roll }) => roll?.under);
    expect(rolls.map(({ day, time, roll }) => [day, time, roll.dc])).toEqual(
      [1, 2].flatMap((day) => [600, 1080, 1560].map((time) => [day, time, 16])),
    );
    table.dice = (key) => (key.endsWith('/1560') ? 1 : 100);
    expect(table.until(() => table.dues[0]?.kind === 'encounter').dues[0]).toMatchObject({
      at: 1200,
      hour: 5,
      night: true,
    });
    expect(table.until(() => table.party.day === 4).party.dawn).toBe(360);
  });

  test.each([
    [{ minutes: { forest: 0 } }, "A hex's minutes must be a whole number from 1 to 14400."],
    [{ miles: -3000 }, 'A hex must be from 0.1 to 500 miles across.'],
    [
      { miles: 300_000, gaits: [{ id: 'a', name: 'Crawl', multiplier: 100, navigation: 0 }] },
      'That would make a hex of Plains at the Crawl pace take 125 days. The limit is 60.',
    ],
  ])('%j is refused', (set, reason) => {
    expect(atDawn().objection({ type: 'settings', set: { numbers: { ...PRINTED, ...set } } }).reason).toBe(reason);
  });

  test('the reference sets them beside the rules that they replace', () => {
    const { campaign } = numbered(atDawn(), { miles: 6000 });
    const [own] = withOwnNumbers(campaign, rulesInForce('strain', campaign.settings)).find(
      ({ id }) => id === 'S7',
    ).parts;
    expect(own).toEqual({
      kind: 'own',
      text: expect.stringMatching(
        /^A hex is 6 miles. On foot, a hex takes: a road 2 h, Plains 2 h, Hills 2 h, Forest 8 h/,
      ),
    });
  });

  test('under the preset, a plan is what is then played', () => {
    fc.assert(
      fc.property(
        fc.nat(999),
        fc.constantFrom(...RULESETS),
        fc.constantFrom('slow', 'normal', 'fast'),
        fc.boolean(),
        (seed, ruleset, gait, mapped) => {
          const table = atDawn(undefined, { ruleset, days: 60 });
          table.set(sixMileHexes(table.campaign.settings)).play({ type: 'editDay', set: { gait } });
          if (mapped) headFor(place(table, patchwork(seed, undefined, false), 0, 0), [[6, 6]]);
          else table.rule((draft) => setRoute(draft, legs(table, `${1 + (seed % 5)} road, 2 forest, 1 mountains`)));
          fc.pre(table.party.route !== null);
          const { days, arrives } = planJourney(table.campaign, table.party.route);
          table.dice = LUCKY;
          for (const { day, hexes, minutes: travelled } of days)
            expect(
              table.until(() => table.party.day === day && (table.party.phase === 'account' || !table.party.route))
                .party,
            ).toMatchObject({ hexes, travelled });
          expect([
            arrives,
            table.party.route,
            days.slice(0, -1).filter(({ minutes: marched }) => marched !== 480),
          ]).toEqual([true, null, []]);
        },
      ),
      { seed: 4, numRuns: 20 },
    );
  }, 60_000);
});

test('a calendar, numbers and what the land offers are carried to another campaign, once, and overwrite nothing', () => {
  const from = offering(atDawn(), 'plains', ['grazing'])
    .set({ calendar: calendarFrom(CALENDARS[0], 1), coin: 'gp', ...sixMileHexes(atDawn().campaign.settings) })
    .play({ type: 'setDay', day: 31 });
  const into = atDawn([newAnimal('mule', MULE)]).set({ coin: 'marks' });
  const brought = [];
  for (const _ of [1, 2])
    into.rule((draft) => {
      copyOffers(draft, from.campaign);
      brought.push(copyWorld(draft, from.campaign, copyTables(draft, from.campaign).weatherIds));
      return 'copying';
    });
  expect(brought).toEqual([['your calendar', 'your travel numbers'], []]);
  expect([publicTable(into.campaign).dates[0], into.campaign.settings.coin, into.campaign.terrains]).toEqual([
    '1 May',
    'marks',
    from.campaign.terrains,
  ]);
});

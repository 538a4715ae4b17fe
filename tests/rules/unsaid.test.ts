// Nothing is spent, rolled or skipped unsaid.
import { describe, expect, test } from 'vitest';
import { hexIn, plainGrid } from '../../src/model/map/hex';
import { blankMapData } from '../../src/model/map/mapData';
import { ONE } from '../../src/model/values';
import { primaryStep } from '../../src/rules/day/together';
import { MILD } from '../../src/rules/day/weather';
import { readLegs } from '../../src/rules/forecast/legList';
import { carryOut } from '../../src/rules/play/decide';
import { sampleCampaign } from '../../src/rules/setup/sample';
import { ANIMAL_PRESETS, newAnimal, newVehicle, provisions } from '../../src/rules/sheets/presets';
import { inPurse } from '../../src/rules/sheets/purse';
import { carried, total } from '../../src/rules/sheets/stock';
import { overloaded, partyLoad } from '../../src/rules/travel/load';
import { addMap, placeParty } from '../../src/rules/travel/map/maps';
import { setRoute } from '../../src/rules/travel/route';
import { atDawn, character, founding, horse, onTheRoad, Table } from '../support/table';

const RULESETS = ['strain', '5e'] as const;
const HEAT = { type: 'weather', pick: { ...MILD, name: 'Heat wave', extreme: true } } as const;
const WORLD = { ruleset: '5e', days: 20, settings: { scale: 'world', navigation: false } } as const;
const countdown = (day) => ({
  type: 'countdown',
  countdown: { id: `c${day}`, order: 0, name: 'Doom', day, every: null, knownTo: 'gm', creature: null },
});
const stay = (days, set = {}) => ({ type: 'stay', days, lodgings: true, board: false, ...set });
const held = (table, supply) => total(carried(table.campaign, supply)) / ONE;
const last = (table) => table.lines.at(-1).text;
const mild = (table) =>
  table
    .play({
      type: 'putListed',
      in: 'weatherTables',
      value: { id: 'mild', order: 0, name: 'Mild', rows: [{ ...MILD, weight: 1 }] },
    })
    .set({ weatherTable: 'mild' });
const follow = (table, typed) =>
  table.rule((draft) =>
    setRoute(draft, { stops: [], path: [], unpainted: 'plains', legs: readLegs(table.campaign, typed), hours: 8 }),
  );

describe('C10: days that outlast the food', () => {
  test.each(RULESETS.flatMap((ruleset) => [true, false].map((lodgings) => [ruleset, lodgings])))(
    'under %s, in lodgings: %s, stop on that morning with nothing rolled',
    (ruleset, lodgings) => {
      const table = mild(onTheRoad(undefined, { ruleset, days: 3 })).play(stay(9, { lodgings }));
      expect([table.party.day, table.sheet('ada').daysHungry, table.dues]).toEqual([4, 0, []]);
      expect([table.campaign.items['ada.food'].checked, table.step.label]).toEqual([
        false,
        'Resume the stay · 6 more days',
      ]);
      expect(last(table)).toMatch(/^The stay pauses: the food (has|and water have) run out\.$/);
    },
  );

  test('when resumed, leave the Supply Checks to the table, and then go on hungry', () => {
    const table = mild(onTheRoad(undefined, { days: 3 }))
      .play(stay(6))
      .press();
    expect(table.dues.map(({ kind }) => kind)).toEqual(['supplyCheck', 'supplyCheck']);
    table.roll(1).press();
    expect([table.party.day, table.party.stay, table.sheet('ada').daysHungry]).toEqual([7, null, 3]);
  });

  test('stop again when food that was found since runs out', () => {
    const table = mild(onTheRoad(undefined, { ruleset: '5e', days: 1 })).play(stay(9));
    expect([table.party.day, table.give('more', 'stores', 'food', 2).press().party.day]).toEqual([2, 4]);
  });

  test.each([stay(9), { type: 'skipAhead', days: 9, toNextHex: false }])(
    'a $type stops for it even after a countdown on the same morning',
    (command) => {
      const table = mild(onTheRoad(undefined, { ...WORLD, days: 2 })).play(countdown(3), command);
      table.press().press();
      expect([table.party.day, table.sheet('ada').daysHungry]).toEqual([3, 0]);
      expect(last(table)).toContain('pauses: the food has run out.');
    },
  );
});

describe('weather that turns extreme after breakfast', () => {
  test('offers the Supply Checks, once', () => {
    const table = onTheRoad(undefined, { days: 1 }).play(HEAT).pass(10);
    expect(table.dues.map(({ item }) => item)).toEqual(['ada.food', 'ada.water']);
    expect(table.roll(20).sheet('ada')).toMatchObject({ daysHungry: 0, daysThirsty: 0 });
  });

  test('waits for the GM to say whether the animals need more', () => {
    const table = onTheRoad([character('ada'), horse('dun')]).play(HEAT);
    expect([table.dues[0].kind, table.stock('dun.water')]).toEqual(['animals', 60]);
    table.play({ type: 'editDay', set: { animalsSuffer: true } }).press();
    expect([table.dues, table.stock('dun.water'), table.party.travelled]).toEqual([[], 50, 0]);
  });

  test('asks nothing once it is mild again, or of animals that need nothing', () => {
    const riders = (given?) => onTheRoad([character('ada'), horse('dun')], given).play(HEAT);
    expect([riders().play({ type: 'weather', pick: MILD }).dues, riders({ ruleset: '5e' }).dues]).toEqual([[], []]);
  });
});

describe('the length that the journal gives', () => {
  const paused = () =>
    atDawn()
      .play(countdown(2), stay(3, { board: true }))
      .press();

  test('counts time that was passed during a stay', () => {
    expect(last(paused().pass(2400).roll(1).play({ type: 'endStay' }))).toBe(
      'The stay in lodgings lasted 2 days and 16 h by the clock.',
    );
    const table = paused().pass(2400);
    expect(table.until(() => table.party.day === 4).journal).toContain('lasted 4 days by the clock.');
  });

  test("counts a skip's last march", () => {
    const skip = { type: 'skipAhead', days: 10, toNextHex: false };
    expect(last(follow(onTheRoad(undefined, WORLD), '1 forest').play(skip))).toMatch(/^Skipped ahead 4 days, and stop/);
    const marched = follow(onTheRoad(undefined, WORLD), '1 forest').press();
    expect(last(marched.play(skip))).toMatch(/^Skipped ahead 3 days, and stop/);
  });
});

describe('board that is given up', () => {
  const lodged = (start, purse) =>
    start([character('ada'), character('bram')], { settings: { purse: true } })
      .play({ type: 'purse', owner: 'stores', amount: purse * ONE }, countdown(3))
      .play(stay(3, { board: true, pay: true, force: 'warning' }))
      .press();
  const purse = (table) => inPurse(table.campaign, 'stores') / ONE;

  test.each([
    [10, -14, 'The party gets 12 sp for board that was not used: 14 sp is owed.'],
    [24, 0, 'The party gets 12 sp for board that was not used: the purse holds 0 sp.'],
    [30, 6, 'The party gets 12 sp for board that was not used: the purse holds 6 sp.'],
    [36, 12, 'The party gets 12 sp for board that was not used: the purse holds 12 sp.'],
  ])('with %i sp for three nights at 36, leaving after two leaves %i', (had, left, line) => {
    for (const start of [atDawn, onTheRoad]) {
      const table = lodged(start, had).play({ type: 'endStay' });
      expect([purse(table), last(table)]).toEqual([left, line]);
    }
  });

  test('never includes a day that was eaten', () => {
    const table = lodged(atDawn, 36).play({ type: 'weather', pick: MILD }, { type: 'eat', share: false });
    expect([purse(table.play({ type: 'endStay' })), table.stock('ada.food')]).toEqual([0, 7]);
  });
});

test('what is bought beside a boat walks inland, and what stays on board is named', () => {
  const table = atDawn(undefined, { days: 0 }).by('rowboat').give('sack', 'rowboat', 'food', 2).setOut().by('foot');
  table.play({ type: 'restock', days: 7, water: false }).go('hills');
  expect([held(table, 'food'), table.stock('sack')]).toEqual([6, 1]);
  expect(table.journal).toContain('Left on board: Rations (1 lb).');
});

test("C4: a cart's water goes back to the cart, wherever that is", () => {
  const table = atDawn([character('ada'), horse('mule', { keep: 'none' })], { days: 0 })
    .play({ type: 'putVehicle', vehicle: newVehicle('cart', 'wagon') })
    .give('cask', 'cart', 'water', 5)
    .setOut()
    .play({ type: 'leave', ids: ['cart'] }, { type: 'restock', days: 2, water: true });
  table.play({ type: 'provide', needs: ['water'], who: ['ada'] });
  expect([table.stock('cask'), held(table, 'water')]).toEqual([5, 2]);
});

describe.each(RULESETS)('under %s the primary button', (ruleset) => {
  test.each([
    ['an ordinary day', 7, 9],
    ['a countdown', 7, 2],
    ['empty packs', 1, 9],
  ])('names the weather, the meal and sleep only when it gets to them, with %s', (_name, days, due) => {
    const table = mild(atDawn(undefined, { ruleset, days })).play(countdown(due));
    while (table.party.day < 3) {
      const [{ label, command }, told] = [primaryStep(table.campaign), table.lines.length];
      const lines = table.play(command).lines.slice(told);
      expect(/roll the weather/i.test(label), label).toBe(lines.some(({ topic }) => topic === 'weather'));
      if (label.includes('sleep')) expect(table.party.phase, label).toBe('account');
      if (label.includes('and eat')) expect(table.party.phase, label).toBe('travel');
    }
  });

  test.each(['percent', 'off'])('says that it rolls for encounters only when it does, by %s', (encounters) => {
    const table = onTheRoad(undefined, { ruleset }).play({
      type: 'settings',
      set: { encounters, encounterDice: 'app' },
    });
    while (table.party.day < 4) {
      const [{ label, command, rolls }, told] = [primaryStep(table.campaign), table.lines.length];
      const lines = table.play(command).lines.slice(told);
      expect(Boolean(rolls), label).toBe(lines.some(({ key, roll }) => roll && key?.includes('/encounter/')));
    }
  });

  test("offers camp at the last leg's end without a map, and the road again once the party moves", () => {
    const table = follow(onTheRoad(undefined, { ruleset }), '2 road').press();
    expect([table.party.hexes, table.step.label]).toEqual([2, 'Make camp']);
    expect(table.go('road').step.command.type).toBe('keepGoing');
  });
});

describe('C12: the default party under load', () => {
  const LOAD = { type: 'settings', set: { load: true, waterAndFeed: true } } as const;
  const expectFits = ({ campaign }) => {
    const { pounds, capacity } = partyLoad(campaign);
    expect([overloaded(campaign), pounds <= capacity]).toEqual([[], true]);
  };

  test('the sample is not overloaded, and what its horses leave is named first', () => {
    const table = new Table(sampleCampaign(founding('strain')));
    expect(table.objection(LOAD).reason).toContain('will set out with what fits');
    expectFits(table.play({ ...LOAD, force: 'warning' }).by('mounted'));
    expect(table.journal).toContain('Thistle sets out without 60 gal of water and 20 lb of feed');
  });

  test.each(RULESETS.flatMap((ruleset) => ANIMAL_PRESETS.map((preset) => [ruleset, preset.name, preset])))(
    'under %s a %s is not overloaded, whether it joins before load is on or after',
    (ruleset, _name, preset) => {
      const creature = newAnimal('beast', preset, { owner: 'ada' });
      for (const loadFirst of [true, false]) {
        const table = atDawn(undefined, { ruleset });
        const steps = [
          { type: 'join', creature, items: provisions(table.rules, creature, 7) },
          { ...LOAD, force: 'warning' },
        ];
        table.play(...(loadFirst ? steps.reverse() : steps));
        expectFits(preset.trained ? table.by('mounted') : table);
      }
    },
  );

  test('packs that the GM has sized, or that are on the road, are left alone', () => {
    const riders = [character('ada'), horse('dun')];
    expect(atDawn(riders, { days: 9 }).play(LOAD).stock('dun.water')).toBe(90);
    expect(onTheRoad(riders).go('road').play(LOAD).stock('dun.water')).toBe(60);
  });
});

describe('F21: days marched into a World hex', () => {
  const REGIONAL = { type: 'settings', set: { scale: 'regional' } } as const;
  const twoDaysIn = () => {
    const table = follow(onTheRoad(undefined, WORLD), '1 forest');
    return table.until(() => table.party.day === 3);
  };

  test('are named before another scale drops them, and in the journal after', () => {
    const table = twoDaysIn();
    const reason = 'The party would lose 2 days of marching into Forest.';
    expect(table.objection(REGIONAL)).toMatchObject({ level: 'warning', reason });
    expect(last(table.play({ ...REGIONAL, force: 'warning' }))).toBe(
      'The party gives up 2 days of marching into Forest.',
    );
  });

  test('are named before the party is put on a map', () => {
    const table = twoDaysIn().rule((draft) => addMap(draft, 'map', blankMapData('Map', plainGrid(4, 4))));
    const put = carryOut(table.campaign, null, (draft) =>
      placeParty(draft, { map: 'map', hex: hexIn(table.campaign.maps.map.grid, 0, 0) }),
    );
    expect(put.objections[0].reason).toContain('would lose 2 days');
  });
});

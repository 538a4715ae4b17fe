import { describe, expect, test } from 'vitest';
import { apply } from '../../../src/model/log/apply';
import { reversed } from '../../../src/model/log/facts';
import { isOn, neighbours, plainGrid } from '../../../src/model/map/hex';
import { forPlayers } from '../../../src/model/map/hexKey';
import { CAMPED } from '../../../src/model/map/map';
import { whereabouts } from '../../../src/model/map/mapLayers';
import { knownCampaign } from '../../../src/rules/exchange/knownCampaign';
import { publicLines, publicTable } from '../../../src/rules/exchange/playersView';
import { planJourney } from '../../../src/rules/forecast/plan';
import { routeThrough } from '../../../src/rules/forecast/routing';
import { encounterOdds } from '../../../src/rules/travel/encounters/encounterRoll';
import { addMap, editMap, placeParty } from '../../../src/rules/travel/map/maps';
import { paint } from '../../../src/rules/travel/map/painting';
import { setRoute } from '../../../src/rules/travel/route';
import { tableFor } from '../../../src/rules/world/encounterTables';
import { fogLevel } from '../../../src/rules/world/fog';
import { at, drawn, headFor, linked, place, stepTo } from '../../support/maps';
import { character, horse, onTheRoad } from '../../support/table';

const fifth = (settings = {}) => onTheRoad(undefined, { ruleset: '5e', settings });
const fog = (table, col, row) => fogLevel(whereabouts(table.campaign).fog(at(col, row)));
const keyed = (mapData, col, row, key) => ({
  ...mapData,
  keys: forPlayers(new Map(mapData.keys).set(at(col, row), key)),
});
const WOODS = ['fffff', 'fffff', 'ffpff', 'fffff', 'fffff'];

describe('the map supplies the move', () => {
  test('its terrain, and a road only along the road', () => {
    const table = place(onTheRoad(), linked(drawn('pff', 'pfm'), 'road', [0, 0], [1, 0], [2, 0]), 0, 1);
    expect(table.play(stepTo(table, 1, 0)).party.travelled).toBe(240);
    expect(table.play(stepTo(table, 2, 0)).party.travelled).toBe(300);
    expect(table.journal).toContain('Forest road (0301), 1 h.');
  });

  test('the current, a portage, a closed hex and dry land, for a boat', () => {
    const river = linked(drawn('pp', 'pp', 'pp', 'pp'), 'river', [0, 0], [0, 1], [0, 2], [0, 3]);
    const table = place(
      onTheRoad().by('rowboat'),
      keyed(keyed(river, 0, 2, { portage: true }), 0, 3, { closed: true }),
      0,
      1,
    );
    expect(table.objection(stepTo(table, 1, 1))).toMatchObject({ rule: 'S9' });
    const times = [0, 1, 2].map((row) => -table.party.travelled + table.play(stepTo(table, 0, row)).party.travelled);
    expect(times).toEqual([240, 120, 60]);
    expect(table.objection(stepTo(table, 0, 3)).reason).toBe('That hex does not allow boats.');
  });

  test('water and impassable hexes can be overridden, but a far hex cannot', () => {
    const table = place(onTheRoad(), keyed(drawn('pwp', 'ppp'), 0, 1, { impassable: true }), 0, 0);
    expect([stepTo(table, 1, 0), stepTo(table, 0, 1)].map((step) => table.objection(step).level)).toEqual([
      'rule',
      'rule',
    ]);
    expect(table.objection({ type: 'move', move: { terrain: 'plains', way: 'land', to: at(2, 1) } }).level).toBe(
      'input',
    );
  });

  test('the Navigation DC, and no check along a river or a shore', () => {
    const tower = { features: [{ name: 'Tower', kind: 'tower', sight: 'landmark' }] };
    const mapData = linked(keyed(drawn('fsf', 'fff', 'fff', 'ffw'), 0, 1, tower), 'river', [1, 1], [2, 1]);
    const dc = (from, to) => {
      const table = place(fifth(), mapData, ...from);
      return table.play(stepTo(table, ...to)).dcs(null)[0];
    };
    expect([dc([1, 1], [0, 1]), dc([1, 1], [1, 0]), dc([1, 1], [0, 2])]).toEqual([10, 15, 20]);
    expect([dc([1, 1], [2, 1]), dc([1, 2], [2, 2])]).toEqual([undefined, undefined]);
  });

  test("a hex's own danger and table", () => {
    const table = place(
      onTheRoad(undefined, { settings: { encounters: 'percent' } }),
      keyed(drawn('p'), 0, 0, { danger: 'deadly', table: 'forest-day' }),
      0,
      0,
    );
    expect(encounterOdds(table.campaign, 60).chance).toBe(8);
    expect(tableFor(table.campaign, true).id).toBe('forest-day');
  });

  test('an unpainted hex asks once, and remembers', () => {
    const table = place(onTheRoad(), drawn('p', '.'), 0, 0);
    const { move } = stepTo(table, 0, 1);
    expect(table.play({ type: 'approach', move }).step.label).toBe('Enter it as Plains');
    table.play({ type: 'move', move: { ...move, terrain: 'hills' } }).play(stepTo(table, 0, 0));
    expect(stepTo(table, 0, 1).move.terrain).toBe('hills');
  });
});

describe('keeping going', () => {
  test('follows the road round its bends, and stops at a settlement and at its end', () => {
    const road = linked(drawn('ppp', 'ppp', 'ppp'), 'road', [0, 0], [0, 1], [1, 1], [2, 1], [2, 0]);
    const table = place(
      onTheRoad(),
      keyed(road, 2, 1, { name: 'Oakford', features: [{ name: 'Oakford', kind: 'town', sight: 'landmark' }] }),
      0,
      0,
    );
    expect(table.step.label).toBe('Keep going · Road, 3 hexes');
    expect(table.press().party.at.hex).toBe(at(2, 1));
    expect(table.lines.at(-1)).toMatchObject({ topic: 'place', text: 'Oakford.' });
    expect(table.press().step.label).toBe('Make camp');
    expect(table.sleep().press().setOut().step.label).toBe('Keep going · Road, 4 hexes');
  });

  test('a route is found again when the seats change', () => {
    const lake = drawn('pwwp', 'pppp');
    const table = headFor(place(onTheRoad([character('ada'), horse('dun')]), lake, 0, 0), [[3, 0]]);
    expect(table.by('rowboat').party.route).toBeNull();
    expect(table.journal).toContain('there is no way on from here');
  });
});

describe('fog', () => {
  const cave = {
    name: 'Deep',
    features: [
      { name: 'A well', kind: 'other', sight: 'plain' },
      { name: 'A cave', kind: 'cave', sight: 'hidden' },
    ],
    notes: 'Trap',
  };
  const [well, found] = cave.features.map((one) => ({ ...one, knownTo: 'all' }));
  const known = (table) => whereabouts(knownCampaign(publicTable(table.campaign))).key(at(0, 1));

  test.each([
    ['strain', { type: 'activity', activity: 'search', who: ['ada'] }],
    ['5e', { type: 'explore' }],
  ])('seeing, entering and exploring each show more (%s)', (ruleset, explore) => {
    const table = place(onTheRoad(undefined, { ruleset }), keyed(drawn('p', 'p', 'p', 'p'), 0, 1, cave), 0, 0);
    expect([fog(table, 0, 0), fog(table, 0, 1), fog(table, 0, 2), known(table)]).toEqual([
      'entered',
      'seen',
      'unseen',
      undefined,
    ]);
    table.play(stepTo(table, 0, 1));
    expect([fog(table, 0, 2), known(table)]).toEqual(['seen', { name: 'Deep', knownTo: 'all', features: [well] }]);
    table.play(explore, { type: 'report', tell: true });
    expect([fog(table, 0, 1), known(table)]).toEqual([
      'explored',
      { name: 'Deep', knownTo: 'all', features: [well, found] },
    ]);
    expect(table.journal).toContain('Found: A cave.');
    expect(whereabouts(table.sleep().campaign).fog(at(0, 1)) & CAMPED).toBe(CAMPED);
  });

  test('undo restores it', () => {
    const table = place(onTheRoad(), drawn(...WOODS), 2, 2);
    const before = table.campaign;
    const { facts } = table.attempt(stepTo(table, 2, 1));
    const after = apply(before, facts);
    expect(after.fog).not.toEqual(before.fog);
    expect(apply(after, reversed(facts))).toEqual(before);
  });
});

describe('getting lost', () => {
  test('suggests a passable hex beside the one meant', () => {
    for (const face of [1, 2]) {
      const table = place(fifth(), keyed(drawn(...WOODS), 1, 1, { impassable: true }), 2, 2);
      table.play(stepTo(table, 2, 1)).attempt({ type: 'rollRest' }, (_key, sides) => (sides === 2 ? face : 1));
      expect(table.press().party.at.hex).toBe(at(3, 1));
    }
  });

  test('in secret, the players go the way they meant, and learn nothing until they are told', () => {
    const table = place(fifth(), drawn(...WOODS), 2, 2).play({ type: 'editDay', set: { secretly: true } });
    table
      .play(stepTo(table, 2, 1))
      .answer(1)
      .play({ type: 'strayInto', move: stepTo(table, 3, 2).move }, { type: 'stray' });
    table.play(stepTo(table, 3, 1)).answer(20);
    expect(publicTable(table.campaign).at).toMatchObject({ hex: at(2, 0) });
    const shown = whereabouts(knownCampaign(publicTable(table.campaign)));
    expect(neighbours(at(2, 0)).filter((hex) => isOn(shown.map.grid, hex) && !shown.land(hex))).toEqual([]);
    expect(publicTable(table.campaign).maps[0].blazes).toEqual({});
    expect(JSON.stringify(publicLines(table.lines))).not.toMatch(/lost|040\d/);
    table.play({ type: 'ownUp' });
    expect(publicTable(table.campaign)).toMatchObject({
      at: { hex: at(3, 1) },
      maps: [{ blazes: { ada: [at(3, 1)] } }],
    });
    expect(neighbours(at(3, 1)).every(whereabouts(table.campaign).fog)).toBe(true);
  });

  test('on a route, the players think that they have followed it to its end', () => {
    const table = headFor(place(fifth(), drawn(...WOODS), 2, 2), [[2, 1]]).play({
      type: 'editDay',
      set: { secretly: true },
    });
    table.press().answer(1).press().press().answer(20);
    expect([table.party.at.hex, publicTable(table.campaign).at.hex]).toEqual([at(2, 1), at(2, 1)]);
  });

  test('a blazed hex needs no second check, and a strayed route is found again', () => {
    const table = place(fifth(), drawn(...WOODS), 2, 2);
    table
      .play(stepTo(table, 2, 1))
      .answer(20)
      .play(stepTo(table, 2, 2))
      .sleep()
      .press()
      .setOut();
    expect(table.play(stepTo(table, 2, 1)).journal).toContain('ada has blazed this hex');
    headFor(table, [[2, 0]])
      .press()
      .answer(1)
      .press();
    expect(table.party.at.hex).not.toBe(at(2, 0));
    expect(table.party.route.path).toEqual([at(2, 0)]);
  });
});

test('a World map sets the scale, and its hexes take days', () => {
  const table = fifth().rule(
    (draft) =>
      addMap(draft, 'w', drawn('p', 'f'), { scale: 'world' }) && placeParty(draft, { map: 'w', hex: at(0, 0) }),
  );
  table.play(stepTo(table, 0, 1));
  expect(table.party).toMatchObject({ at: { hex: at(0, 0) }, crossing: { left: 3 * 480 } });
  table.play({ type: 'skipAhead', days: 10, toNextHex: true });
  expect(table.party).toMatchObject({ at: { hex: at(0, 1) }, day: 4, crossing: null });
  expect(table.sleep().set({ scale: 'regional' }).party.at).toBeNull();
});

describe('a journey under way', () => {
  const world = (mapData, col, row) => place(fifth({ scale: 'world' }), mapData, col, row);
  const shrink = (draft) => editMap(draft, 'map', { grid: plainGrid(5, 3) });

  test('is given up when its end is cut off the map, and the map waits for a check that is due', () => {
    const table = headFor(place(fifth(), drawn(...WOODS), 2, 2), [[2, 4]]);
    expect(table.rule(shrink).party.route).toBeNull();
    expect(() => table.play(stepTo(table, 2, 1)).rule(shrink)).toThrow('Make the waiting rolls');
    const crossing = world(drawn(...WOODS), 2, 2);
    expect(crossing.play(stepTo(crossing, 2, 3)).rule(shrink).party.crossing).toBeNull();
  });

  test('asks an unpainted World hex once, and follows a repainting', () => {
    const table = world(drawn('p', '.'), 0, 0);
    table
      .play({ type: 'move', move: { ...stepTo(table, 0, 1).move, terrain: 'forest' } })
      .sleep()
      .setOut()
      .press();
    expect(table.party.crossing).toMatchObject({ left: 960 });
    table.rule((draft) => paint(draft, whereabouts(draft.scene), [at(0, 1)], 'hills'));
    expect(table.party.crossing.move.terrain).toBe('hills');
  });

  test('is finished by a new route only when that is quicker', () => {
    const table = world(drawn(...WOODS), 2, 2);
    table.play(stepTo(table, 3, 2));
    const to = (col, row) => routeThrough(table.campaign, [at(col, row)], 'plains');
    expect(to(4, 2).path[0]).toBe(at(3, 2));
    expect(planJourney(table.campaign, to(1, 2)).days).toHaveLength(1 + 4);
    expect(() => table.rule((draft) => setRoute(draft, to(1, 2)))).toThrow('takes the 1 day already spent');
  });

  test('keeps the terrain of an unpainted hex strayed into a secret', () => {
    const table = place(fifth(), drawn('...', '.p.', '...'), 1, 1).play({ type: 'editDay', set: { secretly: true } });
    table
      .play({ type: 'move', move: { ...stepTo(table, 1, 0).move, terrain: 'forest' } })
      .answer(1)
      .press();
    const known = () => whereabouts(knownCampaign(publicTable(table.campaign)));
    expect([known().land(at(1, 0)), known().land(table.party.at.hex)]).toEqual(['forest', undefined]);
    table.sleep().rule((draft) => editMap(draft, 'map', { scale: 'world' }));
    expect([known().hex, known().land(known().hex)]).toEqual([table.party.at.hex, 'forest']);
  });

  test('is planned from the end of a day, with an encounter waiting', () => {
    const table = place(onTheRoad(), drawn('p', 'p'), 0, 0).sleep().play({ type: 'callEncounter' });
    expect(planJourney(table.campaign, routeThrough(table.campaign, [at(0, 1)], 'plains')).days).toMatchObject([
      { day: 2 },
    ]);
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allHexes, hexIn, isOn, neighbours, plainGrid } from '../../../src/model/map/hex';
import { whereabouts } from '../../../src/model/map/mapLayers';
import { readLegs } from '../../../src/rules/forecast/legList';
import { routeThrough } from '../../../src/rules/forecast/routing';
import { preview } from '../../../src/rules/play/decide';
import { moveTo } from '../../../src/rules/travel/map/passage';
import { at, drawn, patchwork, place } from '../../support/maps';
import { character, horse, onTheRoad } from '../../support/table';

/** What the wizard itself would charge for a step, or infinity if it would object. */
function priced(campaign, from, to) {
  const there = { ...campaign, groups: { party: { ...campaign.groups.party, at: { map: 'map', hex: from } } } };
  const { minutes, objections } = preview(there, { type: 'move', move: moveTo(there, whereabouts(there), from, to) });
  return objections.some(({ level }) => level !== 'warning') ? Infinity : minutes;
}

test('routes are as fast as a brute-force search finds', () => {
  const given = [
    fc.nat(9999),
    fc.constantFrom('strain', '5e'),
    fc.constantFrom('foot', 'mounted', 'wagon', 'rowboat', 'sailboat'),
    fc.boolean(),
    fc.boolean(),
  ];
  let found = 0;
  fc.assert(
    fc.property(...given, (seed, ruleset, by, pointy, even) => {
      const grid = { ...plainGrid(5, 4), pointy, shifted: even ? 'even' : 'odd' };
      const { campaign } = place(
        onTheRoad([character('ada'), horse('dun')], { ruleset }).by(by),
        patchwork(seed, grid, false),
        2,
        1,
      );
      const start = hexIn(grid, 2, 1);
      const steps = allHexes(grid).flatMap((from) =>
        neighbours(from)
          .filter((to) => isOn(grid, to))
          .map((to) => [from, to, priced(campaign, from, to)]),
      );
      const best = new Map(allHexes(grid).map((hex) => [hex, hex === start ? 0 : Infinity]));
      for (const _round of allHexes(grid))
        for (const [from, to, minutes] of steps) best.set(to, Math.min(best.get(to), best.get(from) + minutes));
      for (const goal of allHexes(grid).filter((hex) => hex !== start)) {
        const route = routeThrough(campaign, [goal], 'plains');
        const minutes = route.path?.reduce((all, to, n) => all + priced(campaign, route.path[n - 1] ?? start, to), 0);
        expect(minutes ?? Infinity).toBe(best.get(goal));
        if (route.path) found++;
        else expect(route).toMatch(/ (is|by) \w+/);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(found).toBeGreaterThan(400);
});

test('a route goes through its waypoints in order', () => {
  const { campaign } = place(onTheRoad(), drawn('p', 'p', 'p', 'p'), 0, 1);
  expect(routeThrough(campaign, [at(0, 0), at(0, 3)], 'plains').path).toEqual([0, 1, 2, 3].map((row) => at(0, row)));
});

test('unpainted hexes are used only when there is no other way', () => {
  const route = (...rows) => routeThrough(place(onTheRoad(), drawn(...rows), 0, 0).campaign, [at(0, 2)], 'plains').path;
  expect(route('pm', '.m', 'pm')).not.toContain(at(0, 1));
  expect(route('pw', '.w', 'pw')).toContain(at(0, 1));
});

test('with no route, it says what blocks it', () => {
  const { campaign } = place(onTheRoad(), drawn('p', 'p', 'w', 'p'), 0, 0);
  expect(routeThrough(campaign, [at(0, 2)], 'plains')).toBe('0103 is water, and the party is not in a boat.');
  expect(routeThrough(campaign, [at(0, 3)], 'plains')).toBe(
    'The party can get as near as 0102. From there the way to 0104 is blocked by water, which takes a boat.',
  );
});

test.each([
  '6 road, 3 forest',
  ' 6 Roads; 3 forests.',
  '6 road 3 forest',
  'road 6 then forest x3',
  '6x road + 3 hexes of forest',
  '６ road\n3forest',
])('the legs %j', (typed) => {
  expect(readLegs(onTheRoad().campaign, typed)).toEqual([
    { hexes: 6, move: { terrain: 'plains', way: 'road' } },
    { hexes: 3, move: { terrain: 'forest', way: 'land' } },
  ]);
});

test.each([
  ['6 lava', '“6 lava” names no kind of hex'],
  ['0 road', 'a whole number from 1 to 999'],
  ['-2 road', 'a whole number from 1 to 999'],
  ['1.5 road', 'a whole number from 1 to 999'],
  ['1,5 road', '“1” names no kind of hex'],
  ['2 constructor', 'names no kind of hex'],
])('bad legs %j are named', (typed, cause) => {
  expect(readLegs(onTheRoad().campaign, typed)).toContain(cause);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allHexes, hexesApart, isOn, plainGrid } from '../../src/model/map/hex';
import { filledIn, hexesOf, isCarried } from '../../src/model/map/knownMap';
import { blankMapData } from '../../src/model/map/mapData';
import { whereabouts } from '../../src/model/map/mapLayers';
import { moveTo } from '../../src/rules/travel/map/passage';
import { at, place } from '../support/maps';
import { Gm, viewOf } from './phones';

const GRID = plainGrid(14, 14);
const START = at(6, 4);
const SOUTH = at(6, 5) - START;

function wilds(seed: number) {
  const mapData = blankMapData('Wilds', GRID);
  const terrains = fc.sample(fc.constantFrom('forest', 'swamp', 'hills'), { seed, numRuns: 14 * 14 });
  for (const hex of allHexes(GRID)) mapData.land.set(hex, terrains.pop());
  mapData.land.set(START + SOUTH, 'forest');
  return mapData;
}

function toward(gm: Gm, step: number) {
  const where = whereabouts(gm.campaign);
  return moveTo(gm.campaign, where, where.hex, where.hex + step);
}

/** Heads south for so many hexes, straying at the first if there is a way `astray`. */
function walked(ruleset: string, mapData, hexes: number, astray?: number) {
  const gm = place(new Gm(ruleset).set({ navigation: astray !== undefined }).setOut(), mapData, 6, 4);
  for (let hex = 0; hex < hexes; hex++) {
    gm.play({ type: 'move', move: toward(gm, SOUTH), force: 'rule' });
    if (hex === 0 && astray !== undefined) {
      gm.answer({ by: 'outcome', outcome: 'failure' }).play({ type: 'editDay', set: { secretly: true } });
      gm.play({ type: 'strayInto', move: toward(gm, astray) }, { type: 'stray', force: 'rule' }).set({
        navigation: false,
      });
    }
    gm.roll(20);
  }
  return gm;
}

const mapOf = (gm: Gm) => viewOf(gm).table.maps[0];
const shape = (value) =>
  Array.isArray(value)
    ? 'list'
    : value && typeof value === 'object'
      ? Object.fromEntries(Object.entries(value).map(([name, part]) => [name, shape(part)]))
      : typeof value;

test("a secretly lost party's map is that of a party that is right, in a land that looks the same", () => {
  fc.assert(
    fc.property(
      fc.nat(999),
      fc.constantFrom(at(5, 4), at(7, 4), at(5, 5), at(7, 5)),
      fc.integer({ min: 1, max: 3 }),
      (seed, into, hexes) => {
        fc.pre(hexesApart(into, START) === 1);
        const truth = wilds(seed);
        const lookalike = wilds(seed);
        for (const hex of allHexes(GRID).filter((one) => hexesApart(one, START) > 1)) {
          const real = hex + into - START - SOUTH;
          if (isOn(GRID, real)) lookalike.land.set(hex, truth.land.get(real));
        }
        const [lost, right] = [walked('5e', truth, hexes, into - START), walked('5e', lookalike, hexes)];
        expect(lost.party.at.hex).not.toBe(right.party.at.hex);
        expect([viewOf(lost).table.at, mapOf(lost)]).toEqual([viewOf(right).table.at, mapOf(right)]);
        expect(shape({ ...viewOf(lost).table, known: 0 })).toEqual(shape({ ...viewOf(right).table, known: 0 }));
      },
    ),
    { seed: 9, numRuns: 25 },
  );
});

test('telling them wipes the false hexes, even through a code that is cut to the nearest', () => {
  const truth = wilds(3);
  const gm = walked('5e', truth, 3, at(7, 4) - START);
  const believed = mapOf(gm);
  const told = mapOf(gm.play({ type: 'ownUp' }));
  for (const { hex, terrain } of hexesOf(told)) expect(terrain).toBe(truth.land.get(hex));
  const wiped = hexesOf(believed).filter(({ hex }) => !hexesOf(told).some((known) => known.hex === hex));
  expect(wiped.length).toBeGreaterThan(0);
  const cut = { ...told, cut: { centre: gm.party.at.hex, within: 1 } };
  expect(wiped.filter(({ hex }) => !isCarried(cut, hex))).toEqual([]);
  const kept = hexesOf(filledIn(cut, believed)).map(({ hex }) => hex);
  expect(wiped.filter(({ hex }) => kept.includes(hex))).toEqual([]);
});

test('the GM is asked when the party meets a place that it knows', () => {
  const truth = wilds(3);
  truth.keys.set(at(7, 4), { name: 'Owl Ford', knownTo: 'onSight' });
  expect(walked('5e', truth, 1, at(7, 4) - START).party.adrift.doubt).toMatch(/Owl Ford|Their map has/);
});

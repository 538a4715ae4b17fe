import { expect, test } from 'vitest';
import { cellsOf, ENTERED, EXPLORED, pagesOf, playersPicture, SEEN } from '../../src/model/map/map';
import { knownKey } from '../../src/model/map/mapLayers';
import { places } from '../../src/model/upgrades/format3/places';
import { at } from '../support/maps';

const hex = at(3, 4);
const feature = (sight: string, more = {}) => ({ name: sight, kind: 'other', sight, ...more });
const MILL = { name: 'Mill', features: [feature('landmark'), feature('plain'), feature('hidden')] };

function upgraded(key, fog: number, adrift = null) {
  const old = {
    keys: pagesOf('map', [[hex, key]]),
    fog: pagesOf('map', [[hex, fog]]),
    parties: { party: { at: { map: 'map', hex }, adrift, untold: [] } },
  };
  const { keys, parties } = places.campaign(old);
  return { key: cellsOf(keys, 'map').get(hex), adrift: parties.party.adrift };
}

function known(key, fog: number) {
  const { name, features = [] } = knownKey(key, fog);
  return [name, ...features.map((one) => one.name)].filter(Boolean);
}

test.each([
  [0, []],
  [SEEN, ['Mill', 'landmark']],
  [SEEN | ENTERED, ['Mill', 'landmark', 'plain']],
  [SEEN | ENTERED | EXPLORED, ['Mill', 'landmark', 'plain', 'hidden']],
])('under fog %i what was seen stays seen, and going there shows no more', (fog, words) => {
  const { key } = upgraded(MILL, fog);
  expect([known(key, fog), known(key, SEEN | ENTERED | EXPLORED)]).toEqual([words, words]);
});

test('a location that was revealed by itself stays told', () => {
  const { key } = upgraded({ features: [feature('hidden', { found: 'told' })] }, SEEN);
  expect(key).toEqual({ features: [feature('hidden', { knownTo: 'all' })] });
});

test("a secretly lost party's finds stay off its map until it is told", () => {
  const { key, adrift } = upgraded(MILL, SEEN, { withheld: { [hex]: SEEN | ENTERED | EXPLORED } });
  expect(adrift.knew).toEqual({ [hex]: ['Mill', 'landmark'] });
  expect(known(key, SEEN | ENTERED)).toEqual(['Mill', 'landmark', 'plain', 'hidden']);
});

test.each([
  [undefined, 0],
  [undefined, SEEN],
  [false, SEEN],
  [true, SEEN],
])("a picture that was turned off (%s), under fog %i, becomes the GM's", (gmOnly, bits) => {
  const fog = pagesOf('map', bits ? [[hex, bits]] : []);
  const { picture } = places.campaign({ maps: { map: { picture: { id: 'scan', gmOnly } } }, fog }).maps.map;
  expect(picture).toStrictEqual({ id: 'scan' });
  expect(playersPicture(picture)).toBeNull();
});

test('a place without a map keeps its name', () => {
  expect(places.campaign({ spots: { ford: { name: 'Owl Ford' } } }).spots.ford.knownTo).toBe('onSight');
});

test('the recap still lists old finds', () => {
  const texts = ['Found: A cave.', 'Scouted to the north: Mill.', 'Scouted to the north: Nothing of note.', 'Mill.'];
  expect(texts.map((text) => places.line({ topic: 'place', text }).topic)).toEqual(['find', 'find', 'place', 'place']);
});

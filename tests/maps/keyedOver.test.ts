import { expect, test } from 'vitest';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { hexNumbered, plainGrid } from '../../src/model/map/hex';
import { lookalikes, withLookalikes } from '../../src/model/map/hexGroups';
import type { HexKey } from '../../src/model/map/hexKey';
import { blankMapData, type MapData } from '../../src/model/map/mapData';
import { keyedOver } from '../../src/rules/world/keyedOver';
import { expectSound, printed } from './support';

const grid = plainGrid(2, 3);
const hex = hexNumbered(grid, '0101');

function keyed(
  rows: string,
  under: MapData = blankMapData('Vale', grid),
  correcting = true,
  spared = new Set<string>(),
) {
  const reading = readHexKey(`Hex,Terrain,Name,Notes,Secret\n${rows}`, grid);
  const keys = new Map([...reading.hexes].map((one) => [one, reading.keys.get(one) ?? {}]));
  const { mapData } = keyedOver(under, { ...reading, keys, spared }, { correcting });
  expectSound(mapData);
  return mapData;
}

function written({ keys }: MapData) {
  const { imported: _, ...key } = keys.get(hex);
  return key;
}

const inPlay = (mapData: MapData, set: HexKey): MapData => ({
  ...mapData,
  keys: new Map(mapData.keys).set(hex, { ...mapData.keys.get(hex), ...set }),
});
const lair = (name: string) => ({ name, kind: 'cave', sight: 'hidden' }) as const;

test('the same key again changes nothing', () => {
  const rows = '0101,Forest,Owlden,Shy folk,\n0102,Hills,Lair,Bones,yes';
  expect(keyed(rows, keyed(rows))).toEqual(keyed(rows));
});

test('a corrected key replaces its own words, and leaves the hexes that it does not name', () => {
  const first = keyed('0101,Forest,Owlden,Shy flok,\n0102,Hills,Mill,,');
  const second = keyed('0101,Swamp,Owl Den,Shy folk,', first);
  expect(written(second)).toEqual({ name: 'Owl Den', notes: 'Shy folk' });
  expect(printed(grid, second.land)).toEqual({ '0101': 'swamp', '0102': 'hills' });
  expect(printed(grid, second.keys)['0102'].name).toBe('Mill');
  expect(written(keyed('0101,,,Good cider,', first, false)).notes).toMatch(/Shy flok/);
});

test('what was found and written in play outlasts a correction', () => {
  const played = inPlay(keyed('0101,Hills,Litch lair,Bones,yes'), {
    notes: 'Bones\nAda left her rope here',
    features: [
      { ...lair('Litch lair'), knownTo: 'all' },
      { name: 'Our cairn', kind: 'stone', sight: 'plain' },
    ],
    danger: 'dangerous',
  });
  expect(written(keyed('0101,Hills,Lich lair,Old bones,yes', played))).toEqual({
    notes: 'Old bones\nAda left her rope here',
    features: [
      { ...lair('Litch lair'), knownTo: 'all' },
      { name: 'Our cairn', kind: 'stone', sight: 'plain' },
      lair('Lich lair'),
    ],
    danger: 'dangerous',
  });
});

test('a name that the GM changed in play stays', () => {
  const rows = '0101,Forest,Owlden,Shy folk,';
  expect(written(keyed(rows, inPlay(keyed(rows), { name: 'Burnt Owlden' }))).name).toBe('Burnt Owlden');
});

test('a blank never reveals a hidden place, but a plain no does', () => {
  const hidden = keyed('0101,Hills,Litch lair,,yes');
  expect(written(keyed('0101,Hills,Litch lair,,', hidden))).toEqual({ features: [lair('Litch lair')] });
  expect(written(keyed('0101,Hills,Lich lair,,', hidden))).toEqual({ features: [lair('Lich lair')] });
  expect(written(keyed('0101,Hills,Litch lair,,', keyed('0101,Hills,Litch lair,,', hidden)))).toEqual(written(hidden));
  expect(written(keyed('0101,Hills,Litch lair,,no', hidden))).toEqual({ name: 'Litch lair' });
});

test('a correction hides a place that came in public', () => {
  expect(written(keyed('0101,Hills,Lair,,yes', keyed('0101,Hills,Lair,,')))).toEqual({ features: [lair('Lair')] });
});

test("a key's terrain names the groups of a picture, and wins in its own hexes", () => {
  const map = { grid, picture: { groups: ['aaa', 'abb'] } };
  const { land } = keyed('0101,Forest,,,\n0102,Forest,,,\n0103,Swamp,,,');
  expect(printed(grid, withLookalikes(land, lookalikes(map, land)))).toEqual({
    '0101': 'forest',
    '0102': 'forest',
    '0103': 'swamp',
    '0201': 'forest',
  });
});

test('a secret that takes the place of a found one is not found, and the found one stays', () => {
  const found = { ...lair('Wolf lair'), knownTo: 'all' } as const;
  const played = inPlay(keyed('0101,Hills,Wolf lair,,yes'), { features: [found] });
  for (const mark of ['yes', ''])
    expect(written(keyed(`0101,Hills,Vampire cave,,${mark}`, played))).toEqual({
      features: [found, lair('Vampire cave')],
    });
});

test('a place whose number is corrected leaves its old hex', () => {
  const moved = keyed('0102,,Owlden,Shy folk,', keyed('0101,,Owlden,Shy folk,\n0103,,Mill,,'));
  expect(
    Object.values(printed(grid, moved.keys))
      .map(({ name }) => name)
      .filter(Boolean)
      .sort(),
  ).toEqual(['Mill', 'Owlden']);
  expect(written(moved)).toEqual({});
});

test('of two keys that come together, neither corrects the other', () => {
  const first = keyedOver(blankMapData('Vale', grid), readHexKey('Hex,Name,Notes\n0101,Owlden,Shy folk', grid));
  const both = keyed('0101,,Lair,Bones,yes', first.mapData, true, new Set([first.source]));
  expect(written(both)).toEqual({ name: 'Owlden', notes: 'Shy folk\nBones', features: [lair('Lair')] });
});

test("a key adds to the GM's notes and features, and a second time adds nothing", () => {
  const old = inPlay(blankMapData('Vale', grid), { name: 'Old', notes: 'Mine', danger: 'safe' });
  const key = { land: new Map(), keys: new Map([[hex, { name: 'New', notes: 'Theirs', features: [lair('Cave')] }]]) };
  const once = keyedOver(old, key).mapData;
  expect(written(once)).toEqual({ name: 'New', notes: 'Mine\nTheirs', danger: 'safe', features: [lair('Cave')] });
  expect(keyedOver(once, key).mapData).toEqual(once);
});

test('a told name stays told when the key comes again, and another name in its stead is not', () => {
  const told = inPlay(keyed('0101,Forest,Owlden,,'), { knownTo: 'all' });
  expect(written(keyed('0101,Forest,Owlden,,', told))).toEqual({ name: 'Owlden', knownTo: 'all' });
  expect(written(keyed('0101,Forest,Cult of Owls,,', told))).toEqual({
    name: 'Owlden',
    knownTo: 'all',
    features: [{ name: 'Cult of Owls', kind: 'other', sight: 'plain' }],
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { hexNumbered, plainGrid } from '../../src/model/map/hex';
import type { HexKey } from '../../src/model/map/hexKey';
import { ENTERED, SEEN } from '../../src/model/map/map';
import { blankMapData, type MapData } from '../../src/model/map/mapData';
import { knownKey } from '../../src/model/map/mapLayers';
import { newCampaign } from '../../src/rules/setup/start';
import { keyDifferences } from '../../src/rules/world/differences';
import { allParts, printsBy } from '../../src/rules/world/fingerprints';
import { type KeyChoices, type Keying, keyedOver } from '../../src/rules/world/keyedOver';
import { rewritten } from '../../src/rules/world/rewritten';
import { founding } from '../support/table';
import { expectSound, printed } from './support';

const grid = plainGrid(2, 3);
const at = (number: string) => hexNumbered(grid, number);
const blank = blankMapData('Vale', grid);
const { terrains } = newCampaign(founding());

function over(under: MapData, rows: string, more: Partial<Keying> = {}, choices: KeyChoices = {}) {
  const reading = readHexKey(`Hex,Terrain,Name,Notes,Secret\n${rows}`, grid);
  const keys = new Map([...reading.hexes].map((hex) => [hex, reading.keys.get(hex) ?? {}]));
  const keying = { ...reading, keys, name: 'key.csv', ...more };
  const keyed = keyedOver(under, keying, choices);
  expectSound(keyed.mapData);
  const shown = keyDifferences(under, keyed.mapData, keying, terrains);
  return { ...keyed, shown, kinds: shown.map(({ kind, title }) => `${title} ${kind}`).sort() };
}

const words = ({ keys }: MapData) =>
  printed(
    grid,
    new Map([...keys].map(([hex, key]) => [hex, allParts(key).join(' / ')] as const).filter(([, all]) => all)),
  );
const edited = (map: MapData, number: string, set: HexKey): MapData => ({
  ...map,
  keys: new Map(map.keys).set(at(number), rewritten(map.keys.get(at(number)) ?? {}, set)),
});
/** As a release left it: the first kept no fingerprints, and the second did not say which key they were from. */
const asIn = (release: number, map: MapData): MapData => ({
  ...map,
  keys: new Map(
    [...map.keys].map(([hex, { imported, ...key }]) => {
      const prints = Object.entries(printsBy({ imported }, () => true)).filter(([field]) => field in key);
      return [hex, release === 1 ? key : { ...key, imported: Object.fromEntries(prints) }];
    }),
  ),
});

const OLD = '0101,Forest,Owlden,Shy flok,\n0102,Hills,Mill,Flour,\n0103,Hills,Lair,Bones,yes';
const NEW = '0101,Forest,Owlden,Shy folk,\n0102,Hills,Mill,Flour,\n0201,Swamp,Eelwick,,';
const first = over(blank, OLD).mapData;
const played = edited(first, '0102', { notes: 'Flour\nAda owes the miller' });
const RIGHT = { '0101': 'Owlden / Shy folk', '0102': 'Mill / Flour / Ada owes the miller', '0201': 'Eelwick' };

test.each([
  ['this release', played, 'key.csv'],
  ['this release, under another name', played, 'key (2).csv'],
  ['the second release', asIn(2, played), 'key.csv'],
])('a corrected key over one from %s shows and makes what is new, changed and gone', (_, under, name) => {
  const { mapData, kinds, shown } = over(under, NEW, { name });
  expect(kinds).toEqual(['0101 changed', '0103 gone', '0201 new']);
  expect(shown[0]).toMatchObject({ removed: ['Shy flok'], added: ['Shy folk'] });
  expect(words(mapData)).toEqual(RIGHT);
  expect(over(mapData, NEW, { name })).toMatchObject({ mapData, kinds: [] });
  expect(words(over(under, NEW, { name }, { deleting: false }).mapData)['0103']).toBe('Bones / Lair');
});

test('over a key from the first release nothing doubles, and the GM says whose the other words are', () => {
  const under = asIn(1, played);
  const { mapData, doubtful } = over(under, NEW);
  expect(words(mapData)).toEqual({ ...RIGHT, '0103': 'Bones / Lair' });
  expect(printed(grid, doubtful)).toEqual({ '0102': ['Ada owes the miller'], '0103': ['Bones', 'Lair'] });
  const chosen = over(under, NEW, {}, { disowned: new Set([at('0103')]) });
  expect(words(chosen.mapData)).toEqual(RIGHT);
  expect(chosen.kinds).toContain('0103 gone');
  expect(over(chosen.mapData, NEW).mapData).toEqual(chosen.mapData);
  expect(words(over(under, OLD.replace('Shy flok', 'A wholly other tale')).mapData)['0101']).toBe(
    'Owlden / A wholly other tale',
  );
  const added = asIn(1, edited(first, '0102', { notes: 'Flour and rats' }));
  expect(words(over(added, OLD).mapData)).toEqual(words(added));
});

test('a first key leaves the notes of a map that has the same names', () => {
  const map = edited(blank, '0101', { name: 'Owlden', notes: 'Ada was born here' });
  expect(words(over(map, OLD).mapData)['0101']).toBe('Owlden / Ada was born here / Shy flok');
});

test('part of a key, or a key to other hexes, deletes nothing', () => {
  expect(over(first, '0101,Forest,Owlden,Shy folk,', { name: '0101.md' }).kinds).toEqual(['0101 changed']);
  expect(over(first, '0201,Swamp,Eelwick,,').kinds).toEqual(['0201 new']);
});

test('each of two keys to the same hexes corrects only itself', () => {
  const spared = new Set([over(blank, OLD).source]);
  const both = over(first, '0101,,Crypt,A wight,yes\n0102,,Cellar,Rats,yes', { name: 'secrets.csv', spared }).mapData;
  expect(over(both, OLD).mapData).toEqual(both);
  const { mapData } = over(both, '0101,,Crypt,Two wights,yes', { name: 'secrets.csv' });
  expect(words(mapData)).toEqual({ ...words(first), '0101': 'Owlden / Shy flok / Two wights / Crypt' });
});

test('what the GM repainted or saw told is kept, and changed words are not told', () => {
  const seen = edited({ ...first, land: new Map(first.land).set(at('0102'), 'swamp') }, '0101', { knownTo: 'onSight' });
  const fog = () => SEEN | ENTERED;
  const { mapData, kinds } = over(seen, OLD.replace('Owlden', 'Cult of Owls'), { fog });
  expect(kinds).toEqual(['0101 changed', '0102 kept']);
  expect(mapData.land).toEqual(seen.land);
  expect(knownKey(mapData.keys.get(at('0101')), fog())).toEqual({ name: 'Owlden' });
  expect(words(mapData)['0101']).toContain('Cult of Owls');
  expect(over(seen, OLD.replace('Hills,Mill', 'Plains,Mill')).mapData.land.get(at('0102'))).toBe('plains');
});

test('a renamed place has one name, also once its key has come again', () => {
  const rows = '0101,Village,Owlden,Owlden is shy of Owldeners,';
  const map = over(blank, rows).mapData;
  const [icon] = map.keys.get(at('0101')).features;
  for (const set of [{ name: 'Burnt Owlden' }, { features: [{ ...icon, name: 'Burnt Owlden' }] }]) {
    const renamed = edited(map, '0101', set);
    expect(words(renamed)).toEqual({ '0101': 'Burnt Owlden / Burnt Owlden is shy of Owldeners' });
    expect(over(renamed, rows).mapData).toEqual(renamed);
  }
});

test('a new name for what was not told is not told through its icon', () => {
  const icon = { name: 'Keep', kind: 'castle', sight: 'landmark', knownTo: 'all' } as const;
  expect(knownKey(rewritten({ name: 'Keep', features: [icon] }, { name: 'Lich keep' }), SEEN)).toEqual({});
});

test('whatever came before and whatever the GM has done since, the same file again changes nothing', () => {
  const row = fc.tuple(
    fc.constantFrom('0101', '0102', '0103'),
    fc.constantFrom('', 'Forest', 'Village', 'Cave'),
    fc.constantFrom('', 'Owlden', 'Owl Den', 'Mill'),
    fc.constantFrom('', 'Bones', '"Eels\n\nBones\nRats"'),
    fc.constantFrom('', 'yes', 'no'),
  );
  const file = fc.array(row, { minLength: 1, maxLength: 3 }).map((rows) => rows.join('\n'));
  const edit = fc.constantFrom<HexKey>(
    {},
    { name: 'Ours' },
    { name: undefined, knownTo: undefined },
    { name: 'Owlden', knownTo: 'all' },
    { notes: 'Eels\nMine\nRats' },
    { features: undefined },
    { features: [{ name: 'Owlden', kind: 'ruin', sight: 'hidden' }] },
    { features: [{ name: 'Mill', kind: 'tower', sight: 'plain' }] },
  );
  const stored = ({ keys, land }: MapData) => JSON.parse(JSON.stringify([printed(grid, keys), printed(grid, land)]));
  fc.assert(
    fc.property(file, edit, file, edit, (a, before, b, after) => {
      const map = edited(over(edited(over(blank, a).mapData, '0101', before), b).mapData, '0101', after);
      expect(stored(over(map, b).mapData)).toEqual(stored(map));
    }),
    { seed: 27, numRuns: Number(process.env.RUNS ?? 500) },
  );
});

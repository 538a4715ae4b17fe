import fc from 'fast-check';
import { gzipSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readMap } from '../../src/formats/maps';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { isHexKey, isMapFile } from '../../src/formats/maps/recognise';
import { writeTextMapper } from '../../src/formats/maps/writeTextMapper';
import { ReadError } from '../../src/formats/reading';
import { plainGrid } from '../../src/model/map/hex';
import { HEX_KEY, hexfriend, RIVER, TEXT_MAPPER, TOWN, WORLD, wxx } from './files';
import { expectSound, read, sourceOf, TERRAINS } from './support';

const HEXFRIEND = hexfriend(
  [
    [0, 0, 'forest'],
    [0, 1, 'water'],
    [1, 0],
  ],
  {},
  {
    coords: { system: 1, seperator: '.', offsets: { row_col: { row: 1, col: 2 } } },
    paths: [{ style: RIVER, points: [0, 0, 0, 80] }],
    texts: [{ text: 'Marlby', x: 0, y: 0, style: TOWN }],
    icons: [{ texId: 'cave', x: 75, y: 40 }],
  },
);
const EXPORTED = writeTextMapper(read(TEXT_MAPPER).mapData, TERRAINS);

describe('recognising', () => {
  const verdict = (file: string | Uint8Array) => [
    isMapFile(sourceOf(file)),
    typeof file === 'string' && isHexKey(file),
  ];

  test.each([
    TEXT_MAPPER,
    EXPORTED,
    '0101 forest\n0102 hill "Top"',
    HEXFRIEND,
    HEXFRIEND.slice(0, 30),
    '{"hexarray":[]}',
  ])('a map: %#', (text) => expect(verdict(text)).toEqual([true, false]));

  test('a Worldographer file, even cut short, and not a backup', () => {
    expect(verdict(wxx(WORLD))).toEqual([true, false]);
    expect(verdict(wxx(WORLD).subarray(0, 400))).toEqual([true, false]);
    expect(verdict(gzipSync(strToU8('{"name":"TerrainField"}\n{}\n')))).toEqual([false, false]);
  });

  test.each([
    HEX_KEY,
    '0101\tforest\n0102\thills',
    '101,dense forest,Owlden\n102,swamp,',
    'Hex;Name\n03-04;Owlden',
    'Col,Row,Terrain\n1,2,sea',
  ])('a hex key: %j', (text) => expect(verdict(text)).toEqual([false, true]));

  test.each([
    '',
    '01-05 Wolves\n06-10 Bandits',
    '01-50 forest\n51-00 hills',
    '01-50,forest\n51-00,hills',
    '1,Goblins\n2,Forest',
    '0001-0500 Wolves\n0501-1000 Bears',
    '0101 Forest giant\n0102 Mountain lion\n1000 Dragon',
    '101,Forest giant\n102,Swamp hag\n103,Wolves',
    '998\t2d4 trees\n999\tSea serpent',
    'd1000,Encounter,Terrain\n101,Wolves,forest\n102,Bears,hills',
    'No.,Encounter,Terrain\n101,Wolves,forest\n102,Bears,hills',
    'd6,Hex,Effect\n1,Warts,Itches\n2,Frog,Hops',
    '1066 was a hard year in the forest.\nWe include it here, with 0304 in mind.',
    '{"notes":"\\"TerrainField\\": none"}',
  ])('neither: %j', (text) => expect(verdict(text)).toEqual([false, false]));
});

describe('any input gives a sound reading or a ReadError', () => {
  const SPLINTERS = [
    '-',
    '.',
    '0',
    '99',
    '1e308',
    '-9999',
    '"',
    '\n',
    '\t',
    ',',
    '<',
    '>',
    '&#0;',
    '{',
    '[',
    'null',
    '__proto__',
    'constructor',
    'x'.repeat(1100),
  ];
  const splinter = fc.oneof(fc.constantFrom(...SPLINTERS), fc.string({ unit: 'binary', maxLength: 3 }));
  const spot = fc.noBias(fc.nat(100_000));
  const mutated = (text: string) =>
    fc.oneof(
      spot.map((at) => text.slice(0, at % text.length)),
      fc.array(splinter, { maxLength: 30 }).map((parts) => parts.join('')),
      fc
        .array(fc.tuple(spot, fc.nat(6), splinter), { maxLength: 4 })
        .map((edits) =>
          edits.reduce(
            (now, [at, cut, put]) => now.slice(0, at % text.length) + put + now.slice((at % text.length) + cut),
            text,
          ),
        ),
      // Changing only a number or a word leaves the syntax whole, and so reaches further in.
      fc.tuple(spot, fc.oneof(splinter, fc.integer().map(String), fc.double().map(String))).map(([at, put]) => {
        const values = [...text.matchAll(/-?\d+|(?<=")\w+(?=")/g)];
        const { index, 0: old } = values[at % values.length];
        return text.slice(0, index) + put + text.slice(index + old.length);
      }),
    );

  function survives<T>(inputs: fc.Arbitrary<T>, reader: (input: T) => void) {
    const outcomes = new Set<string>();
    const attempt = (input: T) => {
      try {
        reader(input);
        outcomes.add('read');
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
        outcomes.add('refused');
      }
    };
    fc.assert(fc.property(inputs, attempt), { seed: 6, numRuns: 500 });
    expect(outcomes.size).toBe(2);
  }

  function readFile(file: string | Uint8Array) {
    isMapFile(sourceOf(file));
    expectSound(readMap(sourceOf(file), TERRAINS).mapData);
  }

  test('Text Mapper', () => survives(mutated(TEXT_MAPPER), readFile));
  test('our own export', () => survives(mutated(EXPORTED), readFile));
  test('Hexfriend', () => survives(mutated(HEXFRIEND), readFile));
  test('Worldographer’s XML', () => survives(mutated(WORLD).map(wxx), readFile));

  test('Worldographer’s bytes', () => {
    const file = wxx(WORLD);
    const flipped = fc.tuple(spot, fc.nat(255)).map(([at, byte]) => file.with(at % file.length, byte));
    const cut = spot.map((at) => file.subarray(0, at % file.length));
    survives(fc.oneof(flipped, cut, fc.uint8Array(), fc.constant(file)), readFile);
  });

  test('a hex key', () => {
    survives(fc.tuple(mutated(HEX_KEY), fc.constantFrom(null, plainGrid(9, 9))), ([text, grid]) => {
      isHexKey(text);
      expectSound({ name: '', links: new Map(), ...readHexKey(text, grid, TERRAINS) });
    });
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeTextMapper } from '../../src/formats/maps/writeTextMapper';
import { allHexes, beside, compass, hexIn, hexNumbered, plainGrid, sideTo } from '../../src/model/map/hex';
import { FEATURE_KINDS } from '../../src/model/map/hexKey';
import { blankMapData, join } from '../../src/model/map/mapData';
import { generateRegion } from '../../src/rules/setup/generate';
import { TEXT_MAPPER } from './files';
import { grids, linksOf, printed, read, TERRAINS } from './support';

describe('reading Text Mapper', () => {
  test('brings in terrain, places, labels and paths, and lists the rest', () => {
    const { mapData, hexes, unknown, leftOut } = read(TEXT_MAPPER);
    expect(hexes).toBe(9);
    expect(mapData.grid).toEqual(plainGrid(3, 3));
    expect(printed(mapData.grid, mapData.land)).toEqual({
      ...{ '0101': 'mountains', '0102': 'forest', '0103': 'water' },
      ...{ '0201': 'hills', '0202': 'plains', '0203': 'water', '0301': 't1', '0303': 'swamp' },
    });
    expect([...unknown.keys()]).toEqual(['soil', 'fungus']);
    const place = (name: string, kind: string, sight: string) => ({ name, kind, sight });
    expect(printed(mapData.grid, mapData.keys)).toEqual({
      '0102': {
        name: 'Owlden',
        features: [place('Owlden', 'village', 'landmark'), place('The Teasel', 'other', 'plain')],
      },
      '0201': { name: 'The Thumb', features: [place('The Thumb', 'tower', 'landmark')] },
      '0202': { name: 'Marlby', notes: 'Population: 400', features: [place('Marlby', 'town', 'landmark')] },
      '0302': { features: [place('Cave', 'cave', 'plain')] },
      '0303': { name: 'Eel Fen', features: [place('Old weir', 'other', 'plain')] },
    });
    expect(linksOf(mapData)).toEqual(['0101>0102', '0102-0202', '0102>0103', '0202-0302']);
    expect(leftOut).toEqual([
      '1 border',
      '1 line of SVG drawing',
      'the included library gnomeyland.txt (never fetched)',
    ]);
  });

  test('is the same from Windows, indented, or in an Obsidian note', () => {
    const note = `1066 was a year.\n\`\`\`text-mapper\n${TEXT_MAPPER}\`\`\`\n0909 forest\n`;
    for (const text of [`\ufeff${note.replaceAll('\n', '\r\n')}`, TEXT_MAPPER.replaceAll('\n', ' \r\t')]) {
      expect(read(text)).toEqual(read(TEXT_MAPPER));
    }
  });

  test.each([
    ['', '0101', '0201', 'south-east'],
    ['', '0201', '0301', 'north-east'],
    ['', '0000', '0100', 'north-east'],
    ['', '-01-02', '00-02', 'south-east'],
    ['', '99.100', '100.100', 'south-east'],
    ['option swap-even-odd', '0101', '0201', 'north-east'],
    ['option horizontal', '0101', '0102', 'south-east'],
    ['option horizontal', '0102', '0103', 'south-west'],
    ['option horizontal\noption swap-even-odd', '0101', '0102', 'south-west'],
  ])('keeps numbers and neighbours: %s %s to %s', (options, from, to, way) => {
    const { mapData } = read(`${options}\n${from} hill\n${to} sea\n${from}-${to} river`);
    expect(printed(mapData.grid, mapData.land)).toEqual({ [from]: 'hills', [to]: 'water' });
    const side = sideTo(hexNumbered(mapData.grid, from) as number, hexNumbered(mapData.grid, to) as number);
    expect(compass(mapData.grid.pointy, side)).toBe(way);
    expect(linksOf(mapData)).toEqual([`${from}>${to}`]);
  });

  test('fills the gaps in a path as Text Mapper does, also from off the map', () => {
    const { mapData } = read('0101 plain\n0303 plain\n0001-0303-0903 road');
    expect(linksOf(mapData)).toEqual(['0001-0102', '0102-0202', '0202-0303', '0303-0403']);
  });

  test('turns round a river drawn up from the sea, but not the outflow of a lake', () => {
    const flow = (last: string) => linksOf(read(`0101 lake\n0102 plain\n0103 ${last}\n0101-0103 river`).mapData);
    expect(flow('mountain')).toEqual(['0102>0101', '0103>0102']);
    expect(flow('sea')).toEqual(['0101>0102', '0102>0103']);
    expect(flow('swamp')).toEqual(['0101>0102', '0102>0103']);
  });

  test('lets a later line paint over a hex, counts it once, and leaves out other levels', () => {
    const { mapData, hexes, unknown, leftOut } = read('0101 hill\n0101 forest\n0101 green\n010101 sea\n0102 hill zone');
    expect([hexes, unknown.size, [...mapData.land.values()]]).toEqual([2, 0, ['forest', 'hills']]);
    expect(leftOut).toEqual(['1 hex on another level', 'the symbol zone']);
  });

  test('uses a basic terrain where the campaign has deleted another', () => {
    expect([...read('0101 jungle', TERRAINS.slice(0, 6)).mapData.land.values()]).toEqual(['forest']);
  });

  test('clips a long label and says so', () => {
    const { mapData, leftOut } = read(`0101 hill "${'🐉'.repeat(50)}"`);
    expect([...mapData.keys.values()]).toEqual([{ name: `${'🐉'.repeat(39)}…` }]);
    expect(leftOut).toEqual(['the end of 1 text over 80 characters']);
  });

  test('refuses what is empty or too large, with the reason', () => {
    expect(() => read('include default.txt')).toThrow('has no hexes');
    expect(() => read('01.01 sea\n501.500 sea')).toThrow('at most 250,000 hexes');
    expect(() => read('0101 sea\n01.01-999999999.01 road')).toThrow('paths on this map are too long');
    expect(() => read(new Uint8Array([0xff, 0xfe, 48, 0]))).toThrow('UTF-8');
  });
});

describe('writing Text Mapper', () => {
  const awkward = [
    '"',
    '“',
    '”',
    '\n',
    '\r',
    ' ',
    '\u2028',
    '<tspan>',
    '&',
    '&amp;',
    '#',
    '%s',
    'name=',
    '```',
    'é🐉',
    '\\',
  ];
  const words = fc
    .array(fc.constantFrom(...awkward, 'include x.txt', 'town: ', '0101 sea', '```text-mapper'), { maxLength: 4 })
    .map((parts) => `${parts.slice(0, 2).join('')}a${parts.slice(2).join('')}`);
  const feature = fc.record({
    name: words,
    kind: fc.constantFrom(...FEATURE_KINDS),
    sight: fc.constantFrom('landmark', 'plain'),
  });
  const town = words.map((name) => ({ name, features: [{ name, kind: 'town' as const, sight: 'landmark' as const }] }));
  const key = fc.oneof(
    town,
    fc.record({ name: words }),
    fc.record(
      { name: words, features: fc.array(feature, { minLength: 1, maxLength: 3 }) },
      { requiredKeys: ['features'] },
    ),
  );
  const ownNames = fc.array(fc.oneof(words, fc.constantFrom('Forest', 'Sea', 'include', 'Town', 'empty', '森')), {
    maxLength: 3,
  });

  test('gives back the same map, on any grid', () => {
    const strokes = fc.array(fc.tuple(fc.nat(), fc.nat(5), fc.constantFrom('road', 'river'), fc.boolean()), {
      maxLength: 60,
      size: 'max',
    });
    const painting = fc.array(fc.nat(), { maxLength: 60, size: 'max' });
    fc.assert(
      fc.property(grids(7), words, ownNames, painting, strokes, fc.array(key), (grid, name, own, land, links, keys) => {
        const terrains = [
          ...TERRAINS,
          ...own.map((name, n) => ({ id: `x${n}`, order: 20, name, travelsAs: 'water' as const })),
        ];
        const mapData = blankMapData(name, grid);
        const hexes = allHexes(grid);
        const hex = (n: number) => hexes[n % hexes.length];
        for (const [at, n] of land.entries()) mapData.land.set(hex(at), terrains[n % terrains.length].id);
        for (const [at, one] of keys.entries()) mapData.keys.set(hex(at * 3), one);
        for (const [n, side, kind, inward] of links) {
          if (inward) join(mapData, kind, beside(hex(n), side), hex(n));
          else join(mapData, kind, hex(n), beside(hex(n), side));
        }
        const text = writeTextMapper(mapData, terrains);
        expect(read(text, terrains)).toEqual({
          format: 'Text Mapper',
          mapData,
          hexes: hexes.length,
          unknown: new Map(),
          leftOut: [],
        });
        expect(text).not.toMatch(/[<>%]|^include/m);
      }),
      { seed: 6, numRuns: 300 },
    );
  });

  test('keeps secrets out, and draws a settlement the usual way', () => {
    const { mapData, start } = generateRegion('moss', plainGrid(20, 20));
    mapData.keys.set(hexIn(mapData.grid, 0, 0), {
      notes: 'Zebra',
      features: [{ name: 'Zebra', kind: 'cave', sight: 'hidden' }],
    });
    const text = writeTextMapper(mapData, TERRAINS);
    expect(text).not.toContain('Zebra');
    expect(text).toMatch(new RegExp(`^\\d{4} plains town "${mapData.keys.get(start)?.name}"$`, 'm'));
    expect(read(text).mapData.links).toEqual(mapData.links);
  });

  test('finds a GM’s own terrain by name in another campaign, or asks what it is', () => {
    const mapData = blankMapData('', plainGrid(1, 1));
    const [hex] = allHexes(mapData.grid);
    mapData.land.set(hex, 't1');
    const text = writeTextMapper(mapData, TERRAINS);
    expect(read(text, [{ ...TERRAINS[9], id: 'other' }]).mapData.land.get(hex)).toBe('other');
    const { mapData: abroad, unknown } = read(text, TERRAINS.slice(0, 9));
    expect([abroad.land.get(hex), [...unknown]]).toEqual(['hills', [['Glass Waste', [hex]]]]);
  });
});

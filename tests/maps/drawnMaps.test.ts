import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { compass, hexNumbered, sideTo } from '../../src/model/map/hex';
import { BORDER, hexfriend, RIVER, TOWN, TRAIL, WORLD, worldXml, wxx } from './files';
import { linksOf, printed, read } from './support';

const place = (name: string, kind: string, sight: string) => ({ name, kind, sight });

describe('Hexfriend', () => {
  const hexes = [
    [0, 0, 'default:v3_dead-tree hills1'],
    [0, 1, 'default_dense-jungle'],
    [0, 2, 'deep-water'],
    [1, 0, 'pine-mountains'],
    [1, 1, 'mine_slime'],
    [2, -1],
  ] as const;

  test('brings in tiles, paths, icons and labels', () => {
    const paths = [
      { style: RIVER, points: [0, 160, 0, 0] },
      { style: { ...TRAIL, width: 9 }, points: [0, 0, 75, 40, 150, 0] },
      { style: BORDER, points: [0, 0, 75, 120] },
      { style: { color: 0, width: 3 }, points: [75, 40, 75, 120] },
    ];
    const texts = [
      { text: 'Owl\nden', x: 0, y: 45 },
      { text: 'Marlby', x: 150, y: 0, style: TOWN },
      { text: 'Title', x: 0, y: -900 },
    ];
    const icons = [{ texId: 'default_village', x: 0, y: 0 }];
    const { mapData, hexes: number, unknown, leftOut } = read(hexfriend([...hexes], {}, { paths, texts, icons }));
    expect([mapData.name, number, [...unknown.keys()]]).toEqual(['Teasel', 6, ['slime']]);
    expect(printed(mapData.grid, mapData.land)).toEqual({
      '00.00': 'hills',
      '00.01': 'jungle',
      '00.02': 'water',
      '01.00': 'mountains',
    });
    expect(linksOf(mapData)).toEqual(['00.00-01.00', '00.00>00.01', '00.01>00.02', '01.00-01.01', '01.00-02.00']);
    expect(printed(mapData.grid, mapData.keys)).toEqual({
      '00.00': { name: 'Owl den', features: [place('Owl den', 'village', 'landmark')] },
      '02.00': { name: 'Marlby', features: [place('Marlby', 'town', 'landmark')] },
    });
    expect(leftOut).toEqual(['1 border', 'the style of 1 unnamed line (taken as a road)', '1 label off the map']);
  });

  test.each([
    ['flatTop', 'even', 0, '-01.00', '00.01', [-75, -40, 0, 80]],
    ['flatTop', 'odd', 0, '-01.-01', '00.01', [-75, -40, 0, 80]],
    ['flatTop', 'odd', 3, '02.04', '03.06', [-75, -40, 0, 80]],
    ['pointyTop', 'even', 0, '-01.00', '01.01', [-100, 0, 50, 60]],
    ['pointyTop', 'odd', 0, '-01.00', '00.01', [-100, 0, 50, 60]],
    ['pointyTop', 'even', 3, '02.05', '04.06', [-100, 0, 50, 60]],
  ])('keeps numbers and neighbours: %s, %s raised, offset %i', (orientation, raised, offset, first, last, ends) => {
    const coords = { system: 1, seperator: '.', offsets: { row_col: { row: offset, col: offset && 5 } } };
    const paths = [{ style: TRAIL, points: [ends[0], ends[1], 0, 0, ends[2], ends[3]] }];
    const { mapData } = read(
      hexfriend(
        [
          [-1, 0, 'hills'],
          [0, 0, 'plains'],
          [0, 1, 'forest'],
        ],
        { orientation, raised },
        { coords, paths },
      ),
    );
    const [a, b, c] = mapData.land.keys();
    expect([hexNumbered(mapData.grid, first), hexNumbered(mapData.grid, last)]).toEqual([a, c]);
    expect([sideTo(a, b), sideTo(b, c)]).toEqual([0, 5]);
    expect([...mapData.links.keys()]).toEqual([a, b, c]);
  });

  test('makes one unbroken river of a line along the edges of hexes', () => {
    const grid = [0, 1].flatMap((q) => [0, 1, 2, 3].map((r) => [q, r, 'plains'] as const));
    const points = [50, 0, 25, 40, 50, 80, 25, 120, 50, 160, 25, 200];
    expect(linksOf(read(hexfriend(grid, {}, { paths: [{ style: RIVER, points }] })).mapData)).toEqual([
      '01.00>01.01',
      '01.01>01.02',
    ]);
  });

  test('refuses with the reason', () => {
    expect(() => read('{"hexarray":[]}')).toThrow('Hexfriend prototype');
    expect(() => read(hexfriend([...hexes]).slice(0, -9))).toThrow('damaged or cut short');
    expect(() => read(hexfriend([...hexes], { hexWidth: 'wide' }))).toThrow('TerrainField.hexWidth');
    expect(() => read(hexfriend([]))).toThrow('has no hexes');
    expect(() =>
      read(
        hexfriend([
          [0, 0],
          [600, 600],
        ]),
      ),
    ).toThrow('at most 250,000 hexes');
    expect(() => read(`{"saveVersion":${'['.repeat(9999)}`)).toThrow('nested');
  });
});

describe('Worldographer', () => {
  test('brings in terrain, lines and notes, with what is for the GM hidden', () => {
    const { mapData, hexes, unknown, leftOut } = read(wxx(WORLD));
    expect([hexes, [...unknown.keys()]]).toEqual([9, ['Cosmic Rift']]);
    expect(printed(mapData.grid, mapData.land)).toEqual({
      ...{ '00.00': 'mountains', '00.01': 'plains', '00.02': 'water' },
      ...{ '01.00': 'plains', '01.01': 'tundra', '01.02': 'swamp', '02.00': 't2', '02.02': 'plains' },
    });
    expect(linksOf(mapData)).toEqual(['00.00-01.00', '00.00>00.01', '00.01>00.02', '01.00-02.00']);
    expect(printed(mapData.grid, mapData.keys)).toEqual({
      '00.00': { features: [place('Wyrm', 'cave', 'hidden')] },
      '00.01': { notes: 'Ford\nDeep <in> spring\n• eels' },
      '00.02': { name: 'Gull Bay' },
      '01.00': { name: 'Marl & Daub', notes: 'Toll', features: [place('Marl & Daub', 'town', 'landmark')] },
      '01.01': { features: [place('Secret road', 'other', 'hidden')] },
      '01.02': { features: [place('Secret road', 'other', 'hidden')] },
      '02.00': { features: [place('Church', 'shrine', 'plain'), place('Cult', 'other', 'hidden')] },
      '02.01': { features: [place('Ambush', 'other', 'hidden')] },
      '02.02': { notes: 'GM only in Worldographer.', features: [place('Tower', 'tower', 'hidden')] },
    });
    expect(leftOut).toEqual(['1 icon off the map', 'the style of 1 unnamed line (taken as a road)', '1 shape']);
  });

  test('keeps its numbering, and its shifted rows whatever the first number', () => {
    const numbering = 'numberFirstCol="5" numberFirstRow="1" numberOrder="ROW_COL" numberSeparator="-"';
    const label = '<labels><label><location viewLevel="WORLD" x="600" y="375"/>Here</label></labels>';
    const { mapData } = read(
      wxx(
        worldXml(
          [
            [2, 3],
            [1, 0],
          ],
          label,
          'ROWS',
          numbering,
        ),
      ),
    );
    expect(printed(mapData.grid, mapData.land)).toEqual({ '01-05': 'mountains', '02-05': 'plains', '02-06': 'water' });
    expect(printed(mapData.grid, mapData.keys)).toEqual({ '02-06': { name: 'Here' } });
    const [top, below] = mapData.land.keys();
    expect(compass(true, sideTo(top, below))).toBe('south-east');
  });

  test('refuses with the reason', () => {
    expect(() => read(wxx(WORLD).subarray(0, 300))).toThrow('damaged or cut short');
    expect(() => read(wxx(WORLD.slice(0, -6)))).toThrow('damaged or cut short');
    expect(() => read(wxx(WORLD.replace('tilesHigh="3"', 'tilesHigh="4"')))).toThrow('does not have 4 tiles');
    expect(() => read(wxx(WORLD.replace('tilesHigh="3"', 'tilesHigh="90000"')))).toThrow('at most 250,000 hexes');
    expect(() => read(wxx(WORLD.replace('tilesHigh="3"', 'tilesHigh="0"')))).toThrow('has no hexes');
    expect(() => read(wxx(WORLD.replace('COLUMNS', 'SQUARE')))).toThrow('not a map of hexes');
    expect(() => read(wxx('<map>'.repeat(100)))).toThrow('nested');
    expect(() => read(gzipSync(new Uint8Array(51 * 1024 * 1024), { level: 1 }))).toThrow('50 MB');
  }, 30_000);
});

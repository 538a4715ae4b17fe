import { readFileSync } from 'node:fs';
import { gzipSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { readMap } from '../../src/formats/maps';
import { isMapFile } from '../../src/formats/maps/recognise';
import { allHexes, hexNumber } from '../../src/model/map/hex';
import { printed, sourceOf } from './support';

const TMX = readFileSync(new URL('../cases/imports/l-tiled.tmx', import.meta.url), 'utf8');
const LAND = {
  '0101': 'forest',
  '0201': 'forest',
  '0301': 'hills',
  '0102': 'hills',
  '0202': 'forest',
  '0302': 'forest',
};
/** The last is flipped. */
const TILES = [1, 1, 2, 2, 1, 0x80000001];

function read(text: string) {
  expect(isMapFile(sourceOf(text))).toBe(true);
  return readMap(sourceOf(text));
}

function json(layers, more = {}) {
  const tilesets = [
    {
      firstgid: 1,
      name: 'land',
      tiles: [
        { id: 0, class: 'Forest' },
        { id: 1, image: 'art/hills_01.png' },
      ],
    },
  ];
  const size = { width: 3, height: 2, tilewidth: 32, tileheight: 32, hexsidelength: 16 };
  return JSON.stringify({
    orientation: 'hexagonal',
    staggeraxis: 'x',
    staggerindex: 'odd',
    ...size,
    tilesets,
    layers,
    ...more,
  });
}

const ground = (more = {}) => ({ type: 'tilelayer', width: 3, height: 2, data: TILES, ...more });
const packed = (compression: string, pack) =>
  ground({
    encoding: 'base64',
    compression,
    data: Buffer.from(pack(new Uint8Array(Uint32Array.from(TILES).buffer))).toString('base64'),
  });

test.each([
  ['XML', TMX],
  [
    'XML with a tag for each tile',
    TMX.replace(/<data[\s\S]*<\/data>/, `<data>${TILES.map((gid) => `<tile gid="${gid}"/>`).join('')}</data>`),
  ],
  ['JSON', json([ground()])],
  ['a group', json([{ type: 'group', layers: [ground()] }])],
  ['base64', json([packed('', (bytes) => bytes)])],
  ['zlib', json([packed('zlib', zlibSync)])],
  ['gzip', json([packed('gzip', gzipSync)])],
  [
    'chunks',
    json([{ type: 'tilelayer', chunks: [{ x: -1, y: 0, width: 4, height: 2, data: [0, 1, 1, 2, 0, 2, 1, 1] }] }]),
  ],
])('a Tiled map as %s', (_, text) => {
  const { mapData, hexes, leftOut } = read(text);
  expect([hexes, printed(mapData.grid, mapData.land), leftOut]).toEqual([6, LAND, []]);
  expect(mapData.grid).toMatchObject({ pointy: false, shifted: 'odd' });
});

test.each([
  ['x', 'odd'],
  ['x', 'even'],
  ['y', 'odd'],
  ['y', 'even'],
])('staggered on %s, %s, each object lies in the hex under it', (staggeraxis, staggerindex) => {
  const objects = Object.keys(LAND).map((name) => {
    const [col, row] = [Number(name[1]) - 1, Number(name[3]) - 1];
    const [line, along] = staggeraxis === 'x' ? [col, row] : [row, col];
    const centre = [16 + 24 * line, 16 + 32 * along + (line % 2 === Number(staggerindex === 'odd') ? 16 : 0)];
    const [x, y] = staggeraxis === 'x' ? centre : centre.reverse();
    return { name, x, y };
  });
  const { grid, keys } = read(
    json([ground(), { type: 'objectgroup', objects }], { staggeraxis, staggerindex }),
  ).mapData;
  expect(allHexes(grid).map((hex) => keys.get(hex)?.name)).toEqual(allHexes(grid).map((hex) => hexNumber(grid, hex)));
});

test('places on a hidden layer are hidden, roads are drawn, and tiles with no name are asked about', () => {
  const more = `<objectgroup name="Roads"><object x="16" y="14"><polyline points="0,0 0,28"/></object></objectgroup>
    <objectgroup visible="0"><object name="Wyrm Hole" type="cave" x="64" y="14"/></objectgroup></map>`;
  const { mapData, unknown, leftOut } = read(
    TMX.replace('</map>', more).replace(/<tileset.*<\/tileset>/, '<tileset firstgid="1" source="../sea.tsx"/>'),
  );
  expect(printed(mapData.grid, mapData.keys)).toEqual({
    '0301': { features: [{ name: 'Wyrm Hole', kind: 'cave', sight: 'hidden' }] },
  });
  expect(Object.keys(printed(mapData.grid, mapData.links)).sort()).toEqual(['0101', '0102']);
  expect([[...unknown.keys()], leftOut]).toEqual([['sea tile 0', 'sea tile 1'], [expect.stringContaining('embed')]]);
});

test.each([
  [TMX.replace('hexagonal', 'orthogonal'), 'not hexagonal'],
  [TMX.slice(0, -30), 'damaged or cut short'],
  [json([ground({ data: [1] })]), 'does not have its 6 tiles'],
  [json([packed('zstd', (bytes) => bytes)]), 'Zstandard'],
  [json([packed('gzip', () => gzipSync(new Uint8Array(3_000_000)))]), '1 MB once unpacked'],
  [json([ground()], { width: 600, height: 600 }), 'at most 250,000 hexes'],
  [json([ground({ width: 9000, height: 9000 })]), '4,000,000 tiles'],
])('a Tiled map that cannot be read is refused with the cause (%#)', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test.each(['GM', 'Secrets', 'Hidden lairs'])(
  'a place on a layer called %s is hidden, though the layer is shown',
  (name) => {
    const { mapData } = read(json([ground(), { type: 'objectgroup', name, objects: [{ name: 'Den', x: 16, y: 16 }] }]));
    expect(printed(mapData.grid, mapData.keys)).toEqual({
      '0101': { features: [expect.objectContaining({ name: 'Den', sight: 'hidden' })] },
    });
  },
);

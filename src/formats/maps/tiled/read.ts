import type { Grid } from '../../../model/map/hex';
import { type Hex, isOn, qOf, rOf } from '../../../model/map/hex';
import { type Id, sum } from '../../../model/values';
import type { Terrain } from '../../../model/world/tables';
import { ReadError } from '../../reading';
import { MapBuilder, shortened } from '../mapBuilder';
import { Markers } from '../markers';
import type { Place } from '../paths';
import { Paths } from '../paths';
import type { MapReading, Spot } from '../reading';
import { gridAround, hexPrinted } from '../reading';
import { placeKind, TerrainNames } from '../vocabulary';
import { TILED, type TiledLayer, type TiledMap, type TiledObject, tiledMap, tilesIn } from './file';

const MOST_TILES = 4_000_000;
const MOST_TILESETS = 200;
/** The top four bits of a tile's number say how it is flipped or turned. */
const TILE_BITS = 0x0fffffff;

interface Block {
  layer: TiledLayer;
  x: number;
  y: number;
  width: number;
  tiles: ArrayLike<number>;
}

function blocksOf({ layers }: TiledMap): Block[] {
  const all = layers
    .filter(({ type }) => type === 'tilelayer')
    .flatMap((layer) => (layer.chunks ?? [layer]).map((block) => ({ ...block, layer })));
  if (sum(all.map(({ width, height }) => Math.abs(width * height))) > MOST_TILES)
    throw new ReadError(`${TILED} is too large: the limit is 4,000,000 tiles in all its layers.`);
  return all.map((block) => ({ ...block, tiles: tilesIn(block.layer, block.data, block.width * block.height) }));
}

/** Tiled counts from 0 and prints no numbers, so its first hex is 0101. */
function eachTile({ x, y, width, tiles }: Block, visit: (spot: Spot, tile: number) => void): void {
  for (let at = 0; at < tiles.length; at++) {
    const tile = (tiles[at] as number) & TILE_BITS;
    if (tile) visit([x + (at % width) + 1, y + Math.floor(at / width) + 1], tile);
  }
}

/** An endless map is as large as what is drawn on it. */
function cornersOf(blocks: readonly Block[]): Spot[] {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const block of blocks)
    eachTile(block, ([col, row]) => {
      [left, top, right, bottom] = [
        Math.min(left, col),
        Math.min(top, row),
        Math.max(right, col),
        Math.max(bottom, row),
      ];
    });
  return left > right
    ? []
    : [
        [left, top],
        [right, bottom],
      ];
}

function property({ properties }: Pick<TiledObject, 'properties'>, pattern: RegExp): string {
  return String(properties.find(({ name }) => pattern.test(name))?.value ?? '');
}

function stemOf(path: string): string {
  return path.replace(/^.*[/\\]|\.\w+$/g, '');
}

/** A tile's terrain property, class or picture, or failing those its place in its tileset. */
function tileNamer({ tilesets }: TiledMap): (tile: number) => { name: string; isNamed: boolean } {
  if (tilesets.length > MOST_TILESETS) throw new ReadError(`${TILED} has more than ${MOST_TILESETS} tilesets.`);
  const names = new Map(
    tilesets.flatMap(({ firstgid, tiles }) =>
      tiles.map(
        (tile) =>
          [
            firstgid + tile.id,
            property(tile, /^(terrain|biome|name|type)$/i) || tile.type || tile.class || stemOf(tile.image),
          ] as const,
      ),
    ),
  );
  return (tile) => {
    const name = names.get(tile);
    if (name) return { name, isNamed: true };
    const set = tilesets.findLast(({ firstgid }) => firstgid <= tile);
    return {
      name: `${set?.name || stemOf(set?.source ?? '')} tile ${tile - (set?.firstgid ?? 1)}`.trim(),
      isNamed: false,
    };
  };
}

/** Where a pixel lies on the grid. */
function placer(map: TiledMap, grid: Grid): (x: number, y: number) => Place {
  const origin = hexPrinted(grid, [1, 1]);
  const [wide, high] = grid.pointy ? [map.tileheight, map.tilewidth] : [map.tilewidth, map.tileheight];
  return (x, y) => {
    const line = ((grid.pointy ? y : x) - wide / 2) / ((wide + map.hexsidelength) / 2);
    const along = (grid.pointy ? x : y) / high - (map.staggerindex === 'even' ? 1 : 0.5) - line / 2;
    return grid.pointy ? [qOf(origin) + along, rOf(origin) + line] : [qOf(origin) + line, rOf(origin) + along];
  };
}

function readObjects(map: TiledMap, builder: MapBuilder, markers: Markers, paths: Paths): void {
  const [placeAt, tileName] = [placer(map, builder.mapData.grid), tileNamer(map)];
  for (const layer of map.layers) {
    if (layer.type === 'imagelayer') builder.countLeftOut('picture layer');
    for (const object of layer.objects) {
      const { name, width, height, gid, text, polyline } = object;
      const [x, y] = [object.x + layer.offsetx, object.y + layer.offsety];
      const hidden =
        !layer.visible || !object.visible || /^(true|yes|1)$/i.test(property(object, /^(hidden|secret|gm.?only)$/i));
      const tile = gid ? tileName(gid & TILE_BITS) : null;
      const kind = object.type || object.class || (tile?.isNamed ? tile.name : '');
      // A tile hangs from its bottom left corner, and anything else from its top left.
      const place = placeAt(x + width / 2, y + (gid ? -height : height) / 2);
      if (object.polygon) builder.countLeftOut('shape');
      else if (polyline && hidden) builder.countLeftOut('hidden line');
      else if (polyline) {
        const link = paths.kindOf(kind || `${name} ${layer.name}`.trim());
        if (link) paths.add(link, paths.trace(polyline.map((point) => placeAt(x + point.x, y + point.y))));
      } else {
        if (text || (name && !kind)) markers.label(place, text?.text ?? name, kind, hidden);
        else markers.icon(place, kind, name, hidden);
        const notes = property(object, /^(notes?|description)$/i);
        const hex = notes ? markers.hexFor(place, 'note') : null;
        if (hex !== null) builder.note(hex, notes);
      }
    }
  }
}

interface Meaning {
  name: string;
  terrain: Id | null;
  isPlace: boolean;
}

/** Paints the layers from the bottom up, and counts the hexes that have a tile. */
function readTiles(
  map: TiledMap,
  blocks: readonly Block[],
  builder: MapBuilder,
  markers: Markers,
  names: TerrainNames,
): number {
  const [{ grid }, tileName, meanings] = [builder.mapData, tileNamer(map), new Map<number, Meaning>()];
  const meaningOf = (tile: number): Meaning => {
    const { name, isNamed } = tileName(tile);
    const meaning = {
      name,
      terrain: isNamed ? names.meaning(name) : null,
      isPlace: isNamed && !names.named(name) && placeKind(name) !== null,
    };
    meanings.set(tile, meaning);
    return meaning;
  };
  const [drawn, grounded] = [new Set<Hex>(), new Set<Hex>()];
  for (const block of blocks) {
    const { visible, name: layer } = block.layer;
    const where = `of the ${visible ? '' : 'hidden '}layer “${shortened(layer.replaceAll('#', ''), 30)}”`;
    eachTile(block, (spot, tile) => {
      const [hex, { name, terrain, isPlace }] = [hexPrinted(grid, spot), meanings.get(tile) ?? meaningOf(tile)];
      if (!isOn(grid, hex)) return builder.countLeftOut('tile off the map', 'tiles off the map');
      drawn.add(hex);
      if (isPlace) markers.icon([qOf(hex), rOf(hex)], name, '', !visible);
      if (isPlace && !(terrain && visible)) return;
      if (!visible || (!terrain && grounded.has(hex))) return builder.countLeftOut(`tile ${where}`, `tiles ${where}`);
      grounded.add(hex);
      if (terrain) builder.paint(hex, terrain);
      else builder.markUnknown(hex, name);
    });
  }
  return drawn.size;
}

export function readTiled(text: string, terrains?: readonly Terrain[]): MapReading {
  const map = tiledMap(text);
  if (map.orientation !== 'hexagonal')
    throw new ReadError(
      `${TILED} is not hexagonal. If hexes are drawn on it, export it from Tiled as an image, and import that.`,
    );
  const layout = {
    pointy: map.staggeraxis !== 'x',
    shifted: map.staggerindex === 'even' ? 'odd' : 'even',
    rowFirst: false,
    separator: '',
  } as const;
  const isEndless = map.layers.some(({ chunks }) => chunks);
  const whole = isEndless
    ? null
    : gridAround(
        [
          [1, 1],
          [map.width, map.height],
        ],
        layout,
        TILED,
      );
  const blocks = blocksOf(map);
  const builder = new MapBuilder('', whole ?? gridAround(cornersOf(blocks), layout, TILED));
  const [markers, paths] = [new Markers(builder), new Paths(builder, terrains)];
  const hexes = readTiles(map, blocks, builder, markers, new TerrainNames(terrains));
  readObjects(map, builder, markers, paths);
  markers.key();
  paths.draw();
  for (const { source } of map.tilesets)
    if (source)
      builder.noteLeftOut(
        `the tiles’ names, which are in ${shortened(stemOf(source), 30)}: embed that tileset to bring them`,
      );
  return { format: 'Tiled', hexes, ...builder.result() };
}

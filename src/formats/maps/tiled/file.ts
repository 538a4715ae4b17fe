import * as v from 'valibot';
import { count } from '../../../model/words';
import { fromBase64, inflate, MB, ReadError, readJson } from '../../reading';
import { isSecretHeading } from '../keySecrets';
import { attribute, childrenAt, readXml, unescaped, type XmlElement } from '../markup';
import { checkLength } from '../reading';
import { isJsonObject } from '../recognise';

// A Tiled map, from its JSON or from its XML, which is first given the JSON's shape.

export const TILED = 'This Tiled map';

const Text = v.nullish(v.string(), '');
const Measure = v.nullish(v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.finite()), 0);
const Count = v.nullish(v.pipe(Measure.wrapped, v.safeInteger()), 0);
const Visible = v.nullish(
  v.pipe(
    v.union([v.boolean(), v.string()]),
    v.transform((flag) => flag !== false && flag !== '0'),
  ),
  true,
);
const Properties = v.optional(v.fallback(v.array(v.object({ name: Text, value: v.optional(v.unknown()) })), []), []);
const Classed = { name: Text, type: Text, class: Text, properties: Properties };
const Block = {
  x: Count,
  y: Count,
  width: Count,
  height: Count,
  data: v.nullish(v.union([v.string(), v.array(v.number())]), []),
};

const ObjectSchema = v.object({
  ...Classed,
  x: Measure,
  y: Measure,
  width: Measure,
  height: Measure,
  gid: Count,
  visible: Visible,
  text: v.nullish(v.object({ text: Text })),
  polyline: v.nullish(v.array(v.object({ x: Measure, y: Measure }))),
  polygon: v.optional(v.unknown()),
});
export type TiledObject = v.InferOutput<typeof ObjectSchema>;

const LayerSchema = v.object({
  ...Block,
  name: Text,
  type: Text,
  visible: Visible,
  offsetx: Measure,
  offsety: Measure,
  encoding: Text,
  compression: Text,
  chunks: v.nullish(v.array(v.object(Block))),
  objects: v.nullish(v.array(ObjectSchema), []),
  layers: v.nullish(v.array(v.unknown()), []),
});
export type TiledLayer = v.InferOutput<typeof LayerSchema>;

const MapSchema = v.object({
  orientation: Text,
  width: Count,
  height: Count,
  tilewidth: Measure,
  tileheight: Measure,
  hexsidelength: Measure,
  staggeraxis: Text,
  staggerindex: Text,
  tilesets: v.nullish(
    v.array(
      v.object({
        firstgid: Count,
        name: Text,
        source: Text,
        tiles: v.optional(v.fallback(v.array(v.object({ ...Classed, id: Count, image: Text })), []), []),
      }),
    ),
    [],
  ),
  layers: v.array(v.unknown()),
});
export type TiledMap = Omit<v.InferOutput<typeof MapSchema>, 'layers'> & { layers: TiledLayer[] };

const LAYER_TYPES = new Map(
  Object.entries({ layer: 'tilelayer', objectgroup: 'objectgroup', group: 'group', imagelayer: 'imagelayer' }),
);

function attributesOf({ attributes }: XmlElement): Record<string, string> {
  return Object.fromEntries(
    [...attributes.matchAll(/([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')/g)].map(([, name, value = '']) => [
      name,
      unescaped(value.slice(1, -1)),
    ]),
  );
}

function fieldsOf(element: XmlElement): Record<string, unknown> {
  const properties = childrenAt(element, 'properties', 'property').map((one) => ({
    value: one.text,
    ...attributesOf(one),
  }));
  return { ...attributesOf(element), properties };
}

function tilesOf(element: XmlElement): string | number[] {
  const tiles = childrenAt(element, 'tile');
  return tiles.length > 0 ? tiles.map((tile) => Number(attribute(tile, 'gid'))) : element.text;
}

function objectOf(element: XmlElement): unknown {
  const [[text], [line], [polygon]] = [
    childrenAt(element, 'text'),
    childrenAt(element, 'polyline'),
    childrenAt(element, 'polygon'),
  ];
  const points = attribute(line, 'points')
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split(','));
  return { ...fieldsOf(element), text, polygon, polyline: line && points.map(([x, y]) => ({ x, y })) };
}

function layersIn(parent: XmlElement): unknown[] {
  return parent.children
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => {
      const [[data], chunks] = [childrenAt(layer, 'data'), childrenAt(layer, 'data', 'chunk')];
      return {
        ...fieldsOf(layer),
        ...(data && { ...attributesOf(data), data: tilesOf(data) }),
        ...(chunks.length > 0 && { chunks: chunks.map((chunk) => ({ ...attributesOf(chunk), data: tilesOf(chunk) })) }),
        type: LAYER_TYPES.get(layer.name),
        objects: childrenAt(layer, 'object').map(objectOf),
        layers: layersIn(layer),
      };
    });
}

function fromXml(text: string): unknown {
  const map = readXml(text.replace(/<!DOCTYPE[^<>]*>/, ''), TILED);
  const tilesets = childrenAt(map, 'tileset').map((tileset) => ({
    ...fieldsOf(tileset),
    tiles: childrenAt(tileset, 'tile').map((tile) => ({
      ...fieldsOf(tile),
      image: attribute(childrenAt(tile, 'image')[0], 'source'),
    })),
  }));
  return { ...fieldsOf(map), tilesets, layers: layersIn(map) };
}

function checked<T>(schema: v.GenericSchema<unknown, T>, given: unknown): T {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (!result.success) throw new ReadError(`${TILED} is damaged: see its “${v.getDotPath(result.issues[0])}”.`);
  return result.output;
}

/** From the bottom up. A group hides and moves all that is in it. */
function flattened(layers: readonly unknown[], group = { visible: true, offsetx: 0, offsety: 0 }): TiledLayer[] {
  return layers.flatMap((given) => {
    const own = checked(LayerSchema, given);
    const layer = {
      ...own,
      // A layer called "GM only" is switched on while the GM draws.
      visible: own.visible && group.visible && !isSecretHeading(own.name) && !/^[gd]m\b/i.test(own.name),
      offsetx: own.offsetx + group.offsetx,
      offsety: own.offsety + group.offsety,
    };
    return layer.type === 'group' ? flattened(layer.layers, layer) : layer;
  });
}

export function tiledMap(text: string): TiledMap {
  checkLength(text, TILED);
  const map = checked(MapSchema, isJsonObject(text) ? readJson(text.trimStart(), TILED) : fromXml(text));
  return { ...map, layers: flattened(map.layers) };
}

/** The tiles' numbers in a layer, or in one of its chunks, row by row. */
export function tilesIn(
  { encoding, compression }: TiledLayer,
  data: string | number[],
  cells: number,
): ArrayLike<number> {
  let tiles: ArrayLike<number>;
  if (typeof data !== 'string') tiles = data;
  else if (encoding !== 'base64') tiles = data.split(',', cells + 1).map(Number);
  else {
    if (compression === 'zstd')
      throw new ReadError(
        `${TILED} is compressed with Zstandard. In Map Properties, set Tile Layer Format to CSV, and save it again.`,
      );
    const packed = fromBase64(data, TILED);
    // zlib is raw deflate between a header and a checksum.
    const bytes =
      compression === 'zlib'
        ? inflate(packed.subarray(2, -4), 'raw', MB, TILED)
        : compression
          ? inflate(packed, 'gzip', MB, TILED)
          : packed;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    tiles = Uint32Array.from({ length: bytes.length >> 2 }, (_, at) => view.getUint32(4 * at, true));
  }
  if (tiles.length !== cells)
    throw new ReadError(`${TILED} is damaged or cut short: a layer does not have its ${count(cells, 'tile')}.`);
  return tiles;
}

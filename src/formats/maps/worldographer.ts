import { type Grid, type Hex, hexIn, isOn } from '../../model/map/hex';
import { count } from '../../model/words';
import type { Terrain } from '../../model/world/tables';
import { inflate, ReadError } from '../reading';
import { MapBuilder } from './mapBuilder';
import { Markers } from './markers';
import { attribute, childrenAt, plainText, readXml, type XmlElement } from './markup';
import { Paths, type Place } from './paths';
import { gridAround, LARGEST_MAP_FILE, type MapReading } from './reading';
import { type Colour, TerrainNames } from './vocabulary';

const WHAT = 'This Worldographer file';
/** Whatever its size on screen, a hex is this wide and this high in the file. */
const HEX_SIZE = 300;
const CATEGORY = /^(Building|Settlement|Military|Symbol|Natural|Resource|Other) (?=\S)/;

function damaged(why: string): ReadError {
  return new ReadError(`${WHAT} is damaged: ${why}.`);
}

function isSet(element: XmlElement | undefined, flag: string): boolean {
  return attribute(element, flag) === 'true';
}

/** Strips the tile set that files from Worldographer 2025 put first, as in "Classic/Flat Swamp". */
function withoutTileSet(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1).trim();
}

function readGrid(map: XmlElement, tiles: XmlElement | undefined): Grid {
  const orientation = attribute(map, 'hexOrientation');
  if (orientation !== 'COLUMNS' && orientation !== 'ROWS') throw new ReadError(`${WHAT} is not a map of hexes.`);
  const [numbering] = childrenAt(map, 'gridandnumbering');
  const [cols, rows] = [Number(attribute(tiles, 'tilesWide')), Number(attribute(tiles, 'tilesHigh'))];
  const [col, row] = [Number(attribute(numbering, 'numberFirstCol')), Number(attribute(numbering, 'numberFirstRow'))];
  if (![cols, rows, col, row].every(Number.isSafeInteger)) throw damaged('its size or numbering is not a number');
  if (cols < 1 || rows < 1) throw new ReadError(`${WHAT} has no hexes.`);
  const layout = {
    pointy: orientation === 'ROWS',
    shifted: 'odd',
    rowFirst: attribute(numbering, 'numberOrder') === 'ROW_COL',
    separator: attribute(numbering, 'numberSeparator'),
  } as const;
  const corners = [[col, row] as const, [col + cols - 1, row + rows - 1] as const];
  // Here the numbering has no bearing on which columns are shifted.
  return { ...gridAround(corners, layout, WHAT), shifted: 'odd' };
}

/** A shape's subpaths as lists of points, with each Bézier curve sampled in eight steps. */
function subpathsOf(shape: XmlElement): (readonly [number, number])[][] {
  const runs: (readonly [number, number])[][] = [];
  for (const point of childrenAt(shape, 'p')) {
    const [type, read] = [
      attribute(point, 'type'),
      (name: string): number => Number.parseFloat(attribute(point, name)),
    ];
    if (type === 'm' || runs.length === 0) runs.push([]);
    const run = runs.at(-1) as (typeof runs)[number];
    const from = run.at(-1);
    for (let t = 1 / 8; type === 'c' && from && t < 1; t += 1 / 8) {
      const u = 1 - t;
      const along = (start: number, axis: string): number =>
        u ** 3 * start + 3 * u * t * (u * read(`c${axis}1`) + t * read(`c${axis}2`)) + t ** 3 * read(axis);
      run.push([along(from[0], 'x'), along(from[1], 'y')]);
    }
    run.push([read('x'), read('y')]);
  }
  return runs;
}

class Reader {
  readonly builder: MapBuilder;
  private readonly markers: Markers;
  private readonly names: TerrainNames;
  private readonly tiles: XmlElement | undefined;
  private readonly level: string;
  private readonly hiddenLayers: Set<string>;

  constructor(
    private readonly map: XmlElement,
    private readonly terrains: readonly Terrain[] | undefined,
  ) {
    this.tiles = childrenAt(map, 'tiles')[0];
    this.level = attribute(this.tiles, 'viewLevel');
    this.builder = new MapBuilder('', readGrid(map, this.tiles));
    this.markers = new Markers(this.builder);
    this.names = new TerrainNames(terrains);
    const unseen = childrenAt(map, 'maplayer').filter((layer) => attribute(layer, 'isVisible') === 'false');
    this.hiddenLayers = new Set(unseen.map((layer) => attribute(layer, 'name')));
  }

  readTerrain(): void {
    const { grid } = this.builder.mapData;
    const pairs = (childrenAt(this.map, 'terrainmap')[0]?.text ?? '').trim().split('\t');
    const byIndex = new Map(
      pairs.flatMap((index, at) => (at % 2 === 1 ? [[index, pairs[at - 1] ?? ''] as const] : [])),
    );
    const columns = this.tiles ? childrenAt(this.tiles, 'tilerow') : [];
    if (columns.length !== grid.cols) throw damaged(`it has ${columns.length} of its ${count(grid.cols, 'column')}`);
    columns.forEach(({ text }, col) => {
      const lines = text.trim().split('\n', grid.rows + 1);
      if (lines.length !== grid.rows) throw damaged(`column ${col + 1} does not have ${count(grid.rows, 'tile')}`);
      lines.forEach((line, row) => {
        const [index = '', , icy, gmOnly] = line.trim().split('\t', 4);
        this.paint(hexIn(grid, col, row), byIndex.get(index) ?? `terrain ${index}`, icy === '1', gmOnly === '1');
      });
    });
    // Layers are listed from the top down. Their tiles are placed by the top left corner.
    for (const tile of childrenAt(this.map, 'extraTerrain', 'mapLayer', 'terrainAndLocation').reverse()) {
      const [x = Number.NaN, y = Number.NaN] = attribute(tile, 'location').split(',').map(Number);
      const hex = this.markers.hexFor(this.placeAt(x + HEX_SIZE / 2, y + HEX_SIZE / 2), 'tile');
      if (hex !== null) this.paint(hex, attribute(tile, 'name'), isSet(tile, 'icy'), isSet(tile, 'gmOnly'));
    }
    if (childrenAt(this.map, 'tiles').length > 1) this.builder.noteLeftOut('the map’s other levels');
  }

  readMarkers(): void {
    const { map, markers, builder } = this;
    for (const feature of childrenAt(map, 'features', 'feature')) {
      const [place, hidden] = [this.placeOf(feature, 'feature'), this.isSecret(feature)];
      if (!place) continue;
      const [label] = childrenAt(feature, 'label');
      const text = label?.text ?? '';
      const secretName = !hidden && isSet(label, 'isGMOnly');
      markers.icon(
        place,
        withoutTileSet(attribute(feature, 'type')).replace(CATEGORY, ''),
        secretName ? '' : text,
        hidden,
      );
      if (secretName) markers.label(place, text, '', true);
    }
    for (const label of childrenAt(map, 'labels', 'label')) {
      const place = this.placeOf(label, 'label');
      if (place) markers.label(place, label.text, attribute(label, 'style'), this.isSecret(label));
    }
    markers.key();
    for (const note of childrenAt(map, 'notes', 'note')) {
      const place = this.placeOf(note, 'note');
      const hex = place && markers.hexFor(place, 'note');
      const body = plainText(childrenAt(note, 'notetext')[0]?.text ?? '');
      if (hex !== null) builder.note(hex, `${attribute(note, 'title')}\n${body}`.trim());
    }
  }

  readShapes(): void {
    const { builder } = this;
    const paths = new Paths(builder, this.terrains);
    for (const shape of childrenAt(this.map, 'shapes', 'shape')) {
      if (!/^(Path|Line|Curve|Polyline)$/.test(attribute(shape, 'type')) || isSet(shape, 'isMatchTileBorders')) {
        builder.countLeftOut('shape');
        continue;
      }
      if (!this.isOnLevel(attribute(shape, 'currentShapeViewLevel'), 'line')) continue;
      const [red = 0, green = 0, blue = 0] = attribute(shape, 'strokeColor').split(',').map(Number);
      const colour: Colour = [red * 255, green * 255, blue * 255];
      const kind = paths.kindOf(attribute(shape, 'tags').trim(), colour);
      if (!kind) continue;
      const secret = this.isSecret(shape);
      for (const run of subpathsOf(shape)) {
        const hexes = paths.trace(run.map(([x, y]) => this.placeAt(x, y)));
        if (!secret) paths.add(kind, hexes);
        // Roads and rivers cannot be hidden, so a secret one becomes a hidden feature in each of its hexes.
        for (const hex of secret ? hexes : []) {
          if (isOn(builder.mapData.grid, hex)) builder.featureOnce(hex, `Secret ${kind}`, 'other', 'hidden');
        }
      }
    }
    paths.draw();
  }

  private paint(hex: Hex, fullName: string, icy: boolean, gmOnly: boolean): void {
    const name = withoutTileSet(fullName);
    if (gmOnly) {
      this.markers.secret.add(hex);
      this.builder.note(hex, 'GM only in Worldographer.');
    }
    if (name === 'Blank' || name === '') return;
    const terrain = this.names.meaning(name);
    if (terrain) this.builder.paint(hex, icy && terrain === 'plains' ? this.names.standard('tundra') : terrain);
    else this.builder.markUnknown(hex, name);
  }

  private isSecret(element: XmlElement): boolean {
    return isSet(element, 'isGMOnly') || this.hiddenLayers.has(attribute(element, 'mapLayer'));
  }

  private isOnLevel(level: string, what: string): boolean {
    const here = level === '' || level === this.level;
    if (!here) this.builder.countLeftOut(`${what} on another level`, `${what}s on other levels`);
    return here;
  }

  private placeAt(x: number, y: number): Place {
    const [across, down] = [x / HEX_SIZE - 0.5, y / HEX_SIZE - 0.5];
    const { pointy } = this.builder.mapData.grid;
    return pointy ? [across - down / 1.5, down / 0.75] : [across / 0.75, down - across / 1.5];
  }

  /** Older notes hold their own coordinates. Everything else has a location. */
  private placeOf(element: XmlElement, what: string): Place | null {
    const location = childrenAt(element, 'location')[0] ?? element;
    if (!this.isOnLevel(attribute(location, 'viewLevel'), what)) return null;
    return this.placeAt(Number.parseFloat(attribute(location, 'x')), Number.parseFloat(attribute(location, 'y')));
  }
}

export function readWorldographer(bytes: Uint8Array, terrains?: readonly Terrain[]): MapReading {
  const xml = new TextDecoder('utf-16be').decode(inflate(bytes, 'gzip', LARGEST_MAP_FILE, WHAT));
  const map = readXml(xml, WHAT);
  const reader = new Reader(map, terrains);
  reader.readTerrain();
  reader.readMarkers();
  reader.readShapes();
  const { builder } = reader;
  if (childrenAt(map, 'informations', 'information').length > 0) builder.noteLeftOut('the world information pages');
  const { cols, rows } = builder.mapData.grid;
  return { format: 'Worldographer', hexes: cols * rows, ...builder.result() };
}

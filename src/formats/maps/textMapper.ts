import * as v from 'valibot';
import { type Grid, type Hex, isOn } from '../../model/map/hex';
import { FEATURE_KINDS } from '../../model/map/hexKey';
import type { Id } from '../../model/values';
import { capital, plural } from '../../model/words';
import type { Terrain } from '../../model/world/tables';
import { readJson } from '../reading';
import { isSettlement, MapBuilder, shortened, shortList } from './mapBuilder';
import { Paths } from './paths';
import { checkLength, gridAround, hexPrinted, type MapReading, type Spot } from './reading';
import {
  DRAWING,
  EXTRAS,
  type Extras,
  ExtrasSchema,
  linesOf,
  type Point,
  readStatement,
  type Statement,
} from './textMapperLines';
import { colourOf, isStandardTerrain, placeKind, TerrainNames, terrainColoured, terrainLike } from './vocabulary';

const WHAT = 'This Text Mapper file';
/** Words to ignore: those for an empty hex, and those that Text Mapper's generators leave behind. */
const IGNORED_WORDS = /^(empty|default|dry|(height|arrow|cliff)\d+)$/;
const MOST_WORDS = 20;

function readExtras(lines: readonly string[]): Extras | null {
  const line = lines.find((one) => one.startsWith(`${EXTRAS}{`));
  const extras = v.safeParse(ExtrasSchema, line && readJson(line.slice(EXTRAS.length), 'The “# Wayworn” line'));
  return extras.success ? extras.output : null;
}

/** Joins waypoints as Text Mapper does: step to the neighbour nearest by column and row, with ties going clockwise. */
function joinWaypoints(grid: Grid, points: readonly Point[], paths: Paths): Hex[] {
  // With pointy tops, rows behave as columns do.
  const swapAxes = ([a, b]: Spot): Spot => (grid.pointy ? [b, a] : [a, b]);
  const [firstLine, firstPlace] = swapAxes([grid.firstCol, grid.firstRow]);
  const [lines, places] = swapAxes([grid.cols, grid.rows]);
  const [start, ...waypoints] = points.map(({ col, row }) => swapAxes([col, row]));
  let [line, place] = start as Spot;
  const hexes: Hex[] = [];
  const visit = (): void => {
    const near =
      line >= firstLine - 1 && line <= firstLine + lines && place >= firstPlace - 1 && place <= firstPlace + places;
    if (near) hexes.push(hexPrinted(grid, swapAxes([line, place])));
  };
  visit();
  for (const [toLine, toPlace] of waypoints) {
    while (line !== toLine || place !== toPlace) {
      paths.countSteps(1);
      const low = Number(((line - firstLine) % 2 !== 0) === (grid.shifted === 'odd'));
      const around: Spot[] = [
        [line - 1, place + low - 1],
        [line, place - 1],
        [line + 1, place + low - 1],
        [line + 1, place + low],
        [line, place + 1],
        [line - 1, place + low],
      ];
      const distance = (spot: Spot): number => (spot[0] - toLine) ** 2 + (spot[1] - toPlace) ** 2;
      [line, place] = around.reduce((best, spot) => (distance(spot) < distance(best) ? spot : best));
      visit();
    }
  }
  return hexes;
}

/** Makes terrain and features of a hex's words, which are layers of a drawing in no fixed order. */
class Layers {
  readonly unread = new Set<string>();
  private readonly names: TerrainNames;
  private readonly exported: Map<string, Extras['terrains'][number]>;
  private readonly fills = new Map<string, number>();

  constructor(
    private readonly builder: MapBuilder,
    private readonly terrains: readonly Terrain[] | undefined,
    lines: readonly string[],
    extras: Extras | null,
  ) {
    this.names = new TerrainNames(terrains);
    this.exported = new Map(extras?.terrains.map((terrain) => [terrain.word, terrain]));
    for (const line of lines) {
      const [, word, fill] = /^(\S+)\s+attributes\s.{0,200}?\bfill="#([\da-f]{6})"/i.exec(line) ?? [];
      if (word) this.fills.set(word, Number(`0x${fill}`));
    }
  }

  read(hex: Hex, statement: Statement): void {
    const words = statement.words.slice(0, MOST_WORDS).filter((word) => !IGNORED_WORDS.test(word));
    const places = words.filter((word) => placeKind(word) && !this.exported.has(word));
    // A word can be both a place and a terrain ("stone-desert"), but a settlement word is never taken as terrain.
    const isGround = (word: string): boolean => this.names.meaning(word) !== null && !isSettlement(placeKind(word));
    this.paint(
      hex,
      words.filter((word) => !places.includes(word) || isGround(word)),
    );
    this.key(hex, places, statement.texts);
  }

  private paint(hex: Hex, words: readonly string[]): void {
    const { builder, names } = this;
    const exported = words.map((word) => this.exported.get(word)).find(Boolean);
    if (exported) {
      const { id, name, travelsAs } = exported;
      const same = this.terrains?.some((terrain) => terrain.id === id && terrain.name === name);
      const terrain = same ? id : isStandardTerrain(id) ? names.standard(id) : names.named(name);
      if (terrain) builder.paint(hex, terrain);
      else builder.markUnknown(hex, name, travelsAs);
      return;
    }
    const unrecognised = words.filter((word) => !names.meaning(word) && !terrainColoured(word));
    const own = words.map((word) => names.named(word)).find((id) => id && !isStandardTerrain(id));
    // Here "coast" is shallow water, and "sand" is also the colour behind other terrain.
    const known = words.filter((word) => names.meaning(word)).map((word) => (word === 'coast' ? 'sea' : word));
    const terrain =
      own ?? (known.length > 0 ? (names.meaning(known.join(' ')) ?? names.meaning(known[0] as string)) : null);
    const word = terrain ? undefined : (unrecognised.shift() ?? words.at(-1));
    if (terrain) builder.paint(hex, terrain);
    else if (word) builder.markUnknown(hex, word, this.guess(words));
    for (const other of unrecognised) this.unread.add(other);
  }

  private guess(words: readonly string[]): Id | null {
    const guesses = words.map((word) => terrainColoured(word) ?? terrainLike(colourOf(this.fills.get(word) ?? 0)));
    const guess = guesses.filter(Boolean).at(-1);
    return guess ? this.names.standard(guess) : null;
  }

  private key(hex: Hex, places: readonly string[], texts: Statement['texts']): void {
    const { builder } = this;
    const labels = texts.filter(({ tag, text }) => text !== '' && (tag === '' || tag === 'name'));
    let hasTaggedFeatures = false;
    for (const { tag, text } of texts) {
      const kind = FEATURE_KINDS.find((one) => text.startsWith(`${one}: `));
      if (kind && (tag === 'landmark' || tag === 'feature')) {
        builder.feature(hex, text.slice(kind.length + 2), kind, tag === 'landmark' ? tag : 'plain');
        hasTaggedFeatures = true;
      } else if (tag !== '' && tag !== 'name') builder.note(hex, `${capital(tag)}: ${text}`);
    }
    (hasTaggedFeatures ? [] : places).forEach((word, at) => {
      const name = (at === 0 && labels[0]?.text) || capital(word.replaceAll('-', ' '));
      builder.featureOnce(hex, name, placeKind(word) ?? 'other');
    });
    for (const { text } of labels) builder.label(hex, text);
  }
}

export function readTextMapper(text: string, terrains?: readonly Terrain[]): MapReading {
  checkLength(text, WHAT);
  // In an Obsidian note, the map is what is inside the first fence.
  const [, fenced, ...otherMaps] = text.split(/(?:```|~~~) {0,4}text-mapper *$/m);
  const lines = linesOf(fenced?.split(/^[ \t]{0,8}(?:```|~~~)/m, 1)[0] ?? text);
  const statements: Statement[] = [];
  const others: string[] = [];
  for (const line of lines) {
    const statement = readStatement(line);
    if (statement) statements.push(statement);
    else if (line !== '' && line[0] !== '#') others.push(line);
  }

  const first = ({ points }: Statement): Point => points[0] as Point;
  const spotOf = (statement: Statement): Spot => [first(statement).col, first(statement).row];
  const everyHex = statements.filter(({ points }) => points.length === 1);
  const level = everyHex.reduce((lowest, hex) => Math.min(lowest, first(hex).level), Infinity);
  const hexes = everyHex.filter((hex) => first(hex).level === level);
  const has = (option: string): boolean => others.some((line) => line.split(/\s+/, 2).join(' ') === `option ${option}`);
  const extras = readExtras(lines);
  const layout = {
    pointy: has('horizontal'),
    shifted: has('swap-even-odd') ? 'odd' : 'even',
    rowFirst: extras?.rowFirst ?? false,
    separator: extras?.separator ?? (hexes.some((hex) => first(hex).dotted) ? '.' : ''),
  } as const;
  const grid = gridAround(hexes.map(spotOf), layout, WHAT);

  const builder = new MapBuilder(extras?.name ?? '', grid);
  const layers = new Layers(builder, terrains, others, extras);
  const paths = new Paths(builder, terrains);
  const seen = new Set<Hex>();
  for (const statement of hexes) {
    const hex = hexPrinted(grid, spotOf(statement));
    seen.add(hex);
    layers.read(hex, statement);
  }
  for (const { points, words, texts } of statements) {
    const what = points.length === 1 ? ['hex', 'hexes'] : ['path', 'paths'];
    if (points[0]?.level !== level) builder.countLeftOut(`${what[0]} on another level`, `${what[1]} on other levels`);
    const kind = points[0]?.level === level && points.length > 1 ? paths.kindOf(words[0] ?? '') : null;
    if (!kind) continue;
    const route = joinWaypoints(grid, points, paths);
    paths.add(kind, route);
    const onMap = route.filter((hex) => isOn(grid, hex));
    const middle = onMap[onMap.length >> 1];
    if (middle !== undefined && texts[0]) builder.featureOnce(middle, texts[0].text, 'other');
  }
  paths.draw(extras !== null);

  if (layers.unread.size > 0)
    builder.noteLeftOut(`the ${plural(layers.unread.size, 'symbol')} ${shortList(layers.unread)}`);
  for (const line of others) {
    const library = /^include\s+(\S+)/.exec(line)?.[1];
    if (library) builder.noteLeftOut(`the included library ${shortened(library, 80)} (never fetched)`);
    else if (!DRAWING.test(line) && !line.startsWith('option ')) {
      builder.countLeftOut('unreadable line');
    } else if (!extras && !line.startsWith('option '))
      builder.countLeftOut('line of SVG drawing', 'lines of SVG drawing');
  }
  for (const _ of otherMaps) builder.countLeftOut('more map in the same note', 'more maps in the same note');
  return { format: 'Text Mapper', hexes: seen.size, ...builder.result() };
}

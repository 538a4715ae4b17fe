import * as v from 'valibot';
import { qOf, rOf } from '../../model/map/hex';
import type { Terrain } from '../../model/world/tables';
import { ReadError, readJson } from '../reading';
import { MapBuilder } from './mapBuilder';
import { Markers } from './markers';
import { Paths, type Place } from './paths';
import { checkLength, gridAround, hexPrinted, type MapReading, type Spot } from './reading';
import { colourOf, TerrainNames, terrainLike, wordsIn } from './vocabulary';

const WHAT = 'This Hexfriend file';
const BY_COLUMN_AND_ROW = 1;

const Whole = v.pipe(v.number(), v.safeInteger());
const Length = v.pipe(v.number(), v.gtValue(0));
const Words = v.fallback(v.string(), '');
const Amount = v.fallback(v.number(), 0);
const list = <T extends v.GenericSchema>(item: T) => v.nullish(v.array(item), []);

const LineStyle = v.object({ color: Amount, width: Amount, dashed: v.fallback(v.boolean(), false) });
const TextStyle = v.fallback(v.object({ fill: Words, stroke: Words, fontSize: Amount }), {
  fill: '',
  stroke: '',
  fontSize: 0,
});
const LineStyles = list(v.object({ display: Words, style: LineStyle }));
const TextStyles = list(v.object({ display: Words, style: TextStyle }));
const Tile = v.object({ id: Words, display: Words, bgColor: Amount });

const SaveSchema = v.object({
  title: Words,
  TerrainField: v.object({
    orientation: v.picklist(['flatTop', 'pointyTop']),
    raised: v.optional(v.picklist(['even', 'odd']), 'even'),
    hexWidth: Length,
    hexHeight: Length,
    gap: v.nullish(v.number()),
    grid: v.nullish(v.object({ gap: Amount })),
    hexes: v.record(v.string(), v.object({ q: Whole, r: Whole, tile: v.nullish(Tile) })),
  }),
  coords: v.nullish(
    v.object({
      system: v.optional(v.unknown()),
      seperator: v.fallback(v.string(), '.'),
      offsets: v.nullish(v.object({ row_col: v.object({ row: v.fallback(Whole, 0), col: v.fallback(Whole, 0) }) })),
    }),
  ),
  overlay: v.nullish(v.object({ base64: Words })),
  overlay_base64: Words,
  paths: list(v.object({ style: LineStyle, points: v.array(v.number()) })),
  texts: list(v.object({ text: Words, x: v.number(), y: v.number(), style: TextStyle })),
  icons: list(v.object({ display: Words, texId: Words, x: v.number(), y: v.number() })),
  path_styles: LineStyles,
  pathStyles: LineStyles,
  text_styles: TextStyles,
  textStyles: TextStyles,
});
type Save = v.InferOutput<typeof SaveSchema>;

function readSave(text: string): Save {
  checkLength(text, WHAT);
  const json = readJson(text, WHAT) as object;
  if ('hexarray' in json && !('saveVersion' in json)) {
    throw new ReadError('This is a save from the Hexfriend prototype. Wayworn reads only files from later versions.');
  }
  const save = v.safeParse(SaveSchema, json, { abortEarly: true });
  if (save.success) return save.output;
  const part = (v.getDotPath(save.issues[0]) ?? 'map').slice(0, 60);
  throw new ReadError(`${WHAT} is damaged: its ${part} is missing or wrong.`);
}

/** Ids carry the name of their set, as in "default:v3_dead-tree hills1". */
function idInWords(id: string): string {
  return wordsIn(id.slice(id.indexOf('_') + 1).replace(/^[^:]*:/, ''));
}

function drawLines(save: Save, paths: Paths, placeOf: (x: number, y: number) => Place): void {
  const styles = [...save.path_styles, ...save.pathStyles].slice(0, 200);
  for (const { style, points } of save.paths) {
    // A path stores a copy of its style, not the name. Its width may have been edited, so fall back on colour.
    const sameColour = styles.filter((named) => named.style.color === style.color);
    const exact = sameColour.find((named) => named.style.width === style.width && named.style.dashed === style.dashed);
    const kind = paths.kindOf((exact ?? sameColour[0])?.display ?? '', colourOf(style.color));
    if (!kind) continue;
    const places = points.flatMap((y, at) => (at % 2 === 1 ? [placeOf(points[at - 1] as number, y)] : []));
    paths.add(kind, paths.trace(places));
  }
  paths.draw();
}

export function readHexfriend(text: string, terrains?: readonly Terrain[]): MapReading {
  const save = readSave(text);
  const { TerrainField: field, coords } = save;
  const pointy = field.orientation === 'pointyTop';
  const hexes = Object.values(field.hexes);
  const printed = !coords || coords.system === BY_COLUMN_AND_ROW;
  // Hexfriend adds its "row" offset to the column, and its "col" offset to the row.
  const { row: across, col: down } = (printed && coords?.offsets?.row_col) || { row: 0, col: 0 };
  const stagger = (line: number): number => Math.floor((line + Number(field.raised === 'even')) / 2);
  const spotOf = ({ q, r }: { q: number; r: number }): Spot =>
    pointy ? [q + stagger(r) + across, r + down] : [q + across, r + stagger(q) + down];
  const shifted = ((pointy ? down : across) % 2 === 0) === (field.raised === 'even') ? 'even' : 'odd';
  const grid = gridAround(
    hexes.map(spotOf),
    { pointy, shifted, rowFirst: false, separator: coords?.seperator ?? '.' },
    WHAT,
  );

  const builder = new MapBuilder(save.title.trim(), grid);
  const names = new TerrainNames(terrains);
  const seen = new Set<number>();
  for (const entry of hexes) {
    const [hex, { tile }] = [hexPrinted(grid, spotOf(entry)), entry];
    seen.add(hex);
    if (!tile) continue;
    const id = idInWords(tile.id);
    const terrain = names.meaning(tile.display) ?? names.meaning(id);
    if (terrain) builder.paint(hex, terrain);
    else
      builder.markUnknown(hex, tile.display.trim() || id || 'a tile with no name', terrainLike(colourOf(tile.bgColor)));
  }

  const anchor = hexes[0] as (typeof hexes)[number];
  const anchored = hexPrinted(grid, spotOf(anchor));
  const gap = field.gap ?? field.grid?.gap ?? 0;
  const placeOf = (x: number, y: number): Place => {
    const [wide, high] = [x / (field.hexWidth + gap), y / (field.hexHeight + gap)];
    const [q, r] = pointy ? [wide - high / 1.5, high / 0.75] : [wide / 0.75, high - wide / 1.5];
    return [q - anchor.q + qOf(anchored), r - anchor.r + rOf(anchored)];
  };
  drawLines(save, new Paths(builder, terrains), placeOf);

  const markers = new Markers(builder);
  const styles = [...save.text_styles, ...save.textStyles];
  const styleNames = new Map(styles.map(({ display, style }) => [JSON.stringify(style), display]));
  for (const { x, y, display, texId } of save.icons) markers.icon(placeOf(x, y), display.trim() || idInWords(texId));
  for (const { x, y, text: words, style } of save.texts) {
    markers.label(placeOf(x, y), words, styleNames.get(JSON.stringify(style)) ?? '');
  }
  markers.key();

  if (!printed) builder.noteLeftOut('its own hex numbers (Wayworn numbers by column and row)');
  if (save.overlay?.base64 || save.overlay_base64) builder.noteLeftOut('the overlay picture');
  return { format: 'Hexfriend', hexes: seen.size, ...builder.result() };
}

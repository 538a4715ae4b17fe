import { groupOf, type Scene } from '../../../model/campaign';
import { centreOf, cornerOf, type Grid, type Hex, hexIn, type Point, ROOT3 } from '../../../model/map/hex';
import type { HexMap, Layer } from '../../../model/map/map';
import { layersOf, type MapLayers } from '../../../model/map/mapLayers';
import type { Id } from '../../../model/values';
import { characters } from '../../../rules/sheets/members';
import { blazedOn } from '../../../rules/world/blazes';
import { GLYPHS } from '../../kit/glyphs';

export type Audience = 'gm' | 'players';
export type Pen = CanvasRenderingContext2D;

const COLOURS = ['paper', 'card', 'well', 'ink', 'faint', 'edge', 'accent', 'on-accent', 'river', 'track'] as const;
export type Palette = Record<(typeof COLOURS)[number], string>;

/** Everything needed to draw the map's cached tiles. */
export interface MapScene extends MapLayers {
  audience: Audience;
  /** The fog bits to draw. They include hexes that are withheld from a secretly lost party. */
  revealed: Layer<number>;
  /** A saved picture has no closer zoom to keep its numbers for. */
  saved?: boolean;
  /** False for the GM's view of a map with nothing revealed yet, which is drawn without fog. */
  fogged: boolean;
  blazed: ReadonlySet<Hex>;
  picture: ImageBitmap | null;
  /** Terrain is tinted over the picture. */
  tinted: boolean;
  palette: Palette;
  look: (terrain: Id) => { colour: string; glyph: string };
}

export function mapSceneOf(
  campaign: Scene,
  map: HexMap,
  audience: Audience,
  picture: ImageBitmap | null,
  tinted = false,
): MapScene {
  const layers = layersOf(campaign, map);
  const style = getComputedStyle(document.documentElement);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const looks = new Map(
    Object.values(campaign.terrains).map(({ id, travelsAs }) => {
      const glyph = Object.hasOwn(GLYPHS, id) ? id : travelsAs;
      return [id, { glyph, colour: colour(glyph) }];
    }),
  );
  const { at, adrift } = groupOf(campaign);
  const withheld = (at?.map === map.id && adrift?.withheld) || {};
  return {
    ...layers,
    audience,
    revealed: (hex) => (layers.fog(hex) ?? 0) | (withheld[hex] ?? 0),
    fogged: audience === 'players' || Object.keys(campaign.fog).some((id) => id.startsWith(`${map.id}/`)),
    blazed: new Set(characters(campaign).flatMap(({ id }) => blazedOn(campaign, map.id, id, true))),
    picture,
    tinted,
    palette: Object.fromEntries(COLOURS.map((name) => [name, colour(name)])) as Palette,
    look: (terrain) => looks.get(terrain) ?? { glyph: 'plains', colour: colour('plains') },
  };
}

/** A rectangle in the units of `centreOf`. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boundsOf(grid: Grid): Box {
  const { pointy, shifted, cols, rows } = grid;
  const [x, y] = centreOf(pointy, cornerOf(grid));
  const [lines, along] = pointy ? [rows, cols] : [cols, rows];
  const [across, length] = [1.5 * lines + 0.5, ROOT3 * (along + 0.5)];
  const start = shifted === 'even' ? -ROOT3 : -ROOT3 / 2;
  return pointy
    ? { x: x + start, y: y - 1, width: length, height: across }
    : { x: x - 1, y: y + start, width: across, height: length };
}

export interface Placed {
  hex: Hex;
  x: number;
  y: number;
}

/** The map's hexes whose centres lie within `margin` of a box. */
export function hexesWithin(grid: Grid, box: Box, margin: number): Placed[] {
  const [wide, high] = grid.pointy ? [ROOT3, 1.5] : [1.5, ROOT3];
  const span = (from: number, length: number, step: number, most: number): [number, number] => [
    Math.max(0, Math.floor((from - margin) / step)),
    Math.min(most - 1, Math.ceil((from + length + margin) / step)),
  ];
  const corner = centreOf(grid.pointy, cornerOf(grid));
  const [[left, right], [top, bottom]] = [
    span(box.x - corner[0], box.width, wide, grid.cols),
    span(box.y - corner[1], box.height, high, grid.rows),
  ];
  const placed: Placed[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) {
      const hex = hexIn(grid, col, row);
      const [x, y] = centreOf(grid.pointy, hex);
      placed.push({ hex, x, y });
    }
  }
  return placed;
}

/** Side n runs from corner n to corner n + 1. */
const cornersFrom = (first: number): Point[] =>
  Array.from({ length: 7 }, (_, n) => [
    Math.cos(((first - 60 * n) * Math.PI) / 180),
    Math.sin(((first - 60 * n) * Math.PI) / 180),
  ]);
const [FLAT, POINTY] = [cornersFrom(60), cornersFrom(30)];

function corner(pointy: boolean, n: number): Point {
  return (pointy ? POINTY : FLAT)[n] as Point;
}

export function middleOfSide(pointy: boolean, side: number): Point {
  const [[ax, ay], [bx, by]] = [corner(pointy, side), corner(pointy, side + 1)];
  return [(ax + bx) / 2, (ay + by) / 2];
}

export function traceHex(pen: Pen, pointy: boolean, x: number, y: number, size = 1): void {
  for (let n = 0; n < 7; n++) {
    const point = corner(pointy, n);
    if (n === 0) pen.moveTo(x + point[0] * size, y + point[1] * size);
    else pen.lineTo(x + point[0] * size, y + point[1] * size);
  }
}

export function traceSide(pen: Pen, pointy: boolean, { x, y }: Placed, side: number): void {
  const [[ax, ay], [bx, by]] = [corner(pointy, side), corner(pointy, side + 1)];
  pen.moveTo(x + ax, y + ay);
  pen.lineTo(x + bx, y + by);
}

/** Strokes the path that has been traced. */
export function ink(pen: Pen, colour: string, width: number, alpha = 1, dashes: number[] = []): void {
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: width,
    globalAlpha: alpha,
    lineCap: 'round',
    lineJoin: 'round',
  });
  pen.setLineDash(dashes);
  pen.stroke();
  pen.globalAlpha = 1;
}

export function wash(pen: Pen, colour: string, alpha = 1): void {
  Object.assign(pen, { fillStyle: colour, globalAlpha: alpha });
  pen.fill();
  pen.globalAlpha = 1;
}

import { allHexes, beside, colOf, type Grid, type Hex, isOn, rowOf } from '../../model/map/hex';
import type { FeatureKind, HexKey } from '../../model/map/hexKey';
import { hasLink, INFLOW, type LinkKind, type MapData, OUTFLOW, ROAD } from '../../model/map/mapData';
import type { Id } from '../../model/values';
import type { Terrain } from '../../model/world/tables';
import { isSettlement } from './mapBuilder';
import { EXTRAS, type Extras } from './textMapperLines';
import { isStandardTerrain } from './vocabulary';

// The file brings its own drawings, so that it needs no library. A hex is 200 wide.
const TERRAIN_STYLES: Record<Id, readonly [fill: string, glyph: string]> = {
  plains: ['#dfd795', 'M-30,15 v-14 M0,5 v-18 M30,15 v-14'],
  hills: ['#d8b87f', 'M-45,20 q22,-45 44,0 M-8,6 q26,-45 53,14'],
  forest: ['#9dbb84', 'M0,30 v-14 h-24 l24,-48 l24,48 h-24'],
  swamp: ['#a3b5a0', 'M-40,20 h80 M-15,20 l-8,-26 M0,20 v-36 M15,20 l8,-26'],
  mountains: ['#bfb3a8', 'M-48,25 l32,-58 l20,36 l14,-20 l30,42'],
  water: ['#a5c8d6', 'M-40,0 q10,-14 20,0 t20,0 t20,0 t20,0'],
  desert: ['#efd39c', 'M-45,15 q30,-30 50,-5 q20,15 40,5'],
  tundra: ['#dde4e0', 'M0,-22 v44 M-19,-11 l38,22 M19,-11 l-38,22'],
  jungle: ['#7db38b', 'M0,30 v-42 q-18,-18 -34,4 M0,-12 q18,-18 34,4'],
};

const GLYPHS: Partial<Record<FeatureKind, string>> = {
  village: 'M-14,18 v-18 l14,-14 l14,14 v18 z',
  town: 'M-28,20 v-20 l14,-14 l14,14 v-12 l14,-14 l14,14 v32 z',
  city: 'M-38,22 v-26 h16 v-16 h14 v-8 l8,-14 l8,14 v18 h14 v-10 h16 v42 z',
  castle: 'M-25,22 v-46 h10 v10 h10 v-10 h10 v10 h10 v-10 h10 v46 z',
};

const STYLES = [
  'default attributes fill="none" stroke="#756b58" stroke-width="2"',
  'road path attributes fill="none" stroke="#6b4423" stroke-width="7" stroke-dasharray="16 8"',
  'river path attributes fill="none" stroke="#4f8fb0" stroke-width="12" stroke-linecap="round"',
  'text font-size="14pt" dy="15px" fill="#756b58"',
  'label font-size="18pt" dy="5px"',
  'glow stroke="white" stroke-width="4pt"',
];

/** Quotes a label, escaping what SVG, format strings and Text Mapper's own parser treat as special. */
function quoted(text: string): string {
  const legal = text.replace(/[^\t\n\r\P{Cc}]|[\p{Cs}\ufffe\uffff]/gu, ' ');
  return `"${legal.replace(/[&<>"“”„=%`~]|[^\S ]|^ | $/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;
}

function keyWords({ name = '', features = [] }: HexKey): string[] {
  // Text Mapper embeds this text in the pictures that it draws, so hidden features are left out.
  const shown = features.filter(({ sight }) => sight !== 'hidden');
  const settlement = shown.find(({ kind }) => isSettlement(kind));
  const implied = shown.length === 1 && settlement?.name === name && settlement.sight === 'landmark';
  const spelled = (implied ? [] : shown).map(
    (feature) =>
      `${feature.sight === 'landmark' ? 'landmark' : 'feature'}=${quoted(`${feature.kind}: ${feature.name}`)}`,
  );
  return [...(settlement ? [settlement.kind] : []), ...(name ? [quoted(name)] : []), ...spelled];
}

/** Joins links into paths greedily, using each link once. A river's paths go downstream. */
function linkPaths({ grid, links }: MapData, kind: LinkKind): Hex[][] {
  const onward = new Map<Hex, Set<Hex>>();
  const add = (from: Hex, to: Hex): unknown => onward.set(from, (onward.get(from) ?? new Set<Hex>()).add(to));
  for (const [hex, bits] of links) {
    for (let side = 0; side < 6 && isOn(grid, hex); side++) {
      if (hasLink(bits, kind === 'road' ? ROAD : OUTFLOW, side)) add(hex, beside(hex, side));
      if (hasLink(bits, kind === 'road' ? ROAD : INFLOW, side)) add(beside(hex, side), hex);
    }
  }
  const hasInflow = new Set([...onward.values()].flatMap((next) => [...next]));
  const starts = [...onward.keys()].sort((a, b) => a - b);
  const ends = starts.filter((hex) => (kind === 'road' ? onward.get(hex)?.size !== 2 : !hasInflow.has(hex)));
  const found: Hex[][] = [];
  for (const start of [...ends, ...starts]) {
    while (onward.get(start)?.size) {
      const run = [start];
      for (let hex = start; onward.get(hex)?.size; hex = run.at(-1) as Hex) {
        const next = Math.min(...(onward.get(hex) as Set<Hex>));
        onward.get(hex)?.delete(next);
        if (kind === 'road') onward.get(next)?.delete(hex);
        run.push(next);
      }
      found.push(run);
    }
  }
  return found;
}

function hexNumberFormatter(grid: Grid): (hex: Hex, inPath: boolean) => string {
  const { firstCol, firstRow, cols, rows } = grid;
  // A path can end one hex outside the map.
  const dotted = Math.max(firstCol + cols, firstRow + rows, 1 - firstCol, 1 - firstRow) > 99;
  const two = (part: number): string => `${part < 0 ? '-' : ''}${String(Math.abs(part)).padStart(2, '0')}`;
  return (hex, inPath) => {
    const parts = [two(colOf(grid, hex) + firstCol), two(rowOf(grid, hex) + firstRow)];
    // Text Mapper follows a dotted path only if its points name their level.
    return dotted ? [...parts, ...(inPath ? ['00'] : [])].join('.') : parts.join('');
  };
}

/** A word for each terrain in use. Custom terrains get a prefix, so that they clash with no standard word. */
function legendOf(mapData: MapData, terrains: readonly Terrain[]): Extras['terrains'] {
  const used = new Set(mapData.land.values());
  return terrains
    .filter(({ id }) => used.has(id))
    .map(({ id, name, travelsAs }, at) => {
      const spelling = (
        name
          .normalize('NFKD')
          .toLowerCase()
          .match(/[a-z]+/g) ?? []
      ).join('_');
      return { word: isStandardTerrain(id) ? id : `own${at}_${spelling}`, id, name, travelsAs };
    });
}

/** The map as Text Mapper text. Hidden locations and notes are left out. */
export function writeTextMapper(mapData: MapData, terrains: readonly Terrain[]): string {
  const { name, grid, land, keys } = mapData;
  const legend = legendOf(mapData, terrains);
  const words = new Map(legend.map(({ id, word }) => [id, word]));
  const number = hexNumberFormatter(grid);
  const extras: Extras = { name, rowFirst: grid.rowFirst, separator: grid.separator, terrains: legend };
  const json = JSON.stringify(extras).replace(
    /[<>&%`~\u2028\u2029\ufffe\uffff-]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  // Text Mapper shifts the even printed columns.
  const swapped = ((grid.pointy ? grid.firstRow : grid.firstCol) % 2 === 0) === (grid.shifted === 'odd');
  const sections = [
    [EXTRAS + json, ...(grid.pointy ? ['option horizontal'] : []), ...(swapped ? ['option swap-even-odd'] : [])],
    allHexes(grid).map((hex) =>
      [number(hex, false), words.get(land.get(hex) ?? '') ?? 'empty', ...keyWords(keys.get(hex) ?? {})].join(' '),
    ),
    (['river', 'road'] as const).flatMap((kind) =>
      linkPaths(mapData, kind).map((run) => `${run.map((hex) => number(hex, true)).join('-')} ${kind}`),
    ),
    legend.flatMap(({ word, id, travelsAs }) => {
      const [fill, glyph] = TERRAIN_STYLES[isStandardTerrain(id) ? id : travelsAs] ?? [];
      const pen = 'fill="none" stroke="#2b2419" stroke-opacity="0.4" stroke-width="4"';
      return [`${word} attributes fill="${fill}"`, `${word} path attributes ${pen}`, `${word} path ${glyph}`];
    }),
    Object.entries(GLYPHS).flatMap(([kind, glyph]) => [
      `${kind} path attributes fill="#2b2419"`,
      `${kind} path ${glyph}`,
    ]),
    STYLES,
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

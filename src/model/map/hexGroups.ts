import type { Id } from '../values';
import { type Grid, type Hex, hexIn, isOn } from './hex';
import type { HexMap } from './map';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const NO_GROUP = '.';

/** Groups of hexes that look alike, as a picture stores them. */
export function groupsAsText(grid: Grid, groups: readonly (readonly Hex[])[]): string[] {
  const letters = new Map(groups.flatMap((hexes, n) => hexes.map((hex) => [hex, LETTERS[n]] as const)));
  return Array.from({ length: grid.cols }, (_, col) =>
    Array.from({ length: grid.rows }, (_, row) => letters.get(hexIn(grid, col, row)) ?? NO_GROUP).join(''),
  );
}

export function groupsOn({ grid, picture }: HexMap): Hex[][] {
  const groups = new Map<string, Hex[]>();
  for (const [col, text] of (picture?.groups ?? []).entries()) {
    for (const [row, letter] of [...text].entries()) {
      const hex = hexIn(grid, col, row);
      if (letter === NO_GROUP || !isOn(grid, hex)) continue;
      if (!groups.has(letter)) groups.set(letter, []);
      groups.get(letter)?.push(hex);
    }
  }
  return [...groups.values()];
}

/** Unpainted hexes of a picture that look like those in `from`, which have this terrain. */
export interface Lookalikes {
  terrain: Id;
  from: Hex[];
  hexes: Hex[];
}

/** For each group of a picture, the terrain that most of its painted hexes have. */
export function lookalikes(map: HexMap, land: ReadonlyMap<Hex, Id>): Lookalikes[] {
  return groupsOn(map).flatMap((group) => {
    const [painted, hexes] = [group.filter((hex) => land.has(hex)), group.filter((hex) => !land.has(hex))];
    return [...new Set(painted.map((hex) => land.get(hex) as Id))]
      .map((terrain) => ({ terrain, from: painted.filter((hex) => land.get(hex) === terrain), hexes }))
      .filter(({ from }) => hexes.length > 0 && from.length > painted.length / 2);
  });
}

/** One hex may be the odd one out, so it speaks for its group only if the GM says so. */
export function isWellFounded({ from }: Lookalikes): boolean {
  return from.length > 1;
}

export function withLookalikes(land: ReadonlyMap<Hex, Id>, chosen: readonly Lookalikes[]): Map<Hex, Id> {
  return new Map([...land, ...chosen.flatMap(({ terrain, hexes }) => hexes.map((hex) => [hex, terrain] as const))]);
}

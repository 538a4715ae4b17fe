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

function groupsOn({ grid, picture }: HexMap): Hex[][] {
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

/** Gives each unpainted hex of a picture the terrain that most of the painted hexes in its group have. */
export function withLookalikes(map: HexMap, land: ReadonlyMap<Hex, Id>): Map<Hex, Id> {
  const filled = new Map(land);
  for (const hexes of groupsOn(map)) {
    const votes = new Map<Id, number>();
    const painted = hexes.flatMap((hex) => land.get(hex) ?? []);
    for (const terrain of painted) votes.set(terrain, (votes.get(terrain) ?? 0) + 1);
    const [terrain] = [...votes].find(([, count]) => count > painted.length / 2) ?? [];
    if (terrain) for (const hex of hexes) if (!land.has(hex)) filled.set(hex, terrain);
  }
  return filled;
}

import { readHexKey } from '../../../formats/maps/hexKey';
import type { ChosenRoles } from '../../../formats/maps/keyRows';
import type { Spot } from '../../../formats/maps/reading';
import { ReadError } from '../../../formats/reading';
import type { Campaign } from '../../../model/campaign';
import { regridded } from '../../../model/map/alignment';
import type { Grid } from '../../../model/map/hex';
import { faultInSize, GridSchema, hasRoom, printedAt } from '../../../model/map/hex';
import { cellsOf, type HexMap } from '../../../model/map/map';
import type { MapData } from '../../../model/map/mapData';
import { likelyStarts } from '../../../model/map/numbering';
import { faultIn } from '../../../model/values';

/** The column and row of each of a key's hexes, as this grid would print them. */
function spotsOf(grid: Grid, text: string, roles: ChosenRoles): Spot[] {
  try {
    const key = readHexKey(text, null, undefined, roles);
    const spots = key.grid.lettered ? [] : [...key.hexes].map((hex) => printedAt(key.grid, hex));
    return spots.map(([first, last]) => (grid.rowFirst ? [last, first] : [first, last]));
  } catch (error) {
    // The preview reads the key again, and says what is wrong with it.
    if (error instanceof ReadError) return [];
    throw error;
  }
}

function countsPlainly({ lettered, upward, leftward }: Grid): boolean {
  return !lettered && !upward && !leftward;
}

/** How a picture with no key yet may be numbered. The first suits this key best. */
export function pictureStarts(campaign: Campaign, map: HexMap, text: string, roles: ChosenRoles): Grid[] {
  const { id, grid, picture } = map;
  const isUnsettled = picture && grid.firstCol === 1 && grid.firstRow === 1 && countsPlainly(grid);
  const spots = isUnsettled && cellsOf(campaign.keys, id).size === 0 ? spotsOf(grid, text, roles) : [];
  return spots.length > 0 ? likelyStarts(grid, spots) : [];
}

/** The map's grid, grown to hold every hex of a key. Null if it holds them, or cannot. */
export function grownFor({ grid, picture }: HexMap, text: string, roles: ChosenRoles): Grid | null {
  if (picture || !countsPlainly(grid) || grid.numberedAs) return null;
  let [left, top, right, bottom] = [0, 0, grid.cols, grid.rows];
  for (const [col, row] of spotsOf(grid, text, roles)) {
    const [x, y] = [col - grid.firstCol, row - grid.firstRow];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  const [cols, rows] = [right - left, bottom - top];
  if (cols * rows === grid.cols * grid.rows || faultInSize(cols, rows)) return null;
  const grown = regridded(grid, left, top, cols, rows);
  return hasRoom(grown) && !faultIn(GridSchema, grown) ? grown : null;
}

/** Whether keys alone made the map, which is then only as large as they were. */
export function isMadeByKeys({ land, links, keys }: MapData): boolean {
  return keys.size > 0 && links.size === 0 && [...land.keys()].every((hex) => keys.get(hex)?.imported);
}

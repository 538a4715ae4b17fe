import { readHexKey } from '../../../formats/maps/hexKey';
import type { ChosenRoles } from '../../../formats/maps/keyRows';
import { ReadError } from '../../../formats/reading';
import type { Campaign } from '../../../model/campaign';
import type { Grid } from '../../../model/map/hex';
import { printedAt } from '../../../model/map/hex';
import { cellsOf, type HexMap } from '../../../model/map/map';
import { likelyStarts } from '../../../model/map/numbering';

/** How a picture with no key yet may be numbered. The first suits this key best. */
export function pictureStarts(campaign: Campaign, map: HexMap, text: string, roles: ChosenRoles): Grid[] {
  const { id, grid, picture } = map;
  const isUnsettled =
    picture && grid.firstCol === 1 && grid.firstRow === 1 && !grid.lettered && !grid.upward && !grid.leftward;
  if (!isUnsettled || cellsOf(campaign.keys, id).size > 0) return [];
  try {
    const key = readHexKey(text, null, undefined, roles);
    const spots = [...key.hexes].map((hex) => printedAt(key.grid, hex));
    return key.grid.lettered
      ? []
      : likelyStarts(
          grid,
          spots.map(([first, last]) => (grid.rowFirst ? [last, first] : [first, last])),
        );
  } catch (error) {
    // The preview reads the key again, and says what is wrong with it.
    if (error instanceof ReadError) return [];
    throw error;
  }
}

import type { Grid, Hex } from '../../model/map/hex';
import { forPlayers } from '../../model/map/hexKey';
import { blankMapData, type MapData } from '../../model/map/mapData';
import { type Land, REGIONS } from './content/places';
import { type Cell, Cells } from './region/cells';
import { furnish } from './region/features';
import { shapeLand } from './region/landscape';
import { Luck } from './region/luck';
import { layRoads } from './region/roads';
import { placeName, settle } from './region/settlements';

/** A region that depends only on the seed and the grid. `start` is a town on plains near the middle, with a road. */
export function generateRegion(seed: string, grid: Grid, name?: string): { mapData: MapData; start: Hex } {
  const luck = new Luck(seed);
  const madeUp = luck.pick(REGIONS).replace('*', placeName(luck));
  const mapData = blankMapData(name?.trim() || madeUp, grid);
  const cells = new Cells(grid);
  const land = shapeLand(mapData, cells, luck);
  const homes = settle(mapData, cells, luck, land);
  layRoads(mapData, cells, luck, land, homes);
  furnish(mapData, cells, luck, land, homes);
  for (const cell of cells.all) mapData.land.set(cells.hex(cell), land[cell] as Land);
  return { mapData: { ...mapData, keys: forPlayers(mapData.keys) }, start: cells.hex(homes[0] as Cell) };
}

import { blankChart, type Chart } from '../../model/chart';
import type { Grid, Hex } from '../../model/hex';
import { type Land, REGIONS } from '../setup/content/places';
import { type Cell, Cells } from './region/cells';
import { furnish } from './region/features';
import { shapeLand } from './region/landscape';
import { Luck } from './region/luck';
import { layRoads } from './region/roads';
import { placeName, settle } from './region/settlements';

/** A region that depends only on the seed and the grid. `start` is a town on plains near the middle, with a road. */
export function generateRegion(seed: string, grid: Grid, name?: string): { chart: Chart; start: Hex } {
  const luck = new Luck(seed);
  const madeUp = luck.pick(REGIONS).replace('*', placeName(luck));
  const chart = blankChart(name?.trim() || madeUp, grid);
  const cells = new Cells(grid);
  const land = shapeLand(chart, cells, luck);
  const homes = settle(chart, cells, luck, land);
  layRoads(chart, cells, luck, land, homes);
  furnish(chart, cells, luck, land, homes);
  for (const cell of cells.all) chart.land.set(cells.hex(cell), land[cell] as Land);
  return { chart, start: cells.hex(homes[0] as Cell) };
}

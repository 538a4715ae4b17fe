import { type Fit, onMap, onPicture, type PictureBox, regridded, slid } from '../../../model/map/alignment';
import { allHexes, centreOf, colOf, type Grid, type Hex, hexAt, hexUnder, isOn, rowOf } from '../../../model/map/hex';
import type { Picture } from '../../../model/map/map';
import { layersOf } from '../../../model/map/mapLayers';
import type { Id } from '../../../model/values';
import type { Draft } from '../../engine/draft';
import { mark } from '../../world/cells';
import { editMap } from './maps';

const WHOLE = { width: 1, height: 1 };
/** Two grids whose hexes differ in size by more than this have no hex in common. */
const SAME_SIZE = 0.15;

/**
 * What to add to a hex of a fresh fit to get the map's own hex. On the picture that the map has, hexes stay as near as
 * they can to where they were. Otherwise the top left hexes meet.
 */
export function likelyShift({ grid, box }: Fit, old: PictureBox | null, corner = hexAt(0, 0)): number {
  if (!old || Math.abs(box.width / old.width - 1) > SAME_SIZE) return corner - hexAt(0, 0);
  const middle = hexUnder(grid.pointy, onMap(box, WHOLE, [0.5, 0.5]));
  return hexUnder(grid.pointy, onMap(old, WHOLE, onPicture(box, WHOLE, centreOf(grid.pointy, middle)))) - middle;
}

/** A fresh fit under a map's own grid, which keeps its hexes and numbers, and grows on any side to hold the picture's. */
export function underGrid(grid: Grid, fit: Fit, shift: number): Fit {
  let [left, top, right, bottom] = [0, 0, grid.cols, grid.rows];
  for (const hex of allHexes(fit.grid)) {
    const [col, row] = [colOf(grid, hex + shift), rowOf(grid, hex + shift)];
    [left, top, right, bottom] = [
      Math.min(left, col),
      Math.min(top, row),
      Math.max(right, col + 1),
      Math.max(bottom, row + 1),
    ];
  }
  return {
    grid: regridded(grid, left, top, right - left, bottom - top),
    box: slid(fit.box, grid.pointy, hexAt(0, 0), hexAt(0, 0) + shift),
  };
}

/** Lays a picture under a map. No hex changes its id, so all that is kept by hex stays. `land` fills unpainted hexes. */
export function layPicture(draft: Draft, id: Id, grid: Grid, picture: Picture, land: ReadonlyMap<Hex, Id>): string {
  const map = draft.scene.maps[id];
  if (!map) return draft.reject('That map is gone.');
  const painted = layersOf(draft.scene, map).land;
  mark(
    draft,
    'land',
    id,
    [...land].filter(([hex]) => isOn(grid, hex) && !painted(hex)),
  );
  return editMap(draft, id, { grid, picture }) && 'the change to the picture';
}

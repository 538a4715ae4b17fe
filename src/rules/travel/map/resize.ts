import { leftGroups } from '../../../model/groups';
import { regridded } from '../../../model/map/alignment';
import { GridSchema, hexNumber, isOn } from '../../../model/map/hex';
import { groupsAsText, groupsOn } from '../../../model/map/hexGroups';
import { cellsOf, type HexMap } from '../../../model/map/map';
import { hexOn } from '../../../model/map/marker';
import { faultIn, type Id } from '../../../model/values';
import { count, listed, names } from '../../../model/words';
import { allThreads } from '../../../model/world/threads';
import type { Draft } from '../../engine/draft';
import { editMap } from './maps';

const MOST_NAMED = 5;

/** Its new size, and how many columns and rows that adds at the left and the top. */
export type Resizing = Partial<Record<'cols' | 'rows' | 'left' | 'top', number>>;

/** Gives a map other edges. No hex changes its id or its number, and what would be cut off is named first. */
export function resizeMap(draft: Draft, map: HexMap, size: Resizing): string {
  const { id, grid: old, markers = [], picture } = map;
  const { left = 0, top = 0, cols = old.cols + left, rows = old.rows + top } = size;
  const grid = regridded(old, -left, -top, cols, rows);
  const fault = faultIn(GridSchema, grid);
  if (fault) return draft.reject(fault);
  if (leftGroups(draft.scene).some(({ at }) => at?.map === id && !isOn(grid, at.hex)))
    return draft.reject('That would cut off a hex where something was left.');
  const outside = markers.filter((marker) => !isOn(grid, hexOn(marker, draft.group.day)));
  if (outside.length > 0) return draft.reject(`That would leave ${names(outside)} off the map.`);
  const cutFrom = (book: 'keys' | 'links' | 'land' | 'fog'): number[] =>
    [...cellsOf<unknown>(draft.scene[book], id).keys()].filter((hex) => !isOn(grid, hex));
  const keyed = cutFrom('keys');
  const numbers = keyed.map((hex) => hexNumber(old, hex)).sort();
  const named = [...numbers.slice(0, MOST_NAMED), ...(numbers.length > MOST_NAMED ? ['…'] : [])].join(', ');
  const some = (hexes: number[], what: string): string[] =>
    hexes.length > 0 ? [`${what} ${count(hexes.length, 'hex', 'hexes')}`] : [];
  const isCut = (place: Id): boolean => place.startsWith(`${id}/`) && !isOn(grid, Number(place.slice(id.length + 1)));
  const threads = allThreads(draft.scene).filter(({ places }) => places?.some(isCut));
  const lost = [
    ...some(keyed, 'the key to').map((words) => `${words} (${named})`),
    ...some(cutFrom('links'), 'the roads and rivers of'),
    ...some(cutFrom('land'), 'the terrain of'),
    ...some(cutFrom('fog'), 'what the players know of'),
    ...(threads.length > 0 ? [`a place of ${count(threads.length, 'thread')}`] : []),
  ];
  if (lost.length > 0)
    draft.objections.push({ level: 'warning', reason: `This cuts off ${listed(lost)}. Only Undo brings that back.` });
  return editMap(draft, id, {
    grid,
    ...(picture?.groups && { picture: { ...picture, groups: groupsAsText(grid, groupsOn(map)) } }),
  });
}

import { type Grid, hexNumber, isOn } from '../../../model/map/hex';
import { cellsOf, type HexMap } from '../../../model/map/map';
import { hexOn } from '../../../model/map/marker';
import { count, listed, names } from '../../../model/words';
import type { Draft } from '../../engine/draft';
import { editMap } from './maps';

const MOST_NAMED = 5;

/** Gives a map other columns or rows. What would be cut off is named first. */
export function resizeMap(
  draft: Draft,
  { id, grid: old, markers = [] }: HexMap,
  size: Partial<Pick<Grid, 'cols' | 'rows'>>,
): string {
  const grid = { ...old, ...size };
  const outside = markers.filter((marker) => !isOn(grid, hexOn(marker, draft.group.day)));
  if (outside.length > 0) return draft.reject(`That would leave ${names(outside)} off the map.`);
  const cutFrom = (book: 'keys' | 'links' | 'land' | 'fog'): number[] =>
    [...cellsOf<unknown>(draft.scene[book], id).keys()].filter((hex) => !isOn(grid, hex));
  const keyed = cutFrom('keys');
  const numbers = keyed.map((hex) => hexNumber(old, hex)).sort();
  const named = [...numbers.slice(0, MOST_NAMED), ...(numbers.length > MOST_NAMED ? ['…'] : [])].join(', ');
  const some = (hexes: number[], what: string): string[] =>
    hexes.length > 0 ? [`${what} ${count(hexes.length, 'hex', 'hexes')}`] : [];
  const lost = [
    ...some(keyed, 'the key to').map((words) => `${words} (${named})`),
    ...some(cutFrom('links'), 'the roads and rivers of'),
    ...some(cutFrom('land'), 'the terrain of'),
    ...some(cutFrom('fog'), 'what the players know of'),
  ];
  if (lost.length > 0)
    draft.objections.push({ level: 'warning', reason: `This cuts off ${listed(lost)}. Only Undo brings that back.` });
  return editMap(draft, id, { grid });
}

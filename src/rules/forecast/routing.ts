import { groupOf, type Scene } from '../../model/campaign';
import { beside, type Hex, hexesApart, hexNumber, isOn } from '../../model/map/hex';
import { type MapLayers, whereabouts } from '../../model/map/mapLayers';
import type { Route } from '../../model/party/party';
import { type Id, sum } from '../../model/values';
import { listed } from '../../model/words';
import { legsOf, minutesOf } from '../travel/legs';
import { type Bar, barTo, passage } from '../travel/map/passage';
import { pathThrough } from '../travel/map/pathfinding';
import { crossingOn, movesAhead } from '../travel/route';
import { elementOf } from '../travel/seats';
import { settingOut } from './journey';

const BARS: Record<Bar, string> = {
  edge: '',
  impassable: 'impassable hexes',
  closed: 'hexes closed to boats',
  water: 'water, which takes a boat',
  land: 'dry land, which a boat cannot cross without a portage',
};

const GOAL_IS: Partial<Record<Bar, string>> = {
  impassable: 'is marked as impassable',
  water: 'is water, and the party is not in a boat',
};

function whatBlocks(scene: Scene, layers: MapLayers, reached: readonly Hex[], goal: Hex): string {
  const on = elementOf(scene);
  const name = (hex: Hex): string => hexNumber(layers.map.grid, hex);
  const own = GOAL_IS[barTo(layers, on, goal, { way: on === 'water' ? 'boat' : 'land' }) ?? 'edge'];
  if (own) return `${name(goal)} ${own}.`;
  const nearest = reached.reduce((best, hex) => (hexesApart(hex, goal) < hexesApart(best, goal) ? hex : best));
  const bars = [0, 1, 2, 3, 4, 5]
    .filter((side) => hexesApart(beside(nearest, side), goal) < hexesApart(nearest, goal))
    .map((side) => BARS[barTo(layers, on, beside(nearest, side), passage(layers, on, nearest, side)) ?? 'edge']);
  const blocked = listed([...new Set(bars)].filter(Boolean));
  return `The party can get as near as ${name(nearest)}. From there the way to ${name(goal)} is blocked by ${blocked}.`;
}

/** The fastest route through these stops for the party as it is seated, or what blocks it. */
export function routeThrough(scene: Scene, stops: readonly Hex[], unpainted: Id): Route | string {
  const where = whereabouts(scene);
  if (!where || !isOn(where.map.grid, where.hex)) return 'The party is not on this map.';
  const path = pathThrough(scene, where, where.hex, stops, unpainted);
  if (!Array.isArray(path)) return whatBlocks(scene, where, path.reached, path.goal);
  if (path.length === 0) return 'The party is there already.';
  const direct: Route = { stops: [...stops], path, unpainted, legs: [], hours: 8 };
  // Finishing the World hex that is under way can be quicker than the way that is fastest from a standing start.
  const begun = groupOf(scene).crossing?.move.to;
  const rest = begun !== undefined && pathThrough(scene, where, begun, stops, unpainted);
  const onward = Array.isArray(rest) && { ...direct, path: [begun as Hex, ...rest] };
  return onward && routeMinutes(scene, onward) <= routeMinutes(scene, direct) ? onward : direct;
}

/** The travelling time that a route has ahead of it, without rests. */
export function routeMinutes(scene: Scene, route: Route): number {
  const group = groupOf(scene);
  const begun = crossingOn(route, group.crossing);
  const start = settingOut({ ...scene, groups: { [group.id]: { ...group, crossing: null } } }, route);
  const times = [...movesAhead(start)].map((move) => minutesOf(legsOf(scene, move)));
  const back = group.crossing && !begun ? group.crossing.total - group.crossing.left : 0;
  return back + sum(times) - (begun ? Math.round((times[0] ?? 0) * (1 - begun.left / begun.total)) : 0);
}

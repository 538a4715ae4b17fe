import { groupOf, inOrder, type Scene } from '../../../model/campaign';
import { type Grid, type Hex, hexesApart, hexLine, hexNumber, isOn, neighbours } from '../../../model/map/hex';
import type { HexMap } from '../../../model/map/map';
import { layersOf } from '../../../model/map/mapLayers';
import {
  alongOn,
  hexOn,
  LONGEST_MARKER_ROUTE,
  type Marker,
  MOST_MARKERS,
  MOST_TOLD_MARKERS,
  newMarker,
  type Sighting,
  standing,
} from '../../../model/map/marker';
import type { Id } from '../../../model/values';
import { threadOf } from '../../../model/world/threads';
import type { Draft } from '../../engine/draft';
import type { Handlers } from '../../engine/ruleset';
import { pathThrough } from '../map/pathfinding';
import { writeMarker } from './dawn';

export interface MarkerEdit extends Partial<Pick<Marker, 'name' | 'pace' | 'thread'>> {
  /** Puts it here, and ends its route. */
  hex?: Hex;
  /** From where it is. With no stops it stands still. */
  route?: MarkerRoute;
  /** Tells the players where it is now, under this name. Null takes back what they were told. */
  tell?: string | null;
}

export interface MarkerRoute extends Pick<Marker, 'round' | 'flies'> {
  stops: Hex[];
}

/** A marker's path through these stops, the fastest on foot or else straight, or what is wrong with it. */
export function markerPath(scene: Scene, map: HexMap, from: Hex, { stops, round, flies }: MarkerRoute): Hex[] | string {
  const goals = round ? [...stops, from] : stops;
  if (goals.some((hex) => !isOn(map.grid, hex))) return 'That hex is off the map.';
  const group = groupOf(scene);
  const walking = { ...scene, groups: { ...scene.groups, [group.id]: { ...group, seats: {} } } };
  const found = flies
    ? goals.flatMap((goal, n) => straightTo(map.grid, goals[n - 1] ?? from, goal))
    : pathThrough(walking, layersOf(scene, map), from, goals, 'plains');
  if (!Array.isArray(found)) return `There is no way over land to ${hexNumber(map.grid, found.goal)}.`;
  if (found.length > LONGEST_MARKER_ROUTE) return `A marker's route can be ${LONGEST_MARKER_ROUTE} hexes long.`;
  return [from, ...(round ? found.slice(0, -1) : found)];
}

/** A straight line along the map's edge would leave it at every other hex. */
function straightTo(grid: Grid, from: Hex, goal: Hex): Hex[] {
  const way: Hex[] = [];
  for (let hex = from; hex !== goal; way.push(hex)) {
    const [ahead, left] = [hexLine(hex, goal)[1] as Hex, hexesApart(hex, goal)];
    const nearer = (one: Hex): boolean => isOn(grid, one) && hexesApart(one, goal) < left;
    hex = [ahead, ...neighbours(hex)].find(nearer) ?? ahead;
  }
  return way;
}

function tell(draft: Draft, map: HexMap, marker: Marker, name: string): Sighting {
  const { day } = draft.group;
  const hex = hexOn(marker, day);
  const told = inOrder(draft.scene.maps).flatMap(({ markers = [] }) => markers.filter((one) => one.told));
  if (!marker.told && told.length >= MOST_TOLD_MARKERS)
    draft.reject(`The players' maps hold ${MOST_TOLD_MARKERS} markers. Take one back first.`);
  const text = `The players are told: ${name}, at ${hexNumber(map.grid, hex)}.`;
  draft.forAll(() => draft.tell({ topic: 'party', text, rules: ['C20'], knownTo: 'gm' }));
  return { name, hex, day };
}

declare module '../../engine/commands' {
  interface Commands {
    /** Makes a marker, which takes a name and a hex, or changes one. Null removes it. */
    marker: { map: Id; id: Id; set: MarkerEdit | null };
  }
}

export const markerHandlers: Handlers = {
  marker(draft, { map: mapId, id, set }) {
    const { scene, group } = draft;
    const map = scene.maps[mapId];
    if (!map) return draft.reject('That map is gone.');
    const { markers = [] } = map;
    const before = markers.find((one) => one.id === id);
    const { hex, route, tell: toldAs, ...fields } = set ?? {};
    const was = before ?? (hex !== undefined && newMarker(id, '', hex, group.day));
    if (!was) return draft.reject('That marker is gone.');
    if (!set) {
      writeMarker(draft, map.id, id, null);
      return `removing ${was.name}`;
    }
    if (!before && markers.length >= MOST_MARKERS)
      return draft.reject(`A map holds ${MOST_MARKERS} markers. Remove one first.`);
    if (hex !== undefined && !isOn(map.grid, hex)) return draft.reject('That hex is off the map.');
    if (fields.thread && !threadOf(scene, fields.thread)) return draft.reject('That thread is gone.');
    // A new pace counts from today, and leaves it where it is.
    let marker: Marker = { ...was, along: alongOn(was, group.day), since: group.day, ...fields };
    if (hex !== undefined) marker = { ...marker, ...standing(hex) };
    if (route) {
      const path = markerPath(scene, map, hexOn(marker, group.day), route);
      if (typeof path === 'string') return draft.reject(path);
      marker = { ...marker, path, along: 0, round: route.round && path.length > 1, flies: route.flies };
    }
    if (toldAs !== undefined) marker = { ...marker, told: toldAs === null ? null : tell(draft, map, marker, toldAs) };
    writeMarker(draft, map.id, id, marker);
    return `${before ? 'the change to' : 'adding'} ${marker.name}`;
  },
};

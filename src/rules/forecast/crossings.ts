import { groupOf, type Scene } from '../../model/campaign';
import type { Hex } from '../../model/map/hex';
import { whereabouts } from '../../model/map/mapLayers';
import { alongOn, hexesEntered, hexOn, type Marker } from '../../model/map/marker';
import type { Route } from '../../model/party/party';
import { ONE } from '../../model/values';
import { openWay } from '../travel/markers/dawn';
import type { Plan } from './plan';

export interface MarkerCrossing {
  marker: Marker;
  hex: Hex;
  /** The day on which they meet, or null when they are there on different days. */
  day: number | null;
}

/** Each day of a plan, with the hex where it dawns and those that it enters. */
export function marches(from: Hex, { path }: Route, { days }: Plan): { day: number; dawn: Hex; hexes: Hex[] }[] {
  let gone = 0;
  return days.map(({ day, hexes }) => {
    const dawn = path[gone - 1] ?? from;
    gone += hexes;
    return { day, dawn, hexes: path.slice(gone - hexes, gone) };
  });
}

/** The markers that a journey meets if it goes to plan, the soonest first, and then those whose path it only crosses. */
export function markerCrossings(scene: Scene, route: Route, plan: Plan): MarkerCrossing[] {
  const where = whereabouts(scene);
  if (!where) return [];
  const today = groupOf(scene).day;
  const days = marches(where.hex, route, plan);
  const crossings = (where.map.markers ?? []).flatMap((set): MarkerCrossing[] => {
    const { way, blocked } = openWay(where, set, today);
    const path = [hexOn(set, today), ...way];
    const marker =
      blocked === undefined ? set : { ...set, path, round: false, since: today, along: alongOn(set, today) % ONE };
    for (const { day, dawn, hexes } of days) {
      if (day > today && hexesEntered(marker, day - 1, day).includes(dawn)) return [{ marker, hex: dawn, day }];
      if (hexes.includes(hexOn(marker, day))) return [{ marker, hex: hexOn(marker, day), day }];
    }
    const hex = route.path.find((one) => path.includes(one));
    return hex === undefined ? [] : [{ marker, hex, day: null }];
  });
  return crossings.sort((a, b) => (a.day ?? Number.MAX_VALUE) - (b.day ?? Number.MAX_VALUE));
}

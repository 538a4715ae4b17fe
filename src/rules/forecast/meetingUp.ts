import { groupOf, type Scene, sceneOf } from '../../model/campaign';
import type { Hex } from '../../model/map/hex';
import type { Group, Route } from '../../model/party/party';
import { marches } from './crossings';
import { type Plan, planJourney } from './plan';
import { routeThrough } from './routing';

/** Where and on which day two groups can be in one hex, if all goes to plan. */
export interface Tryst {
  /** What the other group does meanwhile. */
  they: 'wait' | 'come' | 'goOn';
  hex: Hex;
  day: number;
}

/** How many of the other group's camps are tried, before the end of its route is. */
const CAMPS_TRIED = 10;

/** The day on which a plan first reaches each hex. */
function daysTo(from: Hex, route: Route, plan: Plan): Map<Hex, number> {
  const entered = marches(from, route, plan).flatMap(({ day, hexes }) => hexes.map((hex) => [hex, day] as const));
  return new Map(entered.reverse());
}

/** They come along the same way. Of the hexes that both reach soonest, the one nearest to the middle. */
function halfway(theirs: Scene, [here, there]: [Hex, Hex], route: Route, ours: Map<Hex, number>): Tryst[] {
  const between = route.path.slice(0, -1);
  const back = between.length > 0 && routeThrough(theirs, [...between].reverse().concat(here), route.unpainted);
  if (!back || typeof back === 'string') return [];
  const days = daysTo(there, back, planJourney(theirs, back));
  return between
    .map((hex, step) => ({
      hex,
      day: Math.max(ours.get(hex) ?? Infinity, days.get(hex) ?? Infinity),
      off: Math.abs(2 * step + 1 - between.length),
    }))
    .filter(({ day }) => day < Infinity)
    .sort((a, b) => a.day - b.day || a.off - b.off)
    .slice(0, 1)
    .map(({ hex, day }) => ({ they: 'come', hex, day }));
}

/** The first of their camps that can be reached by its night, or else the end of their route. */
function catchingUp(scene: Scene, theirs: Scene, { unpainted, hours }: Route): Tryst[] {
  const { route, along } = groupOf(theirs);
  if (!route) return [];
  const { days, arrives } = planJourney(theirs, { ...route, path: route.path.slice(along) });
  const dayAt = (hex: Hex): number => {
    if (hex === groupOf(scene).at?.hex) return groupOf(scene).day;
    const way = routeThrough(scene, [hex], unpainted);
    const plan = typeof way === 'string' ? null : planJourney(scene, { ...way, hours });
    return (plan?.arrives && plan.days.at(-1)?.day) || Infinity;
  };
  const caught = days.slice(0, CAMPS_TRIED).find(({ camp, day }) => camp !== null && dayAt(camp) <= day);
  const { camp = null, day = 0 } = caught ?? (arrives ? days.at(-1) : undefined) ?? {};
  if (camp === null) return [];
  const met = caught ? day : Math.max(day, dayAt(camp));
  return met < Infinity ? [{ they: 'goOn', hex: camp, day: met }] : [];
}

/** "Where and when can we meet?", for a route that ends at another group's hex. */
export function waysToMeet(scene: Scene, other: Group, route: Route, plan: Plan): Tryst[] {
  const [here, there] = [groupOf(scene).at?.hex, other.at?.hex];
  // Nothing can be planned with a group that does not know where it is.
  if (here === undefined || there === undefined || other.adrift) return [];
  const [theirs, ours] = [sceneOf(scene, other.id), daysTo(here, route, plan)];
  const day = ours.get(there);
  return [
    ...(day === undefined ? [] : [{ they: 'wait', hex: there, day } as const]),
    ...halfway(theirs, [here, there], route, ours),
    ...catchingUp(scene, theirs, route),
  ];
}

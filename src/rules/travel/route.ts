import { groupOf, inOrder, type Scene } from '../../model/campaign';
import { belongs, leftWith } from '../../model/groups';
import type { Hex } from '../../model/map/hex';
import { whereabouts } from '../../model/map/mapLayers';
import type { Vehicle, VehicleKind } from '../../model/party/creature';
import { believedPlace, type Group, type Move, type Route, type Way } from '../../model/party/party';
import { same, sum } from '../../model/values';
import type { Draft } from '../engine/draft';
import { waiting } from '../engine/dues';
import { rulesOf } from '../engine/ruleset';
import { characters, present } from '../sheets/members';
import { alongShore, hexName } from '../world/terrain';
import { marchTime } from './crossingWords';
import { moveTo, onward } from './map/passage';
import { pathThrough } from './map/pathfinding';
import { faultInMove } from './map/position';
import { elementOf } from './seats';

export function hexesIn({ path, legs }: Route): number {
  return path.length + sum(legs.map(({ hexes }) => hexes));
}

/** The part of a list of legs that is still to go. */
export function legsAhead({ route, along }: Group): Route['legs'] {
  let passed = 0;
  return (route?.legs ?? []).flatMap(({ move, hexes }) => {
    passed += hexes;
    return passed > along ? { move, hexes: Math.min(hexes, passed - along) } : [];
  });
}

/** The last move, without what was particular to its hex, and fitted to what the party has since boarded or left. */
function repeated(scene: Scene, { terrain, way, current = 'with', guide }: Move): Move {
  const on = elementOf(scene);
  if (on !== 'land') return on === 'rail' ? { terrain, way: 'rail' } : { terrain, way: 'boat', current };
  if (way === 'land' || way === 'road') return { terrain, way, ...(guide && guide !== 'landmark' && { guide }) };
  return { terrain: scene.terrains[terrain]?.travelsAs === 'water' ? 'plains' : terrain, way: 'land' };
}

/** The moves that "Keep going" would make, one after another: the route's, or else the last one repeated. */
export function* movesAhead(scene: Scene): Generator<Move> {
  const { route, along, crossing, turning, here, cameFrom, travelled, atGoal } = groupOf(scene);
  const where = whereabouts(scene);
  if (turning?.move && !faultInMove(scene, turning.move)) yield turning.move;
  else if (crossing && !turning) yield crossing.move;
  else if (route && where) {
    for (let step = along; step < route.path.length; step++) {
      const from = step === along ? where.hex : (route.path[step - 1] as Hex);
      yield moveTo(scene, where, from, route.path[step] as Hex, route.unpainted);
    }
  } else if (route) {
    let passed = 0;
    for (const { move, hexes } of route.legs)
      for (let hex = 0; hex < hexes; hex++) if (++passed > along) yield alongShore(scene, move);
  } else if (crossing) {
    // It is turning back, and has chosen no other hex.
    return;
  } else if (where) {
    const on = elementOf(scene);
    // A party that stopped yesterday, or came to a dead end, takes whatever road or river there is.
    const afresh = travelled === 0 && onward(where, on, cameFrom, where.hex) === null;
    for (let [from, hex] = [afresh ? null : cameFrom, where.hex]; ; ) {
      const to = onward(where, on, from, hex);
      if (to === null) return;
      yield moveTo(scene, where, hex, to);
      [from, hex] = [hex, to];
    }
  } else if (!atGoal) {
    for (const move = repeated(scene, here); ; ) yield move;
  }
}

function endRoute(draft: Draft, text: string): void {
  // With no heading left, the primary button offers camp instead of marching on past the goal.
  draft.setGroup({ route: null, along: 0, cameFrom: draft.group.at?.hex ?? null, atGoal: true });
  draft.tell({ topic: 'party', text, knownTo: 'gm' });
}

/** Finds the way again from where the party is, as it is seated now. */
export function reroute(draft: Draft): void {
  const { route, along } = draft.group;
  // A preview only wants a price, which the rest of the route has no part in.
  const where = route && draft.dice && whereabouts(draft.scene);
  if (!route || !where) return;
  const passed = route.path.slice(0, along).reduce((met, hex) => met + Number(hex === route.stops[met]), 0);
  // A goal that has moved can lie on the way already come.
  const stops = route.stops.slice(Math.min(passed, route.stops.length - 1));
  const journey = `${where.hex} ${stops}`;
  const found = draft.paths?.get(journey) ?? pathThrough(draft.scene, where, where.hex, stops, route.unpainted);
  const path = Array.isArray(found) ? found : null;
  draft.paths?.set(journey, path);
  if (!path) endRoute(draft, 'The route is given up: there is no way on from here, as the party now travels.');
  else if (path.length === 0) endRoute(draft, 'The party has reached the end of its route.');
  else draft.setGroup({ route: { ...route, stops, path }, along: 0 });
}

/**
 * Moves the goal of a route that is aimed at another group. One that has gone leaves the goal where it was (C19).
 * A lost one is sought where it is believed to be, or the way that its friends took would give it away.
 */
export function keepAim(draft: Draft): void {
  for (const { id, route, at } of inOrder(draft.scene.groups)) {
    if (!route?.towards) continue;
    const { towards, ...plain } = route;
    const sought = draft.scene.groups[towards];
    const goal = sought && believedPlace(sought);
    if (!goal || towards === id || goal.map !== at?.map) draft.as(id, () => draft.setGroup({ route: plain }));
    else if (id === draft.group.id && goal.hex !== route.stops.at(-1) && draft.dice && !waiting(draft.scene)) {
      draft.setGroup({ route: { ...route, stops: [...route.stops.slice(0, -1), goal.hex] } });
      reroute(draft);
    }
  }
}

const ON: Partial<Record<Way, readonly VehicleKind[]>> = {
  boat: ['sailboat', 'rowboat'],
  portage: ['sailboat', 'rowboat'],
  rail: ['train'],
};

/** Between two legs of a list, the party boards or lands. Without a map, whatever it has left is within reach (C11). */
export function changeOver(draft: Draft, from: Move, to: Move): void {
  const { scene } = draft;
  const kind = ON[to.way];
  if (kind?.[0] === ON[from.way]?.[0]) return;
  const canRide = present(scene).filter(({ trained }) => trained).length >= characters(scene).length;
  const isOurs = (vehicle: Vehicle): boolean =>
    !vehicle.lost && Boolean(belongs(scene, vehicle) || leftWith(scene, vehicle.id));
  const by = kind
    ? inOrder(scene.vehicles).find((vehicle) => kind.includes(vehicle.kind) && isOurs(vehicle))?.id
    : elementOf(scene) !== 'land' && (canRide ? 'mounted' : 'foot');
  if (by) rulesOf(scene).handlers.travelBy?.(draft, { type: 'travelBy', by });
}

/** Counts a hex just entered. Without a map, every second one strayed into brings the party one nearer (F8). */
export function followRoute(draft: Draft, move: Move, strayed: boolean): void {
  const { route, along, at } = draft.group;
  if (!route) return;
  const [leg] = at ? [] : movesAhead(draft.scene);
  if (strayed && !at) draft.setGroup({ strays: draft.group.strays + 1 });
  const onLeg = strayed ? draft.group.strays % 2 === 0 : leg?.terrain === move.terrain && leg.way === move.way;
  const kept = at ? move.to === route.path[along] : onLeg;
  if (!kept) reroute(draft);
  else if (along + 1 < hexesIn(route)) {
    draft.setGroup({ along: along + 1 });
    const [next] = leg ? legsAhead(draft.group) : [];
    if (leg && next) changeOver(draft, leg, next.move);
  } else endRoute(draft, 'The party has reached the end of its route.');
}

/** The World hex that the party is part of the way into, if a route begins with it. */
export function crossingOn({ path: [first], legs: [leg] }: Route, crossing: Group['crossing']): Group['crossing'] {
  const { to, terrain, way } = crossing?.move ?? {};
  const kept = leg
    ? leg.move.way === way && (leg.move.terrain === terrain || way === 'boat' || way === 'portage')
    : to === undefined || to === first;
  return kept ? crossing : null;
}

/** What following a route from now on changes. A World hex that it does not begin with is first left the way it came. */
export function onRoute(group: Group, route: Route): Pick<Group, 'route' | 'along' | 'strays' | 'turning'> {
  const { crossing } = group;
  const strays = group.route && same(legsAhead(group), route.legs) ? group.strays : 0;
  return { route, along: 0, strays, turning: crossing && !crossingOn(route, crossing) ? { move: null } : null };
}

/** Null gives the route up. */
export function setRoute(draft: Draft, route: Route | null): string {
  const { crossing, turning } = draft.group;
  const set = route ? onRoute(draft.group, route) : { route, along: 0, turning };
  if (crossing && set.turning && !turning) draft.object('warning', 'F21', turningBackTakes(draft.scene, crossing));
  draft.setGroup(set);
  return route ? 'the choice of route' : 'giving up the route';
}

export function turningBackTakes(campaign: Scene, { move, total, left }: NonNullable<Group['crossing']>): string {
  return `The way back out of ${hexName(campaign, move)} takes the ${marchTime(campaign, total - left)} already spent on it.`;
}

import type { Scene } from '../../../model/campaign';
import { groupWith, leftGroups } from '../../../model/groups';
import { beside, type Hex, isOn, sideTo } from '../../../model/map/hex';
import { SEEN } from '../../../model/map/map';
import { whereabouts } from '../../../model/map/mapLayers';
import type { Move } from '../../../model/party/party';
import { MoveSchema } from '../../../model/party/party';
import { faultIn } from '../../../model/values';
import type { Draft } from '../../engine/draft';
import { mark } from '../../world/cells';
import { lookAround, reveal } from '../../world/fog';
import { imagineAround } from '../../world/imagined';
import { moveOn } from '../../world/visits';
import { barTo, moveTo, TURNS } from './passage';

const LONGEST_FALSE_TRAIL = 200;
export const MOST_CORRECTED = 1500;

export function faultInStep(scene: Scene, { to }: Move): string | null {
  if (to === undefined) return null;
  const where = whereabouts(scene);
  if (!where) return 'The party is not on a map.';
  if (!isOn(where.map.grid, to)) return 'That hex is off the map.';
  return sideTo(where.hex, to) < 0 ? 'That hex is not next to the party.' : null;
}

/** Moves a secretly lost party's idea of where it is the way it meant to go, and gives the move that it thinks it made. */
export function driftOn(draft: Draft, { to, meant }: Move, astray: Move): Move {
  const where = whereabouts(draft.scene);
  const { terrain, way } = astray;
  if (!where || to === undefined) return { terrain, way };
  const { adrift, route, along } = draft.group;
  const {
    believed,
    planned,
    doubt: _doubt,
    ...hidden
  } = adrift ?? {
    doubt: undefined,
    believed: [where.hex],
    planned: route?.path.slice(along) ?? [],
    painted: [],
    withheld: {},
  };
  const last = believed.at(-1) as Hex;
  // The GM's route has been found again from where the party really is, but the players still follow the old one.
  const routed = route?.path[along] === (meant ?? to);
  const ahead = routed ? (planned[0] ?? last) : last + (meant ?? to) - where.hex;
  const next = isOn(where.map.grid, ahead) ? ahead : last;
  draft.setGroup({
    adrift: {
      believed: [...believed, next].slice(-LONGEST_FALSE_TRAIL),
      planned: routed ? planned.slice(1) : [],
      ...hidden,
      ...imagineAround(draft.scene, where, adrift ?? {}, to, next),
    },
  });
  const mapped = (where.fog(next) ?? 0) & SEEN ? where.land(next) : draft.group.adrift?.imagined?.[next]?.terrain;
  return { terrain: mapped && draft.scene.terrains[mapped]?.travelsAs !== 'water' ? mapped : terrain, way };
}

/** An unpainted hex remembers the terrain that it is said to have. */
export function remember(draft: Draft, { to, terrain }: Move): void {
  const where = to !== undefined && whereabouts(draft.scene);
  if (!where || where.land(to)) return;
  const { adrift } = draft.group;
  mark(draft, 'land', where.map.id, [[to, terrain]]);
  if (adrift) draft.setGroup({ adrift: { ...adrift, painted: [...adrift.painted, to] } });
}

export function stepOnMap(draft: Draft, move: Move): void {
  const { to } = move;
  const where = to !== undefined && whereabouts(draft.scene);
  if (!where) return;
  remember(draft, move);
  draft.setGroup({ at: { map: where.map.id, hex: to }, cameFrom: where.hex });
  lookAround(draft, where.hex);
}

/** Ends a secret straying: the players get the fog and the blazes that were withheld. */
export function comeClean(draft: Draft): void {
  const { astray, adrift, untold } = draft.group;
  draft.setGroup({ astray: null, adrift: null, untold: [] });
  // Those who were left on the way are now known to be where they are.
  for (const left of astray ? leftGroups(draft.scene) : [])
    if (left.astray && left.adrift?.believed[0] === adrift?.believed[0])
      draft.as(left.id, () => draft.setGroup({ astray: null, adrift: null }));
  for (const line of untold) draft.tell({ topic: 'place', ...line, rules: ['F9'], knownTo: 'players' });
  if (!adrift) return;
  const { at, corrected } = draft.group;
  const earlier = corrected?.map === at?.map ? (corrected?.hexes ?? []) : [];
  const hexes = [...new Set([...earlier, ...Object.keys({ ...adrift.imagined, ...adrift.withheld }).map(Number)])];
  if (at) draft.setGroup({ corrected: { map: at.map, hexes: hexes.slice(-MOST_CORRECTED) } });
  reveal(
    draft,
    Object.entries(adrift.withheld).map(([hex, bits]) => [Number(hex), bits]),
  );
  for (const [id, page] of Object.entries(draft.scene.blazes)) {
    // Another group may still be lost.
    const blazer = groupWith(draft.scene, id);
    if (blazer?.adrift) continue;
    const told = Object.entries(page).flatMap(([key, { secret, ...blaze }]) => (secret ? [[key, blaze]] : []));
    if (told.length > 0) draft.mark('blazes', id, Object.fromEntries(told));
  }
}

/** Where a lost party ends up: a passable hex beside the one it meant, on the side that a die picks (F8). */
export function strayFrom(draft: Draft, move: Move, key: string): Move {
  const where = move.to !== undefined && whereabouts(draft.scene);
  if (!where) return { terrain: move.terrain, way: 'land' };
  const heading = sideTo(where.hex, move.to as Hex);
  const hand = draft.roll(key, 2) === 1 ? 1 : -1;
  const to = [...TURNS.slice(1), 3]
    .map((turn) => beside(where.hex, (heading + hand * turn + 6) % 6))
    .find((hex) => !barTo(where, 'land', hex, { way: 'land' }));
  return to === undefined ? move : moveTo(draft.scene, where, where.hex, to, move.terrain);
}

export function leaveMap(draft: Draft): void {
  if (!draft.group.at) return;
  comeClean(draft);
  moveOn(draft, null);
  draft.setGroup({ at: null, cameFrom: null, crossing: null, turning: null, route: null, along: 0 });
  draft.tell({ topic: 'party', text: 'The party travels without a map.', knownTo: 'gm' });
}

export function faultInMove(scene: Scene, move: Move): string | null {
  return (
    faultIn(MoveSchema, move) ?? (scene.terrains[move.terrain] ? faultInStep(scene, move) : 'There is no such terrain.')
  );
}

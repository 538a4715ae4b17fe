import type { Cells } from '../../model/campaign';
import type { Hex } from '../../model/map/hex';
import { cellsOf, pagesOf } from '../../model/map/map';
import type { Move } from '../../model/party/party';
import type { Id } from '../../model/values';
import type { Draft } from '../engine/draft';

export const MAP_BOOKS = ['land', 'links', 'keys', 'fog', 'visits'] as const;
export type MapBook = (typeof MAP_BOOKS)[number];

/** Writes hexes of a map, a chunk at a time. Null erases one. */
export function mark<B extends MapBook>(
  draft: Draft,
  book: B,
  map: Id,
  cells: Iterable<readonly [Hex, Cells[B] | null]>,
): void {
  for (const [id, set] of Object.entries(pagesOf(map, cells))) draft.mark(book, id, set);
}

/** Gives every hex of one terrain another, on all maps and in the party's plans. */
export function repaint(draft: Draft, old: Id, terrain: Id): void {
  for (const map of Object.keys(draft.scene.maps)) {
    const hexes = [...cellsOf(draft.scene.land, map)].filter(([, painted]) => painted === old);
    mark(
      draft,
      'land',
      map,
      hexes.map(([hex]) => [hex, terrain] as const),
    );
  }
  const { route, crossing, astray } = draft.group;
  const renamed = <T extends { move: Move }>(leg: T): T =>
    leg.move.terrain === old ? { ...leg, move: { ...leg.move, terrain } } : leg;
  draft.setGroup({
    route: route && {
      ...route,
      legs: route.legs.map(renamed),
      unpainted: route.unpainted === old ? terrain : route.unpainted,
    },
    crossing: crossing && renamed(crossing),
    astray: astray && renamed({ move: astray }).move,
  });
}

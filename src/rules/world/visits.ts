import { groupOf, type Scene } from '../../model/campaign';
import { otherGroups } from '../../model/groups';
import type { Place } from '../../model/map/map';
import { ENTERED, layerOf } from '../../model/map/map';
import type { Visits } from '../../model/map/spot';
import { VISITS_KEPT } from '../../model/map/spot';
import type { Group } from '../../model/party/party';
import { same } from '../../model/values';
import type { Draft } from '../engine/draft';
import { mark } from './cells';

function withVisit(visits: Visits | undefined, { day, arrived }: Group): Visits {
  return [...(visits ?? []), [Math.min(day, arrived?.day ?? day), day] as [number, number]].slice(-VISITS_KEPT);
}

/** The party's earlier visits to where it is, the latest last. */
export function visitsHere(scene: Scene): Visits {
  const { at, spot } = groupOf(scene);
  return (at ? layerOf(scene.visits, at.map)(at.hex) : scene.spots[spot ?? '']?.visits) ?? [];
}

/** Writes down the visit that is ending. Call it before the party's place changes to `next`. */
export function moveOn(draft: Draft, next: Place | null): void {
  const { scene, group } = draft;
  if (!draft.records || (next && same(next, group.at))) return;
  const visits = withVisit(visitsHere(scene), group);
  // The visit lasts until the last group goes.
  const isLast = !otherGroups(scene).some(({ at, spot }) => same(at, group.at) && spot === group.spot);
  if (isLast && group.at) mark(draft, 'visits', group.at.map, [[group.at.hex, visits]]);
  else if (isLast && group.spot) draft.patch('spots', group.spot, { visits });
  // The first release kept no visits, only that a hex had been entered.
  const again = next !== null && ((layerOf(scene.fog, next.map)(next.hex) ?? 0) & ENTERED) !== 0;
  draft.setGroup({ spot: null, arrived: { day: group.day, again } });
}

import { type Marker, markersAt } from '../../../model/map/marker';
import { clock } from '../../../model/party/party';
import { threadOf } from '../../../model/world/threads';
import type { Draft } from '../../engine/draft';
import { rollDetails } from '../../world/details';
import { groundsHere } from '../../world/ground';
import { isNight } from '../clock';
import { encounter } from '../encounters/encounter';

/** A meeting is an encounter, which the players hear of only by a name that they have been told. */
export function meetMarker(draft: Draft, { name, told, thread }: Marker, how: string): void {
  const { scene, group } = draft;
  const ground = groundsHere(scene, false).find((place) => place !== 'road');
  const story = threadOf(scene, thread ?? '');
  const met = {
    id: draft.nextKey('encounter', 'marker'),
    at: group.awake,
    hour: null,
    night: isNight(scene, clock(group)),
    ...(ground && { ground }),
    table: null,
    draws: 0,
    text: name,
    why: `${how}${story ? `. Thread: ${story.name}` : ''}`,
  };
  draft.owe(encounter, {
    ...met,
    ...(told ? { shown: told.name, knownTo: 'onSight' } : { knownTo: 'gm' }),
    ...(draft.dice && { details: rollDetails(draft, met) }),
  });
}

/** Meets whoever is in the hex that the group has just entered (C20). */
export function meetMarkersHere(draft: Draft): void {
  const { at, day } = draft.group;
  for (const marker of at ? markersAt(draft.scene.maps[at.map]?.markers, day, at.hex) : [])
    meetMarker(draft, marker, 'A marker that is in this hex');
}

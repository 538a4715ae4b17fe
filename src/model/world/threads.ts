import { type Campaign, inOrder, placeTag, type Scene } from '../campaign';
import type { Hex } from '../map/hex';
import type { Id } from '../values';
import type { Thread } from './thread';

export function threadOf({ countdowns }: Campaign, id: Id): Thread | undefined {
  return countdowns[id];
}

/** In the order of their making. This reads them all, so it is not for Day. */
export function allThreads({ countdowns }: Campaign): readonly Thread[] {
  return inOrder(countdowns);
}

/** The open threads that wait at a place, or with `LAST_STEP` those whose clock is full. */
export function threadsAt(campaign: Campaign, place: Id | undefined): Id[] {
  return allThreads(campaign).flatMap((thread) => (place && placesOf(thread).includes(place) ? thread.id : []));
}

/** The hexes of a map at which a thread waits. */
export function threadHexes(campaign: Campaign, map: Id): Hex[] {
  return allThreads(campaign)
    .flatMap(placesOf)
    .flatMap((place) => (place.startsWith(`${map}/`) ? Number(place.slice(map.length + 1)) : []));
}

export const LAST_STEP = 'last:step';

function placesOf({ ended, places = [], clock }: Thread): Id[] {
  return ended ? [] : [...places, ...(clock && clock.filled === clock.steps ? [LAST_STEP] : [])];
}

/** How many threads Day names in one place. */
export const SHOWN_ON_DAY = 2;

/** Those that are before the GM now, for their place or their last step (C17). */
export function threadsMet(scene: Scene): Id[] {
  return [...new Set([...threadsAt(scene, placeTag(scene).at), ...threadsAt(scene, LAST_STEP)])];
}

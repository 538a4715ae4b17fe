import { type Campaign, groupOf, placeTag, type Scene, sceneOf } from '../../model/campaign';
import { toldCountdowns } from '../../model/exchange/view';
import { playedGroups } from '../../model/groups';
import { hexesApart, hexNumber } from '../../model/map/hex';
import { layersOf } from '../../model/map/mapLayers';
import type { Id } from '../../model/values';
import { capital, count, daysOff } from '../../model/words';
import { isTold, nextDue } from '../../model/world/countdown';
import { isOpen, type Thread } from '../../model/world/thread';
import { allThreads } from '../../model/world/threads';
import { shownDay } from '../day/playerDay';
import { money } from '../sheets/purse';

/** A hex's number and name, or a spot's name. */
export function threadPlace(campaign: Campaign, place: Id): string {
  const cut = place.lastIndexOf('/');
  const [map, hex] = [campaign.maps[place.slice(0, cut)], Number(place.slice(cut + 1))];
  if (!map) return campaign.spots[place]?.name || 'A place';
  return [hexNumber(map.grid, hex), layersOf(campaign, map).key(hex)?.name].filter(Boolean).join(' ');
}

/** How a thread stands, in a line. */
export function threadFacts(scene: Scene, thread: Thread): string {
  const { kind, ended, day, every, clock, places = [], reward, rewarded, from, wage, owed } = thread;
  const today = shownDay(scene);
  const next = nextDue(thread, today);
  return [
    capital(ended ?? kind ?? (wage ? 'wage' : 'countdown')),
    from && `from ${from}`,
    next !== null && next > today && daysOff(next - today),
    next === null && !ended && day !== null && `was due on day ${day}`,
    next === today && 'today',
    every && !ended && `every ${count(every, 'day')}`,
    clock && `step ${clock.filled} of ${clock.steps}`,
    ...places.map((place) => threadPlace(scene, place)),
    wage && `${money(scene, wage)} ${kind || ended ? 'in wages' : 'each time'}`,
    owed && `${money(scene, owed)} owed`,
    reward && `${money(scene, reward)}${rewarded ? ' paid' : ''}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

const NEAR_DAYS = 7;
const NEAR_HEXES = 3;

function isNear(scene: Scene, thread: Thread): boolean {
  const { day } = groupOf(scene);
  const { places = [], clock } = thread;
  const isClose = (place: Id): boolean =>
    playedGroups(scene).some(({ id, at }) =>
      at && place.startsWith(`${at.map}/`)
        ? hexesApart(at.hex, Number(place.slice(at.map.length + 1))) <= NEAR_HEXES
        : place === placeTag(sceneOf(scene, id)).at,
    );
  return (
    (nextDue(thread, day) ?? Infinity) <= day + NEAR_DAYS ||
    places.some(isClose) ||
    (clock !== undefined && clock.filled >= clock.steps - 1)
  );
}

/** What the GM needs before a sitting. Each thread is under one heading at most. */
export function gmOpening(scene: Scene, from: number): { name: string; threads: Thread[] }[] {
  const today = groupOf(scene).day;
  const headingOf = (thread: Thread): string | null => {
    const fellUnseen = !isTold(thread) && (nextDue(thread, from) ?? Infinity) <= today;
    if (fellUnseen || (thread.moved ?? 0) >= from) return 'Changed in secret';
    if (!isOpen(thread, today)) return null;
    return isNear(scene, thread) ? 'Nearby' : 'Open';
  };
  return ['Nearby', 'Changed in secret', 'Open']
    .map((name) => ({ name, threads: allThreads(scene).filter((thread) => headingOf(thread) === name) }))
    .filter(({ threads }) => threads.length > 0);
}

/** The threads as one reader may have them, for an export. */
export function threadsFor(scene: Scene, isGm: boolean): { title: string; parts: string[] }[] {
  return [...allThreads(scene), ...toldCountdowns(scene.player.table)].flatMap((thread: Thread) => {
    const { id, order, name, kind, text = '', notes, day, every, ended } = thread;
    if (!isGm && !isTold(thread)) return [];
    const facts = threadFacts(scene, isGm ? thread : { id, order, name, kind, day, every, ended, creature: null });
    const secret = scene.about.role === 'gm' && !isTold(thread);
    const parts = [facts, text, isGm && notes ? `GM's notes: ${notes}` : ''].filter(Boolean);
    return { title: secret ? `${name} (GM only)` : name, parts };
  });
}

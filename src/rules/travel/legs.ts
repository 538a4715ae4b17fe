import { groupOf, type Scene } from '../../model/campaign';
import { vehicles } from '../../model/groups';
import { isBoat } from '../../model/party/creature';
import type { Move } from '../../model/party/party';
import { ONE, sum } from '../../model/values';
import { PACE } from '../constants';
import { type Leg, rulesOf } from '../engine/ruleset';
import { characters } from '../sheets/members';
import { asPrinted, gaitOf, hasOwnNumbers, vehicleMinutes } from '../world/ownNumbers';
import { boatPace, trainPace } from './boats';
import { baggage, seatOf } from './seats';

/** The GM's time for a rowed boat is with the current, and the printed paces give the others from it. */
function boatMinutes(scene: Scene, pace: number): number {
  const rowed = vehicleMinutes(scene, 'rowboat', rulesOf(scene).travel.baseMinutes(scene, 'boat') / PACE.rowed);
  const ownSail = pace === PACE.sail && scene.settings.numbers.minutes.sailboat;
  return ownSail && scene.settings.scale === 'regional'
    ? vehicleMinutes(scene, 'sailboat', 0)
    : (rowed * PACE.rowed) / pace;
}

/** The GM's time for a wagon is for a road hex. A walker beside it still holds it to a walk. */
function overland(scene: Scene, move: Move): number {
  const { numbers, scale } = scene.settings;
  if (!numbers.minutes.wagon || scale === 'world' || move.way !== 'road' || baggage(scene) !== 'wagon')
    return rulesOf(scene).travel.landMinutes(scene, move);
  const walking = groupOf(scene).slowed || characters(scene).some((character) => !seatOf(scene, character));
  return Math.max(
    vehicleMinutes(scene, 'wagon', 0),
    walking ? rulesOf(scene).travel.landMinutes(scene, move, true) : 0,
  );
}

export function legsOf(scene: Scene, move: Move): Leg[] {
  const { slowed } = groupOf(scene);
  const pace = (groupOf(scene).pace * (gaitOf(scene)?.multiplier ?? ONE)) / ONE;
  const leg = (minutes: number, by: Leg['by']): Leg => ({
    minutes: Math.max(1, Math.round((minutes * ONE) / pace)),
    by,
  });
  const afloat = (): Leg => leg(boatMinutes(scene, slowed ? 1 : boatPace(scene, move.current ?? 'with')), 'aboard');
  const by = move.way === 'portage' ? 'foot' : move.way === 'boat' || move.way === 'rail' ? 'aboard' : 'seats';
  if (move.minutes) return [{ minutes: move.minutes, by }];
  switch (move.way) {
    case 'boat':
      return [afloat()];
    case 'portage':
      // With no boat there is no portage, only a walk.
      if (!vehicles(scene).some(isBoat))
        return [leg(rulesOf(scene).travel.landMinutes(scene, { ...move, way: 'land' }, true), by)];
      return [
        ...(scene.settings.portage === 'adds' ? [afloat()] : []),
        leg(vehicleMinutes(scene, 'portage', rulesOf(scene).travel.baseMinutes(scene, 'portage')), by),
      ];
    case 'rail':
      return [
        leg(
          vehicleMinutes(scene, 'train', rulesOf(scene).travel.baseMinutes(scene, 'rail') / trainPace(scene)) *
            (slowed ? trainPace(scene) : 1),
          by,
        ),
      ];
    default:
      return [leg(overland(scene, move), by)];
  }
}

export function minutesOf(legs: readonly Leg[]): number {
  return sum(legs.map((leg) => leg.minutes));
}

/** Whether the GM's own numbers make this move take another time than the printed ones would. */
export function isOwnTime(scene: Scene, move: Move): boolean {
  return hasOwnNumbers(scene) && minutesOf(legsOf(scene, move)) !== minutesOf(legsOf(asPrinted(scene), move));
}

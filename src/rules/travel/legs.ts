import { type Campaign, partyOf, vehicles } from '../../model/campaign';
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
function boatMinutes(campaign: Campaign, pace: number): number {
  const rowed = vehicleMinutes(
    campaign,
    'rowboat',
    rulesOf(campaign).travel.baseMinutes(campaign, 'boat') / PACE.rowed,
  );
  const ownSail = pace === PACE.sail && campaign.settings.numbers.minutes.sailboat;
  return ownSail && campaign.settings.scale === 'regional'
    ? vehicleMinutes(campaign, 'sailboat', 0)
    : (rowed * PACE.rowed) / pace;
}

/** The GM's time for a wagon is for a road hex. A walker beside it still holds it to a walk. */
function overland(campaign: Campaign, move: Move): number {
  const { numbers, scale } = campaign.settings;
  if (!numbers.minutes.wagon || scale === 'world' || move.way !== 'road' || baggage(campaign) !== 'wagon')
    return rulesOf(campaign).travel.landMinutes(campaign, move);
  const walking = partyOf(campaign).slowed || characters(campaign).some((character) => !seatOf(campaign, character));
  return Math.max(
    vehicleMinutes(campaign, 'wagon', 0),
    walking ? rulesOf(campaign).travel.landMinutes(campaign, move, true) : 0,
  );
}

export function legsOf(campaign: Campaign, move: Move): Leg[] {
  const { slowed } = partyOf(campaign);
  const pace = (partyOf(campaign).pace * (gaitOf(campaign)?.multiplier ?? ONE)) / ONE;
  const leg = (minutes: number, by: Leg['by']): Leg => ({
    minutes: Math.max(1, Math.round((minutes * ONE) / pace)),
    by,
  });
  const afloat = (): Leg =>
    leg(boatMinutes(campaign, slowed ? 1 : boatPace(campaign, move.current ?? 'with')), 'aboard');
  const by = move.way === 'portage' ? 'foot' : move.way === 'boat' || move.way === 'rail' ? 'aboard' : 'seats';
  if (move.minutes) return [{ minutes: move.minutes, by }];
  switch (move.way) {
    case 'boat':
      return [afloat()];
    case 'portage':
      // With no boat there is no portage, only a walk.
      if (!vehicles(campaign).some(isBoat))
        return [leg(rulesOf(campaign).travel.landMinutes(campaign, { ...move, way: 'land' }, true), by)];
      return [
        ...(campaign.settings.portage === 'adds' ? [afloat()] : []),
        leg(vehicleMinutes(campaign, 'portage', rulesOf(campaign).travel.baseMinutes(campaign, 'portage')), by),
      ];
    case 'rail':
      return [
        leg(
          vehicleMinutes(
            campaign,
            'train',
            rulesOf(campaign).travel.baseMinutes(campaign, 'rail') / trainPace(campaign),
          ) * (slowed ? trainPace(campaign) : 1),
          by,
        ),
      ];
    default:
      return [leg(overland(campaign, move), by)];
  }
}

export function minutesOf(legs: readonly Leg[]): number {
  return sum(legs.map((leg) => leg.minutes));
}

/** Whether the GM's own numbers make this move take another time than the printed ones would. */
export function isOwnTime(campaign: Campaign, move: Move): boolean {
  return hasOwnNumbers(campaign) && minutesOf(legsOf(campaign, move)) !== minutesOf(legsOf(asPrinted(campaign), move));
}

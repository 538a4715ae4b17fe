import { type Campaign, partyOf, vehicles } from '../../model/campaign';
import { isBoat } from '../../model/creature';
import type { Move } from '../../model/party';
import { ONE, sum } from '../../model/values';
import type { Leg, Ruleset } from '../engine/ruleset';
import { boatPace, trainPace } from './boats';

export function legsOf(campaign: Campaign, rules: Ruleset, move: Move): Leg[] {
  const { pace, slowed } = partyOf(campaign);
  const leg = (minutes: number, by: Leg['by']): Leg => ({
    minutes: Math.max(1, Math.round((minutes * ONE) / pace)),
    by,
  });
  const afloat = (): Leg =>
    leg(rules.baseMinutes(campaign, 'boat') / (slowed ? 1 : boatPace(campaign, move.current ?? 'with')), 'aboard');
  const by = move.way === 'portage' ? 'foot' : move.way === 'boat' || move.way === 'rail' ? 'aboard' : 'seats';
  if (move.minutes) return [{ minutes: move.minutes, by }];
  switch (move.way) {
    case 'boat':
      return [afloat()];
    case 'portage':
      // With no boat there is no portage, only a walk.
      if (!vehicles(campaign).some(isBoat))
        return [leg(rules.landMinutes(campaign, { ...move, way: 'land' }, true), by)];
      return [
        ...(campaign.settings.portage === 'adds' ? [afloat()] : []),
        leg(rules.baseMinutes(campaign, 'portage'), by),
      ];
    case 'rail':
      return [leg(rules.baseMinutes(campaign, 'rail') / (slowed ? 1 : trainPace(campaign)), by)];
    default:
      return [leg(rules.landMinutes(campaign, move), by)];
  }
}

export function minutesOf(legs: readonly Leg[]): number {
  return sum(legs.map((leg) => leg.minutes));
}

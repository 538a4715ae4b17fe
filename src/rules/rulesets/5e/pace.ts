import type { Campaign } from '../../../model/campaign';
import type { Move } from '../../../model/party/party';
import { OPEN_GROUNDS, OPEN_HEX, PORTAGE, TRAVEL_DAY, WILDERNESS_HEX } from '../../constants';
import { characters } from '../../sheets/members';
import { baggage, mountOf } from '../../travel/seats';
import { mountsHelp, walkingMinutes } from '../../world/ownNumbers';
import { groundOf } from '../../world/terrain';
import { ENTERING, worldDays } from './constants';

/** F2 and F3, or F20 on a World map. One walker or wagon holds everyone to a walk. */
export function landMinutes(campaign: Campaign, move: Move, onFoot = false): number {
  const party = characters(campaign);
  const mounted =
    !onFoot &&
    party.length > 0 &&
    baggage(campaign) === 'none' &&
    party.every((character) => mountOf(campaign, character)?.trained);
  const road = move.way === 'road' || move.way === 'rail';
  const ground = groundOf(campaign, move.terrain);
  const world = campaign.settings.scale === 'world';
  const printed = world ? worldDays(ground, road, false) * TRAVEL_DAY : ENTERING[road ? 'road' : ground];
  return (
    walkingMinutes(campaign, move, printed) /
    (mounted && mountsHelp(campaign, move, road || OPEN_GROUNDS.includes(ground)) ? 2 : 1)
  );
}

/** Borrowed from the Strain rules; a World hex takes a day at ×1 (F3, F21). */
export function baseMinutes(campaign: Campaign, way: 'boat' | 'rail' | 'portage'): number {
  return campaign.settings.scale === 'world'
    ? TRAVEL_DAY
    : { boat: WILDERNESS_HEX, rail: OPEN_HEX, portage: PORTAGE }[way];
}

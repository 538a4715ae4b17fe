import { type Campaign, characters, partyOf } from '../../model/campaign';
import type { Creature } from '../../model/creature';
import type { Move } from '../../model/party';
import { OPEN_GROUNDS, OPEN_HEX, PACE, WILDERNESS_HEX } from '../constants';
import { mountOf, vehicleOf } from '../seats';
import { groundOf } from '../travel';

function paceOf(campaign: Campaign, character: Creature, road: boolean): number {
  if (mountOf(campaign, character)?.trained) return PACE.mounted;
  return road && vehicleOf(campaign, character)?.kind === 'wagon' ? PACE.wagonOnRoad : PACE.foot;
}

/** A hex's base time, divided by the pace of the slowest character (S7, S8, S12). */
export function landMinutes(campaign: Campaign, move: Move, onFoot = false): number {
  const road = move.way === 'road' || move.way === 'rail';
  const open = road || (move.way !== 'boat' && OPEN_GROUNDS.includes(groundOf(campaign, move.terrain)));
  const paces =
    onFoot || partyOf(campaign).slowed
      ? []
      : characters(campaign).map((character) => paceOf(campaign, character, road));
  return (open ? OPEN_HEX : WILDERNESS_HEX) / (paces.length > 0 ? Math.min(...paces) : PACE.foot);
}

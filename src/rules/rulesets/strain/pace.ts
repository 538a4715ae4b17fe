import { groupOf, type Scene } from '../../../model/campaign';
import type { Creature } from '../../../model/party/creature';
import type { Move } from '../../../model/party/party';
import { OPEN_GROUNDS, OPEN_HEX, PACE, WILDERNESS_HEX } from '../../constants';
import { characters } from '../../sheets/members';
import { baggage, mountOf, vehicleOf } from '../../travel/seats';
import { mountsHelp, walkingMinutes } from '../../world/ownNumbers';
import { groundOf } from '../../world/terrain';

function paceOf(scene: Scene, member: Creature, move: Move, road: boolean): number {
  if (mountOf(scene, member)?.trained) return mountsHelp(scene, move, true) ? PACE.mounted : PACE.foot;
  return road && vehicleOf(scene, member)?.kind === 'wagon' ? PACE.wagonOnRoad : PACE.foot;
}

/** A hex's base time, divided by the pace of the slowest member (S7, S8, S12). */
export function landMinutes(scene: Scene, move: Move, onFoot = false): number {
  const road = move.way === 'road' || move.way === 'rail';
  const open = road || (move.way !== 'boat' && OPEN_GROUNDS.includes(groundOf(scene, move.terrain)));
  // A led animal keeps up with anyone, but a wagon holds the party to its pace whoever sits in it (C3).
  const load = baggage(scene);
  let pace: number = load === 'none' ? PACE.mounted : load === 'wagon' && road ? PACE.wagonOnRoad : PACE.foot;
  const members = onFoot || groupOf(scene).slowed ? [] : characters(scene);
  for (const member of members) pace = Math.min(pace, paceOf(scene, member, move, road));
  return walkingMinutes(scene, move, open ? OPEN_HEX : WILDERNESS_HEX) / (members.length > 0 ? pace : PACE.foot);
}

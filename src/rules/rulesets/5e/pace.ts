import type { Campaign, Scene } from '../../../model/campaign';
import type { Move } from '../../../model/party/party';
import { OPEN_GROUNDS, OPEN_HEX, PORTAGE, TRAVEL_DAY, WILDERNESS_HEX } from '../../constants';
import { characters } from '../../sheets/members';
import { baggage, mountOf } from '../../travel/seats';
import { mountsHelp, walkingMinutes } from '../../world/ownNumbers';
import { groundOf } from '../../world/terrain';
import { ENTERING, worldDays } from './constants';

/** F2 and F3, or F20 on a World map. One walker or wagon holds everyone to a walk. */
export function landMinutes(scene: Scene, move: Move, onFoot = false): number {
  const party = characters(scene);
  const mounted =
    !onFoot &&
    party.length > 0 &&
    baggage(scene) === 'none' &&
    party.every((character) => mountOf(scene, character)?.trained);
  const road = move.way === 'road' || move.way === 'rail';
  const ground = groundOf(scene, move.terrain);
  const world = scene.settings.scale === 'world';
  const printed = world ? worldDays(ground, road, false) * TRAVEL_DAY : ENTERING[road ? 'road' : ground];
  return (
    walkingMinutes(scene, move, printed) /
    (mounted && mountsHelp(scene, move, road || OPEN_GROUNDS.includes(ground)) ? 2 : 1)
  );
}

/** Borrowed from the Strain rules; a World hex takes a day at ×1 (F3, F21). */
export function baseMinutes(campaign: Campaign, way: 'boat' | 'rail' | 'portage'): number {
  return campaign.settings.scale === 'world'
    ? TRAVEL_DAY
    : { boat: WILDERNESS_HEX, rail: OPEN_HEX, portage: PORTAGE }[way];
}

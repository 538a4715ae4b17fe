import { groupOf, type Scene } from '../../model/campaign';
import { vehicles } from '../../model/groups';
import { isBoat, type Vehicle } from '../../model/party/creature';
import type { Current } from '../../model/party/party';
import { ONE } from '../../model/values';
import { PACE } from '../constants';
import { characters } from '../sheets/members';
import { vehicleOf } from './seats';

function paceOf(boat: Vehicle | undefined, wind: boolean, current: Current): number {
  const sailing = boat?.kind === 'sailboat' && wind;
  if (current === 'against') return Math.max(1, Math.floor((sailing ? PACE.sail : PACE.rowed) / 2));
  return sailing ? PACE.sail : current === 'with' ? PACE.rowed : 1;
}

/** The pace of the slowest boat that anyone is in (S8, S10). */
export function boatPace(scene: Scene, current: Current): number {
  const boats = characters(scene)
    .map((character) => vehicleOf(scene, character))
    .filter(isBoat);
  return Math.min(
    ...(boats.length > 0 ? boats : [undefined]).map((boat) => paceOf(boat, groupOf(scene).wind, current)),
  );
}

export function trainPace(scene: Scene): number {
  const ridden = characters(scene).map((character) => vehicleOf(scene, character));
  const train = [...ridden, ...vehicles(scene)].find((vehicle) => vehicle?.kind === 'train');
  return train ? train.pace / ONE : PACE.train;
}

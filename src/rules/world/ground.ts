import { groupOf, type Scene } from '../../model/campaign';
import { neighbours } from '../../model/map/hex';
import { whereabouts } from '../../model/map/mapLayers';
import type { Id } from '../../model/values';
import { groundOf, isOnUnpainted, terrainHere } from './terrain';

/** The land beside the water hex that the party is in, where it goes ashore. Far out on a map there is none. */
function shoreOf(scene: Scene): Id | undefined {
  const { shore, cameFrom } = groupOf(scene);
  const where = whereabouts(scene);
  if (!where) return scene.terrains[shore] ? shore : 'plains';
  const around = neighbours(where.hex).sort((a, b) => Number(b === cameFrom) - Number(a === cameFrom));
  return around.map(where.land).find((land) => land && groundOf(scene, land) !== 'water');
}

/**
 * What an encounter's table may belong to, the closest match first: the ground that the party is on (C8). A boat is on
 * the water only while it moves, since a party stops ashore.
 */
export function groundsHere(scene: Scene, moving: boolean): Id[] {
  const { crossing, here } = groupOf(scene);
  const { way } = crossing?.move ?? here;
  const own = crossing ? crossing.move.terrain : isOnUnpainted(scene) ? undefined : terrainHere(scene);
  const afloat = moving && way === 'boat';
  const byWay = way === 'road' || way === 'rail' ? 'road' : afloat ? 'water' : undefined;
  const terrain = (own && !afloat && !crossing && groundOf(scene, own) === 'water' && shoreOf(scene)) || own;
  return [byWay, terrain, terrain && groundOf(scene, terrain)].flatMap((ground) => ground ?? []);
}

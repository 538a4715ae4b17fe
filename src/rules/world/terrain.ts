import { type Campaign, groupOf, type Scene } from '../../model/campaign';
import { whereabouts } from '../../model/map/mapLayers';
import type { Move } from '../../model/party/party';
import type { Id } from '../../model/values';
import type { Ground } from '../../model/world/tables';

export function groundOf(campaign: Campaign, terrain: string): Ground {
  return campaign.terrains[terrain]?.travelsAs ?? 'plains';
}

export function moveName(campaign: Campaign, { terrain, way, current }: Move): string {
  const land = campaign.terrains[terrain]?.name ?? 'Wilds';
  const lake = groundOf(campaign, terrain) === 'water';
  if (way === 'boat') {
    if (current === 'still') return lake ? 'Still water' : 'Slack river';
    return current === 'against' ? (lake ? 'Against the current' : 'Upstream') : lake ? 'Coast or lake' : 'Downstream';
  }
  return { land, road: terrain === 'plains' ? 'Road' : `${land} road`, portage: 'Portage', rail: 'Rail' }[way];
}

/** "Forest (0304)" */
export function hexName(campaign: Campaign, move: Move): string {
  return `${moveName(campaign, move)}${move.label ? ` (${move.label})` : ''}`;
}

/** The map has the last word, since the GM may have repainted the hex under the party. */
export function terrainHere(scene: Scene): Id {
  const where = whereabouts(scene);
  return where?.land(where.hex) ?? groupOf(scene).here.terrain;
}

export function isOnUnpainted(scene: Scene): boolean {
  const where = whereabouts(scene);
  return where !== null && !where.land(where.hex);
}

/** Without a map, a river or a portage runs through the land that the party was last in. */
export function alongShore(scene: Scene, move: Move): Move {
  const { shore } = groupOf(scene);
  const inland = (move.way === 'boat' || move.way === 'portage') && groundOf(scene, move.terrain) !== 'water';
  return inland && scene.terrains[shore] ? { ...move, terrain: shore } : move;
}

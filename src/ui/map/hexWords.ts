import type { Campaign, Scene } from '../../model/campaign';
import { type Hex, hexNumber } from '../../model/map/hex';
import { RIVERS } from '../../model/map/mapData';
import type { MapLayers } from '../../model/map/mapLayers';
import { names } from '../../model/words';
import { characters } from '../../rules/sheets/members';
import { fogLevel } from '../../rules/world/fog';

/** "0304 Forest" */
export function hexTitle(campaign: Campaign, { map, land, fog }: MapLayers, hex: Hex): string {
  const terrain = campaign.terrains[land(hex) ?? '']?.name;
  return `${hexNumber(map.grid, hex)} ${terrain ?? (fog(hex) || map.picture ? 'Unpainted' : 'Unknown')}`;
}

/** What else there is to say of a hex, besides its features and notes. */
export function hexFacts(scene: Scene, { map, key, links, fog }: MapLayers, hex: Hex): string[] {
  const { danger, table, closed, portage, impassable } = key(hex) ?? {};
  const blazers = characters(scene).filter(({ id }) => scene.blazes[id]?.[`${map.id}/${hex}`]);
  const ways = links(hex) ?? 0;
  return [
    fogLevel(fog(hex)),
    ways & ~RIVERS && 'road',
    ways & RIVERS && 'river',
    impassable && 'impassable',
    closed && 'closed to boats',
    portage && 'portage',
    danger && `danger: ${danger}`,
    scene.encounterTables[table ?? '']?.name,
    blazers.length > 0 && `blazed by ${names(blazers)}`,
  ].filter((fact) => typeof fact === 'string');
}

export function spokenHex(scene: Scene, layers: MapLayers, hex: Hex): string {
  return [hexTitle(scene, layers, hex), layers.key(hex)?.name, ...hexFacts(scene, layers, hex)]
    .filter(Boolean)
    .join(', ');
}

export const TOPS = [
  [false, 'Flat tops'],
  [true, 'Pointy tops'],
] as const;

import { type Campaign, groupOf, type Scene } from '../campaign';
import type { Id } from '../values';
import type { Ground } from '../world/tables';
import type { Hex } from './hex';
import type { Feature, HexKey } from './hexKey';
import { ENTERED, type HexMap, type Layer, layerOf, type Pages, SCOUTED, SEEN } from './map';

/** A map with a lookup function for each of its layers. */
export interface MapLayers {
  map: HexMap;
  land: Layer<Id>;
  links: Layer<number>;
  key: Layer<HexKey>;
  fog: Layer<number>;
  ground: Layer<Ground>;
}

const cachedLayers = new WeakMap<object, Map<Id, Layer<unknown>>>();

function layer<T>(pages: Pages<T>, map: Id): Layer<T> {
  const byMap = cachedLayers.get(pages) ?? new Map<Id, Layer<unknown>>();
  if (!byMap.has(map)) cachedLayers.set(pages, byMap.set(map, layerOf(pages, map)));
  return byMap.get(map) as Layer<T>;
}

/** A forecast asks for the same layers several times in every hex. */
let last: { from: Pick<Campaign, 'land' | 'links' | 'keys' | 'fog' | 'terrains'>; layers: MapLayers } | undefined;

export function layersOf({ land: painted, links, keys, fog, terrains }: Campaign, map: HexMap): MapLayers {
  if (last?.layers.map === map) {
    const { from } = last;
    if (
      from.land === painted &&
      from.links === links &&
      from.keys === keys &&
      from.fog === fog &&
      from.terrains === terrains
    )
      return last.layers;
  }
  const land = layer(painted, map.id);
  const layers: MapLayers = {
    map,
    land,
    ground: (hex) => terrains[land(hex) ?? '']?.travelsAs,
    links: layer(links, map.id),
    key: layer(keys, map.id),
    fog: layer(fog, map.id),
  };
  last = { from: { land: painted, links, keys, fog, terrains }, layers };
  return layers;
}

/** The map that the party is on and its hex, or null when it travels without one. */
export function whereabouts(scene: Scene): (MapLayers & { hex: Hex }) | null {
  const { at } = groupOf(scene);
  const map = at && scene.maps[at.map];
  if (!map) return null;
  const { land, ground, links, key, fog } = layersOf(scene, map);
  return { map, land, ground, links, key, fog, hex: at.hex };
}

/** The key of the hex that the party is in, or on a World map is part of the way into. */
export function keyHere(scene: Scene): HexKey | undefined {
  const where = whereabouts(scene);
  return where?.key(groupOf(scene).crossing?.move.to ?? where.hex);
}

const SHOWN_BY = { landmark: SEEN, plain: ENTERED | SCOUTED, hidden: 0 } as const;

export function isKnown({ sight, knownTo }: Pick<Feature, 'sight' | 'knownTo'>, fog: number): boolean {
  return (fog & (knownTo === 'all' ? SEEN : knownTo === 'onSight' ? SHOWN_BY[sight] : 0)) !== 0;
}

/** As much of a hex's key as the players know. A name that is theirs is known with a landmark, or on entering. */
export function knownKey({ name, knownTo, features = [], closed, portage, impassable }: HexKey, fog: number): HexKey {
  const known = features.filter((one) => isKnown(one, fog)).map(({ name, kind, sight }) => ({ name, kind, sight }));
  return {
    ...(name && isKnown({ sight: known.length > 0 ? 'landmark' : 'plain', knownTo }, fog) && { name }),
    ...(known.length > 0 && { features: known }),
    ...(fog & SEEN && { ...(closed && { closed }), ...(portage && { portage }), ...(impassable && { impassable }) }),
  };
}

/** What the players would call a hex: its name, or else its landmark. */
export function knownName({ key, fog }: MapLayers, hex: Hex): string | undefined {
  const { name, features } = knownKey(key(hex) ?? {}, fog(hex) ?? 0);
  return name ?? features?.find(({ sight }) => sight === 'landmark')?.name;
}

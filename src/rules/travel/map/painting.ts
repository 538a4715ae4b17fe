import { type Hex, isOn, neighbours } from '../../../model/map/hex';
import type { HexKey } from '../../../model/map/hexKey';
import { FOG, SCOUTED } from '../../../model/map/map';
import { join, type LinkKind, type MapData } from '../../../model/map/mapData';
import { layersOf, type MapLayers, whereabouts } from '../../../model/map/mapLayers';
import type { Id } from '../../../model/values';
import { same } from '../../../model/values';
import type { Draft } from '../../engine/draft';
import { mark } from '../../world/cells';
import { FOGS, type FogLevel, fogLevel } from '../../world/fog';
import { rewritten } from '../../world/rewritten';
import { reroute } from '../route';
import { moveTo } from './passage';

function adjustJourney(draft: Draft): void {
  const { scene, group } = draft;
  const [where, { crossing }] = [whereabouts(scene), group];
  const to = crossing?.move.to;
  if (where && crossing && to !== undefined && where.land(to) !== crossing.move.terrain)
    draft.setGroup({ crossing: where.land(to) ? { ...crossing, move: moveTo(scene, where, where.hex, to) } : null });
  reroute(draft);
}

/** Once a map has changed, no route on it need still be the fastest, nor a hex that is being crossed into the same. */
export function adjustJourneys(draft: Draft, map: Id): void {
  draft.asEach(() => {
    if (draft.group.at?.map === map) adjustJourney(draft);
  });
}

function redrawn(draft: Draft, { map }: MapLayers, label: string): string {
  if (draft.writes > 0) adjustJourneys(draft, map.id);
  return label;
}

/** A null terrain unpaints. */
export function paint(draft: Draft, layers: MapLayers, hexes: readonly Hex[], terrain: Id | null): string {
  if (terrain && !draft.scene.terrains[terrain]) return draft.reject('There is no such terrain.');
  const changed = hexes.filter((hex) => isOn(layers.map.grid, hex) && (layers.land(hex) ?? null) !== terrain);
  mark(
    draft,
    'land',
    layers.map.id,
    changed.map((hex) => [hex, terrain] as const),
  );
  return redrawn(draft, layers, 'the painting');
}

/** The hexes of one terrain that are joined to this one. */
export function patchAround({ map, land }: MapLayers, start: Hex): Hex[] {
  const terrain = land(start);
  const patch = new Set([start]);
  for (const hex of patch)
    for (const next of neighbours(hex)) if (isOn(map.grid, next) && land(next) === terrain) patch.add(next);
  return [...patch];
}

/** Draws a road, or a river in its direction of flow, through hexes that follow one another. */
export function drawLink(draft: Draft, layers: MapLayers, kind: LinkKind, through: readonly Hex[]): string {
  const links = new Map(through.map((hex) => [hex, layers.links(hex) ?? 0]));
  through
    .slice(1)
    .forEach((hex, index) => void join({ grid: layers.map.grid, links }, kind, through[index] as Hex, hex));
  const drawn = [...links].filter(([hex, bits]) => bits !== (layers.links(hex) ?? 0));
  mark(draft, 'links', layers.map.id, drawn);
  return redrawn(draft, layers, `the ${kind}`);
}

/** A stroke erases the links that it runs along, and a tap all those of its hex. */
export function eraseLinks(draft: Draft, layers: MapLayers, through: readonly Hex[]): string {
  const [first = 0] = through;
  const pairs =
    through.length > 1
      ? through.slice(1).map((hex, index) => [through[index] as Hex, hex] as const)
      : neighbours(first).map((hex) => [first, hex] as const);
  const touched = [...new Set(pairs.flat())].filter((hex) => layers.links(hex));
  const links = new Map(touched.map((hex) => [hex, layers.links(hex) ?? 0]));
  for (const [from, to] of pairs)
    for (const kind of ['road', 'river'] as const) join({ grid: layers.map.grid, links }, kind, from, to, false);
  mark(
    draft,
    'links',
    layers.map.id,
    touched.map((hex) => [hex, links.get(hex) ?? null] as const),
  );
  return redrawn(draft, layers, 'the erasing');
}

function filled(key: HexKey): HexKey | null {
  const fields = Object.entries(key).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return fields.length > 0 ? Object.fromEntries(fields) : null;
}

/** Changes the given fields of each hex's key, and keeps the others. A name typed where none was is the players' (C15). */
export function writeKeys(draft: Draft, layers: MapLayers, keys: Iterable<readonly [Hex, HexKey]>): string {
  const written = [...keys].map(([hex, set]) => {
    const old = layers.key(hex);
    const key = rewritten({ ...old, ...(set.name && !old?.name && { knownTo: 'onSight' }) }, set);
    return [hex, filled(key.name ? key : { ...key, knownTo: undefined })] as const;
  });
  mark(draft, 'keys', layers.map.id, written);
  return redrawn(draft, layers, 'the change to the hex');
}

export function writeMapData(draft: Draft, id: Id, { grid, land, keys }: MapData): string {
  const map = draft.scene.maps[id];
  if (!map) return draft.reject('That map is gone.');
  const layers = layersOf(draft.scene, map);
  if (!same(grid, map.grid)) draft.patch('maps', id, { grid });
  mark(draft, 'land', id, land);
  mark(draft, 'keys', id, keys);
  return redrawn(draft, layers, 'the hex key');
}

/** The GM's own hand on the fog. The trail and camps of a hex go only when it is hidden altogether. */
export function setFog(draft: Draft, layers: MapLayers, hexes: readonly Hex[], level: FogLevel): string {
  const cells = hexes
    .filter((hex) => isOn(layers.map.grid, hex) && fogLevel(layers.fog(hex)) !== level)
    .map(
      (hex) => [hex, level === 'unseen' ? null : ((layers.fog(hex) ?? 0) & ~(FOG | SCOUTED)) | FOGS[level]] as const,
    );
  mark(draft, 'fog', layers.map.id, cells);
  return level === 'unseen' ? 'the hiding' : 'the revealing';
}

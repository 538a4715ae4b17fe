import { type Campaign, inOrder, nextOrder, sceneOf } from '../../../model/campaign';
import { leftGroups, playedGroups } from '../../../model/groups';
import { faultInSize, type Hex, hasRoom, hexNumber, isOn } from '../../../model/map/hex';
import { type HexKey, remarked } from '../../../model/map/hexKey';
import { cellsOf, type HexMap, type Place } from '../../../model/map/map';
import type { MapData } from '../../../model/map/mapData';
import { RIVERS } from '../../../model/map/mapData';
import { layersOf } from '../../../model/map/mapLayers';
import type { Move } from '../../../model/party/party';
import type { Id } from '../../../model/values';
import { amount } from '../../../model/words';
import type { Draft } from '../../engine/draft';
import { waiting } from '../../engine/dues';
import { rulesOf } from '../../engine/ruleset';
import { perform } from '../../rolls/perform';
import { MAP_BOOKS, mark } from '../../world/cells';
import { lookAround } from '../../world/fog';
import { faultInNumbers, milesHere } from '../../world/ownNumbers';
import { hexName, isOnUnpainted } from '../../world/terrain';
import { moveOn } from '../../world/visits';
import { rollsAreDue } from '../clock';
import { reroute } from '../route';
import { adjustJourneys } from './painting';
import { comeClean, leaveMap } from './position';

export function mapDataOf(campaign: Campaign, { id, name, grid }: HexMap): MapData {
  return {
    name,
    grid,
    land: cellsOf(campaign.land, id),
    links: cellsOf(campaign.links, id),
    keys: cellsOf(campaign.keys, id),
  };
}

export function addMap(draft: Draft, id: Id, mapData: MapData, more: Partial<HexMap> = {}): string {
  const { name, grid } = mapData;
  const fault = faultInSize(grid.cols, grid.rows);
  if (fault) return draft.reject(fault);
  const { maps, settings, terrains } = draft.scene;
  const value = { name, grid, scale: settings.scale, picture: null, miles: null, ...more, id, order: nextOrder(maps) };
  draft.put('maps', value);
  // The GM may have removed a terrain that the map has. It then travels as it did when the campaign began.
  const usual = (terrain: Id): Id => (terrains[terrain] ? terrain : terrain === 'jungle' ? 'forest' : 'plains');
  mark(
    draft,
    'land',
    id,
    [...mapData.land].map(([hex, terrain]) => [hex, usual(terrain)] as const),
  );
  mark(draft, 'links', id, mapData.links);
  mark(draft, 'keys', id, mapData.keys);
  return `adding ${name}`;
}

function erase(draft: Draft, id: Id, gone: (hex: Hex) => boolean): void {
  for (const book of MAP_BOOKS) {
    const hexes = [...cellsOf<unknown>(draft.scene[book], id).keys()].filter(gone);
    mark(
      draft,
      book,
      id,
      hexes.map((hex) => [hex, null] as const),
    );
  }
}

export function removeMap(draft: Draft, { id, name }: HexMap): string {
  for (const group of playedGroups(draft.scene))
    if (group.at?.map === id && draft.as(group.id, () => placeParty(draft, null)) === '') return '';
  erase(draft, id, () => true);
  draft.drop('maps', id);
  return `deleting ${name}`;
}

export function editMap(draft: Draft, id: Id, set: Partial<Omit<HexMap, 'id' | 'order'>>): string {
  const { at } = draft.group;
  const { grid, scale } = set;
  const fault = grid && faultInSize(grid.cols, grid.rows);
  if (fault) return draft.reject(fault);
  if (grid && !hasRoom(grid)) return draft.reject('The map cannot grow any further that way.');
  const onIt = playedGroups(draft.scene).filter((group) => group.at?.map === id);
  if (grid && onIt.some((group) => group.at && !isOn(grid, group.at.hex)))
    return draft.reject('That would leave the party off the map.');
  if (grid && leftGroups(draft.scene).some((left) => left.at?.map === id && !isOn(grid, left.at.hex)))
    return draft.reject('That would cut off a hex where something was left behind.');
  if (grid && onIt.some((group) => waiting(sceneOf(draft.scene, group.id))))
    return draft.reject('Make the waiting rolls first.');
  draft.patch('maps', id, set);
  const tooSlow = set.miles && faultInNumbers(draft.scene);
  if (tooSlow) return draft.reject(tooSlow);
  if (set.miles !== undefined && at?.map === id)
    draft.tell({ topic: 'override', text: `A hex is now ${amount(milesHere(draft.scene))} miles.`, rules: ['C14'] });
  if (grid) erase(draft, id, (hex) => !isOn(grid, hex));
  if (grid) adjustJourneys(draft, id);
  if (scale && onIt.length > 0) perform(draft, { type: 'settings', set: { scale } });
  return 'the change to the map';
}

/** Puts the party anywhere, in no time, or with null has it travel without a map. */
export function placeParty(draft: Draft, place: Place | null): string {
  if (rollsAreDue(draft)) return '';
  const map = draft.scene.maps[place?.map ?? ''];
  if (!place || !map) {
    leaveMap(draft);
    return 'leaving the map';
  }
  if (!isOn(map.grid, place.hex)) return draft.reject('That hex is off the map.');
  comeClean(draft);
  moveOn(draft, place);
  if (draft.group.at?.map !== map.id) draft.setGroup({ at: null, route: null, along: 0 });
  if (map.scale !== draft.scene.settings.scale) perform(draft, { type: 'settings', set: { scale: map.scale } });
  const terrain = layersOf(draft.scene, map).land(place.hex) ?? draft.group.here.terrain;
  const way = (layersOf(draft.scene, map).links(place.hex) ?? 0) & ~RIVERS ? 'road' : 'land';
  const here = { terrain, way, label: hexNumber(map.grid, place.hex) } satisfies Move;
  draft.setGroup({ at: place, cameFrom: null, crossing: null, turning: null, here });
  draft.tell({
    topic: 'party',
    text: `The party is now on ${map.name}: ${isOnUnpainted(draft.scene) ? here.label : hexName(draft.scene, { ...here, way: 'land' })}.`,
    knownTo: 'gm',
  });
  lookAround(draft, null);
  reroute(draft);
  return 'placing the party';
}

/** What one table was told, another has yet to hear. */
function unfound(key: HexKey): HexKey {
  return remarked(key, ({ knownTo }) => (knownTo === 'onSight' ? knownTo : undefined));
}

/**
 * Brings another campaign's maps in, unexplored, beside any that differ. `tableIds` gives the ids that its encounter
 * tables go by here. Returns how many came.
 */
export function copyMaps(draft: Draft, from: Campaign, tableIds: ReadonlyMap<Id, Id> = new Map()): number {
  const drawn = ({ name, grid, land, links, keys }: MapData, { picture }: HexMap): string =>
    JSON.stringify([
      name,
      grid,
      picture,
      [land, links, new Map([...keys].map(([hex, key]) => [hex, remarked(key, () => undefined)]))].map((cells) =>
        [...cells].sort(([a], [b]) => a - b),
      ),
    ]);
  const own = inOrder(draft.scene.maps).map((map) => drawn(mapDataOf(draft.scene, map), map));
  const fresh = inOrder(from.maps).flatMap((map) => {
    const mapData = mapDataOf(from, map);
    for (const [hex, key] of mapData.keys)
      mapData.keys.set(hex, { ...unfound(key), ...(key.table && { table: tableIds.get(key.table) ?? key.table }) });
    return own.includes(drawn(mapData, map)) ? [] : { map, mapData };
  });
  for (const { map, mapData } of fresh) {
    for (const id of new Set(mapData.land.values())) {
      const terrain = from.terrains[id];
      if (!terrain || draft.scene.terrains[id]) continue;
      draft.put('terrains', { ...terrain, order: nextOrder(draft.scene.terrains) });
    }
    let id = map.id;
    for (let n = 2; draft.scene.maps[id]; n++) id = `${map.id}-${n}`;
    addMap(draft, id, mapData, {
      picture: map.picture,
      miles: map.miles,
      scale: rulesOf(draft.scene).settings.scales.includes(map.scale) ? map.scale : 'regional',
    });
  }
  return fresh.length;
}

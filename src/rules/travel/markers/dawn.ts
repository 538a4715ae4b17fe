import * as v from 'valibot';
import { inOrder } from '../../../model/campaign';
import { groupName } from '../../../model/groups';
import { type Hex, hexNumber, isOn, sideTo } from '../../../model/map/hex';
import { layersOf, type MapLayers } from '../../../model/map/mapLayers';
import { arrivalDay, hexesEntered, hexOn, type Marker, standing } from '../../../model/map/marker';
import { type Id, IdSchema, LIMITS, text } from '../../../model/values';
import type { Draft } from '../../engine/draft';
import { barTo, passage } from '../map/passage';
import { meetMarker } from './meeting';

/** A marker has arrived, can go no further, or has met a group that is not in view. */
export const MarkerNewsSchema = v.object({ map: IdSchema, id: IdSchema, text: text(LIMITS.notes) });
export type MarkerNews = v.InferOutput<typeof MarkerNewsSchema>;

/** Null takes it off the map. */
export function writeMarker(draft: Draft, map: Id, id: Id, marker: Marker | null): void {
  const all = draft.scene.maps[map]?.markers ?? [];
  const markers = all.flatMap((one) => (one.id === id ? (marker ?? []) : one));
  if (marker && !markers.includes(marker)) markers.push(marker);
  draft.patch('maps', map, { markers: markers.length > 0 ? markers : undefined });
}

/** The hexes that a marker enters after one day up to another, and the one that it then cannot enter, if any. */
export function openWay(
  layers: MapLayers,
  marker: Marker,
  after: number,
  upTo?: number,
): { way: Hex[]; blocked?: Hex } {
  const hexes = hexesEntered(marker, after, upTo);
  const barred = hexes.findIndex((to, step) => {
    if (marker.flies) return !isOn(layers.map.grid, to);
    const from = hexes[step - 1] ?? hexOn(marker, after);
    return barTo(layers, 'land', to, passage(layers, 'land', from, sideTo(from, to))) !== null;
  });
  return barred < 0 ? { way: hexes } : { way: hexes.slice(0, barred), blocked: hexes[barred] };
}

/** Moves every marker through the dawns since day `last` (C20). Gives what the GM must hear of before the day goes on. */
export function moveMarkers(draft: Draft, last: number): MarkerNews[] {
  const { scene } = draft;
  const { day, id: inView } = draft.group;
  const news: MarkerNews[] = [];
  for (const map of inOrder(scene.maps)) {
    if (!map.markers) continue;
    const layers = layersOf(scene, map);
    const named = (hex: Hex): string => hexNumber(map.grid, hex);
    for (const marker of map.markers) {
      // When the days are set back past its start, it goes on from where it was then.
      if (day < marker.since) writeMarker(draft, map.id, marker.id, { ...marker, since: day });
      const say = (what: string): void => {
        const words = `${marker.name} has ${what}.`;
        news.push({ map: map.id, id: marker.id, text: words });
        draft.tell({ topic: 'party', text: words, meaning: { kind: 'news' }, rules: ['C20'], knownTo: 'gm' });
      };
      const { way, blocked } = openWay(layers, marker, last, day);
      const hex = blocked === undefined ? hexOn(marker, day) : (way.at(-1) ?? hexOn(marker, last));
      for (const { id, at, left } of inOrder(scene.groups)) {
        if (at?.map !== map.id || !way.includes(at.hex)) continue;
        const how = `A marker that ${hex === at.hex ? 'comes into' : 'passes through'} this hex`;
        if (!left) draft.as(id, () => meetMarker(draft, marker, how));
        if (id !== inView) say(`come upon ${left ? 'what was left' : groupName(scene, id)} at ${named(at.hex)}`);
      }
      if (blocked !== undefined) {
        writeMarker(draft, map.id, marker.id, { ...marker, ...standing(hex) });
        say(`stopped at ${named(hex)}: its route through ${named(blocked)} is no longer passable`);
      } else if (way.length > 0 && (arrivalDay(marker) ?? Infinity) <= day) say(`arrived at ${named(hex)}`);
    }
  }
  return news;
}

import * as v from 'valibot';
import { inOrder } from '../../../model/campaign';
import { type Hex, HexSchema, hexNumber, isOn, sideTo } from '../../../model/map/hex';
import type { HexMap } from '../../../model/map/map';
import { layersOf, type MapLayers } from '../../../model/map/mapLayers';
import { arrivalDay, hexesEntered, hexOn, type Marker, standing } from '../../../model/map/marker';
import { type Id, IdSchema } from '../../../model/values';
import type { Draft } from '../../engine/draft';
import { barTo, passage } from '../map/passage';
import { meetMarker } from './meeting';

/** A marker that has come to the end of its route, or can go no further on it. */
export const StoppedSchema = v.object({ map: IdSchema, id: IdSchema, blocked: v.optional(HexSchema) });
export type Stopped = v.InferOutput<typeof StoppedSchema>;

/** Null takes it off the map. */
export function writeMarker(draft: Draft, map: Id, id: Id, marker: Marker | null): void {
  const all = draft.scene.maps[map]?.markers ?? [];
  const markers = all.flatMap((one) => (one.id === id ? (marker ?? []) : one));
  if (marker && !markers.includes(marker)) markers.push(marker);
  draft.change({ type: 'patch', in: 'maps', id: map, set: { markers: markers.length > 0 ? markers : undefined } });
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

export function stoppedWords({ grid }: HexMap, marker: Marker, day: number, blocked?: Hex): string {
  const where = hexNumber(grid, hexOn(marker, day));
  return blocked === undefined
    ? `${marker.name} has arrived at ${where}.`
    : `${marker.name} has stopped at ${where}: its route through ${hexNumber(grid, blocked)} is no longer passable.`;
}

/** Moves every marker through the dawns since day `last` (C20). Gives those that have stopped. */
export function moveMarkers(draft: Draft, last: number): Stopped[] {
  const { day, at } = draft.group;
  const stopped: Stopped[] = [];
  for (const map of inOrder(draft.scene.maps)) {
    if (!map.markers) continue;
    const layers = layersOf(draft.scene, map);
    for (const was of map.markers) {
      const { way, blocked } = openWay(layers, was, last, day);
      const halted = blocked !== undefined && { ...was, ...standing(way.at(-1) ?? hexOn(was, last)) };
      if (halted) writeMarker(draft, map.id, was.id, halted);
      const marker = halted || was;
      if (at?.map === map.id && way.includes(at.hex))
        meetMarker(
          draft,
          marker,
          `A marker that ${hexOn(marker, day) === at.hex ? 'comes into' : 'passes through'} this hex`,
        );
      if (!halted && (way.length === 0 || (arrivalDay(marker) ?? Number.POSITIVE_INFINITY) > day)) continue;
      stopped.push({ map: map.id, id: marker.id, ...(halted && { blocked }) });
      const text = stoppedWords(map, marker, day, blocked);
      draft.tell({ topic: 'party', text, meaning: { kind: 'news' }, rules: ['C20'], knownTo: 'gm' });
    }
  }
  return stopped;
}

import { signal } from '@preact/signals';
import type { HexMap } from '../../model/map/map';
import { layersOf, type MapLayers } from '../../model/map/mapLayers';
import type { Id } from '../../model/values';
import type { Draft } from '../../rules/engine/draft';
import type { MarkerRoute } from '../../rules/travel/markers/markerCommands';
import { actBy } from '../kit/act';

/** The map that the GM has chosen to look at, if not the party's. */
export const shownMap = signal<Id | null>(null);
export const editing = signal(false);
/** The marker whose route is being tapped out on the map. */
export const routing = signal<(MarkerRoute & { map: Id; id: Id }) | null>(null);

export function showMap(id: Id, toEdit = false): void {
  [shownMap.value, editing.value] = [id, toEdit];
}

/** Changes a map as it stands when the change's turn comes. */
export function redraw({ id }: HexMap, rule: (draft: Draft, layers: MapLayers) => string): Promise<boolean> {
  return actBy((draft) => {
    const map = draft.scene.maps[id];
    return map ? rule(draft, layersOf(draft.scene, map)) : draft.reject('That map is gone.');
  });
}

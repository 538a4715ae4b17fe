import type { Place } from '../../../model/map/map';
import type { Id } from '../../../model/values';
import { lazy } from '../../kit/lazy';
import { openSheet } from '../../kit/sheets';

const MarkerSheet = lazy(async () => (await import('./MarkerSheet')).MarkerSheet);
const NewMarker = lazy(async () => (await import('./MarkerSheet')).NewMarker);

export function openMarker(map: Id, id: Id): void {
  openSheet('Marker', <MarkerSheet map={map} id={id} />);
}

export function startMarker(place: Place): void {
  openSheet('New marker', <NewMarker place={place} />);
}

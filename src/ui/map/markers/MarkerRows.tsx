import type { JSX } from 'preact';
import { group } from '../../../app/session';
import type { HexMap } from '../../../model/map/map';
import type { Marker } from '../../../model/map/marker';
import { Row } from '../../kit/Row';
import { markerFacts } from './markerWords';
import { openMarker } from './openMarker';

/** The GM's markers, each of which opens its sheet. */
export function MarkerRows({ map, markers }: { map: HexMap; markers: readonly Marker[] }): JSX.Element | null {
  if (markers.length === 0) return null;
  return (
    <div class="list">
      {markers.map((marker) => (
        <Row
          key={marker.id}
          title={<bdi>{marker.name}</bdi>}
          hint={markerFacts(map, marker, group.value.day)}
          onClick={() => openMarker(map.id, marker.id)}
        />
      ))}
    </div>
  );
}

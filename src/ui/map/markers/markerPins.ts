import type { Hex } from '../../../model/map/hex';
import type { HexMap } from '../../../model/map/map';
import { hexesEntered, hexOn } from '../../../model/map/marker';
import type { Pins } from '../canvas/overlay';

/** Where each marker is today, with the way ahead of any in the picked hex. */
export function markerPins({ markers = [] }: HexMap, day: number, picked: Hex | null): Pins['markers'] {
  return markers.map((marker) => {
    const hex = hexOn(marker, day);
    return { hex, name: marker.name, ...(hex === picked && { ahead: [hex, ...hexesEntered(marker, day)] }) };
  });
}

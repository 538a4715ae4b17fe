import { type Hex, hexNumber } from '../../../model/map/hex';
import type { HexMap } from '../../../model/map/map';
import { arrivalDay, hexOn, type Marker } from '../../../model/map/marker';
import { ONE } from '../../../model/values';
import { amount } from '../../../model/words';
import type { MarkerCrossing } from '../../../rules/forecast/crossings';

/** "At 0304 · 3 hexes a day, arriving at 0709 on day 5" */
export function markerFacts({ grid }: HexMap, marker: Marker, today: number): string {
  const { path, pace, round } = marker;
  const at = `At ${hexNumber(grid, hexOn(marker, today))}`;
  const speed = `${amount(pace)} ${pace === ONE ? 'hex' : 'hexes'} a day`;
  if (round) return `${at} · ${speed}, round and round`;
  const day = arrivalDay(marker) ?? today;
  return day > today ? `${at} · ${speed}, arriving at ${hexNumber(grid, path.at(-1) as Hex)} on day ${day}` : at;
}

/** On the players' map a marker is only what they were told. */
export function crossingWords({ grid }: HexMap, { marker, hex, day }: MarkerCrossing, gm?: boolean): string {
  const where = hexNumber(grid, hex);
  if (!gm) return `: the route passes ${where}, where it was on day ${marker.told?.day}.`;
  return day === null
    ? `: the route crosses its path at ${where}, but not while it is there, if all goes to plan.`
    : `: the party meets it at ${where} on day ${day}, if all goes to plan.`;
}

import * as v from 'valibot';
import { CountSchema, DaySchema, type Id, IdSchema, NameSchema, ONE } from '../values';
import { type Hex, HexSchema } from './hex';

export const MOST_MARKERS = 100;
/** Every table code carries these. */
export const MOST_TOLD_MARKERS = 20;
export const LONGEST_MARKER_ROUTE = 300;

const PACE_FAULT = 'A marker goes from 0.1 to 50 hexes a day.';
export const MarkerPaceSchema = v.pipe(
  v.number(PACE_FAULT),
  v.integer(PACE_FAULT),
  v.minValue(ONE / 10, PACE_FAULT),
  v.maxValue(50 * ONE, PACE_FAULT),
);

/** What the players were last told of a marker, and when. */
export const SightingSchema = v.object({ name: NameSchema, hex: HexSchema, day: DaySchema });
export type Sighting = v.InferOutput<typeof SightingSchema>;

/** Someone else on the map (C20). Where it is follows from the day, so a dawn that moves it writes nothing. */
export const MarkerSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  /** From the hex where it began. One that stands still has only that. */
  path: v.pipe(
    v.array(HexSchema),
    v.minLength(1),
    v.maxLength(LONGEST_MARKER_ROUTE + 1, `A marker's route can be ${LONGEST_MARKER_ROUTE} hexes long.`),
  ),
  /** On day `since` it had come this far, in thousandths of a hex. */
  along: CountSchema,
  since: DaySchema,
  /** Thousandths of a hex a day. */
  pace: MarkerPaceSchema,
  /** The path's last hex leads on to its first. */
  round: v.boolean(),
  /** No ground stops it, as none stops a storm. */
  flies: v.boolean(),
  thread: v.nullable(IdSchema),
  told: v.nullable(SightingSchema),
});
export type Marker = v.InferOutput<typeof MarkerSchema>;

export function alongOn({ path, along, since, pace, round }: Marker, day: number): number {
  const come = along + Math.max(0, day - since) * pace;
  return round ? come : Math.min(come, (path.length - 1) * ONE);
}

function stepsOn(marker: Marker, day: number): number {
  return Math.floor(alongOn(marker, day) / ONE);
}

export function hexOn(marker: Marker, day: number): Hex {
  return marker.path[stepsOn(marker, day) % marker.path.length] as Hex;
}

/** The hexes that it enters after one day, up to another: one lap at the most. */
export function hexesEntered(marker: Marker, after: number, upTo = Number.POSITIVE_INFINITY): Hex[] {
  const { path } = marker;
  const from = stepsOn(marker, after);
  const length = Math.min(stepsOn(marker, upTo) - from, path.length);
  return Array.from({ length }, (_, step) => path[(from + step + 1) % path.length] as Hex);
}

/** Null for one that never arrives, or has no route. */
export function arrivalDay({ path, along, since, pace, round }: Marker): number | null {
  return round || path.length === 1 ? null : since + Math.ceil(((path.length - 1) * ONE - along) / pace);
}

export function standing(hex: Hex): Pick<Marker, 'path' | 'along' | 'round'> {
  return { path: [hex], along: 0, round: false };
}

export function newMarker(id: Id, name: string, hex: Hex, day: number): Marker {
  return { id, name, ...standing(hex), since: day, pace: 3 * ONE, flies: false, thread: null, told: null };
}

const placed = new WeakMap<object, { day: number; byHex: Map<Hex, Marker[]> }>();

/** They are placed once a day, so that entering a hex costs one look however many there are. */
export function markersAt(markers: readonly Marker[] | undefined, day: number, hex: Hex): readonly Marker[] {
  if (!markers) return [];
  let known = placed.get(markers);
  if (known?.day !== day) {
    known = { day, byHex: new Map() };
    for (const marker of markers) {
      const at = hexOn(marker, day);
      known.byHex.set(at, [...(known.byHex.get(at) ?? []), marker]);
    }
    placed.set(markers, known);
  }
  return known.byHex.get(hex) ?? [];
}

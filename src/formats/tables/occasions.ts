import type { EncounterTable } from '../../model/world/tables';
import { isOnlyTerrain } from '../maps/vocabulary';

// Where and when a table is used, as its name or its column's heading says.

const DAY = /\b(day|daytime|daylight|diurnal)\b/i;
const NIGHT = /\b(night|nighttime|nocturnal)\b/i;
const SEASON = /\b(spring|summer|autumn|fall|winter|(?:dry|wet|rainy)(?= season))\b/i;
const FILLER = /\b(by|at|in|the|time|random|wandering|monsters?|encounters?|tables?|weather|\d*d\d+)\b|[(),:/]/gi;

/** Whether a name is that of something else that a GM keeps in lists. */
export function isOtherNote(name: string): boolean {
  return /\b(read ?me|instructions|changelog|to.?do|recap|session \d+|(session|campaign|[gd]m) notes)\b|^(notes|about)$/i.test(
    name,
  );
}

export function timeIn(words: string): EncounterTable['time'] {
  return DAY.test(words) === NIGHT.test(words) ? 'any' : DAY.test(words) ? 'day' : 'night';
}

export function seasonIn(words: string): string | null {
  return SEASON.exec(words)?.[1]?.toLowerCase().replace('fall', 'autumn') ?? null;
}

/** "Forest encounters (night)" leaves "Forest". */
export function placeIn(words: string): string {
  return words.replace(DAY, '').replace(NIGHT, '').replace(SEASON, '').replace(FILLER, ' ').replace(/\s+/g, ' ').trim();
}

/** What a heading names, if it is nothing but a place, a season or a time of day. */
export function occasionOf(heading: string): 'place' | 'season' | 'time' | null {
  if (heading.length > 40) return null;
  const place = placeIn(heading);
  if (isOnlyTerrain(place) || /^(road|river|city|town|urban|underground)s?$/i.test(place)) return 'place';
  if (!/^(season)?$/i.test(place)) return null;
  return seasonIn(heading) ? 'season' : timeIn(heading) === 'any' ? null : 'time';
}

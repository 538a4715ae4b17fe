import type { Campaign } from '../../model/campaign';
import { type Creature, isOwnNumber, type OwnNumber, trackOn } from '../../model/party/creature';
import type { Relief } from '../../model/party/deed';
import { type Id, LIMITS } from '../../model/values';
import { rulesOf, type Track } from '../engine/ruleset';

/** The fewest boxes drawn for a track that has no maximum. */
const OPEN_ENDED_BOXES = 4;

/** The ruleset's tracks, and then the creature's own numbers, off which a rest takes nothing. */
export function tracksOf(
  campaign: Pick<Campaign, 'about'>,
  { kind, numbers }: Pick<Creature, 'kind' | 'numbers'>,
): readonly Track[] {
  const declared = rulesOf(campaign).tracks[kind];
  return numbers?.length
    ? [...declared, ...numbers.map(({ id, name, maximum }) => ({ id, name, maximum, relief: () => 0 }))]
    : declared;
}

/** The most that a track can hold. A number that has been taken off the sheet holds nothing. */
export function limitOf({ maxima, numbers }: Creature, track: Id): number {
  return isOwnNumber(track) ? (numbers?.find(({ id }) => id === track)?.maximum ?? 0) : (maxima[track] ?? LIMITS.track);
}

/** What a rest gives back to one of a creature's own numbers. A halved rest gives half, rounded up. */
export function restored(creature: Creature, { id, maximum, restores }: OwnNumber, full: boolean): number {
  const lacking = maximum - trackOn(creature, id);
  const offered = restores === 'all' ? lacking : restores;
  return Math.min(lacking, full ? offered : Math.ceil(offered / 2));
}

export function maximumOf(track: Track, creature: Pick<Creature, 'maxima'>): number | undefined {
  return (track.ownMaximum && creature.maxima[track.id]) || track.maximum;
}

export function isFull(track: Track, creature: Creature): boolean {
  return trackOn(creature, track.id) >= (maximumOf(track, creature) ?? Number.POSITIVE_INFINITY);
}

/** A track with no maximum always has an empty box left to fill. */
export function boxesOf(track: Track, creature: Creature): number {
  const [value, maximum] = [trackOn(creature, track.id), maximumOf(track, creature)];
  return maximum ? Math.max(maximum, value) : Math.max(OPEN_ENDED_BOXES, value + 1);
}

/** "Strain 2", for each track of harm that is not at 0. */
export function marksOn(campaign: Campaign, creature: Creature): string[] {
  return tracksOf(campaign, creature).flatMap(({ id, name }) =>
    trackOn(creature, id) > 0 && !isOwnNumber(id) ? `${name} ${trackOn(creature, id)}` : [],
  );
}

/** How much of a track's value a rest takes off. */
export function relieved(value: number, relief: Relief): number {
  return relief === 'all' ? value : relief === 'half' ? Math.ceil(value / 2) : Math.min(value, relief);
}

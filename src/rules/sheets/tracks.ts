import type { Campaign } from '../../model/campaign';
import { type Creature, trackOn } from '../../model/party/creature';
import type { Relief } from '../../model/party/deed';
import { rulesOf, type Track } from '../engine/ruleset';

/** The fewest boxes drawn for a track that has no maximum. */
const OPEN_ENDED_BOXES = 4;

export function tracksOf(campaign: Pick<Campaign, 'about'>, { kind }: Pick<Creature, 'kind'>): readonly Track[] {
  return rulesOf(campaign).tracks[kind];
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

/** "Strain 2", for each track that is not at 0. */
export function marksOn(campaign: Campaign, creature: Creature): string[] {
  return tracksOf(campaign, creature).flatMap(({ id, name }) =>
    trackOn(creature, id) > 0 ? `${name} ${trackOn(creature, id)}` : [],
  );
}

/** How much of a track's value a rest takes off. */
export function relieved(value: number, relief: Relief): number {
  return relief === 'all' ? value : relief === 'half' ? Math.ceil(value / 2) : Math.min(value, relief);
}

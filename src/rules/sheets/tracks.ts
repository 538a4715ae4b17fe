import type { Creature } from '../../model/party/creature';
import type { Ruleset, Track } from '../engine/ruleset';

/** The fewest boxes drawn for a track that has no maximum. */
const OPEN_ENDED_BOXES = 4;

export function hasTracks(rules: Ruleset, creature: Creature): boolean {
  return rules.tracks[creature.kind].length > 0;
}

export function hasTrack(rules: Ruleset, kind: Creature['kind'], field: Track['field']): boolean {
  return rules.tracks[kind].some((track) => track.field === field);
}

/** A track with no maximum always has an empty box left to fill. */
export function boxesOf({ field, maximum }: Track, creature: Creature): number {
  return maximum ? Math.max(maximum(creature), creature[field]) : Math.max(OPEN_ENDED_BOXES, creature[field] + 1);
}

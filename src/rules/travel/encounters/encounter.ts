import * as v from 'valibot';
import { groupOf, type Scene } from '../../../model/campaign';
import { KnownToSchema } from '../../../model/knownTo';
import { dueSchema } from '../../../model/party/due';
import { clock } from '../../../model/party/party';
import { DETAILS } from '../../../model/settings';
import { CountSchema, IdSchema, LIMITS, text } from '../../../model/values';
import type { DueKind } from '../../engine/dueKind';
import { dueOf } from '../../engine/dues';

const EncounterSchema = dueSchema('encounter', {
  night: v.boolean(),
  /** The hour of the rest in which it comes. */
  hour: v.nullable(CountSchema),
  table: v.nullable(IdSchema),
  draws: CountSchema,
  /** What it broke in on, and the minutes that it has taken since. */
  during: v.optional(v.string()),
  lasted: v.optional(CountSchema),
  text: text(LIMITS.notes),
  why: v.string(),
  /** What the players will read of it, and whether they do when it is given an ending. */
  shown: v.optional(text(LIMITS.notes)),
  knownTo: v.optional(KnownToSchema),
  /** The terrain that sets its distance. */
  ground: v.optional(IdSchema),
  details: v.optional(v.record(v.picklist(DETAILS), text(LIMITS.notes))),
  /** The keys of the rolls that were called for during it. */
  rolls: v.optional(v.array(IdSchema)),
});
export type EncounterDue = v.InferOutput<typeof EncounterSchema>;

/** Something has been met, and the table is playing it out. */
export const encounter: DueKind<EncounterDue> = {
  name: 'encounter',
  schema: EncounterSchema,
  stopsStay: true,
  fillsScreen: true,
  step: () => ({ label: 'Encounter over: carry on', command: { type: 'encounter', choice: 'run' } }),
};

/** The time of day that the table is playing: an encounter's own, which can be earlier than the last activity's end. */
export function playedClock(scene: Scene): number {
  const met = dueOf(scene, encounter);
  return met ? groupOf(scene).dawn + met.at + (met.lasted ?? 0) : clock(groupOf(scene));
}

import * as v from 'valibot';
import { KnownToSchema } from '../../model/knownTo';
import { dueSchema } from '../../model/party/due';
import type { Draft } from '../engine/draft';
import type { DueKind } from '../engine/dueKind';
import { dueOf, inClockOrder } from '../engine/dues';
import { enterPart, isDuring } from '../engine/phases';
import type { Handlers } from '../engine/ruleset';
import { outOfTurn } from '../travel/clock';
import type { EncounterDue } from '../travel/encounters/encounter';
import { encounterRoll } from '../travel/encounters/encounterRoll';
import { timerEnded } from '../travel/sites/timers';
import { bedtime, wake } from './night';

// Open time and the rest run out by themselves. After an encounter they wait, since the party may not go on (C8).

const InterruptedSchema = dueSchema('interrupted', { knownTo: v.optional(KnownToSchema) });
type InterruptedDue = v.InferOutput<typeof InterruptedSchema>;

/** An encounter has ended in open time or in the rest, and the party is yet to say whether it stays. */
export const interrupted: DueKind<InterruptedDue> = {
  name: 'interrupted',
  schema: InterruptedSchema,
  heededAs: 'encounter',
  step: (scene) => ({
    label: isDuring(scene, 'rest') ? 'Sleep on' : dueOf(scene, wake) ? 'Stay, and sleep' : 'Stay until bedtime',
    command: { type: 'heed' },
    rolls: scene.settings.encounterDice === 'app' && Boolean(dueOf(scene, encounterRoll)),
  }),
};

export function interrupt(draft: Draft, { at, called, knownTo }: EncounterDue): void {
  const { scene } = draft;
  // What was waiting when the GM called an encounter is waiting still.
  if (called || !(dueOf(scene, bedtime) || dueOf(scene, wake))) return;
  draft.owe(interrupted, { id: draft.nextKey('interrupted', 'party'), at, ...(knownTo && { knownTo }) });
}

/** Gives up what was interrupted, with the Encounter Rolls of the time that will not now be spent there. */
function breakOff(draft: Draft): void {
  const { scene } = draft;
  const byTimer = dueOf(scene, timerEnded) && (dueOf(scene, bedtime) || dueOf(scene, wake));
  if (!byTimer && !dueOf(scene, interrupted)) return;
  const text = isDuring(draft.scene, 'rest')
    ? 'The party breaks off its rest, which gives nothing.'
    : 'The party moves on.';
  for (const due of inClockOrder(draft.scene))
    if ([interrupted, timerEnded, bedtime, wake, encounterRoll].some(({ name }) => name === due.kind)) draft.clear(due);
  enterPart(draft, 'travel');
  draft.setGroup({ restLeft: 0, stoppedAt: draft.group.awake, busyUntil: {}, blocks: [] });
  draft.tell({ topic: 'camp', text, rules: ['C8'] });
}

declare module '../engine/commands' {
  interface Commands {
    travelOn: object;
  }
}

export const interruptionHandlers: Handlers = {
  travelOn(draft) {
    breakOff(draft);
    if (outOfTurn(draft)) return '';
    enterPart(draft, 'travel');
    return 'going back to Travel';
  },
};

import type { DueOf } from '../../model/party/due';
import { LONG_REST, WAKING_DAY } from '../constants';
import type { Draft } from '../engine/draft';
import { dueOfKind } from '../engine/dues';
import { enterPart } from '../engine/phases';
import type { DueRule } from '../engine/ruleset';
import { spend } from '../travel/clock';
import { oweEncounterRoll, oweSetHours } from '../travel/encounters/owed';

/** The time left until bedtime is one block (S25). The clock stops for an encounter in it, and then runs on. */
export function passOpenTime(draft: Draft): void {
  const { awake } = draft.party;
  const minutes = WAKING_DAY - awake;
  if (minutes <= 0) return;
  oweEncounterRoll(draft, 'evening', 'Open time', minutes, awake);
  oweSetHours(draft, awake, WAKING_DAY, 'stopped');
  draft.owe({ kind: 'bedtime', id: draft.nextKey('bedtime', 'party'), at: WAKING_DAY, from: awake });
}

export function fallAsleep(draft: Draft): void {
  enterPart(draft, 'rest');
  draft.setParty({ restLeft: LONG_REST });
}

export const openTime: DueRule<DueOf<'bedtime'>> = {
  automatic(draft) {
    spend(draft, WAKING_DAY - draft.party.awake, 'free');
    if (dueOfKind(draft.campaign, 'wake')) fallAsleep(draft);
  },
};

import type { Campaign } from '../../../model/campaign';
import type { DueOf } from '../../../model/party/due';
import type { Draft } from '../../engine/draft';
import { dueOfKind, inClockOrder } from '../../engine/dues';
import { enterPart, isDuring } from '../../engine/phases';

// Open time and the rest run out by themselves. After an encounter they wait, since the party may not go on (C8).

export function interrupt(draft: Draft, { at, called, knownTo }: DueOf<'encounter'>): void {
  const { campaign } = draft;
  // What was waiting when the GM called an encounter is waiting still.
  if (called || !(dueOfKind(campaign, 'bedtime') || dueOfKind(campaign, 'wake'))) return;
  draft.owe({ kind: 'interrupted', id: draft.nextKey('interrupted', 'party'), at, ...(knownTo && { knownTo }) });
}

export function goingOnLabel(campaign: Campaign): string {
  const rolls = campaign.settings.encounterDice === 'app' && dueOfKind(campaign, 'encounterRoll') ? ' · roll' : '';
  if (isDuring(campaign, 'rest')) return `Sleep on${rolls}`;
  return `${dueOfKind(campaign, 'wake') ? 'Stay, and sleep' : 'Stay until bedtime'}${rolls}`;
}

/** Gives up what was interrupted, with the Encounter Rolls of the time that will not now be spent there. */
export function breakOff(draft: Draft): void {
  if (!dueOfKind(draft.campaign, 'interrupted')) return;
  const text = isDuring(draft.campaign, 'rest')
    ? 'The party breaks off its rest, which gives nothing.'
    : 'The party moves on.';
  for (const due of inClockOrder(draft.campaign))
    if (['interrupted', 'bedtime', 'wake', 'encounterRoll'].includes(due.kind)) draft.clear(due);
  enterPart(draft, 'travel');
  draft.setParty({ restLeft: 0, stoppedAt: draft.party.awake, busyUntil: {}, blocks: [] });
  draft.tell({ topic: 'camp', text, rules: ['C8'] });
}

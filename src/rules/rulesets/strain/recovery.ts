import { type Campaign, characters } from '../../../model/campaign';
import type { Creature } from '../../../model/party/creature';
import type { DueOf } from '../../../model/party/due';
import { HOUR, LIMITS } from '../../../model/values';
import { WAKING_DAY } from '../../constants';
import type { Draft } from '../../engine/draft';
import type { DueRule, Leg } from '../../engine/ruleset';
import { placeOfDue } from '../../history/recorder';
import { seatOf } from '../../travel/seats';
import { BREAK_DICE } from './constants';

function breakDie(level: number): number {
  return Math.max(...BREAK_DICE.filter(([from]) => level >= from).map(([, die]) => die));
}

/** One die for each completed hour that a character has been carried today (S18). */
export function oweConveyanceDice(draft: Draft, leg: Leg, into: number): void {
  if (leg.by === 'foot') return;
  const carried = { ...draft.party.carried };
  for (const character of characters(draft.campaign)) {
    if (leg.by === 'seats' && !seatOf(draft.campaign, character)) continue;
    const { id } = character;
    const before = carried[id] ?? 0;
    carried[id] = before + leg.minutes;
    for (let hour = Math.floor(before / HOUR) + 1; hour * HOUR <= before + leg.minutes; hour++) {
      const at = draft.party.awake + into + hour * HOUR - before;
      // Nothing in a move can strain a carried character before their die falls due, so one at 0 is owed none.
      if (at > WAKING_DAY || character.strain === 0) break;
      draft.owe({ kind: 'recovery', id: draft.key('carried', id, hour), creature: id, at, source: 'carried' });
    }
  }
  draft.setParty({ carried });
}

const SOURCES = {
  carried: { label: 'An hour carried', rules: ['S18', 'S17'] },
  break: { label: 'Take a Break', rules: ['S19', 'S17'] },
  shortRest: { label: 'Short Rest', rules: ['S23', 'S19'] },
} as const;

export const recovery: DueRule<DueOf<'recovery'>> = {
  moot: (campaign, due) => campaign.creatures[due.creature]?.strain === 0,

  ask: (campaign, due) => ({
    title: 'Recovery dice',
    label: SOURCES[due.source].label,
    rules: [...SOURCES[due.source].rules],
    die: breakDie(campaign.creatures[due.creature]?.level ?? 1),
    bonus: 0,
    dc: null,
    edge: 'none',
    outcomes: [['success', 'Clears all Strain']],
  }),

  rolled(draft, due, { face, outcome }) {
    const { id, name, strain } = draft.creature(due.creature);
    const recovered = outcome === 'success' ? strain : Math.min(strain, face ?? 0);
    draft.events.record(
      id,
      { does: 'recover', amount: outcome === 'success' ? LIMITS.track : (face ?? 0) },
      placeOfDue(draft.party, due),
    );
    draft.setCreature(id, { strain: strain - recovered });
    return { topic: 'rest', text: `${name} recovers ${recovered} Strain (${strain - recovered} left).` };
  },
};

/** What a Long Rest leaves of Strain and Exhausted (S24). */
export function longRest(campaign: Campaign, creature: Creature, full: boolean): Partial<Creature> {
  const rest = full ? campaign.settings.fullRest : campaign.settings.halvedRest;
  const cleared = { all: creature.strain, half: Math.ceil(creature.strain / 2), none: 0 }[rest.strain];
  return { strain: creature.strain - cleared, exhausted: Math.max(0, creature.exhausted - rest.exhausted) };
}

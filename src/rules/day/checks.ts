import { characters } from '../../model/campaign';
import { DcSchema, type DueOf } from '../../model/due';
import { faultIn } from '../../model/values';
import { capital } from '../../model/words';
import { PASS_OR_FAIL } from '../engine/rolls';
import type { DueRule, Handlers } from '../engine/ruleset';

/** A check whose meaning is the GM's to tell: noticing a secret (F5), or scouting ahead (F18). */
export const check: DueRule<DueOf<'check'>> = {
  ask(campaign, due, rules) {
    const roller = campaign.creatures[due.creature];
    return {
      title: due.scouting ? 'Scouting ahead' : 'Checks',
      label: capital(due.skill),
      rules: [due.scouting ? 'F18' : 'F5'],
      die: 20,
      dc: due.dc ?? null,
      outcomes: PASS_OR_FAIL,
      ...rules.d20(campaign, roller, 'check', roller?.[due.skill] ?? 0),
    };
  },

  rolled(draft, due, { face, bonus, outcome }) {
    const { name } = draft.creature(due.creature);
    const verdict = outcome === null ? null : outcome === 'success' ? 'a success' : 'a failure';
    const result = [face === null ? null : String(face + bonus), verdict].filter((part) => part !== null).join(', ');
    return {
      topic: 'roll',
      text: `${name}'s ${capital(due.skill)}${due.scouting ? ' while scouting' : ''}: ${result || 'no roll'}.`,
    };
  },
};

export const checkHandlers: Handlers = {
  callCheck(draft, { who, skill, dc }) {
    const rollers = characters(draft.campaign).filter(({ id }) => who.includes(id));
    const fault = rollers.length === 0 ? 'Choose who makes the check.' : faultIn(DcSchema, dc);
    if (fault) return draft.reject(fault);
    for (const { id } of rollers) {
      draft.owe({
        kind: 'check',
        id: draft.nextKey('notice', id),
        creature: id,
        at: draft.party.awake,
        skill,
        dc,
        scouting: false,
      });
    }
    return 'calling for a check';
  },
};

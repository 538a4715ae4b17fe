import { placeTag, present } from '../../model/campaign';
import { totalOf } from '../../model/journal/roll';
import type { DueOf } from '../../model/party/due';
import { DcSchema, type Skill } from '../../model/party/due';
import { faultIn, type Id, NameSchema } from '../../model/values';
import { capital } from '../../model/words';
import { dueOfKind } from '../engine/dues';
import type { DueRule, Handlers, Ruleset } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { PASS_OR_FAIL, using } from '../rolls/rolls';
import { playedClock } from '../travel/encounters/encounters';

function checkName(rules: Ruleset, { skill, name }: Pick<DueOf<'check'>, 'skill' | 'name'>): string {
  if (skill === 'save') return `${rules.sheet.save} save`;
  return skill === 'otherSave' ? `${name} save` : skill === 'otherCheck' ? (name ?? 'check') : capital(skill);
}

/** A check or a save whose meaning is the GM's to tell, such as noticing a secret (F5) or scouting ahead (F18). */
export const check: DueRule<DueOf<'check'>> = {
  ask(campaign, due) {
    const [roller, { skill }] = [campaign.creatures[due.creature], due];
    const isSave = skill === 'save' || skill === 'otherSave';
    const own = skill === 'otherCheck' || skill === 'otherSave' ? null : skill;
    return {
      title: due.scouting ? 'Scouting ahead' : checkName(rulesOf(campaign), due),
      label: checkName(rulesOf(campaign), due),
      rules: [due.scouting ? 'F18' : 'C6'],
      die: 20,
      dc: due.dc ?? null,
      outcomes: PASS_OR_FAIL,
      ...(own ? using(roller, own) : { skill, blank: true }),
      ...rulesOf(campaign).d20(campaign, roller, isSave ? 'save' : 'check', (own && roller?.[own]) || 0),
    };
  },
  rolled(draft, due, roll) {
    const { name } = draft.creature(due.creature);
    const verdict = roll.outcome === null ? null : roll.outcome === 'success' ? 'a success' : 'a failure';
    const result = [totalOf(roll), verdict].filter((part) => part !== null).join(', ');
    return {
      topic: 'roll',
      ...(due.sought !== undefined && { sought: due.sought, ...placeTag(draft.campaign) }),
      text: `${name}'s ${roll.label}${due.scouting ? ' while scouting' : ''}: ${result || 'no roll'}.`,
    };
  },
};

declare module '../engine/commands' {
  interface Commands {
    callCheck: { who: Id[]; skill: Skill; name?: string; dc: number; sought?: number };
  }
}

export const checkHandlers: Handlers = {
  callCheck(draft, { who, skill, name, dc, sought }) {
    const rollers = present(draft.campaign).filter(({ id }) => who.includes(id));
    const named = skill === 'otherCheck' || skill === 'otherSave';
    const fault =
      rollers.length === 0
        ? 'Choose who rolls.'
        : (faultIn(DcSchema, dc) ?? (named ? faultIn(NameSchema, name ?? '') : null));
    if (fault) return draft.reject(fault);
    const keys = rollers.map(({ id: creature }) => {
      const id = draft.nextKey('notice', creature);
      const at = playedClock(draft.campaign) - draft.party.dawn;
      draft.owe({
        kind: 'check',
        id,
        creature,
        at,
        skill,
        ...(named && { name }),
        ...(sought !== undefined && { sought }),
        dc,
        scouting: false,
        called: true,
      });
      return id;
    });
    const met = dueOfKind(draft.campaign, 'encounter');
    if (met)
      draft.change({ type: 'put', in: 'dues', id: met.id, value: { ...met, rolls: [...(met.rolls ?? []), ...keys] } });
    return `calling for ${checkName(rulesOf(draft.campaign), { skill, name })}`;
  },
};

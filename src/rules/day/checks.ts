import * as v from 'valibot';
import { placeTag } from '../../model/campaign';
import { totalOf } from '../../model/journal/roll';
import type { Creature } from '../../model/party/creature';
import { DcSchema, dueSchema, type Skill, SkillSchema } from '../../model/party/due';
import { CountSchema, faultIn, type Id, IdSchema, NameSchema } from '../../model/values';
import { capital } from '../../model/words';
import type { DueKind } from '../engine/dueKind';
import { dueOf } from '../engine/dues';
import { type Handlers, type Ruleset, rulesOf } from '../engine/ruleset';
import { PASS_OR_FAIL, using } from '../rolls/rolls';
import { present } from '../sheets/members';
import { encounter, playedClock } from '../travel/encounters/encounter';

function checkName(rules: Ruleset, { skill, name }: Pick<CheckDue, 'skill' | 'name'>): string {
  if (skill === 'save') return `${rules.sheet.save} save`;
  return skill === 'otherSave' ? `${name} save` : skill === 'otherCheck' ? (name ?? 'check') : capital(skill);
}

/** The bonus of that name which has been added to a sheet. */
function namedBonus(roller: Creature | undefined, { skill, name = '' }: CheckDue): number | undefined {
  const isSave = skill === 'otherSave';
  return roller?.bonuses?.find((one) => one.save === isSave && one.name.toLowerCase() === name.toLowerCase())?.bonus;
}

const CheckSchema = dueSchema('check', {
  creature: IdSchema,
  skill: SkillSchema,
  name: v.optional(NameSchema),
  /** The hidden location that it is for, by its place among the hex's features. */
  sought: v.optional(CountSchema),
  scouting: v.boolean(),
});
type CheckDue = v.InferOutput<typeof CheckSchema>;

/** A check or a save whose meaning is the GM's to tell, such as noticing a secret (F5) or scouting ahead (F18). */
export const check: DueKind<CheckDue> = {
  name: 'check',
  schema: CheckSchema,
  ask(scene, due) {
    const [roller, { skill }] = [scene.creatures[due.creature], due];
    const isSave = skill === 'save' || skill === 'otherSave';
    const own = skill === 'otherCheck' || skill === 'otherSave' ? null : skill;
    const bonus = own ? roller?.[own] : namedBonus(roller, due);
    return {
      title: due.scouting ? 'Scouting ahead' : checkName(rulesOf(scene), due),
      label: checkName(rulesOf(scene), due),
      rules: [due.scouting ? 'F18' : 'C6'],
      die: 20,
      dc: due.dc ?? null,
      outcomes: PASS_OR_FAIL,
      ...(own ? using(roller, own) : { skill, blank: bonus === undefined }),
      ...rulesOf(scene).sheet.d20(scene, roller, isSave ? 'save' : 'check', bonus ?? 0),
    };
  },
  rolled(draft, due, roll) {
    const { name } = draft.creature(due.creature);
    const verdict = roll.outcome === null ? null : roll.outcome === 'success' ? 'a success' : 'a failure';
    const result = [totalOf(roll), verdict].filter((part) => part !== null).join(', ');
    return {
      topic: 'roll',
      ...(due.sought !== undefined && { sought: due.sought, ...placeTag(draft.scene) }),
      text: `${name}'s ${roll.label}${due.scouting ? ' while scouting' : ''}: ${result || 'no roll'}.`,
    };
  },
};

declare module '../engine/commands' {
  interface Commands {
    callCheck: { who: Id[]; skill: Skill; name?: string; dc?: number; sought?: number };
  }
}

export const checkHandlers: Handlers = {
  callCheck(draft, { who, skill, name, dc, sought }) {
    const rollers = present(draft.scene).filter(({ id }) => who.includes(id));
    const named = skill === 'otherCheck' || skill === 'otherSave';
    const fault =
      rollers.length === 0
        ? 'Choose who rolls.'
        : (faultIn(v.optional(DcSchema), dc) ?? (named ? faultIn(NameSchema, name ?? '') : null));
    if (fault) return draft.reject(fault);
    const keys = rollers.map(({ id: creature }) => {
      // A roll that a player makes unasked is no account of one that the GM called for.
      const id = draft.nextKey(draft.scene.about.role === 'player' ? 'unasked' : 'notice', creature);
      const at = playedClock(draft.scene) - draft.group.dawn;
      draft.owe(check, {
        id,
        creature,
        at,
        skill,
        ...(named && { name }),
        ...(sought !== undefined && { sought }),
        ...(dc !== undefined && { dc }),
        scouting: false,
        called: true,
      });
      return id;
    });
    const met = dueOf(draft.scene, encounter);
    if (met) draft.revise(met, { rolls: [...(met.rolls ?? []), ...keys] });
    return `calling for ${checkName(rulesOf(draft.scene), { skill, name })}`;
  },
};

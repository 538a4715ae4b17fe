import { clock } from '../../model/party/party';
import { TurnsSchema } from '../../model/party/site';
import { faultIn } from '../../model/values';
import { count, duration } from '../../model/words';
import type { Draft } from '../engine/draft';
import { dueOf, waiting } from '../engine/dues';
import type { Handlers } from '../engine/ruleset';
import { needsPerson, settle } from '../rolls/rolls';
import { badMinutes, outOfTurn, rollsAreDue, spend } from '../travel/clock';
import { encounter } from '../travel/encounters/encounter';
import { comeOut, isGuttering } from '../travel/sites/site';
import { timersOf, untilTimer } from '../travel/sites/timers';

const NOT_INSIDE = 'The party is not in a site.';

/** Turn by turn in a site, so that the clock stops at whatever needs the GM. Returns the minutes that passed. */
function passUntilStopped(draft: Draft, minutes: number): number {
  const dim = (): number => timersOf(draft.group).filter((timer) => isGuttering(draft.scene, timer)).length;
  const [start, dimBefore] = [draft.group.awake, dim()];
  // The rolls of an encounter that is being played out wait for its end.
  const byTurns = !waiting(draft.scene);
  for (let left = minutes; left > 0; left = start + minutes - draft.group.awake) {
    const { site } = draft.group;
    const [toTurn, toTimer] = [site && byTurns ? site.turn - site.into : left, untilTimer(draft)];
    spend(draft, Math.min(left, toTurn, toTimer), 'free');
    if (!site || !byTurns) break;
    settle(draft);
    if (needsPerson(draft) || dim() > dimBefore) break;
  }
  return draft.group.awake - start;
}

declare module '../engine/commands' {
  interface Commands {
    turns: { turns: number };
    comeOut: object;
    passTime: { minutes: number };
  }
}

export const siteHandlers: Handlers = {
  turns(draft, { turns }) {
    const { site } = draft.group;
    if (!site) return draft.reject(NOT_INSIDE);
    const fault = faultIn(TurnsSchema, turns);
    if (fault) return draft.reject(fault);
    if (outOfTurn(draft)) return '';
    passUntilStopped(draft, turns * site.turn - site.into);
    const passed = (draft.group.site ?? site).turns - site.turns;
    return passed > 1 ? count(passed, 'turn') : 'the turn';
  },

  comeOut(draft) {
    if (!draft.group.site) return draft.reject(NOT_INSIDE);
    if (rollsAreDue(draft)) return '';
    comeOut(draft);
    return 'coming out';
  },

  passTime(draft, { minutes }) {
    if (badMinutes(draft, minutes)) return '';
    const [met, time, place] = [dueOf(draft.scene, encounter), clock(draft.group), draft.lines.length];
    const passed = passUntilStopped(draft, minutes);
    const text = `Time passes: ${duration(passed)}${passed < minutes ? `, of the ${duration(minutes)} planned` : ''}.`;
    draft.tell({ topic: 'activity', time, text, rules: ['C7'] });
    // It reads before whatever came of it.
    draft.lines.splice(place, 0, ...draft.lines.splice(-1));
    if (met) draft.revise(met, { lasted: (met.lasted ?? 0) + passed });
    return `passing ${duration(passed)}`;
  },
};

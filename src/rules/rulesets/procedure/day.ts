import { groupOf, placeTag, type Scene } from '../../../model/campaign';
import { type Move, tallyOf } from '../../../model/party/party';
import { activityCite, CITES } from '../../../model/procedure/procedure';
import { faultIn, HOUR, type Id, whole } from '../../../model/values';
import { duration, names } from '../../../model/words';
import { nextOfMorning } from '../../day/weather';
import type { Step } from '../../engine/commands';
import type { Draft } from '../../engine/draft';
import { enterPart, isDuring } from '../../engine/phases';
import type { Handlers, Phase } from '../../engine/ruleset';
import { drinkAndGraze } from '../../sheets/land';
import { characters } from '../../sheets/members';
import { badMinutes, outOfTurn } from '../../travel/clock';
import { continuesCrossing } from '../../travel/crossing';
import { moveHandlers } from '../../travel/moves';
import { setRoute, turningBackTakes } from '../../travel/route';
import { objectToWay } from '../../travel/travel';
import { run } from './agenda';
import { activityCost, budgetOf, dailiesLeft, unitMinutes, unitsLeft } from './prices';
import { Reckoner } from './reckoner';
import { enter, firingOnce, objectToFullDay, setOff, spending, wayBack } from './spending';
import { inUnits, procedureOf, setTally } from './state';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth'];

/** A day of a few long units is told by them, and any other by its count. */
export function dayHeading(scene: Scene): { title: string; note: string } {
  const procedure = procedureOf(scene);
  const [{ spent }, budget] = [tallyOf(groupOf(scene)), budgetOf(scene)];
  const isTold = unitMinutes(scene) > HOUR * 2 && budget > 1 && spent < budget;
  const ordinal = isTold && ORDINALS[Math.floor(spent)];
  return {
    title: ordinal ? `${ordinal} ${procedure.unit.name}` : 'Travel',
    note: `${Math.round(spent * 100) / 100} of ${inUnits(procedure, budget)}`,
  };
}

/** The party's daily activities come before the night, where the day has room for them. */
export function haltStep(scene: Scene): Step {
  const daily = dailiesLeft(scene).find((one) => activityCost(scene, one) <= unitsLeft(scene));
  const who = characters(scene).map(({ id }) => id);
  if (daily && who.length > 0) return { label: daily.name, command: { type: 'activity', activity: daily.id, who } };
  return { label: 'End the day', command: { type: 'halt' } };
}

/** Choices can wait for the Travel step, unless a rule at dawn may read them. */
export const DAWN: Phase = {
  id: 'dawn',
  name: 'Dawn',
  part: 'morning',
  step: () => ({ label: 'Set out', command: { type: 'eat', share: true } }),
  isRoutine(scene) {
    const { choices, rules } = procedureOf(scene);
    return choices.length === 0 || !rules.some(({ on, off }) => on === 'dawn' && !off);
  },
};

export function makeMove(draft: Draft, move: Move): void {
  const { crossing, turning, kept } = draft.group;
  const paid = kept?.paid;
  if (paid !== undefined && move.meant !== undefined) {
    run(draft, () => enter(draft, move, paid));
    return;
  }
  if (crossing && !turning && !continuesCrossing(draft.scene, move))
    draft.object('warning', CITES.cost, turningBackTakes(draft.scene, crossing));
  objectToWay(draft, move);
  const overruled = objectToFullDay(draft);
  run(draft, () => [...setOff(draft, move), { do: 'march', move, overruled }]);
}

declare module '../../engine/commands' {
  interface Commands {
    /** Today's choices, out of those that the ruleset offers. */
    choose: { choices: Id[] };
  }
}

/** A move that the GM picks may take all of the day, where "Keep going" keeps to the usual march. */
function pressing<T extends 'move' | 'keepGoing'>(type: T, isPressing: boolean): Handlers[T] {
  return ((draft, command) => {
    setTally(draft, { pressing: isPressing });
    return moveHandlers[type]?.(draft, command as never) ?? '';
  }) as Handlers[T];
}

export const procedureHandlers: Handlers = {
  move: pressing('move', true),
  keepGoing: pressing('keepGoing', false),

  eat(draft) {
    if (outOfTurn(draft, draft.group.phase === DAWN.id)) return '';
    nextOfMorning(draft);
    drinkAndGraze(draft);
    run(draft, () => firingOnce(draft, 'dawn', {}, false));
    return 'setting out';
  },

  choose(draft, { choices }) {
    const offered = procedureOf(draft.scene).choices;
    const chosen = offered.filter(({ id }) => choices.includes(id));
    if (choices.some((id) => !offered.some((one) => one.id === id))) return draft.reject('There is no such choice.');
    setTally(draft, { choices: chosen.map(({ id }) => id) });
    draft.tell({ topic: 'party', text: `Today's choices: ${names(chosen) || 'none'}.`, rules: [CITES.day] });
    return "the day's choices";
  },

  halt(draft) {
    if (outOfTurn(draft, isDuring(draft.scene, 'travel'))) return '';
    enterPart(draft, 'evening');
    return 'ending the day';
  },

  turnBack(draft) {
    if (outOfTurn(draft)) return '';
    const { crossing, route } = draft.group;
    if (!crossing) return draft.reject('The party is not partway into a hex.');
    const overruled = objectToFullDay(draft);
    if (route) draft.tell({ topic: 'party', text: 'The route is given up.', knownTo: 'gm' });
    setRoute(draft, null);
    setTally(draft, { pressing: true });
    draft.setGroup({ turning: { move: null } });
    run(draft, () => [...setOff(draft, crossing.move), ...wayBack(draft, overruled)]);
    return 'turning back';
  },

  follow(draft, { minutes }) {
    if (outOfTurn(draft) || badMinutes(draft, minutes)) return '';
    const cost = minutes / unitMinutes(draft.scene);
    const job = { on: 'following', moment: { event: 'move', travel: true }, cost, left: cost } as const;
    draft.tell({ topic: 'move', text: `Travel, ${inUnits(procedureOf(draft.scene), cost)}.`, rules: [CITES.day] });
    run(draft, () => [...setOff(draft), spending(draft, job, cost)]);
    return `travelling ${duration(minutes)}`;
  },

  activity(draft, { activity: id, who, hands }) {
    if (outOfTurn(draft)) return '';
    const { scene } = draft;
    const procedure = procedureOf(scene);
    const activity = procedure.activities.find((one) => one.id === id);
    const doers = characters(scene).filter((one) => who.includes(one.id));
    if (!activity) return draft.reject('There is no such activity.');
    if (doers.length === 0) return draft.reject('Choose who does it.');
    const fault = faultIn(HandsSchema, hands ?? doers.length);
    if (fault) return draft.reject(fault);
    const moment = {
      event: 'activity',
      hands: hands ?? doers.length,
      ...(doers.length === 1 && { who: doers[0]?.id }),
      // A daily one is the whole party's, whoever sees to it.
      ...(!activity.daily && { doers: doers.map((one) => one.id) }),
    };
    if (!new Reckoner(scene, moment).holds(activity.if))
      draft.object('rule', activityCite(procedure, id), `The rule for “${activity.name}” does not allow it now.`);
    const cost = activityCost(scene, activity, moment);
    const task = draft.group.kept?.task;
    const share = task?.activity === id && task.at === placeTag(scene).at ? task.left : 1;
    const room = cost > 0 && objectToFullDay(draft) ? 'overruled' : unitsLeft(scene);
    run(draft, () => [spending(draft, { on: 'activity', activity: id, moment, cost, left: cost * share }, room)]);
    return `the activity (${activity.name})`;
  },
};

const HandsSchema = whole('The hands', 1, 1000);

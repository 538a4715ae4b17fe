import { groupOf, type Scene } from '../../../model/campaign';
import { duration, names } from '../../../model/words';
import { WAKING_DAY } from '../../constants';
import { MEAL_PHASE, nightPhases, TRAVEL, WEATHER } from '../../day/commonPhases';
import { nightMinutes, passOpenTime } from '../../day/night';
import type { Step } from '../../engine/commands';
import type { Draft } from '../../engine/draft';
import { stepTowardsRest } from '../../engine/phases';
import type { Day, Handlers } from '../../engine/ruleset';
import { outOfTurn, spend } from '../../travel/clock';
import { rollsForEncounter } from '../../travel/encounters/encounterRoll';
import { MAKE_CAMP } from './constants';
import { ACTIVITIES, usualForaging } from './freeHours';
import { oweLateHours } from './track';

/** What is left of the sixteen waking hours, once a camp is allowed for (S4). */
export function freeMinutes(scene: Scene): number {
  const { awake, camped, phase } = groupOf(scene);
  const toCamp = camped || phase === 'free' || phase === 'night' ? 0 : MAKE_CAMP;
  return Math.max(0, WAKING_DAY - awake - toCamp);
}

function toFreeHours(draft: Draft): void {
  draft.setGroup({ phase: draft.group.awake < WAKING_DAY ? 'free' : 'night' });
}

/** A Long Rest waits for the sixteenth hour (S5), and is full only under shelter (S22). */
export function bedtime(draft: Draft): boolean {
  const { awake, camped, sheltered, phase } = draft.group;
  if (awake < WAKING_DAY) {
    const reason = `A Long Rest can start only after 16 waking hours, which is ${duration(WAKING_DAY - awake)} away.`;
    draft.objections.push({
      level: 'rule',
      rule: 'S5',
      reason,
      ...(phase !== 'travel' && phase !== 'camp' && { instead: stepTowardsRest(draft.scene) }),
    });
  }
  return camped && sheltered;
}

function campStep(scene: Scene): Step {
  const late = !campFitsTheDay(scene);
  return {
    label: `Pitch camp · ${duration(MAKE_CAMP)}${late ? ', 1 Strain each' : ''}`,
    command: { type: 'makeCamp' },
  };
}

function campFitsTheDay(scene: Scene): boolean {
  return groupOf(scene).awake + MAKE_CAMP <= WAKING_DAY;
}

function nightStep(scene: Scene): Step {
  const left = WAKING_DAY - groupOf(scene).awake;
  if (left > 0)
    return {
      label: `Pass ${duration(left)} to bedtime`,
      rolls: rollsForEncounter(scene, left),
      command: { type: 'untilBedtime' },
    };
  return { label: 'Long Rest', command: { type: 'rest' }, rolls: rollsForEncounter(scene, nightMinutes(scene)) };
}

function passAndSleep(scene: Scene): string {
  return `Pass ${duration(WAKING_DAY - groupOf(scene).awake)} and sleep`;
}

export const STRAIN_DAY: Day = {
  phases: [
    WEATHER,
    MEAL_PHASE,
    TRAVEL,
    { id: 'camp', name: 'Camp', part: 'evening', step: campStep, isRoutine: campFitsTheDay },
    { id: 'free', name: 'Free', part: 'evening', step: (scene) => usualForaging(scene) ?? nightStep(scene) },
    ...nightPhases(nightStep),
  ],
  halt: (scene) => ({ label: groupOf(scene).camped ? 'Stay in camp' : 'Make camp', command: { type: 'halt' } }),
  chains: {
    halt: { next: ['makeCamp'] },
    untilBedtime: {
      next: ['rest'],
      label: (scene, { label }, taken) => (taken.has('rest') ? passAndSleep(scene) : label),
    },
  },
  activities: ACTIVITIES,
  timePasses: oweLateHours,
  timeLeft: (scene) => (freeMinutes(scene) > 0 ? `then ${duration(freeMinutes(scene))} free` : 'no Free Hours'),
};

declare module '../../engine/commands' {
  interface Commands {
    makeCamp: object;
    skipCamp: object;
    untilBedtime: object;
  }
}

export const campHandlers: Handlers = {
  halt(draft) {
    if (outOfTurn(draft)) return '';
    if (draft.group.camped) toFreeHours(draft);
    else draft.setGroup({ phase: 'camp' });
    return "ending the day's travel";
  },

  makeCamp(draft) {
    if (outOfTurn(draft, draft.group.phase === 'camp')) return '';
    const { sheltered, preparations } = draft.group;
    const made = preparations.flatMap((id) => draft.scene.preparations[id] ?? []);
    spend(draft, MAKE_CAMP, 'camp');
    draft.setGroup({ camped: true });
    const text = `Camp is made, ${sheltered ? 'with' : 'without'} shelter${made.length > 0 ? `: ${names(made)}` : ''}.`;
    draft.tell({ topic: 'camp', text, rules: ['S3', 'S22'] });
    toFreeHours(draft);
    return 'making camp';
  },

  skipCamp(draft) {
    if (outOfTurn(draft, draft.group.phase === 'camp')) return '';
    draft.tell({ topic: 'camp', text: 'The party stops without making camp.', rules: ['S22', 'S6'] });
    toFreeHours(draft);
    return 'making no camp';
  },

  untilBedtime(draft) {
    if (outOfTurn(draft, ['free', 'night'].includes(draft.group.phase))) return '';
    const minutes = WAKING_DAY - draft.group.awake;
    if (minutes <= 0) return draft.reject('It is bedtime already.');
    draft.setGroup({ phase: 'night' });
    draft.tell({ topic: 'activity', text: `Free time until bedtime, ${duration(minutes)}.`, rules: ['S4', 'S5'] });
    passOpenTime(draft);
    return 'passing the time to bedtime';
  },
};

import type { Scene } from '../../../model/campaign';
import { isCharacter } from '../../../model/party/creature';
import { MEAL_PHASE, mealIsRoutine, nightPhases, TRAVEL, WEATHER } from '../../day/commonPhases';
import { nightMinutes } from '../../day/night';
import type { Step } from '../../engine/commands';
import type { Day, Phase } from '../../engine/ruleset';
import { rollsForEncounter } from '../../travel/encounters/encounterRoll';
import { DOWNTIME } from './constants';
import { choreMinutes, choresOf, downtimeStep, isForfeited } from './downtime';

function nightStep(scene: Scene): Step {
  return { label: 'Long rest', command: { type: 'rest' }, rolls: rollsForEncounter(scene, nightMinutes(scene)) };
}

function downtimeAndSleep({ command }: Step): string {
  const skips = command.type === 'downtime' && command.skip;
  return skips ? 'No downtime: sleep' : 'Spend the downtime and sleep';
}

const RATIONS: Phase = {
  ...MEAL_PHASE,
  id: 'rations',
  charges: (creature, need) => need === 'food' && isCharacter(creature),
  isRoutine: mealIsRoutine,
};

export const FIFTH_DAY: Day = {
  phases: [
    RATIONS,
    WEATHER,
    // Water and feed wait for the weather, since it can double them.
    { ...MEAL_PHASE, isUsed: ({ settings }) => settings.waterAndFeed },
    TRAVEL,
    { id: 'downtime', name: 'Downtime', part: 'evening', step: downtimeStep, isRoutine: isForfeited },
    ...nightPhases(nightStep),
  ],
  halt: () => ({ label: 'Make camp', command: { type: 'halt' } }),
  chains: {
    halt: { next: ['downtime'] },
    downtime: {
      next: ['rest'],
      label: (_scene, first, taken) => (taken.has('rest') ? downtimeAndSleep(first) : first.label),
    },
  },
  downtime: { minutes: DOWNTIME, choresOf, minutesFor: choreMinutes, isForfeited },
  timeLeft: (scene) => (isForfeited(scene) ? 'no downtime' : ''),
};

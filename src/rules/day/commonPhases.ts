import { groupOf, type Scene } from '../../model/campaign';
import { vehicles } from '../../model/groups';
import { NEEDS } from '../../model/party/creature';
import type { Move } from '../../model/party/party';
import { HOUR, type Id } from '../../model/values';
import { daysDue } from '../../model/world/threads';
import { TRAVEL_DAY } from '../constants';
import type { Step } from '../engine/commands';
import { Draft } from '../engine/draft';
import { firstPhase, phaseNow, phasesIn } from '../engine/phases';
import { type Phase, rulesOf } from '../engine/ruleset';
import { present } from '../sheets/members';
import { shortOf } from '../sheets/stock';
import { rollsForEncounter } from '../travel/encounters/encounterRoll';
import { isUnpainted, movesInTime, openMove, pushesOn } from '../travel/moves';
import { needsCheck } from '../travel/navigation';
import { callsForGm } from '../world/fog';
import { keepsProgress } from '../world/ownNumbers';
import { moveName } from '../world/terrain';
import { afterMeal, sharingHelps } from './steps';
import { bearsOnAnimals } from './weather';

// The phases that rulesets build their days from.

function anyoneShort(scene: Scene): boolean {
  return present(scene).some((creature) => NEEDS.some((need) => shortOf(scene, creature, need) > 0));
}

export const WEATHER: Phase = {
  id: 'weather',
  name: 'Weather',
  part: 'morning',
  step: () => ({ label: 'Roll the weather', command: { type: 'weather' } }),
};

function mealStep(scene: Scene): Step {
  const share = sharingHelps(scene);
  const command = { type: 'eat', share } as const;
  if (phasesIn(scene, 'morning').at(-1) === phaseNow(scene))
    return { label: share ? 'Share and set out' : 'Eat and set out', command };
  return { label: share ? 'Share and eat' : 'Eat rations', command };
}

/** The meal's step is where the GM sets the wind, and hears of a shortage. */
export function mealIsRoutine(scene: Scene): boolean {
  return (
    !vehicles(scene).some(({ kind }) => kind === 'sailboat') &&
    !sharingHelps(scene) &&
    !anyoneShort(afterMeal(scene, false).scene)
  );
}

/** The meal that pays for everything. It is also where the GM says whether the weather doubles the animals' needs. */
export const MEAL_PHASE: Phase = {
  id: 'supplies',
  name: 'Meal',
  part: 'morning',
  charges: () => true,
  step: mealStep,
  isRoutine: (scene) => !bearsOnAnimals(scene) && mealIsRoutine(scene),
};

/** Its label counts the hexes up to the first stop that can be foreseen. */
function keepGoing(scene: Scene): Step {
  const ahead = movesInTime(scene);
  const asked = ahead.findIndex(
    (move, step) => needsCheck(scene, move) || isUnpainted(scene, move) || callsForGm(scene, ahead[step - 1]?.to),
  );
  const sure = keepsProgress(scene) ? [] : ahead.slice(0, asked < 0 ? undefined : asked);
  const [next] = ahead as [Move];
  const alike = sure.every((move) => moveName(scene, move) === moveName(scene, next));
  const mixed = groupOf(scene).route ? 'Route' : sure.every(({ way }) => way === 'road') ? 'Road' : 'Onward';
  const name = isUnpainted(scene, next) ? next.label : alike ? moveName(scene, next) : mixed;
  const far = sure.length > 0 ? `, ${rulesOf(scene).travel.distance(scene, sure.length)}` : '';
  return {
    label: `Keep going · ${name}${far}`,
    rolls: rollsForEncounter(scene, HOUR),
    command: { type: 'keepGoing', ...(pushesOn(scene) && { force: 'warning' }) },
  };
}

function travelStep(scene: Scene): Step {
  const { turning, crossing, route, travelled } = groupOf(scene);
  const { day, handlers } = rulesOf(scene);
  if (crossing && turning && !turning.move && !route && travelled < TRAVEL_DAY) {
    const command = { type: 'turnBack' } as const;
    const objections = new Draft(scene, null).trial((trial) => handlers.turnBack?.(trial, command));
    return objections.length === 0 ? { label: 'Keep going back', command } : day.halt(scene);
  }
  return openMove(scene) ? keepGoing(scene) : day.halt(scene);
}

export const TRAVEL: Phase = { id: 'travel', name: 'Travel', part: 'travel', step: travelStep };

function newDayStep(scene: Scene): Step {
  const { day } = groupOf(scene);
  // Whatever falls due comes first in its morning (C10).
  const roll = firstPhase(scene) === WEATHER && daysDue(scene, day + 1)[0]?.day !== day + 1;
  return { label: `Begin day ${day + 1}${roll ? ' · roll the weather' : ''}`, command: { type: 'newDay', roll } };
}

/** Bedtime, the rest and the day's account. `step` is the ruleset's way to begin the rest. */
export function nightPhases(step: Phase['step']): Phase[] {
  return [
    { id: 'night', name: 'Night', part: 'evening', step, isRoutine: (scene) => !anyoneShort(scene) },
    { id: 'resting', name: 'Night', part: 'rest', step },
    { id: 'account', name: 'Night', part: 'account', step: newDayStep },
  ];
}

// The screens offer these, and each ruleset handles them in its own way.
declare module '../engine/commands' {
  interface Commands {
    /** Ends Travel. */
    halt: object;
    /** One of the ruleset's activities. */
    activity: { activity: Id; who: Id[]; minutes?: number; hands?: number };
  }
}

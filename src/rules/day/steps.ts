import { groupOf, type Scene } from '../../model/campaign';
import { type Creature, NEEDS, type Need } from '../../model/party/creature';
import { count } from '../../model/words';
import type { Terrain } from '../../model/world/tables';
import type { Step } from '../engine/commands';
import { Draft } from '../engine/draft';
import { currentDue, inClockOrder, kindOf, waiting } from '../engine/dues';
import { isUnderWay, phaseNow } from '../engine/phases';
import { askFor } from '../rolls/rolls';
import { present } from '../sheets/members';
import { carried, ownDaysLeft, shortfall, supplyFor, total } from '../sheets/stock';
import { daysToGo, stayName } from '../travel/endOfStay';
import { isOnUnpainted } from '../world/terrain';
import { eat } from './mealCommands';
import { playerStep } from './playerDay';

/** The campaign as it would stand after this morning's meal. */
export function afterMeal(scene: Scene, share: boolean): Draft {
  const trial = new Draft(scene, null, false);
  eat(trial, share);
  return trial;
}

/** Whether companions carry something that another would go short of. */
export function sharingHelps(scene: Scene): boolean {
  // Most mornings, either everyone has enough of their own or there is nothing left to share.
  const mayBorrow = (creature: Creature, need: Need): boolean =>
    (ownDaysLeft(scene, creature, need) ?? 2) < 2 && total(carried(scene, supplyFor(creature, need))) > 0;
  if (!present(scene).some((creature) => NEEDS.some((need) => mayBorrow(creature, need)))) return false;
  const alone = shortfall(afterMeal(scene, false).scene);
  return alone > 0 && shortfall(afterMeal(scene, true).scene) < alone;
}

/** The hex under the party is asked about before anything happens in it. */
export function asksForGround(scene: Scene): boolean {
  return isUnderWay(scene) && isOnUnpainted(scene);
}

function dueStep(scene: Scene): Step | null {
  const due = currentDue(scene);
  if (!due) return null;
  const ask = askFor(scene, due);
  if (!ask) return kindOf(scene, due).step?.(scene, due) ?? null;
  const owed = inClockOrder(scene).filter((one) => one.creature && !kindOf(scene, one).step).length;
  const begun = groupOf(scene).grid.length > owed;
  const label = owed > 1 ? (begun ? 'Roll the rest' : 'Roll them all') : `Roll the ${ask.dice ?? ''}d${ask.die}`;
  return { label, command: { type: 'rollRest' } };
}

/** The next step of the day, taken by itself. */
export function usualStep(scene: Scene): Step {
  const { here } = groupOf(scene);
  const due = dueStep(scene);
  const step = due ?? (scene.about.role === 'player' ? playerStep(scene) : null);
  if (step) return step;
  if (asksForGround(scene)) {
    const guess = scene.terrains[here.terrain] ?? (scene.terrains.plains as Terrain);
    return { label: `Call it ${guess.name}`, command: { type: 'nameGround', terrain: guess.id } };
  }
  return phaseNow(scene).step(scene);
}

/** What the primary button does next: it always moves the day on. */
export function nextStep(scene: Scene): Step {
  const { stay } = groupOf(scene);
  const toGo = stay ? daysToGo(scene, stay) : 0;
  if (!stay || toGo === 0 || waiting(scene) || asksForGround(scene)) return usualStep(scene);
  return {
    label: `Resume the ${stayName(stay)} · ${count(toGo, 'more day')}`,
    command: { type: 'resume' },
  };
}

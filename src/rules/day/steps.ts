import { type Campaign, partyOf } from '../../model/campaign';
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
export function afterMeal(campaign: Campaign, share: boolean): Draft {
  const trial = new Draft(campaign, null, false);
  eat(trial, share);
  return trial;
}

/** Whether companions carry something that another would go short of. */
export function sharingHelps(campaign: Campaign): boolean {
  // Most mornings, either everyone has enough of their own or there is nothing left to share.
  const mayBorrow = (creature: Creature, need: Need): boolean =>
    (ownDaysLeft(campaign, creature, need) ?? 2) < 2 && total(carried(campaign, supplyFor(creature, need))) > 0;
  if (!present(campaign).some((creature) => NEEDS.some((need) => mayBorrow(creature, need)))) return false;
  const alone = shortfall(afterMeal(campaign, false).campaign);
  return alone > 0 && shortfall(afterMeal(campaign, true).campaign) < alone;
}

/** The hex under the party is asked about before anything happens in it. */
export function asksForGround(campaign: Campaign): boolean {
  return isUnderWay(campaign) && isOnUnpainted(campaign);
}

function dueStep(campaign: Campaign): Step | null {
  const due = currentDue(campaign);
  if (!due) return null;
  const ask = askFor(campaign, due);
  if (!ask) return kindOf(campaign, due).step?.(campaign, due) ?? null;
  const owed = inClockOrder(campaign).filter((one) => one.creature && !kindOf(campaign, one).step).length;
  const begun = partyOf(campaign).grid.length > owed;
  const label = owed > 1 ? (begun ? 'Roll the rest' : 'Roll them all') : `Roll the d${ask.die}`;
  return { label, command: { type: 'rollRest' } };
}

/** The next step of the day, taken by itself. */
export function usualStep(campaign: Campaign): Step {
  const { here } = partyOf(campaign);
  const due = dueStep(campaign);
  const step = due ?? (campaign.about.role === 'player' ? playerStep(campaign) : null);
  if (step) return step;
  if (asksForGround(campaign)) {
    const guess = campaign.terrains[here.terrain] ?? (campaign.terrains.plains as Terrain);
    return { label: `Call it ${guess.name}`, command: { type: 'nameGround', terrain: guess.id } };
  }
  return phaseNow(campaign).step(campaign);
}

/** What the primary button does next: it always moves the day on. */
export function nextStep(campaign: Campaign): Step {
  const { stay } = partyOf(campaign);
  const toGo = stay ? daysToGo(campaign, stay) : 0;
  if (!stay || toGo === 0 || waiting(campaign) || asksForGround(campaign)) return usualStep(campaign);
  return {
    label: `Resume the ${stayName(stay)} · ${count(toGo, 'more day')}`,
    command: { type: 'resume' },
  };
}

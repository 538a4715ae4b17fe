import { type Campaign, partyOf, present } from '../../model/campaign';
import { type Creature, NEEDS, type Need } from '../../model/party/creature';
import { count, names } from '../../model/words';
import type { Terrain } from '../../model/world/tables';
import type { Step } from '../engine/commands';
import { Draft } from '../engine/draft';
import { inClockOrder, openDues, waiting } from '../engine/dues';
import { isUnderWay, phaseNow } from '../engine/phases';
import { askFor } from '../rolls/rolls';
import { carried, ownDaysLeft, shortOf, supplyFor, total } from '../sheets/stock';
import { goingOnLabel } from '../travel/encounters/interruption';
import { daysToGo, stayName } from '../travel/endOfStay';
import { isOnUnpainted, moveName } from '../world/terrain';
import { eat } from './mealCommands';
import { playerStep } from './playerDay';

/** The campaign as it would stand after this morning's meal. */
export function afterMeal(campaign: Campaign, share: boolean): Draft {
  const trial = new Draft(campaign, null);
  eat(trial, share);
  return trial;
}

function shortfall(campaign: Campaign): number {
  return present(campaign).reduce(
    (all, creature) => all + NEEDS.reduce((own, need) => own + shortOf(campaign, creature, need), 0),
    0,
  );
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
  const open = openDues(campaign);
  const [first] = open;
  if (!first) return null;
  const ask = open.map((due) => askFor(campaign, due)).find((found) => found !== null);
  if (ask) {
    const owed = inClockOrder(campaign).filter((due) => 'creature' in due && due.kind !== 'overflow').length;
    const begun = partyOf(campaign).grid.length > owed;
    const label = owed > 1 ? (begun ? 'Roll the rest' : 'Roll them all') : `Roll the d${ask.die}`;
    return { label, command: { type: 'rollRest' } };
  }
  if (first.kind === 'terrain')
    return {
      label: `Enter it as ${moveName(campaign, first.move)}`,
      command: { type: 'move', move: first.move, force: 'rule' },
    };
  if (first.kind === 'moor') {
    const left = names(first.vehicles.flatMap((id) => campaign.vehicles[id] ?? []));
    return { label: `Leave ${left || 'it'} here, and go on`, command: { type: 'moor', leave: true } };
  }
  if (first.kind === 'lost') {
    const label = `${partyOf(campaign).secretly ? 'Secretly stray' : 'Stray'} into ${moveName(campaign, first.instead)}`;
    return { label, command: { type: 'stray' } };
  }
  if (first.kind === 'interrupted') return { label: goingOnLabel(campaign), command: { type: 'heed' } };
  if (first.kind === 'countdown' || first.kind === 'animals')
    return { label: 'On with the day', command: { type: 'heed' } };
  if (first.kind === 'found' || first.kind === 'scouted')
    return { label: 'Tell the players', command: { type: 'report', tell: true } };
  if (first.kind === 'encounter')
    return { label: 'Encounter over: carry on', command: { type: 'encounter', choice: 'run' } };
  return { label: 'Take Exhausted instead', command: { type: 'overflow', dues: open.map(({ id }) => id), take: true } };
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

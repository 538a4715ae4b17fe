import { type Campaign, partyOf, present } from '../../model/campaign';
import { type Creature, NEEDS, type Need } from '../../model/party/creature';
import type { Move } from '../../model/party/party';
import { HOUR } from '../../model/values';
import { count, names } from '../../model/words';
import type { Terrain } from '../../model/world/tables';
import { TRAVEL_DAY } from '../constants';
import type { Step } from '../engine/commands';
import { Draft } from '../engine/draft';
import { inClockOrder, openDues, waiting } from '../engine/dues';
import { rulesOf } from '../engine/ruleset';
import { askFor } from '../rolls/rolls';
import { carried, ownDaysLeft, shortOf, supplyFor, total } from '../sheets/stock';
import { UNDER_WAY } from '../travel/clock';
import { goingOnLabel } from '../travel/encounters/interruption';
import { rollsForEncounter } from '../travel/encounters/owed';
import { daysToGo, stayName } from '../travel/endOfStay';
import { isUnpainted, movesInTime, openMove, pushesOn } from '../travel/moves';
import { needsCheck } from '../travel/navigation';
import { callsForGm } from '../world/fog';
import { keepsProgress } from '../world/ownNumbers';
import { isOnUnpainted, moveName } from '../world/terrain';
import { fallingDue } from './countdowns';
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
  return UNDER_WAY.includes(partyOf(campaign).phase) && isOnUnpainted(campaign);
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

/** Its label counts the hexes up to the first stop that can be foreseen. */
function keepGoing(campaign: Campaign): Step {
  const ahead = movesInTime(campaign);
  const asked = ahead.findIndex(
    (move, step) =>
      needsCheck(campaign, move) || isUnpainted(campaign, move) || callsForGm(campaign, ahead[step - 1]?.to),
  );
  const sure = keepsProgress(campaign) ? [] : ahead.slice(0, asked < 0 ? undefined : asked);
  const [next] = ahead as [Move];
  const alike = sure.every((move) => moveName(campaign, move) === moveName(campaign, next));
  const mixed = partyOf(campaign).route ? 'Route' : sure.every(({ way }) => way === 'road') ? 'Road' : 'Onward';
  const name = isUnpainted(campaign, next) ? next.label : alike ? moveName(campaign, next) : mixed;
  const far = sure.length > 0 ? `, ${rulesOf(campaign).distance(campaign, sure.length)}` : '';
  return {
    label: `Keep going · ${name}${far}${rollsForEncounter(campaign, HOUR) ? ' · roll' : ''}`,
    command: { type: 'keepGoing', ...(pushesOn(campaign) && { force: 'warning' }) },
  };
}

/** The next step of the day, taken by itself. */
export function usualStep(campaign: Campaign): Step {
  const { phase, day, here, turning, crossing, route, travelled } = partyOf(campaign);
  const due = dueStep(campaign);
  const step = due ?? (campaign.about.role === 'player' ? playerStep(campaign) : null);
  if (step) return step;
  if (asksForGround(campaign)) {
    const guess = campaign.terrains[here.terrain] ?? (campaign.terrains.plains as Terrain);
    return { label: `Call it ${guess.name}`, command: { type: 'nameGround', terrain: guess.id } };
  }
  switch (phase) {
    case 'weather':
      return { label: 'Roll the weather', command: { type: 'weather' } };
    case 'rations':
    case 'supplies': {
      const share = sharingHelps(campaign);
      const then = rulesOf(campaign).morning(campaign).at(-1) === phase ? 'set out' : 'eat';
      return {
        label: share ? `Share and ${then}` : then === 'eat' ? 'Eat rations' : 'Eat and set out',
        command: { type: 'eat', share },
      };
    }
    case 'travel': {
      if (crossing && turning && !turning.move && !route && travelled < TRAVEL_DAY) {
        const command = { type: 'turnBack' } as const;
        const objections = new Draft(campaign, null).trial((trial) =>
          rulesOf(campaign).handlers.turnBack?.(trial, command),
        );
        return objections.length === 0 ? { label: 'Keep going back', command } : rulesOf(campaign).evening(campaign);
      }
      return openMove(campaign) ? keepGoing(campaign) : rulesOf(campaign).evening(campaign);
    }
    case 'account': {
      // Whatever falls due comes first in its morning (C10).
      const roll =
        rulesOf(campaign).morning(campaign)[0] === 'weather' && fallingDue(campaign, day, day + 1).length === 0;
      return { label: `Begin day ${day + 1}${roll ? ' · roll the weather' : ''}`, command: { type: 'newDay', roll } };
    }
    default:
      return rulesOf(campaign).evening(campaign);
  }
}

/** What the primary button does next: it always moves the day on. */
export function nextStep(campaign: Campaign): Step {
  const { stay } = partyOf(campaign);
  const toGo = stay ? daysToGo(partyOf(campaign), stay) : 0;
  if (!stay || toGo === 0 || waiting(campaign) || asksForGround(campaign)) return usualStep(campaign);
  return {
    label: `Resume the ${stayName(stay)} · ${count(toGo, 'more day')}`,
    command: { type: 'resume' },
  };
}

import type { Scene } from '../../model/campaign';
import type { Stay } from '../../model/party/party';
import { count } from '../../model/words';
import type { Command } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { kindOf, openDues, waiting } from '../engine/dues';
import { isDuring, isUnderWay, stepTowardsRest } from '../engine/phases';
import type { Handlers } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { perform } from '../rolls/perform';
import { buyBoard } from '../sheets/dailyNeed';
import { characters } from '../sheets/members';
import { boardPrice, payFor } from '../sheets/purse';
import { rollsAreDue } from '../travel/clock';
import { endStay, stayName } from '../travel/endOfStay';
import { comeOut } from '../travel/sites/site';
import { waitsForOthers } from './otherGroups';
import { pausesForShortage } from './runningShort';
import { usualStep } from './steps';

export const MAX_DAYS_AT_ONCE = 100;

/** Starts days that pass under one press, unless that cannot be done now. */
export function beginStay(draft: Draft, days: number, how: Omit<Stay, 'from' | 'until'>): boolean {
  if (rollsAreDue(draft)) return false;
  if (characters(draft.scene).length === 0) draft.reject('There is nobody in the party. Add a character first.');
  else if (!Number.isInteger(days) || days < 1 || days > MAX_DAYS_AT_ONCE) {
    draft.reject(`The days must be a whole number from 1 to ${MAX_DAYS_AT_ONCE}.`);
  } else {
    if (isDuring(draft.scene, 'account')) perform(draft, { type: 'newDay', roll: false });
    endStay(draft);
    comeOut(draft);
    const from = draft.group.day;
    draft.setGroup({ stay: { ...how, from, until: from + days, began: draft.group.awake } });
    return true;
  }
  return false;
}

function stayingStep({ scene }: Draft, { kind }: Stay): Command {
  if (!waiting(scene) && isDuring(scene, 'account')) return { type: 'newDay', roll: false };
  if (waiting(scene) || !isUnderWay(scene)) return usualStep(scene).command;
  return kind === 'lodgings' ? { type: 'rest', lodgings: true } : stepTowardsRest(scene).command;
}

function isStopped(scene: Scene): boolean {
  const [due] = openDues(scene);
  return due !== undefined && kindOf(scene, due).stopsStay === true;
}

/** Goes on to the morning after the last night, or stops sooner at something that the table must decide. */
function stayOn(draft: Draft): void {
  while (draft.group.stay && !isStopped(draft.scene) && !waitsForOthers(draft) && !pausesForShortage(draft)) {
    const told = draft.lines.length;
    if (perform(draft, stayingStep(draft, draft.group.stay)) === '') return;
    if (draft.lines.slice(told).some(({ meaning }) => meaning?.kind === 'reminder')) return;
  }
}

declare module '../engine/commands' {
  interface Commands {
    stay: { days: number; lodgings: boolean; board: boolean; pay?: boolean };
    /** Takes up a stay or a skip that was interrupted, or gives up the rest of it. */
    resume: object;
    endStay: object;
  }
}

export const stayHandlers: Handlers = {
  stay(draft, { days, lodgings, board, pay }) {
    if (!beginStay(draft, days, { kind: lodgings ? 'lodgings' : 'camp', board, toNextHex: false })) return '';
    const keep = board ? 'with board provided' : 'living on its stores';
    draft.tell({
      topic: 'override',
      text: `The party begins a stay in ${lodgings ? 'lodgings' : 'camp'}, ${keep}.`,
      rules: ['C7'],
    });
    if (board) buyBoard(draft, days);
    const price = board && pay && draft.scene.settings.purse ? boardPrice(draft.scene) : 0;
    if (price > 0) {
      payFor(draft, `${count(days, 'day')} of board`, days * price);
      draft.setGroup({ stay: { ...(draft.group.stay as Stay), paid: price } });
    }
    stayOn(draft);
    return 'the stay';
  },

  resume(draft) {
    const { stay } = draft.group;
    if (!stay) return draft.reject('There is no stay or skip to resume.');
    if (rollsAreDue(draft)) return '';
    (stay.kind === 'skip' ? rulesOf(draft.scene).travel.skipAhead : stayOn)?.(draft);
    return `resuming the ${stayName(stay)}`;
  },

  endStay(draft) {
    const { stay } = draft.group;
    if (!stay) return draft.reject('There is no stay or skip to end.');
    endStay(draft);
    return `ending the ${stayName(stay)}`;
  },
};

import { characters, present } from '../../model/campaign';
import { NEEDS } from '../../model/creature';
import { count } from '../../model/words';
import type { Command } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { openDues, waiting } from '../engine/dues';
import { perform } from '../engine/perform';
import type { Handlers } from '../engine/ruleset';
import { provide } from '../supplies/meals';
import { UNDER_WAY } from './clock';
import { nextStep } from './steps';

export const MAX_DAYS_AT_ONCE = 100;

export function badDays(draft: Draft, days: number): boolean {
  if (waiting(draft.campaign)) draft.reject('Settle the rolls that are due first.');
  else if (characters(draft.campaign).length === 0)
    draft.reject('There is nobody in the party. Add a character first.');
  else if (!Number.isInteger(days) || days < 1 || days > MAX_DAYS_AT_ONCE) {
    draft.reject(`The days must be a whole number from 1 to ${MAX_DAYS_AT_ONCE}.`);
  } else return false;
  return true;
}

function stayingStep(draft: Draft, lodgings: boolean): Command {
  const { campaign, rules, party } = draft;
  if (waiting(campaign)) return nextStep(campaign, rules).command;
  if (party.phase === 'account') return { type: 'newDay', roll: false };
  if (!UNDER_WAY.includes(party.phase)) return nextStep(campaign, rules).command;
  return lodgings ? { type: 'rest', lodgings } : rules.evening(campaign).command;
}

export const stayHandlers: Handlers = {
  /** Ends on the morning after the last night, or sooner at an encounter. */
  stay(draft, { days, lodgings, board }) {
    if (badDays(draft, days)) return '';
    if (draft.party.phase === 'account') perform(draft, { type: 'newDay', roll: false });
    const until = draft.party.day + days;
    const where = `${lodgings ? 'in lodgings' : 'in camp'}, ${board ? 'with board provided' : 'living on its stores'}`;
    draft.tell({ topic: 'override', text: `The party stays ${count(days, 'day')} ${where}.`, rules: ['C7'] });
    let boarded = 0;
    while (draft.party.day < until && openDues(draft.campaign)[0]?.kind !== 'encounter') {
      if (board && boarded !== draft.party.day) provide(draft, NEEDS, present(draft.campaign));
      boarded = draft.party.day;
      if (perform(draft, stayingStep(draft, lodgings)) === '') break;
    }
    return `staying ${count(days, 'day')}`;
  },
};

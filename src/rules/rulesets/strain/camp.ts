import { type Campaign, partyOf } from '../../../model/campaign';
import { duration, names } from '../../../model/words';
import { WAKING_DAY } from '../../constants';
import { nightMinutes } from '../../day/night';
import { passOpenTime } from '../../day/openTime';
import type { Step } from '../../engine/commands';
import type { Draft } from '../../engine/draft';
import type { Handlers } from '../../engine/ruleset';
import { outOfTurn, spend, UNDER_WAY } from '../../travel/clock';
import { rollsForEncounter } from '../../travel/encounters/owed';
import { MAKE_CAMP } from './constants';
import { usualForaging } from './freeHours';

/** What is left of the sixteen waking hours, once a camp is allowed for (S4). */
export function freeMinutes(campaign: Campaign): number {
  const { awake, camped, phase } = partyOf(campaign);
  const toCamp = camped || phase === 'free' || phase === 'night' ? 0 : MAKE_CAMP;
  return Math.max(0, WAKING_DAY - awake - toCamp);
}

function toFreeHours(draft: Draft): void {
  draft.setParty({ phase: draft.party.awake < WAKING_DAY ? 'free' : 'night' });
}

/** A Long Rest waits for the sixteenth hour (S5), and is full only under shelter (S22). */
export function bedtime(draft: Draft): boolean {
  const { awake, camped, sheltered, phase } = draft.party;
  if (awake < WAKING_DAY) {
    const reason = `A Long Rest can start only after 16 waking hours, which is ${duration(WAKING_DAY - awake)} away.`;
    draft.objections.push({
      level: 'rule',
      rule: 'S5',
      reason,
      ...(phase !== 'travel' && phase !== 'camp' && { instead: evening(draft.campaign) }),
    });
  }
  return camped && sheltered;
}

export function evening(campaign: Campaign): Step {
  const { phase, camped, awake } = partyOf(campaign);
  if (phase === 'travel') return { label: camped ? 'Stay in camp' : 'Make camp', command: { type: 'halt' } };
  if (phase === 'camp') {
    const late = awake + MAKE_CAMP > WAKING_DAY;
    return {
      label: `Pitch camp · ${duration(MAKE_CAMP)}${late ? ', 1 Strain each' : ''}`,
      command: { type: 'makeCamp' },
    };
  }
  const foraging = phase === 'free' && usualForaging(campaign);
  if (foraging) return foraging;
  const rolls = (minutes: number): boolean => rollsForEncounter(campaign, minutes);
  const left = WAKING_DAY - awake;
  if (left > 0)
    return {
      label: `Pass ${duration(left)} to bedtime${rolls(left) ? ' · roll' : ''}`,
      command: { type: 'untilBedtime' },
    };
  return {
    label: rolls(nightMinutes(campaign)) ? 'Long Rest · roll the night' : 'Long Rest',
    command: { type: 'rest' },
  };
}

export const campHandlers: Handlers = {
  halt(draft) {
    if (outOfTurn(draft, UNDER_WAY)) return '';
    if (draft.party.camped) toFreeHours(draft);
    else draft.setParty({ phase: 'camp' });
    return "ending the day's travel";
  },

  makeCamp(draft) {
    if (outOfTurn(draft, ['camp'])) return '';
    const { sheltered, preparations } = draft.party;
    const made = preparations.flatMap((id) => draft.campaign.preparations[id] ?? []);
    spend(draft, MAKE_CAMP, 'camp');
    draft.setParty({ camped: true });
    const text = `Camp is made, ${sheltered ? 'with' : 'without'} shelter${made.length > 0 ? `: ${names(made)}` : ''}.`;
    draft.tell({ topic: 'camp', text, rules: ['S3', 'S22'] });
    toFreeHours(draft);
    return 'making camp';
  },

  skipCamp(draft) {
    if (outOfTurn(draft, ['camp'])) return '';
    draft.tell({ topic: 'camp', text: 'The party stops without making camp.', rules: ['S22', 'S6'] });
    toFreeHours(draft);
    return 'making no camp';
  },

  untilBedtime(draft) {
    if (outOfTurn(draft, ['free', 'night'])) return '';
    const minutes = WAKING_DAY - draft.party.awake;
    if (minutes <= 0) return draft.reject('It is bedtime already.');
    draft.setParty({ phase: 'night' });
    draft.tell({ topic: 'activity', text: `Open time until bedtime, ${duration(minutes)}.`, rules: ['S4', 'S5'] });
    passOpenTime(draft);
    return 'passing the time to bedtime';
  },
};

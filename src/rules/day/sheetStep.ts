import { type Campaign, partyOf } from '../../model/campaign';
import { HOUR } from '../../model/values';
import type { Step } from '../engine/commands';
import { Draft } from '../engine/draft';
import { waiting } from '../engine/dues';
import { perform } from '../rolls/perform';
import { UNDER_WAY } from '../travel/clock';
import { primaryStep } from './together';

/** Whether a player who has entered no travel today would be owed Conveyance dice for it (S18). */
export function isOwedDice(campaign: Campaign): boolean {
  const { travelled, phase } = partyOf(campaign);
  if (phase !== 'travel' || travelled > 0 || waiting(campaign)) return false;
  const trial = new Draft(campaign, null);
  perform(trial, { type: 'follow', minutes: HOUR });
  return Object.values(trial.campaign.dues).some(({ kind }) => kind === 'recovery');
}

/** The primary button of a player's sheet. A quiet day is two presses: eat, and rest. */
export function sheetStep(campaign: Campaign): Step {
  const step = primaryStep(campaign);
  const { phase } = partyOf(campaign);
  if (waiting(campaign)) return step;
  if (UNDER_WAY.includes(phase)) return { label: 'Rest for the night', command: { type: 'rest', called: 'full' } };
  const label = phase === 'account' ? 'New day · eat and drink' : 'Eat and drink';
  return { label, command: { ...step.command, onward: true } };
}

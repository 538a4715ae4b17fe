import { type Campaign, partyOf } from '../../model/campaign';
import { HOUR } from '../../model/values';
import type { Step } from '../engine/commands';
import { Draft } from '../engine/draft';
import { kindOf, waiting } from '../engine/dues';
import { isDuring, isUnderWay } from '../engine/phases';
import { perform } from '../rolls/perform';
import { primaryStep } from './together';

/** Whether a player who has entered no travel today would be owed Conveyance dice for it (S18). */
export function isOwedDice(campaign: Campaign): boolean {
  if (!isDuring(campaign, 'travel') || partyOf(campaign).travelled > 0 || waiting(campaign)) return false;
  const trial = new Draft(campaign, null);
  perform(trial, { type: 'follow', minutes: HOUR });
  return Object.values(trial.campaign.dues).some((due) => kindOf(campaign, due).countsAs === 'recoveryDie');
}

/** The primary button of a player's sheet. A quiet day is two presses: eat, and rest. */
export function sheetStep(campaign: Campaign): Step {
  const step = primaryStep(campaign);
  if (waiting(campaign)) return step;
  if (isUnderWay(campaign)) return { label: 'Rest for the night', command: { type: 'rest', called: 'full' } };
  const label = isDuring(campaign, 'account') ? 'New day · eat and drink' : 'Eat and drink';
  return { label, command: { ...step.command, onward: true } };
}

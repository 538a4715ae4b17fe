import { groupOf, type Scene } from '../../model/campaign';
import { HOUR } from '../../model/values';
import type { Step } from '../engine/commands';
import { Draft } from '../engine/draft';
import { duesOf, kindOf, waiting } from '../engine/dues';
import { isDuring, isUnderWay } from '../engine/phases';
import { rulesOf } from '../engine/ruleset';
import { perform } from '../rolls/perform';
import { primaryStep } from './together';

/** Whether a player who has entered no travel today would be owed Conveyance dice for it (S18). */
export function isOwedDice(scene: Scene): boolean {
  if (!isDuring(scene, 'travel') || groupOf(scene).travelled > 0 || waiting(scene)) return false;
  const trial = new Draft(scene, null);
  perform(trial, { type: 'follow', minutes: HOUR });
  return duesOf(trial.scene).some((due) => kindOf(scene, due).countsAs === 'recoveryDie');
}

/** The primary button of a player's sheet. A quiet day is two presses: eat, and rest. */
export function sheetStep(scene: Scene): Step {
  const step = primaryStep(scene);
  if (waiting(scene)) return step;
  const { day, supplies } = rulesOf(scene);
  const halt = isDuring(scene, 'travel') && day.halt(scene);
  if (halt && halt.command.type === 'activity') return halt;
  if (isUnderWay(scene)) return { label: 'Rest for the night', command: { type: 'rest', called: 'full' } };
  const [anew, begin] = supplies.byOwnRules
    ? ['New day', 'Begin the day']
    : ['New day · eat and drink', 'Eat and drink'];
  const label = isDuring(scene, 'account') ? anew : begin;
  return { label, command: { ...step.command, onward: true } };
}

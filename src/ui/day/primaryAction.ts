import { campaign } from '../../app/session';
import { primaryStep } from '../../rules/day/together';
import { play } from '../kit/act';
import { openRoll } from './sheets';

/** The primary button, on Day and on the map. */
export function primaryAction(): { label: string; run: () => void } {
  const { label, command, asks } = primaryStep(campaign.value);
  return { label, run: () => (asks ? openRoll('Roll', asks) : play(command)) };
}

import { slice } from '../../app/slices';
import { primaryStep } from '../../rules/day/together';
import type { Command } from '../../rules/engine/commands';
import { play } from '../kit/act';
import { openRoll } from './sheets';

const step = slice(primaryStep);

export const primaryCommand = (): Command => step.value.command;

/** The primary button, on Day and on the map. */
export function primaryAction(): { label: string; rolls?: boolean; run: () => void } {
  const { label, command, asks, rolls } = step.value;
  return { label, rolls, run: () => (asks ? openRoll('Roll', asks) : play(command)) };
}

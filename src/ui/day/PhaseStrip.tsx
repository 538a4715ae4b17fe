import type { JSX } from 'preact';
import { campaign, group, isPlayer } from '../../app/session';
import { slice } from '../../app/slices';
import { waiting } from '../../rules/engine/dues';
import { isDuring, phaseNow, phasesIn, phasesOf } from '../../rules/engine/phases';
import type { Phase } from '../../rules/engine/ruleset';
import { play } from '../kit/act';
import { screenOf } from './phaseScreens';

/** Where ending Travel leads: the evening's first phase, or the one after it if the camp is made already. */
function isAfterHalt({ id }: Phase): boolean {
  const ahead = phasesIn(campaign.value, 'evening').filter((phase) => !(phase.id === 'camp' && group.value.camped));
  return ahead[0]?.id === id;
}

/** Goes to a phase if that spends no time, and otherwise shows its choices in a sheet. */
function goTo(phase: Phase): void {
  const now = campaign.value;
  if (!waiting(now) && isDuring(now, 'evening') && phase.part === 'travel') play({ type: 'travelOn' });
  else if (!waiting(now) && isDuring(now, 'travel') && isAfterHalt(phase)) play({ type: 'halt' });
  else screenOf(phase)?.open?.();
}

const strip = slice((now) => {
  const phases = phasesOf(now);
  const stops = phases.filter((phase) => phase === phases.find(({ name }) => name === phase.name));
  return { stops, at: stops.findIndex(({ name }) => name === phaseNow(now).name) };
});

export function PhaseStrip(): JSX.Element | null {
  if (isPlayer.value) return null;
  const { stops, at } = strip.value;
  return (
    <fieldset class="phases" aria-label="The day's phases">
      {stops.map((stop, index) => (
        <button
          key={stop.id}
          type="button"
          class={index < at ? 'past' : ''}
          aria-current={index === at ? 'step' : undefined}
          onClick={() => goTo(stop)}
        >
          {stop.name}
        </button>
      ))}
    </fieldset>
  );
}

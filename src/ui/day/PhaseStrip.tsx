import type { JSX } from 'preact';
import { campaign, isPlayer, party, rules } from '../../app/session';
import type { Phase } from '../../model/party/party';
import { waiting } from '../../rules/engine/dues';
import { UNDER_WAY } from '../../rules/travel/clock';
import { play } from '../kit/act';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';
import { Activities } from './evening/FreeHours';
import { Camp, Rest } from './evening/NightStep';
import { openSeats, openSupplies, openWeather } from './sheets';

const DowntimePlan = lazy(async () => (await import('./evening/DowntimeStep')).DowntimePlan);

type Stop = 'weather' | 'meal' | 'travel' | 'camp' | 'free' | 'downtime' | 'night';

const NAMES: Record<Stop, string> = {
  weather: 'Weather',
  meal: 'Meal',
  travel: 'Travel',
  camp: 'Camp',
  free: 'Free',
  downtime: 'Downtime',
  night: 'Night',
};

function stopOf(phase: Phase): Stop {
  return phase === 'rations' || phase === 'supplies'
    ? 'meal'
    : phase === 'resting' || phase === 'account'
      ? 'night'
      : phase;
}

/** Goes to a phase if that spends no time, and otherwise shows its choices in a sheet. */
function goTo(stop: Stop): void {
  const { phase, camped } = party.value;
  const free = UNDER_WAY.includes(phase) && !waiting(campaign.value);
  const halts = stop === 'downtime' || stop === (camped ? 'free' : 'camp');
  if (free && stop === 'travel' && phase !== 'travel') play({ type: 'travelOn' });
  else if (free && halts && phase === 'travel') play({ type: 'halt' });
  else if (stop === 'weather') openWeather();
  else if (stop === 'meal') openSupplies();
  else if (stop === 'travel') openSeats();
  else if (stop === 'camp') openSheet('The camp', <Camp />);
  else if (stop === 'free') openSheet('Free Hours', <Activities />);
  else if (stop === 'downtime') openSheet('Downtime', <DowntimePlan />);
  else openSheet('Tonight', <Rest />);
}

export function PhaseStrip(): JSX.Element | null {
  if (isPlayer.value) return null;
  const { morning, camps, freeHours, downtime } = rules.value;
  const evening = [camps && 'camp', freeHours && 'free', downtime && 'downtime'].filter(Boolean) as Stop[];
  const stops = [...new Set(morning(campaign.value).map(stopOf)), 'travel' as const, ...evening, 'night' as const];
  const at = stops.indexOf(stopOf(party.value.phase));
  return (
    <fieldset class="phases" aria-label="The day's phases">
      {stops.map((stop, index) => (
        <button
          key={stop}
          type="button"
          class={index < at ? 'past' : ''}
          aria-current={index === at ? 'step' : undefined}
          onClick={() => goTo(stop)}
        >
          {NAMES[stop]}
        </button>
      ))}
    </fieldset>
  );
}

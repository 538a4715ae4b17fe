import type { FunctionComponent, JSX } from 'preact';
import { asksForGround } from '../../rules/day/steps';
import { askFor } from '../../rules/rolls/rolls';
import { type Lazy, lazy } from '../kit/lazy';
import { AnimalsStep } from './morning/AnimalNeeds';
import { OverflowStep } from './rolls/OverflowStep';
import { RollGrid } from './rolls/RollGrid';
import './day.css';
import { slice } from '../../app/slices';
import { groupOf } from '../../model/campaign';
import type { Due, DueShape } from '../../model/party/due';
import { fallenCountdowns } from '../../rules/day/countdowns';
import { interrupted } from '../../rules/day/interruption';
import { animalsInWeather } from '../../rules/day/weather';
import { currentDue } from '../../rules/engine/dues';
import { encounter } from '../../rules/travel/encounters/encounter';
import { scouted } from '../../rules/travel/map/finds';
import { moor } from '../../rules/travel/mooring';
import { unpainted } from '../../rules/travel/moves';
import { lost, navigate } from '../../rules/travel/navigation';
import { timerEnded } from '../../rules/travel/sites/timers';
import { found } from '../../rules/world/telling';
import { PhaseStep } from './phaseScreens';
import { primaryAction } from './primaryAction';
import { Step } from './Step';

const NavigateStep = lazy(async () => (await import('./travel/NavigateStep')).NavigateStep);
const TerrainStep = lazy(async () => (await import('./travel/TerrainStep')).TerrainStep);
const GroundStep = lazy(async () => (await import('./travel/TerrainStep')).GroundStep);
const MoorStep = lazy(async () => (await import('./travel/MoorStep')).MoorStep);
const EncounterStep = lazy(async () => (await import('./encounter/EncounterStep')).EncounterStep);
const InterruptedStep = lazy(async () => (await import('./encounter/InterruptedStep')).InterruptedStep);
const FoundStep = lazy(async () => (await import('./travel/FoundStep')).FoundStep);
const ScoutedStep = lazy(async () => (await import('./travel/FoundStep')).ScoutedStep);
const CountdownStep = lazy(async () => (await import('../time/Countdowns')).CountdownStep);
const LostStep = lazy(async () => (await import('./travel/LostStep')).LostStep);
const SiteStep = lazy(async () => (await import('../site/SiteStep')).SiteStep);
const TimerStep = lazy(async () => (await import('../site/Timers')).TimerStep);

type DueScreen<D extends Due = Due> = FunctionComponent<{ due: D }>;

function screenFor<D extends Due>({ name }: DueShape<D>, Screen: DueScreen<NoInfer<D>>): [string, DueScreen] {
  return [name, Screen as DueScreen];
}

const DUE_SCREENS = new Map<string, DueScreen>([
  screenFor(animalsInWeather, AnimalsStep),
  screenFor(encounter, EncounterStep),
  screenFor(fallenCountdowns, CountdownStep),
  screenFor(found, FoundStep),
  screenFor(interrupted, InterruptedStep),
  screenFor(lost, LostStep),
  screenFor(moor, MoorStep),
  screenFor(navigate, NavigateStep),
  screenFor(scouted, ScoutedStep),
  screenFor(timerEnded, TimerStep),
  screenFor(unpainted, TerrainStep),
  // A ruleset loads only with its campaign, so its own kinds go by name.
  ['overflow', OverflowStep],
]);

/** Fetches what a step would otherwise wait for when it first comes up. */
export function fetchForSteps(): void {
  // A failed fetch is not tried again, so it is risked early only from the offline copy.
  if (!navigator.serviceWorker?.controller) return;
  for (const screen of DUE_SCREENS.values()) void (screen as Partial<Lazy<object>>).fetch?.();
}

/** For a due that is no roll and has no screen of its own. The primary button settles it. */
function PlainStep(): JSX.Element {
  return <Step title={primaryAction().label}>{null}</Step>;
}

const asked = slice((now) => {
  const due = currentDue(now);
  return {
    due,
    isRoll: Boolean(due && askFor(now, due)),
    ground: !due && asksForGround(now),
    inside: Boolean(groupOf(now).site),
  };
});

/** What is due comes before the phase's own question. */
export function Question(): JSX.Element | null {
  const { due, isRoll, ground, inside } = asked.value;
  if (due) {
    const Screen: DueScreen = DUE_SCREENS.get(due.kind) ?? (isRoll ? RollGrid : PlainStep);
    return <Screen due={due} />;
  }
  if (inside) return <SiteStep />;
  return ground ? <GroundStep /> : <PhaseStep />;
}

import type { FunctionComponent, JSX } from 'preact';
import { campaign } from '../../app/session';
import { asksForGround } from '../../rules/day/steps';
import { askFor } from '../../rules/rolls/rolls';
import { lazy } from '../kit/lazy';
import { AnimalsStep } from './morning/AnimalNeeds';
import { OverflowStep } from './rolls/OverflowStep';
import { RollGrid } from './rolls/RollGrid';
import './day.css';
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
  screenFor(unpainted, TerrainStep),
  // A ruleset loads only with its campaign, so its own kinds go by name.
  ['overflow', OverflowStep],
]);

/** For a due that is no roll and has no screen of its own. The primary button settles it. */
function PlainStep(): JSX.Element {
  return <Step title={primaryAction().label}>{null}</Step>;
}

/** What is due comes before the phase's own question. */
export function Question(): JSX.Element | null {
  const due = currentDue(campaign.value);
  if (due) {
    const Screen: DueScreen = DUE_SCREENS.get(due.kind) ?? (askFor(campaign.value, due) ? RollGrid : PlainStep);
    return <Screen due={due} />;
  }
  if (asksForGround(campaign.value)) return <GroundStep />;
  return <PhaseStep />;
}

import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { asksForGround } from '../../rules/day/steps';
import { openDues } from '../../rules/engine/dues';
import { askFor } from '../../rules/rolls/rolls';
import { lazy } from '../kit/lazy';
import { AnimalsStep } from './morning/AnimalNeeds';
import { OverflowStep } from './rolls/OverflowStep';
import { RollGrid } from './rolls/RollGrid';
import './day.css';
import { PhaseStep } from './phaseScreens';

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

/** What is due comes before the phase's own question. */
export function Question(): JSX.Element | null {
  const open = openDues(campaign.value);
  const [first] = open;
  if (first?.kind === 'navigate') return <NavigateStep due={first} />;
  if (first?.kind === 'terrain') return <TerrainStep due={first} />;
  if (first?.kind === 'moor') return <MoorStep due={first} />;
  if (first?.kind === 'lost') return <LostStep due={first} />;
  if (open.some((due) => askFor(campaign.value, due))) return <RollGrid />;
  if (first?.kind === 'encounter') return <EncounterStep due={first} />;
  if (first?.kind === 'interrupted') return <InterruptedStep />;
  if (first?.kind === 'countdown') return <CountdownStep due={first} />;
  if (first?.kind === 'animals') return <AnimalsStep />;
  if (first?.kind === 'found') return <FoundStep />;
  if (first?.kind === 'scouted') return <ScoutedStep due={first} />;
  if (first) return <OverflowStep dues={open} />;
  if (asksForGround(campaign.value)) return <GroundStep />;
  return <PhaseStep />;
}

import type { FunctionComponent, JSX } from 'preact';
import { campaign, isPlayer, rules } from '../../app/session';
import { slice } from '../../app/slices';
import type { Id } from '../../model/values';
import { isUnderWay, phaseNow } from '../../rules/engine/phases';
import type { Phase } from '../../rules/engine/ruleset';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';
import { AccountStep } from './evening/AccountStep';
import { CampStep } from './evening/CampStep';
import { Activities, FreeHoursStep } from './evening/FreeHours';
import { Camp, NightStep, Rest } from './evening/NightStep';
import { DawnStep, DayChoices } from './morning/DawnStep';
import { SuppliesStep } from './morning/SuppliesStep';
import { WeatherStep } from './morning/WeatherStep';
import { Step } from './Step';
import { openSeats, openSupplies, openWeather } from './sheets';
import { TravelStep } from './travel/TravelStep';

const DowntimeStep = lazy(async () => (await import('./evening/DowntimeStep')).DowntimeStep);
const DowntimePlan = lazy(async () => (await import('./evening/DowntimeStep')).DowntimePlan);
const FollowStep = lazy(async () => (await import('../player/FollowStep')).FollowStep);

interface PhaseScreen {
  step: FunctionComponent;
  /** A player follows it as the GM calls it, instead of seeing its step. */
  followed?: boolean;
  /** Shows its choices in a sheet, from the phase strip. */
  open?(): void;
}

const SCREENS: Record<Id, PhaseScreen> = {
  weather: { step: WeatherStep, followed: true, open: () => openWeather() },
  supplies: { step: SuppliesStep, open: () => openSupplies() },
  dawn: {
    step: DawnStep,
    open: () => (rules.value.day.choices?.length ? openSheet('Today', <DayChoices />) : openSupplies()),
  },
  travel: { step: TravelStep, followed: true, open: () => openSeats() },
  camp: { step: CampStep, followed: true, open: () => openSheet('The camp', <Camp />) },
  free: { step: FreeHoursStep, followed: true, open: () => openSheet('Free Hours', <Activities />) },
  downtime: { step: DowntimeStep, open: () => openSheet('Downtime', <DowntimePlan />) },
  night: { step: NightStep, followed: true, open: () => openSheet('Tonight', <Rest />) },
  resting: { step: () => null },
  account: { step: AccountStep },
};

/** A ruleset's further meals, and its further stretches of travel, use the common screens. */
export function screenOf({ id, part, charges }: Phase): PhaseScreen | undefined {
  return SCREENS[charges ? 'supplies' : part === 'travel' ? 'travel' : id];
}

/** A phase with no screen of its own shows its name and the ruleset's activities. The primary button does the rest. */
function PlainStep(): JSX.Element {
  return <Step title={phaseNow(campaign.value).name}>{isUnderWay(campaign.value) && <Activities />}</Step>;
}

const phase = slice(phaseNow);

export function PhaseStep(): JSX.Element {
  const screen = screenOf(phase.value);
  const Shown = isPlayer.value && screen?.followed ? FollowStep : (screen?.step ?? PlainStep);
  return <Shown />;
}

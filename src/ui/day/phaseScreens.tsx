import type { FunctionComponent, JSX } from 'preact';
import { campaign, isPlayer } from '../../app/session';
import type { Id } from '../../model/values';
import { isUnderWay, phaseNow } from '../../rules/engine/phases';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';
import { AccountStep } from './evening/AccountStep';
import { CampStep } from './evening/CampStep';
import { Activities, FreeHoursStep } from './evening/FreeHours';
import { Camp, NightStep, Rest } from './evening/NightStep';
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

export const PHASE_SCREENS: Record<Id, PhaseScreen> = {
  weather: { step: WeatherStep, followed: true, open: () => openWeather() },
  rations: { step: SuppliesStep, open: () => openSupplies() },
  supplies: { step: SuppliesStep, open: () => openSupplies() },
  travel: { step: TravelStep, followed: true, open: () => openSeats() },
  camp: { step: CampStep, followed: true, open: () => openSheet('The camp', <Camp />) },
  free: { step: FreeHoursStep, followed: true, open: () => openSheet('Free Hours', <Activities />) },
  downtime: { step: DowntimeStep, open: () => openSheet('Downtime', <DowntimePlan />) },
  night: { step: NightStep, followed: true, open: () => openSheet('Tonight', <Rest />) },
  resting: { step: () => null },
  account: { step: AccountStep },
};

/** A phase with no screen of its own shows its name and the ruleset's activities. The primary button does the rest. */
function PlainStep(): JSX.Element {
  return <Step title={phaseNow(campaign.value).name}>{isUnderWay(campaign.value) && <Activities />}</Step>;
}

export function PhaseStep(): JSX.Element {
  const screen = PHASE_SCREENS[phaseNow(campaign.value).id];
  const Shown = isPlayer.value && screen?.followed ? FollowStep : (screen?.step ?? PlainStep);
  return <Shown />;
}

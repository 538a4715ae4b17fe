import type { FunctionComponent, JSX } from 'preact';
import { campaign, isPlayer, opened, party, rules } from '../../app/session';
import { characters } from '../../model/campaign';
import { standing } from '../../model/journal';
import type { Phase } from '../../model/party';
import { openDues } from '../../rules/queue';
import { askFor } from '../../rules/rolls';
import { nextStep } from '../../rules/steps';
import { Lines } from '../journal/Lines';
import { play } from '../kit/act';
import { lazy } from '../kit/lazy';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { AccountStep } from './AccountStep';
import { CampStep } from './CampStep';
import { EncounterStep } from './EncounterStep';
import { FreeHoursStep } from './FreeHours';
import { Glance } from './Glance';
import { NightStep } from './NightStep';
import { OverflowStep } from './OverflowStep';
import { RollGrid } from './RollGrid';
import { Step } from './Step';
import { SuppliesStep } from './SuppliesStep';
import { openAddCharacter } from './sheets';
import { TravelStep } from './TravelStep';
import { WeatherStep } from './WeatherStep';
import './day.css';

const DowntimeStep = lazy(async () => (await import('./DowntimeStep')).DowntimeStep);
const NavigateStep = lazy(async () => (await import('./NavigateStep')).NavigateStep);
const LostStep = lazy(async () => (await import('./LostStep')).LostStep);

const FollowStep = lazy(async () => (await import('../player/FollowStep')).FollowStep);

/** The phases that a player follows as the GM calls them. */
const FOLLOWED: readonly Phase[] = ['weather', 'travel', 'camp', 'free', 'night'];

const STEPS: Partial<Record<Phase, FunctionComponent>> = {
  weather: WeatherStep,
  rations: SuppliesStep,
  supplies: SuppliesStep,
  travel: TravelStep,
  camp: CampStep,
  free: FreeHoursStep,
  downtime: DowntimeStep,
  night: NightStep,
  account: AccountStep,
};

/** What is due comes before the phase's own question. */
function Question(): JSX.Element | null {
  const open = openDues(campaign.value);
  const [first] = open;
  if (first?.kind === 'navigate') return <NavigateStep due={first} />;
  if (first?.kind === 'lost') return <LostStep due={first} />;
  if (open.some((due) => askFor(campaign.value, rules.value, due))) return <RollGrid />;
  if (first?.kind === 'encounter') return <EncounterStep due={first} />;
  if (first) return <OverflowStep dues={open} />;
  const { phase } = party.value;
  const Asked = isPlayer.value && FOLLOWED.includes(phase) ? FollowStep : STEPS[phase];
  return Asked ? <Asked /> : null;
}

function Feed(): JSX.Element {
  const { today = [], head } = opened.value ?? {};
  const latest = today.filter(({ n }) => n === head);
  return (
    <>
      <p class="unseen" aria-live="polite">
        {latest
          .slice(-8)
          .map(({ text }) => text)
          .join(' ')}
      </p>
      {party.value.phase !== 'account' && <Lines lines={standing(today)} latestFirst />}
    </>
  );
}

export function DayScreen(): JSX.Element {
  if (characters(campaign.value).length === 0 && !isPlayer.value) {
    return (
      <Screen primary={<Primary onClick={openAddCharacter}>Add a character</Primary>}>
        <Step title="Who is travelling?">
          <p class="empty">
            Add the characters, with their mounts and supplies. A name is enough: everything else can be changed later.
          </p>
        </Step>
      </Screen>
    );
  }
  const { label, command } = nextStep(campaign.value, rules.value);
  return (
    <Screen primary={<Primary onClick={() => play(command)}>{label}</Primary>}>
      <Glance />
      <Question />
      <Feed />
    </Screen>
  );
}

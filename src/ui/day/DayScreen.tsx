import type { JSX } from 'preact';
import { campaign, isPlayer, opened, party, rules } from '../../app/session';
import { isWide } from '../../device/screen';
import { characters } from '../../model/campaign';
import { standing } from '../../model/journal';
import { nextStep } from '../../rules/steps';
import { Lines } from '../journal/Lines';
import { play } from '../kit/act';
import { lazy } from '../kit/lazy';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { Glance } from './Glance';
import { Question } from './Question';
import { Step } from './Step';
import { openAddCharacter } from './sheets';
import './day.css';

const MapScreen = lazy(async () => (await import('../map/MapScreen')).MapScreen);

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

function Wizard(): JSX.Element {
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

export function DayScreen(): JSX.Element {
  return isWide.value && party.value.at ? (
    <div class="split">
      <Wizard />
      <MapScreen beside />
    </div>
  ) : (
    <Wizard />
  );
}

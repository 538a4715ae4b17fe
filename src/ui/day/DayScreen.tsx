import type { JSX } from 'preact';
import { campaign, isPlayer, opened, party, rules } from '../../app/session';
import { isWide } from '../../device/screen';
import { characters } from '../../model/campaign';
import { standing } from '../../model/journal';
import { nextStep } from '../../rules/day/steps';
import { Lines } from '../journal/Lines';
import { play } from '../kit/act';
import { lazy } from '../kit/lazy';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { Announcer } from './Announcer';
import { DayNotices } from './DayNotices';
import { Glance } from './Glance';
import { Question } from './Question';
import { Step } from './Step';
import { openAddCharacter } from './sheets';
import './day.css';

const MapScreen = lazy(async () => (await import('../map/MapScreen')).MapScreen);

/** Seen only when it has the focus. */
function Skip({ to, children }: { to: string; children: string }): JSX.Element {
  return (
    <button type="button" class="button skip" onClick={() => document.querySelector<HTMLElement>(to)?.focus()}>
      {children}
    </button>
  );
}

/** The day's lines lie between the step and the primary button, so keyboard users get buttons that skip them. */
function Feed(): JSX.Element | null {
  const lines = standing(opened.value?.today ?? []);
  if (party.value.phase === 'account' || lines.length === 0) return null;
  return (
    <div>
      <Skip to="main .primary">Jump to the main button</Skip>
      <Lines lines={lines} latestFirst />
      <Skip to=".step h2">Jump to the step</Skip>
    </div>
  );
}

function Wizard(): JSX.Element {
  if (characters(campaign.value).length === 0 && !isPlayer.value) {
    return (
      <Screen primary={<Primary onClick={openAddCharacter}>Add a character</Primary>}>
        <DayNotices />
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
    <>
      <Screen primary={<Primary onClick={() => play(command)}>{label}</Primary>}>
        <Glance />
        <DayNotices />
        <Question />
        <Feed />
      </Screen>
      <Announcer />
    </>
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

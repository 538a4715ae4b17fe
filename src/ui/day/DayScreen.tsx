import type { ComponentChildren, JSX } from 'preact';
import { campaign, group, isPlayer, opened } from '../../app/session';
import { isWide } from '../../device/screen';
import { openDues, waiting } from '../../rules/engine/dues';
import { Lines } from '../journal/Lines';
import { lazy } from '../kit/lazy';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { Place } from '../place/Place';
import { PlaceTitle } from '../place/PlaceTitle';
import { SkyHeader } from '../sky/SkyHeader';
import { Announcer } from './Announcer';
import { DayNotices } from './DayNotices';
import { Glance } from './Glance';
import { PhaseStrip } from './PhaseStrip';
import { primaryAction } from './primaryAction';
import { Question } from './Question';
import { Step } from './Step';
import { openAddCharacter } from './sheets';
import './day.css';
import { currentLines, inChapter } from '../../model/journal/reading';
import { dueOf, kindOf } from '../../rules/engine/dues';
import { isDuring } from '../../rules/engine/phases';
import { characters } from '../../rules/sheets/members';
import { encounter } from '../../rules/travel/encounters/encounter';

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
  const lines = currentLines(inChapter(opened.value?.today ?? [], campaign.value.player.chapter));
  if (isDuring(campaign.value, 'account') || lines.length === 0) return null;
  return (
    <div>
      <Skip to="main .primary">Jump to the main button</Skip>
      <Lines lines={lines} latestFirst folded fresh={opened.value?.today.filter(({ n }) => n === opened.value?.head)} />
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
  const { label, run } = primaryAction();
  const [due] = openDues(campaign.value);
  return (
    <>
      <Screen primary={<Primary onClick={run}>{label}</Primary>}>
        <PhaseStrip />
        {!isPlayer.value && !waiting(campaign.value) && <Place />}
        {!(due && kindOf(campaign.value, due).fillsScreen) && <Glance />}
        <DayNotices />
        <Question />
        {!isPlayer.value && dueOf(campaign.value, encounter) && <Place />}
        <Feed />
      </Screen>
      <Announcer />
    </>
  );
}

export function DayScreen({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <>
      <SkyHeader>
        <PlaceTitle />
      </SkyHeader>
      {children}
      {isWide.value && group.value.at ? (
        <div class="split">
          <Wizard />
          <MapScreen beside />
        </div>
      ) : (
        <Wizard />
      )}
    </>
  );
}

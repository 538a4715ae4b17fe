import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { campaign, glimpse, opened } from '../../app/session';
import { isWide } from '../../device/screen';
import type { Command } from '../../rules/engine/commands';
import { openDues, waiting } from '../../rules/engine/dues';
import { Lines } from '../journal/Lines';
import { lazy, Whole } from '../kit/lazy';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { Place } from '../place/Place';
import { PlaceTitle } from '../place/PlaceTitle';
import { SkyHeader } from '../sky/SkyHeader';
import { Announcer } from './Announcer';
import { MattersLine, MattersList } from './matters/MattersLine';
import { PhaseStrip } from './PhaseStrip';
import { primaryAction, primaryCommand } from './primaryAction';
import { Question } from './Question';
import { Staying } from './Staying';
import { choicesShown, Step } from './Step';
import { openAddCharacter } from './sheets';
import './day.css';
import { effect } from '@preact/signals';
import { foresee } from '../../app/foresight';
import { preparing, slice } from '../../app/slices';
import { groupOf } from '../../model/campaign';
import { currentLines, inChapter } from '../../model/journal/reading';
import { dueOf, kindOf } from '../../rules/engine/dues';
import { isDuring } from '../../rules/engine/phases';
import { characters } from '../../rules/sheets/members';
import { encounter } from '../../rules/travel/encounters/encounter';
import { steady } from '../kit/drawing/steady';
import { fetchForSteps } from './Question';

const FETCH_AFTER_MS = 300;
/** Every line on the screen is laid out again when one is added, and a day of several groups has scores. */
const MOST_LINES = 12;

const MapScreen = lazy(async () => (await import('../map/MapScreen')).MapScreen);

/** Seen only when it has the focus. */
const Skip = steady(function Skip({ to, children }: { to: string; children: string }): JSX.Element {
  return (
    <button type="button" class="button skip" onClick={() => document.querySelector<HTMLElement>(to)?.focus()}>
      {children}
    </button>
  );
});

/** The day's lines lie between the step and the primary button, so keyboard users get buttons that skip them. */
function Feed(): JSX.Element | null {
  const lines = currentLines(inChapter(opened.value?.today ?? [], campaign.value.player.chapter));
  if (isDuring(campaign.value, 'account') || lines.length === 0) return null;
  return (
    <div>
      <Skip to="main .primary">Jump to the main button</Skip>
      <Lines
        lines={lines}
        latestFirst
        folded
        most={MOST_LINES}
        fresh={opened.value?.today.filter(({ n }) => n === opened.value?.head)}
      />
      <Skip to=".step h2">Jump to the step</Skip>
    </div>
  );
}

function MainButton(): JSX.Element {
  const { label, rolls, run } = primaryAction();
  return (
    <Primary onClick={run} rolls={rolls}>
      {label}
    </Primary>
  );
}

/** Which parts the wizard has. Each follows the campaign by itself. */
const parts = slice((now) => {
  const gm = now.about.role !== 'player';
  const [due] = openDues(now);
  return {
    nobody: gm && characters(now).length === 0,
    placeAbove: gm && !waiting(now),
    line: !(due && kindOf(now, due).fillsScreen),
    placeBelow: gm && Boolean(dueOf(now, encounter)),
  };
});
const onMap = slice((now) => Boolean(groupOf(now).at));

/** When it is `spread` over two pages, the other has the matters and the day's lines. */
function Wizard({ spread }: { spread?: boolean }): JSX.Element {
  const { nobody, placeAbove, line, placeBelow } = parts.value;
  if (nobody) {
    return (
      <Screen primary={<Primary onClick={openAddCharacter}>Add a character</Primary>}>
        <MattersLine />
        <Step title="Who is travelling?">
          <p class="empty">Names are enough. The rest can wait.</p>
        </Step>
      </Screen>
    );
  }
  return (
    <Whole>
      <Screen primary={<MainButton />}>
        <PhaseStrip />
        {placeAbove && <Place />}
        {line && <MattersLine only={spread ? [] : undefined} />}
        <Staying />
        <Question />
        {placeBelow && <Place />}
        {!spread && <Feed />}
      </Screen>
      <Announcer />
    </Whole>
  );
}

function FacingPage(): JSX.Element {
  return (
    <aside class="scroll stack facing" aria-label="Today">
      <h2>To keep in mind</h2>
      <MattersList />
      <Feed />
    </aside>
  );
}

export function DayScreen({ children }: { children?: ComponentChildren }): JSX.Element {
  useEffect(() => {
    preparing.value = true;
    const timer = setTimeout(fetchForSteps, FETCH_AFTER_MS);
    const offered = (): Command[] => [primaryCommand(), ...choicesShown()];
    const stop = effect(() => (opened.value && !glimpse.value ? foresee(opened.value.campaign, offered) : undefined));
    return () => {
      preparing.value = false;
      clearTimeout(timer);
      stop();
    };
  }, []);
  return (
    <>
      <SkyHeader>
        <PlaceTitle />
      </SkyHeader>
      {children}
      {isWide.value ? (
        <div class="split">
          <Wizard spread={!onMap.value} />
          {onMap.value ? <MapScreen beside /> : <FacingPage />}
        </div>
      ) : (
        <Wizard />
      )}
    </>
  );
}

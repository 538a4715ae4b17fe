import { computed } from '@preact/signals';
import { Ellipsis, Redo2, Undo2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { campaign, group, isPlayer, opened, redo, undo } from '../../app/session';
import { slice } from '../../app/slices';
import { groupOf } from '../../model/campaign';
import { DAY, HOUR } from '../../model/values';
import { duration, timeOfDay } from '../../model/words';
import { hasWoken, shownDay } from '../../rules/day/playerDay';
import { isDuring } from '../../rules/engine/phases';
import { playedClock } from '../../rules/travel/encounters/encounter';
import { openPassTime, openWeather } from '../day/sheets';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';
import { toast } from '../kit/toast';
import { listenForShortcuts } from './shortcuts';

const Menu = lazy(async () => (await import('./Menu')).Menu);

/** The 24 hours from waking, filled in as they are spent, with marks at the eighth and the sixteenth. */
function DayBar(): JSX.Element {
  const { spent, awake } = group.value;
  const length = Math.max(DAY, awake);
  const share = (minutes: number): string => `${(100 * minutes) / length}%`;
  return (
    <div class="daybar" role="img" aria-label={`${duration(awake)} since waking`}>
      {spent.map(([use, minutes], index) => (
        <i key={index} class={`is-${use}`} style={{ width: share(minutes) }} />
      ))}
      <b />
      <u style={{ left: share(8 * HOUR) }} />
      <u style={{ left: share(16 * HOUR) }} />
    </div>
  );
}

async function travelInTime(step: typeof undo, done: string): Promise<void> {
  const refusal = await step();
  const head = opened.value?.head;
  toast(refusal?.objections[0].reason ?? done, undefined, () => opened.value?.head !== head);
}

const when = slice((now) => {
  const { weather } = groupOf(now);
  // The clock has by then run on to the next morning, whose weather is not yet known.
  const over = isDuring(now, 'account');
  const time = over && !hasWoken(now) ? 'is over' : timeOfDay(playedClock(now));
  return { day: shownDay(now), time, over, weather: !over && (weather?.name ?? 'Weather') };
});

function Clock(): JSX.Element {
  const { day, time, over, weather } = when.value;
  return (
    <>
      <h1>Day {day}</h1>{' '}
      {isPlayer.value || over ? (
        <p class="when">{time}</p>
      ) : (
        <button type="button" class="when" aria-label={`${time}: pass time`} onClick={openPassTime}>
          {time}
        </button>
      )}{' '}
      {weather && (
        <button type="button" class="when weather" aria-label={`${weather}: change the weather`} onClick={openWeather}>
          {weather}
        </button>
      )}
    </>
  );
}

const undoLabel = computed(() => opened.value?.undo);
const redoLabel = computed(() => opened.value?.redo);

// An element that is the same object is not drawn again.
const [UNDO, REDO, MORE] = [<Undo2 key="undo" />, <Redo2 key="redo" />, <Ellipsis key="more" />];

function UndoAndRedo(): JSX.Element {
  const [undoes, redoes] = [undoLabel.value, redoLabel.value];
  return (
    <>
      {redoes && (
        <button
          type="button"
          class="icon redo"
          title="Redo (Ctrl+Shift+Z)"
          aria-label={`Redo ${redoes}`}
          onClick={() => travelInTime(redo, `Redid ${redoes}.`)}
        >
          {REDO}
        </button>
      )}
      <button
        type="button"
        class="icon undo"
        title="Undo (Ctrl+Z)"
        aria-label={`Undo ${undoes ?? ''}`.trim()}
        disabled={!undoes}
        onClick={() => travelInTime(undo, `Undid ${undoes}.`)}
      >
        {UNDO}
      </button>
    </>
  );
}

interface Props {
  look?: string;
  /** Between the first line and the day's bar. */
  children?: ComponentChildren;
}

export function Header({ look = '', children }: Props): JSX.Element {
  useEffect(listenForShortcuts, []);
  return (
    <header class={`top ${look}`}>
      <div class="top-line">
        <Clock />
        <UndoAndRedo />
        <button
          type="button"
          class="icon"
          aria-label="Menu"
          onClick={() => openSheet(campaign.value.about.name, <Menu />)}
        >
          {MORE}
        </button>
      </div>
      {children}
      <DayBar />
    </header>
  );
}

import { Ellipsis, Redo2, Undo2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { campaign, group, isPlayer, opened, redo, undo } from '../../app/session';
import { DAY, HOUR } from '../../model/values';
import { duration, timeOfDay } from '../../model/words';
import { playedClock } from '../../rules/travel/encounters/encounter';
import { openPassTime, openWeather } from '../day/sheets';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';
import { toast } from '../kit/toast';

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
  toast((await step())?.objections[0].reason ?? done);
}

interface Props {
  look?: string;
  /** Between the first line and the day's bar. */
  children?: ComponentChildren;
}

export function Header({ look = '', children }: Props): JSX.Element {
  const time = timeOfDay(playedClock(campaign.value));
  const { day, weather } = group.value;
  const { undo: undoes, redo: redoes } = opened.value ?? {};
  return (
    <header class={`top ${look}`}>
      <div class="top-line">
        <h1>Day {day}</h1>{' '}
        {isPlayer.value ? (
          <p class="when">{time}</p>
        ) : (
          <button type="button" class="when" aria-label={`${time}: pass time`} onClick={openPassTime}>
            {time}
          </button>
        )}{' '}
        <button
          type="button"
          class="when weather"
          aria-label={`${weather?.name ?? 'Weather'}: change the weather`}
          onClick={openWeather}
        >
          {weather?.name ?? 'Weather'}
        </button>
        {redoes && (
          <button
            type="button"
            class="icon"
            aria-label={`Redo ${redoes}`}
            onClick={() => travelInTime(redo, `Redid ${redoes}.`)}
          >
            <Redo2 />
          </button>
        )}
        <button
          type="button"
          class="icon"
          aria-label={`Undo ${undoes ?? ''}`.trim()}
          disabled={!undoes}
          onClick={() => travelInTime(undo, `Undid ${undoes}.`)}
        >
          <Undo2 />
        </button>
        <button
          type="button"
          class="icon"
          aria-label="Menu"
          onClick={() => openSheet(campaign.value.about.name, <Menu />)}
        >
          <Ellipsis />
        </button>
      </div>
      {children}
      <DayBar />
    </header>
  );
}

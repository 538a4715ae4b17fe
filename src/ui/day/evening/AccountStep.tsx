import type { JSX } from 'preact';
import { campaign, group, isPlayer, opened } from '../../../app/session';
import { currentLines, inChapter } from '../../../model/journal/reading';
import { duration, timeOfDay } from '../../../model/words';
import { nextDawn } from '../../../rules/travel/clock';
import { Lines } from '../../journal/Lines';
import { lazy } from '../../kit/lazy';
import { Optional } from '../../shell/Boundary';
import { Choice, Opener, Step } from '../Step';
import { openNewNote } from '../sheets';

const Pause = lazy(async () => (await import('../../keeping/Pause')).Pause);

const WORTH_TELLING = ['harm', 'encounter', 'rest', 'note'];

export function AccountStep(): JSX.Element {
  const { day, hexes, travelled } = group.value;
  const today = currentLines(inChapter(opened.value?.today ?? [], campaign.value.player.chapter));
  const night = today.slice(today.findLastIndex(({ topic }) => topic === 'move' || topic === 'activity') + 1);
  const told = today.filter(
    (line) =>
      WORTH_TELLING.includes(line.topic) ||
      // What came of the night's roll is told, and not the roll.
      (night.includes(line) && (line.topic === 'camp' || line.meaning?.kind === 'quietNight')),
  );
  const figures = [
    ...(isPlayer.value ? [] : [['Hexes', hexes]]),
    ['Travel', duration(travelled)],
    ['Up at', timeOfDay(nextDawn(campaign.value, group.value))],
  ];
  return (
    <Step
      title={`The end of day ${day}`}
      aside={
        <Optional>
          <Pause />
        </Optional>
      }
    >
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="buttons">
        <Opener open={() => openNewNote(day)}>Write a note…</Opener>
        {!isPlayer.value && <Choice command={{ type: 'newDay', roll: false }}>Pick the weather</Choice>}
      </div>
      <Lines lines={told.sort((a, b) => a.time - b.time)} />
    </Step>
  );
}

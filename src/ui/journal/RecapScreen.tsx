import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { daysWithOpenNotes, journalDays } from '../../app/journal';
import { breakSince, leaveRecap, thisSitting } from '../../app/lastTime';
import { link } from '../../app/route';
import { campaign, group, isPlayer, opened } from '../../app/session';
import { shareText } from '../../device/share';
import { isolated } from '../../model/direction';
import { whole } from '../../model/values';
import { capital } from '../../model/words';
import type { Recap } from '../../rules/exchange/recap';
import { recap, recapText } from '../../rules/exchange/recap';
import { Opener } from '../day/Step';
import { ago } from '../keeping/when';
import { ignoringDoubleTap } from '../kit/doubleTap';
import { NumberField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { setter } from '../kit/setter';
import { visit } from '../kit/sheets';
import { toast } from '../kit/toast';
import { SkyHeader } from '../sky/SkyHeader';
import './journal.css';
import type { JournalDay } from '../../model/journal/line';
import { inChapter } from '../../model/journal/reading';
import { GmOpening } from '../threads/ThreadRows';

const MOST_DAYS = 366;

/** The journal's days that a recap is made of. Open notes can be of any day, and are added as they are found. */
function useDays(from: number, to: number): { days: JournalDay[] | null; noted: JournalDay[] } {
  const [days, noted] = [useSignal<JournalDay[] | null>(null), useSignal<JournalDay[]>([])];
  const fail = (error: Error): void => toast(`The journal could not be read: ${error.message}`);
  useLayoutEffect(() => {
    let wanted = true;
    journalDays(Array.from({ length: to - from + 1 }, (_, after) => from + after)).then(
      (read) =>
        wanted &&
        setter(days)(read.map(({ day, lines }) => ({ day, lines: inChapter(lines, campaign.value.player.chapter) }))),
      fail,
    );
    return () => {
      wanted = false;
    };
  }, [from, to, opened.value]);
  useLayoutEffect(() => {
    const asking = new AbortController();
    const read = (found: number[]): unknown =>
      journalDays(found).then((rows) => asking.signal.aborted || setter(noted)(rows), fail);
    daysWithOpenNotes(asking.signal, read).then(read, fail);
    return () => asking.abort();
  }, [opened.value]);
  return { days: days.value, noted: noted.value };
}

async function shareRecap(told: Recap): Promise<void> {
  const how = await shareText(isolated(recapText(campaign.value.about.name, told))).catch(() => null);
  if (how !== 'shared' && how !== 'dropped')
    toast(how ? 'The recap is copied.' : 'This browser would neither share nor copy it.');
}

export function RecapScreen({ children }: { children?: ComponentChildren }): JSX.Element {
  const { day } = group.value;
  const chosen = useSignal<{ from: number; to: number; after?: number }>({ from: day, to: day });
  const ready = useSignal(false);
  useLayoutEffect(() => {
    void thisSitting().then((sitting) => {
      chosen.value = { from: Math.max(sitting.day, day - MOST_DAYS + 1), to: day, after: sitting.after };
      ready.value = true;
    });
  }, []);
  const { after } = chosen.value;
  const [from, to] = [Math.min(chosen.value.from, day), Math.min(chosen.value.to, day)];
  const { days, noted } = useDays(from, to);
  const told = useMemo(
    () => (ready.value && days?.[0]?.day === from ? recap(campaign.value, from, to, days, noted, after) : null),
    [days, noted, after, ready.value],
  );
  const since = breakSince.value;
  const back = since !== null;
  const leave = (): void => {
    leaveRecap();
    visit(link(isPlayer.value ? 'sheet' : 'day'));
  };
  return (
    <>
      <SkyHeader>
        <p class="heading">
          <b>{back ? 'Last time' : 'The story so far'}</b>
          <small>{[back && capital(ago(since)), told?.days].filter(Boolean).join(' · ')}</small>
        </p>
      </SkyHeader>
      {children}
      <Screen primary={<Primary onClick={() => ignoringDoubleTap(async () => leave())}>On with day {day}</Primary>}>
        {!isPlayer.value && <GmOpening from={from} />}
        {told && (
          <>
            <p class="recap-story">{told.story}</p>
            <dl class="recap">
              {told.rows.map(({ name, entries }) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>
                    {entries.map((entry, index) => (
                      <p key={index}>{entry}</p>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
            <Opener open={() => shareRecap(told)}>Share the recap</Opener>
            <small>It holds only what the players know.</small>
          </>
        )}
        {day > 1 && (
          <div class="pair">
            <NumberField
              label="From day"
              value={from}
              schema={whole('The day', Math.max(1, to - MOST_DAYS + 1), to)}
              onCommit={(first) => setter(chosen)({ from: first, to })}
            />
            <NumberField
              label="To day"
              value={to}
              schema={whole('The day', 1, day)}
              onCommit={(last) =>
                setter(chosen)({ from: Math.max(last - MOST_DAYS + 1, Math.min(from, last)), to: last })
              }
            />
          </div>
        )}
      </Screen>
    </>
  );
}

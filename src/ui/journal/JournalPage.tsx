import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { journalDays } from '../../app/journal';
import { campaign, opened } from '../../app/session';
import type { JournalDay } from '../../model/journal/line';
import { inChapter } from '../../model/journal/reading';
import { toggled } from '../../model/values';
import { toast } from '../kit/toast';
import { DayEntry } from './DayEntry';

/** About a folded day's height, in pixels, to hold the place of days not yet read. */
const DAY_HEIGHT = 80;

interface Props {
  days: readonly number[];
  sought: string;
  turned: Signal<number[]>;
  chapter: number;
}

/** A run of days, read and drawn only while it is near the screen. Otherwise it is a blank of the same height. */
export function JournalPage({ days, sought, turned, chapter }: Props): JSX.Element {
  const page = useRef<HTMLDivElement>(null);
  const near = useSignal(false);
  const rows = useSignal<JournalDay[] | null>(null);
  const height = useRef<number | null>(null);

  useLayoutEffect(() => {
    const element = page.current as HTMLDivElement;
    const watcher = new IntersectionObserver(
      (seen) => {
        near.value = seen.at(-1)?.isIntersecting ?? false;
        if (near.value || !rows.value) return;
        height.current = element.getBoundingClientRect().height;
        rows.value = null;
      },
      { root: element.closest('.scroll'), rootMargin: '150% 0px' },
    );
    watcher.observe(element);
    return () => watcher.disconnect();
  }, []);

  useLayoutEffect(() => {
    let wanted = near.value;
    if (wanted) {
      journalDays(days).then(
        (read) => {
          if (wanted) rows.value = read;
        },
        (error: Error) => toast(`The journal could not be read: ${error.message}`),
      );
    }
    return () => {
      wanted = false;
    };
  }, [near.value, days.join(), opened.value]);

  return (
    <div ref={page} style={rows.value ? undefined : { height: `${height.current ?? days.length * DAY_HEIGHT}px` }}>
      {rows.value?.map((row) => (
        <DayEntry
          key={row.day}
          row={{ ...row, lines: inChapter(row.lines, chapter) }}
          earlier={chapter < campaign.value.player.chapter}
          sought={sought}
          open={turned.value.includes(row.day)}
          onTurn={() => {
            turned.value = toggled(turned.value, row.day);
          }}
        />
      ))}
    </div>
  );
}

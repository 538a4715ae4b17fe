import { useSignal } from '@preact/signals';
import { PenLine, Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { journalIndex, searchJournal } from '../../app/journal';
import { opened, party } from '../../app/session';
import { LIMITS } from '../../model/values';
import { count } from '../../model/words';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { toast } from '../kit/toast';
import { JournalPage } from './JournalPage';
import { openNote } from './NoteSheet';
import './journal.css';

const DAYS_A_PAGE = 20;
const TYPING_PAUSE_MS = 200;

/** Pages are counted from the earliest day, so a new day moves no other to another page. */
function pagesOf(latestFirst: readonly number[]): number[][] {
  const pages: number[][] = [];
  for (let end = latestFirst.length; end > 0; end -= DAYS_A_PAGE) {
    pages.push(latestFirst.slice(Math.max(0, end - DAYS_A_PAGE), end));
  }
  return pages.reverse();
}

async function daysToShow(sought: string, stop: AbortSignal): Promise<number[]> {
  if (sought) return searchJournal(sought, stop);
  return [...new Set([party.value.day, ...(await journalIndex())])].sort((a, b) => b - a);
}

export function JournalScreen(): JSX.Element {
  const typed = useSignal('');
  const found = useSignal<{ sought: string; days: number[] }>({ sought: '', days: [] });
  const turned = useSignal<number[]>([]);
  const query = typed.value.trim();

  useLayoutEffect(() => {
    const asking = new AbortController();
    const show = (days: number[]): void => {
      if (asking.signal.aborted) return;
      if (found.value.sought !== query) turned.value = [];
      found.value = { sought: query, days };
    };
    const fail = (error: Error): void => toast(`The journal could not be read: ${error.message}`);
    const timer = setTimeout(() => daysToShow(query, asking.signal).then(show, fail), query ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [query, opened.value?.head]);

  const { sought, days } = found.value;
  const outcome =
    days.length > 0 ? `Found on ${count(days.length, 'day')}.` : `Nothing mentions “${sought}”. Try fewer words.`;
  return (
    <Screen
      title="Journal"
      primary={
        <Primary onClick={() => openNote(party.value.day)}>
          <PenLine size={19} /> Add a note
        </Primary>
      }
    >
      <div class="journal-search">
        <Search size={18} class="faint" />
        <input
          type="search"
          dir="auto"
          aria-label="Search the journal"
          placeholder="Search, or try “day 3”"
          maxLength={LIMITS.name}
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
      </div>
      <p class={query ? 'faint' : 'unseen'} aria-live="polite">
        {query && (query === sought ? outcome : 'Searching…')}
      </p>
      <div key={sought}>
        {pagesOf(days).map((page) => (
          <JournalPage key={page.at(-1)} days={page} sought={sought} turned={turned} />
        ))}
      </div>
    </Screen>
  );
}

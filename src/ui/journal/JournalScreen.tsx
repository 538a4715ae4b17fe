import { useSignal } from '@preact/signals';
import { PenLine, Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { journalDays, journalIndex, searchJournal } from '../../app/journal';
import { link, route } from '../../app/route';
import { campaign, group, isPlayer, opened } from '../../app/session';
import { isWide } from '../../device/screen';
import type { JournalDay } from '../../model/journal/line';
import { LIMITS } from '../../model/values';
import { count } from '../../model/words';
import { journalFor } from '../../rules/exchange/journalFor';
import { Link } from '../kit/Link';
import { lazy } from '../kit/lazy';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen } from '../kit/Screen';
import { openSheet } from '../kit/sheets';
import { toast } from '../kit/toast';
import { usePaper } from '../print/paper';
import { seeking } from '../shell/shortcuts';
import { DeletedNotes } from './DeletedNotes';
import { Finds } from './Finds';
import { JournalPage } from './JournalPage';
import { openNote } from './NoteSheet';
import { OpenThreads } from './OpenThreads';
import { PaperJournal } from './PaperJournal';
import './journal.css';
import { threadsFor } from '../../rules/exchange/threadWords';
import { dateWords } from '../time/dates';

const DAYS_A_PAGE = 20;
const TYPING_PAUSE_MS = 40;
/** The browser's own Print cannot wait for storage, so this many of the latest days are kept at hand. */
const DAYS_AT_HAND = 60;

const ExportSheet = lazy(async () => (await import('./ExportSheet')).ExportSheet);

function takeFocus(box: HTMLInputElement | null): void {
  if (!box) return;
  seeking.value = false;
  // Once it is on the page, and any sheet has closed.
  requestAnimationFrame(() => box.focus());
}

/** Pages are counted from the end that does not grow: the earliest day, or a search's latest find. */
function pagesOf(latestFirst: readonly number[], searching: boolean): number[][] {
  if (searching)
    return pagesOf([...latestFirst].reverse(), false)
      .map((page) => page.reverse())
      .reverse();
  const pages: number[][] = [];
  for (let end = latestFirst.length; end > 0; end -= DAYS_A_PAGE) {
    pages.push(latestFirst.slice(Math.max(0, end - DAYS_A_PAGE), end));
  }
  return pages.reverse();
}

async function daysToShow(sought: string, stop: AbortSignal, onFinds: (days: number[]) => void): Promise<number[]> {
  if (sought) return searchJournal(sought, stop, onFinds);
  return [...new Set([group.value.day, ...(await journalIndex())])].sort((a, b) => b - a);
}

function More(): JSX.Element {
  return (
    <div class="list">
      <Row title="Export or print" onClick={() => openSheet('Export the journal', <ExportSheet />)} />
      <Row title="Deleted notes" onClick={() => openSheet('Deleted notes', <DeletedNotes />)} />
    </div>
  );
}

export function JournalScreen(): JSX.Element {
  // `journal/12` opens on that day.
  const typed = useSignal(route.value.rest[0] ? `day ${route.value.rest[0]}` : '');
  const found = useSignal({ sought: '', days: [] as number[], whole: true });
  const turned = useSignal<number[]>([]);
  const atHand = useRef<JournalDay[]>([]);
  const query = typed.value.trim();

  useLayoutEffect(() => {
    const asking = new AbortController();
    const show = (days: number[], whole = false): void => {
      if (asking.signal.aborted) return;
      if (found.value.sought !== query) turned.value = /^day\s*\d+$/i.test(query) ? days : [];
      found.value = { sought: query, days, whole };
    };
    const finish = async (days: number[]): Promise<void> => {
      show(days, true);
      const rows = await journalDays(days.slice(0, DAYS_AT_HAND));
      if (!asking.signal.aborted) atHand.current = rows;
    };
    const fail = (error: Error): void => toast(`The journal could not be read: ${error.message}`);
    const timer = setTimeout(
      () => daysToShow(query, asking.signal, show).then(finish).catch(fail),
      query ? TYPING_PAUSE_MS : 0,
    );
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [query, opened.value]);

  const { sought, days, whole } = found.value;
  const { chapter, earlierDays } = campaign.value.player;
  // The browser's Print asks nothing, so it gives the copy that anyone may see.
  usePaper(() => (
    <PaperJournal
      title={campaign.value.about.name}
      days={journalFor(atHand.current, isPlayer.value ? 'gm' : 'players', false, dateWords)}
      threads={threadsFor(campaign.value, isPlayer.value)}
      note={[
        !isPlayer.value && "The players' copy. For the GM's, use More… in the journal.",
        days.length > DAYS_AT_HAND && `The last ${DAYS_AT_HAND} days. Export prints any others.`,
      ]
        .filter(Boolean)
        .join(' ')}
    />
  ));
  const outcome =
    days.length > 0 ? `Found on ${count(days.length, 'day')}.` : `Nothing mentions “${sought}” in the journal.`;
  return (
    <Screen
      primary={
        <Primary onClick={() => openNote(group.value.day)}>
          <PenLine size={19} /> Add a note
        </Primary>
      }
    >
      <div class="two-up journal">
        <div class="stack">
          <div class="section-top">
            <h2>Journal</h2>
            <div class="journal-tools">
              <Link to={link('recap')} class="button quiet">
                Recap
              </Link>
              <button type="button" class="button quiet" onClick={() => openSheet('The journal', <More />)}>
                More…
              </button>
            </div>
          </div>
          <div class="journal-search">
            <Search size={18} class="faint" />
            <input
              ref={seeking.value ? takeFocus : undefined}
              type="search"
              dir="auto"
              aria-label="Search the journal, places and creatures"
              placeholder="A place, a name, 0304, day 3…"
              maxLength={LIMITS.name}
              value={typed.value}
              onInput={({ currentTarget }) => {
                typed.value = currentTarget.value;
              }}
            />
          </div>
          {query && <Finds sought={query} />}
          <p class={query ? 'faint' : 'unseen'} aria-live="polite">
            {query && (query === sought && whole ? outcome : 'Searching…')}
          </p>
          {!query && isWide.value && <OpenThreads />}
        </div>
        <div key={sought}>
          {Array.from({ length: chapter + 1 }, (_, back) => (
            <div key={back}>
              {back > 0 && <h3 class="chapter">Before joining{back > 1 && ' that table'}</h3>}
              {pagesOf(back > 0 ? days.filter((day) => day <= earlierDays) : days, sought !== '').map((page) => (
                <JournalPage
                  key={sought ? page[0] : page.at(-1)}
                  days={page}
                  sought={sought}
                  turned={turned}
                  chapter={chapter - back}
                />
              ))}
            </div>
          ))}
        </div>
      </div>
    </Screen>
  );
}

import { type Campaign, groupOf, placeTag, type Scene } from '../campaign';
import type { Write } from '../log/writes';
import { applyWrite } from '../log/writes';
import type { Hex } from '../map/hex';
import type { Id } from '../values';
import { same } from '../values';
import { isTold, nextDue } from './countdown';
import type { Thread } from './thread';

// Threads lie on the pages of one book. Another, `cues`, lists their ids under each day and place that brings one
// back, so that play reads only the threads that it shows.

type Books = Pick<Campaign, 'threads' | 'cues'>;
type Cue = [page: 'days' | 'places' | 'told', cell: string];

const PAGES = 32;
const LAST_STEP = 'last:step';
/** How many threads Day names in one place. */
export const SHOWN_ON_DAY = 2;

function pageOf(id: Id): Id {
  return String([...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65_521, 0) % PAGES);
}

export function threadOf({ threads }: Books, id: Id): Thread | undefined {
  return threads[pageOf(id)]?.[id];
}

const listed = new WeakMap<object, Thread[]>();

/** In the order of their making. This reads them all, so it is not for Day. */
export function allThreads({ threads }: Books): readonly Thread[] {
  const all =
    listed.get(threads) ??
    Object.values(threads)
      .flatMap((page) => Object.values(page))
      .sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
  listed.set(threads, all);
  return all;
}

function idsUnder({ cues }: Books, [page, cell]: Cue): Id[] {
  return (cues[page]?.[cell] as Id[] | undefined) ?? [];
}

/** How many threads there are, the highest `order` that one has had, and all the wages that are owed. */
export function threadTally({ cues }: Books): { held: number; last: number; owed: number } {
  return { held: 0, last: 0, owed: 0, ...cues.tally };
}

function cuesOf(thread: Thread | null | undefined): Cue[] {
  if (!thread || thread.ended) return [];
  const { day, every, places = [], clock } = thread;
  const cues = [...new Set(places)].map((place): Cue => ['places', place]);
  if (clock && clock.filled === clock.steps) cues.push(['places', LAST_STEP]);
  if (day !== null) cues.push(['days', `${day}:${every ?? 0}`]);
  if (isTold(thread)) cues.push(['told', thread.kind ? 'threads' : 'countdowns']);
  return cues;
}

/** The writes that store a thread, or with null take it away, and keep its cues true. */
export function threadWrites(books: Books, id: Id, thread: Thread | null): Write[] {
  const before = threadOf(books, id);
  const [was, is, { held, last, owed }] = [cuesOf(before), cuesOf(thread), threadTally(books)];
  const only = (these: Cue[], others: Cue[]): Cue[] => these.filter((cue) => !others.some((other) => same(cue, other)));
  const file = ([page, cell]: Cue, ids: Id[]): Write => ({
    type: 'mark',
    in: 'cues',
    id: page,
    set: { [cell]: ids.length > 0 ? ids : null },
  });
  const tally = {
    held: held + (thread ? 1 : 0) - (before ? 1 : 0),
    last: Math.max(last, thread?.order ?? 0),
    owed: owed + (thread?.owed ?? 0) - (before?.owed ?? 0),
  };
  return [
    { type: 'mark', in: 'threads', id: pageOf(id), set: { [id]: thread } },
    { type: 'mark', in: 'cues', id: 'tally', set: tally },
    ...only(was, is).map((cue) =>
      file(
        cue,
        idsUnder(books, cue).filter((other) => other !== id),
      ),
    ),
    ...only(is, was).map((cue) => file(cue, [...idsUnder(books, cue), id])),
  ];
}

/** The books that hold just these threads. */
export function threadBooks(threads: readonly Thread[]): Books {
  let books = { threads: {}, cues: {} } as Campaign;
  for (const thread of threads)
    for (const write of threadWrites(books, thread.id, thread)) books = applyWrite(books, write);
  return books;
}

const dueFrom = new WeakMap<object, Map<number, { id: Id; day: number }[]>>();

/** The next day of each thread that has one from this day on, the soonest first. It reads only the cues. */
export function daysDue({ cues: { days } }: Books, from: number): readonly { id: Id; day: number }[] {
  if (!days) return [];
  const known = dueFrom.get(days) ?? new Map<number, { id: Id; day: number }[]>();
  const due =
    known.get(from) ??
    Object.entries(days)
      .flatMap(([cue, ids]) => {
        const [first = 0, every] = cue.split(':').map(Number);
        const day = nextDue({ day: first, every: every || null }, from);
        return day === null ? [] : (ids as Id[]).map((id) => ({ id, day }));
      })
      .sort((a, b) => a.day - b.day || (a.id < b.id ? -1 : 1));
  // Play asks only about today and tomorrow.
  if (known.size > 4) known.clear();
  dueFrom.set(days, known.set(from, due));
  return due;
}

/** The open threads that wait at a place. */
export function threadsAt(books: Books, place: Id | undefined): Id[] {
  return place ? idsUnder(books, ['places', place]) : [];
}

/** The hexes of a map at which a thread waits. */
export function threadHexes({ cues }: Books, map: Id): Hex[] {
  return Object.keys(cues.places ?? {}).flatMap((place) =>
    place.startsWith(`${map}/`) ? Number(place.slice(map.length + 1)) : [],
  );
}

/** Those that are before the GM now, for their place or their last step (C17). */
export function threadsMet(scene: Scene): Id[] {
  return [...new Set([...threadsAt(scene, placeTag(scene).at), ...threadsAt(scene, LAST_STEP)])];
}

/** Those that the players know of and that have not ended. */
export function toldThreads(books: Books, only?: 'threads'): Thread[] {
  const ids = (only ? [only] : ['threads', 'countdowns']).flatMap((cell) => idsUnder(books, ['told', cell]));
  return ids.flatMap((id) => threadOf(books, id) ?? []);
}

/** The pages of the threads that Day names. */
export function pagesOnDay(scene: Scene): Id[] {
  const soonest = daysDue(scene, groupOf(scene).day).slice(0, SHOWN_ON_DAY);
  return [...new Set([...soonest.map(({ id }) => id), ...threadsMet(scene).slice(0, SHOWN_ON_DAY)].map(pageOf))];
}

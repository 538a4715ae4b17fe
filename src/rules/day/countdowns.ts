import * as v from 'valibot';
import type { Campaign } from '../../model/campaign';
import { setFields } from '../../model/log/writes';
import { dueSchema } from '../../model/party/due';
import { type Id, IdSchema, LIMITS, ONE } from '../../model/values';
import { capital } from '../../model/words';
import { seasonOn } from '../../model/world/calendar';
import type { Countdown } from '../../model/world/countdown';
import { coming, isTold } from '../../model/world/countdown';
import { MOST_THREADS, MOST_TOLD, type Thread } from '../../model/world/thread';
import { daysDue, threadOf, threadTally, threadWrites, toldThreads } from '../../model/world/threads';
import type { Draft } from '../engine/draft';
import type { DueKind } from '../engine/dueKind';
import { dueOf, kindOf, openDues } from '../engine/dues';
import type { Handlers } from '../engine/ruleset';
import { MarkerNewsSchema, moveMarkers } from '../travel/markers/dawn';

/** "Ada: Fever ends", unless its own name already says whose it is. */
export function countdownName({ creatures }: Campaign, { name, creature }: Pick<Thread, 'name' | 'creature'>): string {
  const whose = creatures[creature ?? '']?.name;
  return whose && !name.includes(whose) ? `${whose}: ${name}` : name;
}

/** The countdowns that come after one day, up to another. */
function fallingDue(campaign: Campaign, after: number, upTo: number): { countdown: Thread; day: number }[] {
  const ids = daysDue(campaign, after + 1).flatMap(({ id, day }) => (day <= upTo ? id : []));
  const threads = ids.flatMap((id) => threadOf(campaign, id) ?? []).sort((a, b) => a.order - b.order);
  return coming(threads, after + 1);
}

/** A wage is owed for each time that it has fallen due since `day`, until it is paid (C18). */
function oweWage(draft: Draft, thread: Thread, day: number): void {
  const { id, wage, every, owed = 0 } = thread;
  if (!wage) return;
  const times = 1 + (every ? Math.floor((draft.group.day - day) / every) : 0);
  const value = { ...thread, owed: Math.min(LIMITS.amount * ONE, owed + times * wage) };
  writeThread(draft, id, value);
}

/** Opens a morning with a new season, and with whatever has fallen due since the day that the party was last on (C9, C10). */
export function greetDay(draft: Draft, last: number): void {
  const { scene, group } = draft;
  const [was, is] = [last, group.day].map((day) => seasonOn(scene.settings.calendar, day));
  if (is && is !== was) draft.tellNews(`A new season: ${is.name}.`, ['C9']);
  const fallen = fallingDue(scene, last, group.day);
  for (const { countdown, day } of fallen) {
    oweWage(draft, countdown, day);
    const text = `Due on day ${day}: ${countdownName(scene, countdown)}.`;
    draft.tellNews(text, ['C10'], !isTold(countdown));
  }
  const countdowns = fallen.map(({ countdown }) => countdown.id);
  const markers = moveMarkers(draft, last);
  if (fallen.length + markers.length === 0) return;
  const id = draft.nextKey('countdown', 'party');
  draft.owe(fallenCountdowns, { id, at: 0, countdowns, ...(markers.length > 0 && { markers }) });
}

const CountdownSchema = dueSchema('countdown', {
  countdowns: v.array(IdSchema),
  markers: v.optional(v.array(MarkerNewsSchema)),
});
export type CountdownDue = v.InferOutput<typeof CountdownSchema>;

/** The countdowns that have come this morning (C10), and the news of markers (C20). */
export const fallenCountdowns: DueKind<CountdownDue> = {
  name: 'countdown',
  schema: CountdownSchema,
  stopsStay: true,
  heededAs: 'countdown',
  step: () => ({ label: 'On with the day', command: { type: 'heed' } }),
};

/** What the journal says of a change. The players hear that a thread was opened or ended, and never of its clock. */
function tellOf(draft: Draft, before: Thread | undefined, thread: Thread): void {
  const { name, kind, ended, clock } = thread;
  const say = (text: string, isSecret: boolean): void => draft.tellNews(text, ['C17'], isSecret);
  const secret = draft.scene.about.role === 'gm' && !isTold(thread);
  const isNew = !before || (isTold(thread) && !isTold(before));
  if (kind && isNew) say(`${capital(kind)}: ${name}.`, secret);
  if (before && ended !== before.ended) say(`${capital(ended ?? 'open again')}: ${name}.`, secret);
  if (before && clock && clock.filled !== (before.clock?.filled ?? 0))
    say(`${name}: step ${clock.filled} of ${clock.steps}.`, true);
}

function hasMovedUnseen(before: Thread, thread: Thread): boolean {
  return (
    (before.clock?.filled ?? 0) !== (thread.clock?.filled ?? 0) || (!isTold(thread) && before.ended !== thread.ended)
  );
}

export function writeThread(draft: Draft, id: Id, thread: Thread | null): void {
  for (const write of threadWrites(draft.scene, id, thread)) draft.change(write);
}

export function removeThread(draft: Draft, id: Id): string {
  const thread = threadOf(draft.scene, id);
  if (!thread) return draft.reject('That is already gone.');
  writeThread(draft, id, null);
  return `removing ${thread.name}`;
}

/** The one way that a thread is made or changed. */
export function putThread(draft: Draft, thread: Thread): void {
  const { scene, group } = draft;
  const { id, day, creature } = thread;
  const before = threadOf(scene, id);
  if (creature && !scene.creatures[creature]) draft.reject('That creature is no longer in the campaign.');
  if (day !== null && day !== before?.day && day <= group.day)
    draft.reject('A countdown falls due tomorrow at the soonest.');
  const { held, last } = threadTally(scene);
  const isShown = (one?: Thread): boolean => Boolean(one?.kind && !one.ended && isTold(one));
  if (isShown(thread) && !isShown(before) && toldThreads(scene, 'threads').length >= MOST_TOLD)
    draft.reject(`The players' phones hold ${MOST_TOLD} open threads. End one first, or keep this one to yourself.`);
  if (!before && held >= MOST_THREADS)
    draft.reject(`A campaign holds ${MOST_THREADS} threads. Remove one that has ended.`);
  const moved = before && hasMovedUnseen(before, thread) && { moved: group.day };
  const order = before?.order ?? last + 1;
  // A field that was cleared is left out, as it would be after a backup.
  const value = setFields({}, { ...thread, ...moved, order }) as Thread;
  writeThread(draft, id, value);
  draft.forAll(() => tellOf(draft, before, thread));
  // One that is put off on its day has no longer come.
  const due = dueOf(scene, fallenCountdowns);
  if (due?.countdowns.includes(id) && (day === null || day > group.day) && !thread.every) {
    const left = due.countdowns.filter((other) => other !== id);
    if (left.length > 0 || due.markers) draft.revise(due, { countdowns: left });
    else draft.clear(due);
  }
}

declare module '../engine/commands' {
  interface Commands {
    /** Makes a thread that has a day, or changes that much of one. */
    countdown: { countdown: Countdown };
    thread: { thread: Thread };
    /** Goes on from the countdowns that have fallen due, or with what an encounter interrupted. */
    heed: object;
  }
}

export const countdownHandlers: Handlers = {
  countdown(draft, { countdown }) {
    const before = threadOf(draft.scene, countdown.id);
    putThread(draft, { ...before, ...countdown });
    return `${before ? 'the change to' : 'adding'} the countdown`;
  },
  thread(draft, { thread }) {
    const before = threadOf(draft.scene, thread.id);
    putThread(draft, thread);
    return `${before ? 'the change to' : 'adding'} ${thread.name}`;
  },
  heed(draft) {
    const [due] = openDues(draft.scene);
    const what = due && kindOf(draft.scene, due).heededAs;
    if (!what) return draft.reject('Nothing has fallen due.');
    draft.clear(due);
    return `going on from the ${what}`;
  },
};

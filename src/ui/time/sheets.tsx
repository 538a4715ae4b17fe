import { LIMITS } from '../../model/values';
import { capital } from '../../model/words';
import type { Thread } from '../../model/world/thread';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';
import { sortOf } from './dates';

const CountdownSheet = lazy(async () => (await import('./CountdownSheet')).CountdownSheet);

/** Edits a thread, or makes one. One of no kind is a bare countdown. */
export function openCountdown(of: Partial<Thread> = {}): void {
  const what = sortOf(of);
  openSheet(of.id ? capital(what) : `New ${what}`, <CountdownSheet of={of} />);
}

/** Begins a thread from words that are at hand. They are kept whole among the GM's notes. */
export function startThread(kind: Thread['kind'], words = '', more: Partial<Thread> = {}): void {
  const name = (words.trim().split('\n')[0] ?? '').replace(/\.$/, '').slice(0, LIMITS.name);
  openCountdown({ kind, name, ...(words.trim().length > name.length + 1 && { notes: words }), ...more });
}

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Campaign, type Scene, sceneInView } from '../model/campaign';
import { same } from '../model/values';
import type { Opened } from '../storage/log';
import { opened } from './opened';

const readers: ((campaign: Campaign) => unknown)[] = [];

/**
 * What one part of the screen shows, as a signal that changes only when that does. `read` runs once for each state of
 * the campaign, perhaps before it is shown, so it must look only at its scene, and return plain data.
 */
export function slice<T>(read: (scene: Scene) => T): ReadonlySignal<T> {
  const known = new WeakMap<Campaign, T>();
  const readOnce = (campaign: Campaign): T => {
    if (!known.has(campaign)) known.set(campaign, read(sceneInView(campaign)));
    return known.get(campaign) as T;
  };
  readers.push(readOnce);
  let shown: T;
  return computed(() => {
    const now = readOnce((opened.value as Opened).campaign);
    if (!same(shown, now)) shown = now;
    return shown;
  });
}

/** True while Day, which shows nearly every slice, is on the screen. */
export const preparing = signal(false);

/** Works out the slices of a campaign that is about to be shown. */
export function prepare(campaign: Campaign): void {
  if (!preparing.value) return;
  for (const readOnce of readers) {
    try {
      readOnce(campaign);
    } catch {
      // It must not fail the write. If the slice is shown, it is read again and fails there.
    }
  }
}

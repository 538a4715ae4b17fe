import { signal } from '@preact/signals';
import { preference } from './preferences';

/** Whether the screen stays on while a campaign is open. */
export const stayAwake = preference<'on' | 'off'>('awake', 'off');

/** The phone has refused to keep its screen on, even straight after a tap. */
export const awakeRefused = signal(false);

/** Keeps the screen on, where the phone allows it, until the returned function is called. */
export function holdAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const acquire = (event?: Event): void => {
    lock = lock.then(async (held) => {
      if (document.hidden || (held && !held.released)) return held;
      const taken = await navigator.wakeLock?.request('screen').catch(() => undefined);
      if (taken || event?.type === 'click') awakeRefused.value = !taken;
      return taken;
    });
  };
  // A lock is released whenever the page hides, and WebKit grants the first one only to a tap.
  const events = ['visibilitychange', 'click'];
  acquire();
  for (const type of events) document.addEventListener(type, acquire);
  return () => {
    for (const type of events) document.removeEventListener(type, acquire);
    void lock.then((held) => held?.release());
  };
}

export const LONGER_TIMEOUT = "Set a longer screen timeout in the phone's own settings.";

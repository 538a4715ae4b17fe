import { preference } from './preferences';

/** Whether the screen stays on while a campaign is open. */
export const stayAwake = preference<'on' | 'off'>('awake', 'off');

/** Keeps the screen on, where the phone allows it, until the returned function is called. */
export function holdAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // A lock is released whenever the page hides.
  const acquire = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  acquire();
  document.addEventListener('visibilitychange', acquire);
  return () => {
    document.removeEventListener('visibilitychange', acquire);
    void lock?.then((held) => held?.release());
  };
}

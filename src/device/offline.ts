import type * as ServiceWorking from './serviceWorker';
import scriptUrl from './serviceWorker.ts?chunk';
import type { Stock } from './updates';

let failures = 0;

/** A browser remembers an import that failed, so each new try has an address of its own. */
async function load(): Promise<typeof ServiceWorking | null> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return null;
  const tried = failures;
  return import(/* @vite-ignore */ tried ? `${scriptUrl}?${tried}` : scriptUrl).catch(() => {
    failures = tried + 1;
    return null;
  });
}

/** Has the worker look for every file and fetch those that have gone. Null when there is no worker to ask. */
export async function checkOffline(): Promise<Stock | null> {
  return (await load())?.takeStock() ?? null;
}

export async function workOffline(): Promise<void> {
  const lookAgain = async (): Promise<void> => (await load())?.lookAgain();
  document.addEventListener('visibilitychange', lookAgain);
  addEventListener('online', lookAgain);
  await checkOffline();
}

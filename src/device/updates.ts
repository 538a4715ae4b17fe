import { signal } from '@preact/signals';

export const offlineReady = signal(false);

export async function workOffline(): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { Workbox } = await import('workbox-window');
  await new Workbox('./sw.js').register();
  await navigator.serviceWorker.ready;
  offlineReady.value = true;
}

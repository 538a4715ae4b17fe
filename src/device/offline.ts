import { Workbox } from 'workbox-window';
import { offlineReady, update } from './updates';

export async function workOffline(): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const workers = navigator.serviceWorker;
  const workbox = new Workbox('./sw.js');
  const accept = async (): Promise<void> => {
    // Nothing is waiting if another tab has accepted already.
    if (!(await workers.getRegistration())?.waiting) return location.reload();
    workers.addEventListener('controllerchange', () => location.reload());
    workbox.messageSkipWaiting();
  };
  const offer = (): void => {
    update.value = accept;
  };
  let controlled = workers.controller !== null;
  workbox.addEventListener('waiting', offer);
  workers.addEventListener('controllerchange', () => {
    if (controlled) offer();
    controlled = true;
  });
  await workbox.register();
  // An installed app stays open for weeks, and browsers look for an update only when a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
  await workers.ready;
  offlineReady.value = true;
}

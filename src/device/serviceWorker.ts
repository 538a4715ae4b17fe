// The page's side of the service worker. `offline.ts` fetches this once the first screen is up.
import { messageSW, Workbox } from 'workbox-window';
import { offlineReady, type Stock, update } from './updates';

/** A half-published site is whole within minutes. */
const RETRY_MS = 120_000;
let retry: ReturnType<typeof setTimeout> | undefined;

let joined: { workbox: Workbox; registration: ServiceWorkerRegistration } | undefined;
let controller = navigator.serviceWorker.controller;

function accept(): void {
  if (joined?.registration.waiting) {
    joined.workbox.addEventListener('controlling', () => location.reload());
    joined.workbox.messageSkipWaiting();
  }
  // Nothing is waiting if another tab has accepted already.
  else location.reload();
}

/** The first worker to take over a page brings it nothing new. Any later one is an update that another tab accepted. */
function noteController(): void {
  const now = navigator.serviceWorker.controller;
  if (controller && controller !== now) update.value = accept;
  controller = now;
}

/** Resolves when the worker that is being installed, if any, has got there or failed. */
async function watchInstall(registration: ServiceWorkerRegistration): Promise<void> {
  const { installing } = registration;
  if (installing) await new Promise((done) => installing.addEventListener('statechange', done));
  if (installing?.state === 'redundant') {
    clearTimeout(retry);
    retry = setTimeout(lookAgain, RETRY_MS);
  }
  if (registration.waiting && registration.active) update.value = accept;
}

/** A first install that fails leaves no registration, and a `Workbox` registers only once, so each try has its own. */
async function register(): Promise<ServiceWorkerRegistration | undefined> {
  const held = await navigator.serviceWorker.getRegistration();
  if (held && held === joined?.registration) return held;
  const workbox = new Workbox('./sw.js');
  workbox.addEventListener('controlling', noteController);
  const registration = await workbox.register({ immediate: true }).catch(() => undefined);
  if (!registration) return held;
  joined = { workbox, registration };
  // Workbox's own `waiting` misses an install that was under way, and all that follow the first late one.
  registration.onupdatefound = () => watchInstall(registration);
  void watchInstall(registration);
  return registration;
}

export async function takeStock(): Promise<Stock | null> {
  const registration = await register().catch(() => undefined);
  if (registration && !registration.active) await watchInstall(registration);
  // `workbox.messageSW` would ask a waiting worker, whose files are not this page's.
  const worker = registration?.active ?? registration?.waiting;
  const stock: Stock | null = worker ? await messageSW(worker, { type: 'REFILL' }) : null;
  offlineReady.value = stock?.missing === 0;
  return stock;
}

/** An installed app stays open for weeks, and browsers look for an update only when a page loads. */
export async function lookAgain(): Promise<void> {
  if (!document.hidden) await Promise.allSettled([takeStock(), register().then(() => joined?.workbox.update())]);
}

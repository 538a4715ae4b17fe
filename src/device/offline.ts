import { offlineReady, update } from './updates';

/** How many files the app needs offline, and how many of them this phone lacks. */
export interface Stock {
  files: number;
  missing: number;
}

/** A half-published site is whole within minutes. */
const RETRY_MS = 120_000;
let retry: ReturnType<typeof setTimeout> | undefined;

async function accept(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  // Nothing is waiting if another tab has accepted already.
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

function offerIfWaiting({ waiting, active }: ServiceWorkerRegistration): void {
  if (waiting && active) update.value = accept;
}

/** Resolves when the worker that is being installed, if any, has got there or failed. */
function installed({ installing }: ServiceWorkerRegistration): Promise<unknown> {
  if (!installing) return Promise.resolve();
  return new Promise((done) => installing.addEventListener('statechange', done)).then(() => {
    if (installing.state !== 'redundant') return;
    clearTimeout(retry);
    retry = setTimeout(lookAgain, RETRY_MS);
  });
}

/** A first install that fails leaves no registration, so this is done again at every check. */
async function register(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const watch = (): Promise<void> => installed(registration).then(() => offerIfWaiting(registration));
  registration.onupdatefound = watch;
  if (registration.active) void watch();
  else await watch();
  return registration;
}

/** Has the worker look for every file and fetch those that have gone. Null when there is no worker to ask. */
export async function checkOffline(): Promise<Stock | null> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return null;
  const registration = await register().catch(() => navigator.serviceWorker.getRegistration());
  const worker = registration?.active ?? registration?.waiting;
  let stock: Stock | null = null;
  if (worker) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ type: 'REFILL' }, [port2]);
    stock = await new Promise((done) => {
      port1.onmessage = ({ data }) => done(data);
    });
  }
  offlineReady.value = stock?.missing === 0;
  return stock;
}

/** An installed app stays open for weeks, and browsers look for an update only when a page loads. */
async function lookAgain(): Promise<void> {
  if (document.hidden) return;
  await Promise.allSettled([checkOffline(), (await navigator.serviceWorker.getRegistration())?.update()]);
}

export async function workOffline(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    if (controlled) update.value = accept;
    controlled = true;
  });
  document.addEventListener('visibilitychange', lookAgain);
  addEventListener('online', lookAgain);
  await checkOffline();
}

import { cacheNames, clientsClaim } from 'workbox-core';
import { getCacheKeyForURL, precacheAndRoute } from 'workbox-precaching';
import type { Stock } from './device/offline';

interface Listed {
  url: string;
  revision: string | null;
  integrity?: string;
}

declare const self: { __WB_MANIFEST: Listed[]; skipWaiting(): void };

const files = self.__WB_MANIFEST;

// Given `integrity`, Workbox would refuse a newer page from the network once the cache is empty, and nothing would open.
precacheAndRoute(
  files.map(({ url, revision }) => ({ url, revision })),
  { ignoreURLParametersMatching: [/./] },
);
clientsClaim();

/** Fetches a file again if it has gone. `integrity` keeps another build's file of the same name out. */
async function isHeld(cache: Cache, { url, integrity }: Listed): Promise<boolean> {
  const key = getCacheKeyForURL(url) as string;
  try {
    if (await cache.match(key)) return true;
    const response = await fetch(url, { integrity, cache: 'no-cache' });
    // A copy, since a browser opens no page from a response that was redirected.
    if (response.ok) await cache.put(key, new Response(await response.blob(), response));
    return response.ok;
  } catch {
    return false;
  }
}

/** Every site of an origin shares its caches, and another's worker may have emptied ours. */
async function refill(): Promise<Stock> {
  const cache = await caches.open(cacheNames.precache);
  const held = await Promise.all(files.map((file) => isHeld(cache, file)));
  return { files: files.length, missing: held.filter((is) => !is).length };
}

addEventListener('message', (event: MessageEvent & { waitUntil?: (work: Promise<void>) => void }) => {
  // The first release's page sends this word too.
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting();
  if (event.data?.type === 'REFILL') event.waitUntil?.(refill().then((stock) => event.ports[0]?.postMessage(stock)));
});

import { cacheNames, clientsClaim } from 'workbox-core';
import { addPlugins, getCacheKeyForURL, precacheAndRoute } from 'workbox-precaching';
import { keepShared, SHARE_ACTION } from './device/inbox';
import type { Stock } from './device/updates';

interface Listed {
  url: string;
  revision: string | null;
  integrity?: string;
}

interface Fetching extends Event {
  request: Request;
  respondWith(answer: Promise<Response>): void;
}

declare const self: { __WB_MANIFEST: Listed[]; skipWaiting(): void };

const files = self.__WB_MANIFEST;

const hashes = new Map(files.map(({ url, integrity }) => [new URL(url, location.href).href, integrity]));

/** Asks for this build's very file, past the browser's cache, which may hold what a half-published site sent. */
function exactly(url: string): Request {
  return new Request(url, { integrity: hashes.get(new URL(url, location.href).href), cache: 'reload' });
}

// One old or missing file fails the whole install. Only an install is so strict: once the cache has been emptied,
// refusing a newer page from the network would leave nothing to open.
addPlugins([
  { requestWillFetch: async ({ request, event }) => (event.type === 'install' ? exactly(request.url) : request) },
]);
precacheAndRoute(
  files.map(({ url, revision }) => ({ url, revision })),
  { ignoreURLParametersMatching: [/./] },
);
clientsClaim();

/** Fetches a file again if it has gone. */
async function isHeld(cache: Cache, { url }: Listed): Promise<boolean> {
  const key = getCacheKeyForURL(url) as string;
  try {
    if (await cache.match(key)) return true;
    const response = await fetch(exactly(url));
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
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting();
  if (event.data?.type === 'REFILL') event.waitUntil?.(refill().then((stock) => event.ports[0]?.postMessage(stock)));
});

addEventListener('fetch', (event) => {
  const fetching = event as Fetching;
  const { request } = fetching;
  if (request.method === 'POST' && request.url === new URL(SHARE_ACTION, location.href).href)
    fetching.respondWith(keepShared(request).then((route) => Response.redirect(`./${route}`, 303)));
});

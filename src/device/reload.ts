const PATIENCE_MS = 4000;

/** Reloads after fetching the page's scripts afresh: a browser may have kept the failure, or the wrong file, instead. */
export async function reloadAfresh(): Promise<void> {
  const preloaded = [...document.querySelectorAll<HTMLLinkElement>('link[rel=modulepreload]')].map(({ href }) => href);
  const asked = performance.getEntriesByType('resource').map(({ name }) => name);
  const scripts = [...new Set([...preloaded, ...asked])].filter((url) => url.endsWith('.js'));
  const signal = AbortSignal.timeout(PATIENCE_MS);
  await Promise.allSettled(scripts.map(async (url) => (await fetch(url, { cache: 'reload', signal })).blob()));
  location.reload();
}

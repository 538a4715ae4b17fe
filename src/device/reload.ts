const PATIENCE_MS = 4000;

/** Reloads after fetching the page's scripts afresh: a browser may have kept the failure, or the wrong file, instead. */
export async function reloadAfresh(): Promise<void> {
  const links = [...document.querySelectorAll<HTMLLinkElement>('link[rel=modulepreload]')];
  const signal = AbortSignal.timeout(PATIENCE_MS);
  await Promise.allSettled(links.map(async ({ href }) => (await fetch(href, { cache: 'reload', signal })).blob()));
  location.reload();
}

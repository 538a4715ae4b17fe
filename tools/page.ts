import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "media-src 'self' blob:",
  "style-src-attr 'unsafe-inline'",
  "worker-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
];

/**
 * Safari remembers a failed preload across reloads, until something else fetches that address (WebKit bug 270357).
 * This is in the page, since a preload can fail before any other script has run.
 */
const FETCH_AGAIN = `addEventListener('error', ({ target }) => {
  if (target.rel === 'modulepreload') fetch(target.href, { cache: 'reload' }).then((got) => got.blob()).catch(() => {});
}, true);
`;

/**
 * Where a campaign is about to open, its code is fetched and compiled, and the browser opens the database's files, while
 * the first script is still on its way. Only Day is painted without `log`. A database is never made here.
 */
function headStart(bundle: Rolldown.OutputBundle): string {
  const files = (...names: string[]): string =>
    JSON.stringify(
      Object.values(bundle).flatMap(({ name, fileName }) => (names.includes(name ?? '') ? `./${fileName}` : [])),
    );
  const rulesets = Object.values(bundle).flatMap(({ name = '', fileName }) =>
    name.startsWith('ruleset-') ? [[name.slice('ruleset-'.length), `./${fileName}`]] : [],
  );
  return `try {
  if (location.hash ? location.hash.startsWith('#/c/') : localStorage.getItem('wayworn.last')) {
    const more = (location.hash.split('/')[3] || 'day') === 'day' ? [] : ${files('database', 'log', 'commands')};
    const [key, ruleset] = ['wayworn.last', 'wayworn.lastRuleset'].map((name) => localStorage.getItem(name));
    const isLast = !location.hash || location.hash.split('/')[2] === key;
    const own = (isLast && new Map(${JSON.stringify(rulesets)}).get(ruleset)) || [];
    for (const href of ${files('rules', 'day', 'rolldown-runtime')}.concat(own, more))
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', crossOrigin: '', href }));
    const opening = indexedDB.open('wayworn');
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = (event) => event.preventDefault();
    opening.onsuccess = () => opening.result.close();
  }
} catch {}`;
}

/** Builds only: the development server needs inline styles and a socket. */
export const ownOriginOnly: Plugin = {
  name: 'own-origin-only',
  apply: 'build',
  transformIndexHtml(_html, { bundle = {} }) {
    const script = FETCH_AGAIN + headStart(bundle);
    const hash = createHash('sha256').update(script).digest('base64');
    const content = [...POLICY, `script-src 'self' 'sha256-${hash}'`].join('; ');
    return [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content }, injectTo: 'head-prepend' },
      { tag: 'script', children: script, injectTo: 'head-prepend' },
    ];
  },
};

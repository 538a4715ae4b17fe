import { startAddress } from './app/startAddress';
import { type FirstRead, readFirst } from './storage/firstRows';

// The build writes this into the page's head, so it runs while every other script is still on its way.

/** The build's files. Only Day is painted without those for `writing`. */
declare const FILES: { day: string[]; writing: string[]; map: string[]; rulesets: Record<string, string> };

declare global {
  /** What has been read for the campaign that is about to open. */
  var headStart: { key: string; read: Promise<FirstRead | null> } | undefined;
}

function preload(files: readonly string[]): void {
  for (const href of files)
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', crossOrigin: '', href }),
    );
}

// Safari remembers a failed preload across reloads, until something else fetches that address (WebKit bug 270357).
addEventListener(
  'error',
  ({ target }) => {
    const { rel, href } = target as HTMLLinkElement;
    if (rel === 'modulepreload')
      fetch(href, { cache: 'reload' })
        .then((got) => got.blob())
        .catch(() => undefined);
  },
  true,
);

function beginOpening(key: string, screen: string): void {
  const showsDay = screen === 'day';
  // Whatever fails here fails again when the campaign is opened, which says why.
  const read = readFirst(showsDay ? key : null).catch(() => null);
  globalThis.headStart = { key, read };
  preload([...FILES.day, ...(showsDay ? [] : FILES.writing), ...(screen === 'map' ? FILES.map : [])]);
  void read.then((rows) => {
    const ruleset = rows?.campaigns.find((row) => row.key === key)?.ruleset;
    preload(Object.entries(FILES.rulesets).flatMap(([id, file]) => (id === ruleset ? file : [])));
  });
}

try {
  // Merely naming it has the browser open its file, which the first script would otherwise wait for.
  const preferences = localStorage;
  const [, within, key, screen] = startAddress(() => preferences.getItem('wayworn.last')).split('/');
  if (within === 'c' && key) beginOpening(key, screen || 'day');
} catch {
  // Storage is blocked, which the first screen says.
}

import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { workerChunks } from '../../../tools/chunks';
import { smallFont } from '../../../tools/font';
import { guides } from '../../../tools/guides';

// `__r` is the hook that Preact calls just before it runs a component.
const COUNTER = `
import { Fragment as PreactFragment, options as preactOptions } from 'preact';
const nextHook = preactOptions.__r;
window.drawn = [];
preactOptions.__r = (node) => {
  if (node.type !== PreactFragment) window.drawn.push(node.type.displayName ?? node.type.name);
  if (node.type.name === 'Clock') setTimeout(() => Object.assign(window, { tapping: false }));
  nextHook?.(node);
};
window.played = { inTaps: [], all: 0 };
addEventListener('click', () => Object.assign(window, { tapping: true }), true);
`;

/** Notes each command that is played through the rules, whether for a step, a price or a label. */
const PLAYING = /export function perform\(.*\{/;
const NOTE = 'globalThis.played.all++; if (globalThis.tapping) played.inTaps.push(command.type);';

/** Serves the page a build of its own, which keeps its components' names and notes each one that is drawn. */
export async function countDrawings(page: Page, url: string, outDir: string) {
  const counter = {
    name: 'count-drawings',
    transform: (code: string, id: string) =>
      id.endsWith('/src/main.tsx')
        ? code + COUNTER
        : id.endsWith('/perform.ts')
          ? code.replace(PLAYING, `$&${NOTE}`)
          : null,
  };
  await build({
    root: fileURLToPath(new URL('../../..', import.meta.url)),
    configFile: false,
    base: './',
    logLevel: 'error',
    plugins: [workerChunks, guides, smallFont, counter],
    build: { outDir, minify: false, rolldownOptions: { output: { keepNames: true } } },
  });
  await page.route(`${url}**`, (route) =>
    route.fulfill({ path: join(outDir, route.request().url().slice(url.length) || 'index.html') }),
  );
}

/** The names of the components drawn since this was last asked. */
export function drawn(page: Page): Promise<string[]> {
  return page.evaluate(() => window.drawn.splice(0));
}

/** Waits until the page has stopped working things out, and gives the commands that taps have played since the last time. */
export function playedInTaps(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    for (let quiet = 0; quiet < 4; ) {
      const before = window.played.all;
      await new Promise((done) => setTimeout(done, 40));
      quiet = window.played.all === before ? quiet + 1 : 0;
    }
    return window.played.inTaps.splice(0);
  });
}

/** "Choice ×6, Clock" */
export function tally(names: string[]): string {
  return [...new Set(names)]
    .map((name) => ({ name, times: names.filter((one) => one === name).length }))
    .sort((a, b) => b.times - a.times)
    .map(({ name, times }) => (times > 1 ? `${name} ×${times}` : name))
    .join(', ');
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { button, primary } from '../e2e/support/play';

export const THROTTLE = 4;
const PATIENCE_MS = 120_000;
const USUAL_ROUNDS = 10;
const ROUNDS = Number(process.env.ROUNDS ?? USUAL_ROUNDS);
if (!(ROUNDS >= 1)) throw new Error(`ROUNDS is "${process.env.ROUNDS}". It must be a number, 1 or more.`);

/** How many times to measure: `ROUNDS=20` doubles the usual number, and `ROUNDS=1` takes a tenth. */
export const scaled = (usual: number) => Math.ceil((usual * ROUNDS) / USUAL_ROUNDS);

/** Gives the page `painted(test)`: the time at which the first frame that passes the test has been painted. */
function stopwatch() {
  window.painted = (passes) =>
    new Promise((done) => {
      const look = () => {
        if (!passes()) return;
        watcher.disconnect();
        window.changedAt = performance.now();
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      };
      const watcher = new MutationObserver(look);
      watcher.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['width'] });
    });
  window.usable = window.painted(() =>
    document.querySelector(location.hash.endsWith('map') ? 'canvas[width]' : '[data-testid=primary]'),
  );
  for (const type of ['pointerup', 'keydown'])
    addEventListener(type, ({ timeStamp }) => Object.assign(window, { actedAt: timeStamp }), true);
}

/** A browser whose storage is on disk, as a phone's is. */
export async function phone(profile: string, args: string[] = []) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM,
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    args,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(stopwatch);
  return context;
}

export async function open(context: BrowserContext, url: string, rate = THROTTLE) {
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate });
  await page.goto(url, { waitUntil: 'commit' });
  return { page, cdp };
}

/** Playwright sets no limit on a script's promise. The clock is kept here, since a page that hangs runs no timer. */
export async function inTime<T>(page: Page, what: string, wait: Promise<T>): Promise<T> {
  const late = Symbol();
  const result = await Promise.race([wait, sleep(PATIENCE_MS, late, { ref: false })]);
  if (result !== late) return result;
  const shown = await page.innerText('body', { timeout: 5000 }).then(
    (text) => `shows:\n${text.slice(0, 2000)}`,
    () => 'does not answer.',
  );
  throw new Error(`Waited ${PATIENCE_MS / 1000} s for ${what}. The page at ${page.url()} ${shown}`);
}

/** Milliseconds from the last act until `window.result` was painted. */
export function untilPainted(page: Page, what: string): Promise<number> {
  return inTime(
    page,
    what,
    page.evaluate(async () => (await window.result) - window.actedAt),
  );
}

/** Milliseconds from the start of navigation until the screen can be used. */
export async function startUp(context: BrowserContext, url: string): Promise<number> {
  const { page } = await open(context, url);
  const time = await inTime(
    page,
    'a usable screen',
    page.evaluate(() => window.usable),
  );
  await page.close();
  return time;
}

/** Milliseconds from a finger lifting, or a key, until the page's text matches, or without a pattern has changed. */
export async function timed(page: Page, act: () => Promise<unknown>, pattern?: RegExp): Promise<number> {
  await page.evaluate((wanted) => {
    const before = document.body.textContent;
    window.result = window.painted(() =>
      wanted ? wanted.test(document.body.textContent) : document.body.textContent !== before,
    );
  }, pattern);
  // It is asked for beforehand, so that the page does none of the asking while it is being timed.
  const time = untilPainted(page, pattern ? `the words ${pattern}` : 'the text to change');
  await page.evaluate(() => undefined);
  return (await Promise.all([time, act()]))[0];
}

/** Restores a backup through the screens. Gives the campaign's address, and how long the check and the restore took. */
export async function restored(context: BrowserContext, url: string, file, rate = 1) {
  const { page } = await open(context, `${url}#/import`, rate);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const start = performance.now();
  await page.locator('input[type=file]').setInputFiles(file);
  await button(page, 'Restore').click();
  await page.locator('.top-line').waitFor();
  const result = { url: page.url().replace(/(#\/c\/\w+).*/, '$1/'), time: performance.now() - start };
  await page.close();
  return result;
}

export function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Every result of each measure. They take turns, and turns to go first, so that a busy moment falls on all alike. */
export async function inTurns(usualRuns: number, ...measures: (() => Promise<number>)[]) {
  const results = measures.map((): number[] => []);
  const order = [...measures.keys()];
  for (let run = 0; run < scaled(usualRuns); run++, order.reverse())
    for (const n of order) results[n].push(await measures[n]());
  return results;
}

/** The median of each measure. */
export async function interleaved(usualRuns: number, ...measures: (() => Promise<number>)[]) {
  return (await inTurns(usualRuns, ...measures)).map((values) => quantile(values, 0.5));
}

/** The next tap of a day: a half-hour hex while there is one, and otherwise the primary button. */
export async function nextTap(page) {
  // Prices may arrive after the rest, and both builds must choose the same hex.
  await page.waitForFunction(() => /\d/.test(document.querySelector('.around')?.textContent ?? '0'));
  const hex = page
    .locator('.around button:not(:has(.risk))')
    .filter({ hasText: /(?<!h )30 min/ })
    .first();
  const control = (await hex.count()) > 0 ? hex : primary(page);
  // A locator's own tap runs Playwright's checks in the page, on the clock.
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return timed(page, () => page.touchscreen.tap(x + width / 2, y + height / 2));
}

/** A throttled page keeps a core busy even at rest, so only the one being measured is. */
export async function throttled({ page, cdp }, measure) {
  await page.locator('[data-testid=primary]:not([aria-disabled=true])').waitFor();
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  const time = await measure(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  // What a page does after painting must not fall into the next page's turn.
  await page.locator('[data-testid=primary]:not([aria-disabled=true])').waitFor();
  await inTime(
    page,
    'an idle moment',
    page.evaluate(() => new Promise((done) => requestIdleCallback(done, { timeout: 500 }))),
  );
  return time;
}

export async function serve(folder: string) {
  const server = createServer(sirv(folder)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}/` };
}

export const ms = (time: number) => `${Math.round(time)} ms`;
export const ratio = (time: number, base: number) => `${(time / base).toFixed(2)} × (${ms(time)} against ${ms(base)})`;

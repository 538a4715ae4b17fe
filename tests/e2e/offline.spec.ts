import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { DIST } from '../../bin/site.js';
import { inspect } from './support/access';
import { expect, test } from './support/fixtures';
import { follow, shown, toEndOfDay } from './support/keeping';
import { button, main, primary, sample, tab } from './support/play';

const READY = 'Ready to work offline';
const expectShown = (page: Page, expected: string) => expect.poll(() => shown(page)).toBe(expected);
const comeBack = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Serves the app, except for the files that `lacks` matches, which come empty with this status. */
async function unreliable(use: (site: { url: string; lacks: RegExp | null }) => Promise<void>, status = 503) {
  const [files, site] = [sirv(DIST, { dev: true }), { url: '', lacks: null }];
  const server = createServer((request, response) =>
    site.lacks?.test(request.url) ? response.writeHead(status).end() : files(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}/`;
  await use(site).finally(() => server.close().closeAllConnections());
}

/** As the worker of another site on the same origin may. */
const emptyCaches = (page: Page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

/** Comes back to the app, and gives what becomes of the install that this starts. */
const nextInstall = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((done) => registration.addEventListener('updatefound', done));
    document.dispatchEvent(new Event('visibilitychange'));
    await found;
    const worker = registration.installing;
    await new Promise((done) => worker.addEventListener('statechange', done));
    return worker.state;
  });

test('a script that failed to preload is fetched again, as Safari will not by reloading', async ({ browser }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const refetched = (file: RegExp) =>
    page.waitForRequest((request) => request.resourceType() === 'fetch' && file.test(request.url()));
  await unreliable(async (site) => {
    site.lacks = /assets\/rules-/;
    await Promise.all([refetched(site.lacks), page.goto(`${site.url}#/c/any/`)]);
    site.lacks = /assets\/screens/;
    await page.goto('about:blank');
    await page.goto(`${site.url}#/keeping`);
    await expect(main(page)).toContainText('Wayworn needs to reload');
    site.lacks = null;
    await Promise.all([refetched(/assets\/screens/), page.waitForEvent('load'), primary(page).click()]);
    await expect(main(page)).toContainText('Backups');
  });
  await page.close();
});

test('an emptied cache is refilled by one visit', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(main(page)).toContainText(READY);
  await emptyCaches(page);
  await page.reload();
  await expect(main(page)).toContainText(READY);
  await site.stop();
  await sample(page, site.url);
  await page.reload();
  await tab(page, 'Map');
  await expect(page.getByRole('application')).toBeVisible();
});

test('it is not called ready while one file is lacking', async ({ browser }) => {
  const page = await browser.newPage();
  await unreliable(async (site) => {
    await page.goto(site.url);
    await expect(main(page)).toContainText(READY);
    await emptyCaches(page);
    site.lacks = /ruleset-5e/;
    await comeBack(page);
    await expect(main(page)).not.toContainText(READY);
    await page.goto(`${site.url}#/check`);
    await primary(page).click();
    await expect(main(page)).toContainText(/lacks 1 of the app's \d+ files\. Go online/);
    site.lacks = null;
    await comeBack(page);
    await page.goto(`${site.url}#/campaigns`);
    await expect(main(page)).toContainText(READY);
  });
  await page.close();
});

for (const [fault, file, status] of [
  ['a script missing', /ruleset-5e/, 503],
  ['the script that registers missing', /assets\/serviceWorker/, 503],
  ['the wrong manifest', /webmanifest/, 200],
] as const)
  test(`a first install with ${fault} fails, and is tried again`, async ({ browser }) => {
    const page = await browser.newPage();
    await unreliable(async (site) => {
      site.lacks = file;
      await page.goto(`${site.url}#/check`);
      await primary(page).click();
      await expect(main(page)).toContainText('The browser keeps no copy of the app.');
      await page.goto(`${site.url}#/campaigns`);
      await expect(main(page)).not.toContainText(READY);
      site.lacks = null;
      await page.evaluate(() => dispatchEvent(new Event('online')));
      await expect(main(page)).toContainText(READY);
    }, status);
    await page.close();
  });

test('an update is whole or not at all, waits for the end of the day, and reloads only the tab that accepts it', async ({
  browser,
}, info) => {
  // Every script of the next build has another address, as after a real change.
  const next = info.outputPath('next');
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--assetsDir', 'next', '--logLevel', 'error'];
  execFileSync(process.execPath, vite, { env: { ...process.env, DIST: next } });
  let files: RequestListener = sirv(DIST, { dev: true });
  const server = createServer((request, response) => files(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const context = await browser.newContext();
  const build = (of: Page) => of.locator('script[type=module]').last().getAttribute('src');
  try {
    const [table, other] = [await context.newPage(), await context.newPage()];
    await sample(table, url);
    await table.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await other.goto(`${url}#/campaigns`);
    await expect(main(other)).toContainText('Ready to work offline');
    const whole = sirv(next, { dev: true });
    const oldRules = readdirSync(`${DIST}/assets`).find((name) => name.startsWith('ruleset-strain'));
    const old = sirv(DIST, { dev: true });
    // What a host that is half-way through publishing sends for one of the new build's files.
    const faults: [RegExp, RequestListener][] = [
      [/index\.html/, old],
      [/ruleset-5e/, (_, response) => response.writeHead(404, { 'cache-control': 'max-age=600' }).end()],
      [
        /ruleset-5e/,
        (_, response) => response.writeHead(200, { 'cache-control': 'max-age=600' }).end('<!doctype html>'),
      ],
      [/ruleset-5e/, (request, response) => old(Object.assign(request, { url: `/assets/${oldRules}` }), response)],
    ];
    for (const [file, fault] of faults) {
      files = (request, response) => (file.test(request.url) ? fault : whole)(request, response);
      expect(await nextInstall(other), String(file)).toBe('redundant');
    }
    await expect(button(other, 'Update now')).toHaveCount(0);
    await context.setOffline(true);
    await other.reload();
    await expect(main(other)).toContainText(READY);
    await context.setOffline(false);

    files = whole;
    await comeBack(table);
    await expect(button(other, 'Update now')).toBeVisible();
    await expect(button(table, /^Update now/)).toHaveCount(0);
    await inspect(other, 'update offer');
    await toEndOfDay(table, 1);
    await inspect(table, 'update at the end of the day');
    const before = await shown(table);
    expect(await build(table)).toContain('/assets/');

    await Promise.all([table.waitForEvent('load'), button(table, /^Update now/).click()]);
    await expectShown(table, before);
    expect([await build(table), await build(other)]).toEqual([
      expect.stringContaining('/next/'),
      expect.stringContaining('/assets/'),
    ]);
    await follow(other, /The Long Road/);
    // This tab has not fetched the rules, and the update has taken that from the cache.
    await expect(main(other)).toContainText('Wayworn needs to reload');
    await inspect(other, 'reload');
    server.close().closeAllConnections();
    await Promise.all([other.waitForEvent('load'), primary(other).click()]);
    await expect(other.locator('header')).toContainText('Day 1');
    expect(await build(other)).toContain('/next/');
  } finally {
    await context.close();
    server.close().closeAllConnections();
  }
});

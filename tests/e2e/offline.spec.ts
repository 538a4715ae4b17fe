import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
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

/** Serves the app, except for the files that `lacks` matches. */
async function unreliable(use: (site: { url: string; lacks: RegExp | null }) => Promise<void>) {
  const [files, site] = [sirv(DIST, { dev: true }), { url: '', lacks: null }];
  const server = createServer((request, response) =>
    site.lacks?.test(request.url) ? response.writeHead(503).end() : files(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}/`;
  await use(site).finally(() => server.close().closeAllConnections());
}

/** As the worker of another site on the same origin may. */
const emptyCaches = (page: Page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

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

test('a first install that fails is tried again', async ({ browser }) => {
  const page = await browser.newPage();
  await unreliable(async (site) => {
    site.lacks = /ruleset-5e/;
    await page.goto(`${site.url}#/check`);
    await primary(page).click();
    await expect(main(page)).toContainText('The browser keeps no copy of the app.');
    await page.goto(`${site.url}#/campaigns`);
    await expect(main(page)).not.toContainText(READY);
    site.lacks = null;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(main(page)).toContainText(READY);
  });
  await page.close();
});

test('an update waits for the end of the day, and reloads only the tab that accepts it', async ({ browser }, info) => {
  // Every script of the next build has another address, as after a real change.
  const next = info.outputPath('next');
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--assetsDir', 'next', '--logLevel', 'error'];
  execFileSync(process.execPath, vite, { env: { ...process.env, DIST: next } });
  let files = sirv(DIST, { dev: true });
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
    files = sirv(next, { dev: true });
    await table.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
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

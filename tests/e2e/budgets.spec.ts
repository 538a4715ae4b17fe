import { readdirSync } from 'node:fs';
import { DIST } from '../../bin/site.js';
import { cached, firstScripts } from './support/bytes';
import { expect, test } from './support/fixtures';
import { button } from './support/play';

test('the first screen needs at most 110 kB of script', async ({ page, site }) => {
  const { files, kB } = firstScripts(DIST);
  expect(kB).toBeLessThanOrEqual(110);
  // Any other script is left hanging, to show that the screen does not wait for one.
  await page.route(/\.js$/, (route) =>
    files.some((file) => route.request().url().endsWith(file)) ? route.continue() : undefined,
  );
  await page.goto(site.url, { waitUntil: 'commit' });
  await expect(button(page, 'Try a sample party')).toBeVisible();
});

test('every script is cached for offline, within 480 kB for all', () => {
  const { files, kB } = cached(DIST);
  expect(kB).toBeLessThanOrEqual(480);
  const scripts = readdirSync(`${DIST}/assets`).filter((file) => file.endsWith('.js'));
  expect(files).toEqual(expect.arrayContaining(scripts.map((file) => `assets/${file}`)));
});

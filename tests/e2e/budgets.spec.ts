import { readdirSync } from 'node:fs';
import { DIST } from '../../bin/site.js';
import { cached, fetchedScripts, firstScripts } from './support/bytes';
import { expect, test } from './support/fixtures';
import { button } from './support/play';

test('the first screen fetches at most 100 kB of script', async ({ page, site }) => {
  const { files, kB } = await fetchedScripts(page, site.url, DIST);
  await expect(button(page, 'Try a sample party')).toBeVisible();
  expect(files).toEqual(expect.arrayContaining(firstScripts(DIST).files));
  expect(kB).toBeLessThanOrEqual(100);
});

test('every script is cached for offline, within 600 kB for all', () => {
  const { files, kB } = cached(DIST);
  expect(kB).toBeLessThanOrEqual(600);
  const scripts = readdirSync(`${DIST}/assets`).filter((file) => file.endsWith('.js'));
  expect(files).toEqual(expect.arrayContaining(scripts.map((file) => `assets/${file}`)));
});

import { readdirSync, statSync } from 'node:fs';
import { DIST } from '../../bin/site.js';
import { cached, fetchedScripts, firstScripts } from './support/bytes';
import { expect, test } from './support/fixtures';
import { keyOf, quietSample, tamper } from './support/keeping';
import { button, callEncounter, main, settled, tap } from './support/play';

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

const headOf = async (page) => (await tamper(page, 'campaigns', keyOf(page))).head;

/** The most kB of each script, and the most records of each kind, that may be loaded before Day is first painted. */
const BEFORE_DAY = {
  scripts: { shell: 66, rules: 208, day: 82, 'ruleset-strain': 16 },
  records: {
    ...{ campaigns: 2, journal: 1, about: 1, settings: 1, player: 1, groups: 1, creatures: 8, items: 18, dues: 8 },
    ...{ terrains: 10, weatherTables: 9, preparations: 8, ledger: 1, maps: 1 },
    ...{ land: 4, links: 4, keys: 4, fog: 4, visits: 4 },
  },
};

/** Runs in the page. Notes what has been loaded by the frame that first shows Day's button, and presses it at once. */
function watchStart() {
  const records = {};
  for (const method of ['get', 'getAll']) {
    const real = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...query) {
      const request = real.apply(this, query);
      request.addEventListener('success', () => {
        for (const { part = this.name } of [request.result ?? []].flat()) records[part] = (records[part] ?? 0) + 1;
      });
      return request;
    };
  }
  const look = () => {
    const primary = document.querySelector<HTMLElement>('main .primary');
    if (!primary) return requestAnimationFrame(look);
    const files = performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1));
    const shown = document.querySelector('main').textContent;
    const fonts = [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family);
    window.atPaint = { records: { ...records }, scripts: files.filter((file) => file.endsWith('.js')), shown, fonts };
    primary.click();
  };
  requestAnimationFrame(look);
}

test('Day is painted whole from little script and few records, and takes a tap at once', async ({ page, site }) => {
  await quietSample(page, site.url);
  await page.addInitScript(watchStart);
  // The morning, then steps on the map.
  for (let starts = 0; starts < 4; starts++) {
    const [before, head] = [await page.locator('main').textContent(), await headOf(page)];
    await page.reload();
    await page.waitForFunction(() => window.atPaint);
    await expect.poll(() => headOf(page)).toBe(head + 1);
    await settled(page);
    const { records, scripts, shown, fonts } = await page.evaluate(() => window.atPaint);
    const kB = (file: string) => statSync(`${DIST}/assets/${file}`).size / 1000;
    const loaded = { records, scripts: Object.fromEntries(scripts.map((file) => [file.slice(0, -12), kB(file)])) };
    expect.soft(shown).toBe(before);
    expect.soft(fonts).toContain('Alegreya');
    for (const [kind, amounts] of Object.entries(loaded))
      for (const [name, amount] of Object.entries(amounts))
        expect.soft(amount, `${kind} before Day is painted: ${name}`).toBeLessThanOrEqual(BEFORE_DAY[kind][name] ?? 0);
  }
});

test('Day is first painted with its groups, and with a step whose script comes later', async ({ page, site }) => {
  await quietSample(page, site.url);
  await page.addInitScript(watchStart);
  const expectWholeAtOnce = async (words: string) => {
    await expect(main(page)).toContainText(words);
    await settled(page);
    const [before, head] = [await main(page).textContent(), await headOf(page)];
    await page.reload();
    await expect.poll(() => headOf(page)).toBe(head + 1);
    expect(await page.evaluate(() => window.atPaint.shown)).toBe(before);
  };
  await tap(page, 'Menu', /^Split up/, 'Ada', 'Split up');
  await expectWholeAtOnce("Bram's group");
  await callEncounter(page);
  await expectWholeAtOnce('Reroll');
});

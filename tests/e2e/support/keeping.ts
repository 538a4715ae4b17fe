import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect } from './fixtures';
import { button, main, press, sample, settled } from './play';

type Chosen = Parameters<Page['setInputFiles']>[1];

export const keyOf = (page: Page) => page.url().split('#/c/')[1].split('/')[0];
export const banner = (page: Page) => page.getByRole('complementary', { name: 'Saving' });
export const follow = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true }).click();

/** The day, the time and the step, as the screen shows them. */
export async function shown(page: Page) {
  return (await page.locator('.top-line, .step h2, .thumb').allInnerTexts()).join('\n');
}

export async function toEndOfDay(page: Page, day: number) {
  const ended = main(page).getByRole('heading', { name: `The end of day ${day}` });
  for (let presses = 0; (await ended.count()) === 0; presses++) {
    expect(presses, `presses before the end of day ${day}`).toBeLessThan(40 * day);
    await press(page);
  }
}

/** Saves the backup that is being offered. */
export async function saveBackup(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the file').click()]);
  const buffer = readFileSync(await download.path());
  await button(page, 'Yes, it is saved').click();
  return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
}

export async function chooseBackup(page: Page, url: string, file: Chosen) {
  await page.goto(`${url}#/import`);
  await page.locator('input[type=file]').setInputFiles(file);
}

export async function restore(page: Page, url: string, file: Chosen) {
  await chooseBackup(page, url, file);
  await button(page, 'Restore').click();
  await expect(page.locator('.top-line')).toBeVisible();
}

/** Overwrites fields of a stored row, behind the app's back. Returns the row as it was. */
export function tamper(page: Page, store: string, key: unknown, fields: object = {}) {
  return page.evaluate(
    async ([store, key, fields]) => {
      const done = (request) => new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
      const db = (await done(indexedDB.open('wayworn'))).target.result;
      const rows = db.transaction(store, 'readwrite').objectStore(store);
      const row = (await done(rows.get(key))).target.result;
      await done(rows.put({ ...row, ...fields }));
      db.close();
      return row;
    },
    [store, key, fields],
  );
}

/** Uses up what is left of the site's quota. */
export async function fillDisk(page: Page) {
  await page.evaluate(async () => {
    const request = indexedDB.open('ballast');
    request.onupgradeneeded = () => request.result.createObjectStore('junk', { autoIncrement: true });
    await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    const fits = (size) =>
      new Promise((done) => {
        const write = request.result.transaction('junk', 'readwrite');
        write.objectStore('junk').add(crypto.getRandomValues(new Uint8Array(size)));
        Object.assign(write, { oncomplete: () => done(true), onabort: () => done(false) });
      });
    for (const size of [60_000, 4000, 200]) while (await fits(size));
  });
}

/** The sample party without its thread and its marker, for a test that needs nothing to happen on the road. */
export async function quietSample(page: Page, url: string) {
  await sample(page, url);
  const key = keyOf(page);
  const { value } = await tamper(page, 'pieces', [key, 'maps', 'home']);
  await tamper(page, 'pieces', [key, 'maps', 'home'], { value: { ...value, markers: [] } });
  await page.evaluate(async (key) => {
    const opened = indexedDB.open('wayworn');
    await new Promise((done) => opened.addEventListener('success', done));
    const writing = opened.result.transaction('pieces', 'readwrite');
    for (const part of ['threads', 'cues'])
      writing.objectStore('pieces').delete(IDBKeyRange.bound([key, part], [key, part, []]));
    await new Promise((done) => writing.addEventListener('complete', done));
    opened.result.close();
  }, key);
  await page.reload();
  await expect(page.locator('header')).toContainText('Day 1');
  await settled(page);
}

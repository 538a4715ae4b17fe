import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { devices, type Page } from '@playwright/test';
import { writeBackup } from '../../src/formats/backup/write';
import { atDawn } from '../support/table';
import { expect, test } from './support/fixtures';
import { chooseBackup, follow, restore, saveBackup, shown, toEndOfDay } from './support/keeping';
import {
  button,
  expectNoScrolling,
  main,
  offline,
  press,
  primary,
  sample,
  screen,
  tab,
  tap,
  undo,
} from './support/play';

const FROZEN = fileURLToPath(new URL('../fixtures/format-1/backup.wayworn', import.meta.url));
const DAY_MS = 24 * 60 * 60 * 1000;
const listed = (page: Page) => main(page).getByRole('link', { name: /· day/ });

async function expectAccessible(page: Page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test('a backup restores the same day and journal, beside the original', async ({ page, site }) => {
  await sample(page, site.url);
  await press(page, 6);
  const [day, undoes] = [await shown(page), await undo(page).getAttribute('aria-label')];
  await tab(page, 'Journal');
  await expect(main(page)).toContainText('Day 1');
  const journal = await main(page).innerText();
  await tap(page, 'Menu');
  await follow(page, /^Backups/);
  await expect(main(page)).toContainText('never backed up');
  await expectAccessible(page);
  await press(page);
  const file = await saveBackup(page);
  expect(file.name).toMatch(/^The Long Road \d{4}-\d\d-\d\d\.wayworn$/);
  await expect(main(page)).toContainText('backed up today');

  await chooseBackup(page, site.url, { ...file, buffer: file.buffer.subarray(0, -30) });
  await expect(page.getByRole('alert')).toHaveText('That backup is damaged or cut short.');
  await chooseBackup(page, site.url, file);
  await expect(main(page)).toContainText('already has The Long Road (day 1)');
  await expectAccessible(page);
  await button(page, 'Restore').click();
  await expect.poll(() => shown(page)).toBe(day);
  await expect(undo(page)).toHaveAttribute('aria-label', undoes);
  await tab(page, 'Journal');
  await expect.poll(() => main(page).innerText()).toBe(journal);
  await page.goto(`${site.url}#/campaigns`);
  await expect(listed(page)).toHaveCount(2);
  await expect(listed(page).filter({ hasText: 'restored' })).toHaveCount(1);
});

test('a long campaign is checked, restored and backed up in a worker, offline', async ({ page, site }) => {
  const { campaign } = atDawn().play({ type: 'setDay', day: 300 });
  const text = (day: number) => `Milestone ${day}: ${randomBytes(1000).toString('hex')}`;
  const days = Array.from({ length: 300 }, (_, at) => ({
    day: at + 1,
    lines: [{ n: 0, day: at + 1, time: 0, topic: 'move', text: text(at + 1) }],
  }));
  const made = await writeBackup([{ name: 'Test', day: 300, campaign, head: 1, playedAt: 0, days }], 0);
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  // The page would carry on by itself after a worker's failure, so failures are listened for.
  const failures = [];
  await page.exposeFunction('failed', (message) => failures.push(message));
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener('error', ({ message }) => window.failed(message));
      }
    };
  });
  await page.goto(site.url);
  await offline(page, site);
  await restore(page, site.url, { name: 'long.wayworn', mimeType: '', buffer: Buffer.from(await made.arrayBuffer()) });
  await screen(page, 'keeping');
  await press(page);
  const { buffer } = await saveBackup(page);
  expect(gunzipSync(buffer).toString()).toContain(days[299].lines[0].text);
  expect(workers).toHaveLength(3);
  expect(failures).toEqual([]);
  await chooseBackup(page, site.url, { name: 'cut.wayworn', mimeType: '', buffer: buffer.subarray(0, -30) });
  await expect(page.getByRole('alert')).toHaveText('That backup is damaged or cut short.');
});

test('an empty app restores every campaign, and a shared backup counts only once it is sent', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    let asked = 0;
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (++asked === 1) throw new DOMException('Backed out.', 'AbortError');
      window.sent = { name: file.name, mimeType: file.type, bytes: [...new Uint8Array(await file.arrayBuffer())] };
    };
  });
  await chooseBackup(page, site.url, FROZEN);
  await page.getByRole('switch', { name: /Þórunn/ }).click();
  await button(page, 'Restore 2 campaigns').click();
  await expect(listed(page)).toHaveCount(2);
  await sample(page, `${site.url}#/campaigns`);
  await page.goto(`${site.url}#/keeping`);
  await button(page, 'Back up all').click();
  await button(page, 'Share…').click();
  await expect(main(page)).toContainText('never backed up');
  await button(page, 'Share…').click();
  await expect(main(page)).not.toContainText('never backed up');
  const { bytes, ...sent } = await page.evaluate(() => window.sent);
  expect(sent).toEqual({ name: expect.stringMatching(/^Wayworn .*\.txt$/), mimeType: 'text/plain' });
  await chooseBackup(page, site.url, { ...sent, buffer: Buffer.from(bytes) });
  await expect(primary(page)).toHaveText('Restore 3 campaigns');
});

test('just the tables and maps come into the running campaign, and Undo takes them out', async ({ page, site }) => {
  await sample(page, site.url);
  await press(page, 3);
  const day = await shown(page);
  await chooseBackup(page, site.url, { name: 'prep.txt', mimeType: 'text/plain', buffer: readFileSync(FROZEN) });
  await button(page, 'Just tables and maps').click();
  await page.getByLabel('From').selectOption('The Long Road');
  await expect(main(page)).toContainText('This adds 1 map');
  await button(page, 'Bring them in').click();
  await expect(undo(page)).toHaveAttribute('aria-label', 'Undo bringing in tables and maps');
  await undo(page).click();
  await expect.poll(() => shown(page)).toBe(day);
});

test('the end of a day reminds about backing up, without getting in the way', async ({ page, site }) => {
  await sample(page, site.url);
  await toEndOfDay(page, 1);
  await expect(button(page, /^Back up/)).toHaveCount(0);
  await toEndOfDay(page, 3);
  await expect(button(page, /^Back up/)).toContainText('No backup yet');
  expect((await page.locator('.step-top').boundingBox()).height).toBeLessThanOrEqual(45);
  await expectNoScrolling(page);
  await tap(page, /^Back up/);
  const file = await saveBackup(page);
  await expect(button(page, /^Back up/)).toHaveCount(0);
  await page.clock.setSystemTime(Date.now() + 7 * DAY_MS);
  await page.reload();
  await tap(page, 'On with day 3');
  await expect(button(page, /^Back up/)).toContainText('Last 7 days ago');
  await restore(page, site.url, file);
  await expect(page.locator('header')).toContainText('Day 3');
});

test('a deleted campaign can be brought back for 30 days', async ({ page, site }) => {
  const deleteFor = async (days: number) => {
    await page.goto(`${site.url}#/campaigns`);
    await tap(page, 'Options for The Long Road', 'Delete');
    await expect(listed(page)).toHaveCount(0);
    await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + days * DAY_MS);
    await page.reload();
  };
  await sample(page, site.url);
  await deleteFor(29.5);
  await follow(page, 'Backups');
  await tap(page, /1 day left/, 'Bring it back');
  await expect(main(page)).toContainText('never backed up');
  await deleteFor(30.5);
  await follow(page, 'Backups');
  await expect(main(page)).toContainText('can be brought back from here');
  await expect(main(page)).not.toContainText('The Long Road');
});

test('persistent storage is asked for, and the answer is told plainly', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 1;
  });
  await sample(page, site.url);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
  await page.goto(`${site.url}#/keeping`);
  await expect(main(page)).toContainText('may erase your campaigns');
  await tap(page, 'Ask it to keep them');
  await expect(main(page)).toContainText('will keep your campaigns');
});

test("Android's offer to install becomes a button", async ({ page, site }) => {
  await page.goto(`${site.url}#/keeping`);
  await expect(main(page)).toContainText("the browser's menu");
  await page.evaluate(() => {
    const prompt = async () => Object.assign(window, { prompted: true });
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await tap(page, 'Install Wayworn');
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await expect(button(page, 'Install Wayworn')).toHaveCount(0);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 14'].userAgent });

  test('the steps to install come before the first campaign', async ({ page, site }) => {
    await page.goto(site.url);
    await expect(main(page).getByRole('listitem')).toHaveText([/Share/, /Add to Home Screen/, /once, while online/]);
    await expectAccessible(page);
    await sample(page, site.url);
    await page.goto(`${site.url}#/campaigns`);
    await follow(page, 'Keep them');
    await expect(main(page)).toContainText('Safari can erase your campaigns');
  });
});

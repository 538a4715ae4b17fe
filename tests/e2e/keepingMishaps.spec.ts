import type { Page } from '@playwright/test';
import { inspect } from './support/access';
import { expect, test } from './support/fixtures';
import { banner, fillDisk, follow, keyOf, restore, saveBackup, shown, tamper } from './support/keeping';
import { kill, launch } from './support/killing';
import { button, main, press, primary, sample, settled, tap, undo } from './support/play';

const GARBAGE = { facts: [{ type: 'put', in: 'creatures', id: 'ada', value: 7 }] };
const headOf = async (page: Page) => (await tamper(page, 'campaigns', keyOf(page))).head;
const expectShown = (page: Page, expected: string) => expect.poll(() => shown(page)).toBe(expected);

test('a browser killed during play reopens on the step that it showed', async ({ site, watch }, info) => {
  const [doomed, first] = await launch(info, watch);
  await sample(first, site.url);
  await press(first, 5);
  const [address, before] = [first.url(), await shown(first)];
  await kill(doomed);

  const [revived, page] = await launch(info, watch);
  await page.goto(address);
  await expectShown(page, before);
  await expect(banner(page)).toHaveCount(0);
  await press(page);
  expect(await headOf(page)).toBe(7);
  await revived.close();
});

test('of two tabs acting at once one wins, and the other says so and catches up', async ({ page, context, site }) => {
  await sample(page, site.url);
  const other = await context.newPage();
  await other.goto(page.url());
  await press(other);
  await expectShown(page, await shown(other));
  // Holding the database lets both taps be decided on the same head.
  await page.evaluate(async () => {
    const db = await new Promise((done) => {
      indexedDB.open('wayworn').onsuccess = ({ target }) => done(target.result);
    });
    const store = db.transaction('campaigns', 'readwrite').objectStore('campaigns');
    const hold = () => window.released || Object.assign(store.count(), { onsuccess: hold });
    hold();
  });
  for (const each of [page, other]) await primary(each).click();
  await page.evaluate(() => Object.assign(window, { released: true }) && null);
  await expect(other.locator('.toast')).toContainText('Not saved: the campaign changed in another tab');
  await settled(page);
  await expectShown(other, await shown(page));
  expect(await headOf(page)).toBe(3);
});

test('on a full disk a step is not shown as saved, export works, and play resumes', async ({ page, context, site }) => {
  const { origin } = new URL(site.url);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 6_000_000 });
  await sample(page, site.url);
  await press(page, 2);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const before = await shown(page);
  await fillDisk(page);

  await press(page);
  await expect(banner(page)).toContainText('Not saved. This phone is out of storage space.');
  expect(await shown(page)).toBe(before);
  await tap(page, 'Export');
  const file = await saveBackup(page);
  await expect(banner(page)).toBeVisible();

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await press(page);
  await expect(banner(page)).toHaveCount(0);
  expect(await headOf(page)).toBe(4);
  await restore(page, site.url, file);
  await expectShown(page, before);
});

test('on a full disk a campaign can be backed up and erased, and another is whole', async ({ page, context, site }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 6_000_000 });
  await sample(page, site.url, 'Try a 5e sample');
  const kept = page.url();
  await sample(page, `${site.url}#/campaigns`);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await fillDisk(page);
  await page.goto(`${site.url}#/campaigns`);
  await tap(page, 'Options for The Long Road', 'Delete');
  await expect(page.getByRole('dialog')).toContainText('too full to keep The Long Road');
  await tap(page, 'Back up first…');
  await saveBackup(page);
  await tap(page, 'Options for The Long Road', 'Delete', 'Erase it');
  await expect(page.locator('.toast')).toContainText('Erased The Long Road');
  await page.reload();
  await expect(main(page)).toContainText('The Green March');
  await expect(main(page)).not.toContainText('The Long Road');
  // The browser counts the room as free only when it next compacts its files, which a test cannot ask for.
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin });
  await page.goto(kept);
  await press(page);
  await expect(banner(page)).toHaveCount(0);
  expect(await headOf(page)).toBe(2);
});

test('a dropped connection is retried unseen; a lasting one offers an export from memory', async ({ page, site }) => {
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    window.drops = 0;
    // As on iOS: the transaction under way fails, and the connection is gone.
    IDBObjectStore.prototype.get = function (key) {
      if (window.drops === 0) return get.call(this, key);
      window.drops--;
      this.transaction.db.close();
      throw new DOMException('The connection was lost.', 'UnknownError');
    };
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function (...query) {
      return window.drops > 0 ? this.get(0) : getAll.apply(this, query);
    };
  });
  const drop = (drops: number) => page.evaluate((n) => void Object.assign(window, { drops: n }), drops);
  await sample(page, site.url);
  await drop(1);
  await press(page);
  await expect(banner(page)).toHaveCount(0);
  expect([await page.evaluate(() => window.drops), await headOf(page)]).toEqual([0, 2]);

  const before = await shown(page);
  await drop(1e9);
  await press(page);
  await expect(banner(page)).toContainText("Not saved. The browser's storage cannot be reached.");
  expect(await shown(page)).toBe(before);
  await tap(page, 'Export');
  await expect(page.getByRole('dialog')).toContainText('holds only The Long Road as it stands');
  const file = await saveBackup(page);
  await drop(0);
  await press(page);
  await expect(banner(page)).toHaveCount(0);
  await restore(page, site.url, file);
  await expectShown(page, before);
});

test('with a corrupt state and entry the campaign opens up to the damage, and the others as ever', async ({
  page,
  site,
}) => {
  await sample(page, site.url, 'Try a 5e sample');
  const [otherAddress, otherShown] = [page.url(), await shown(page)];
  await sample(page, `${site.url}#/campaigns`);
  await press(page, 2);
  const before = await shown(page);
  await press(page, 3);
  await tamper(page, 'entries', [keyOf(page), 4], GARBAGE);
  await tamper(page, 'pieces', [keyOf(page), 'groups', 'party'], { value: null });
  await page.reload();
  await expect(banner(page)).toContainText('A saved step was damaged.');
  await expectShown(page, before);
  await tap(page, 'Export');
  const file = await saveBackup(page);
  await tap(page, 'Dismiss');
  await expect(banner(page)).toHaveCount(0);
  await press(page);
  await undo(page).click();
  await expectShown(page, before);
  await page.goto(otherAddress);
  await expectShown(page, otherShown);
  await restore(page, site.url, file);
  await expectShown(page, before);
});

test('a crashed screen offers reload and export, and a way back', async ({ page, site }) => {
  await sample(page, site.url);
  await press(page, 2);
  const [address, before] = [page.url(), await shown(page)];
  const piece = [keyOf(page), 'groups', 'party'];
  const { value } = await tamper(page, 'pieces', piece);
  await tamper(page, 'pieces', piece, { value: { ...value, spent: null } });
  await page.reload();
  await expect(main(page)).toContainText('Something went wrong');
  await expect(primary(page)).toHaveText('Reload');
  await expect(button(page, 'Export a backup')).toBeVisible();
  await inspect(page, 'crash');
  await follow(page, 'All campaigns');
  await expect(primary(page)).toHaveText('Start a campaign');
  await page.goto(address);
  await tap(page, 'Export a backup');
  const file = await saveBackup(page);
  await button(page, /^Rebuild/).click();
  await expect(undo(page)).toBeVisible();
  await expectShown(page, before);
  await restore(page, site.url, file);
  await expectShown(page, before);
});

test('an older build does not write once a newer one has upgraded the database', async ({ page, site }) => {
  await sample(page, site.url);
  const before = await shown(page);
  await page.evaluate(
    () => new Promise((done) => Object.assign(indexedDB.open('wayworn', 990), { onsuccess: () => done() })),
  );
  await expect(banner(page)).toContainText('A newer Wayworn has used this phone.');
  await press(page);
  await expect(page.locator('.toast')).toContainText('Not saved');
  expect([await shown(page), await headOf(page)]).toEqual([before, 1]);
});

import { devices, type Page } from '@playwright/test';
import { inspect } from './support/access';
import { expect, test } from './support/fixtures';
import { follow } from './support/keeping';
import { kill, launch } from './support/killing';
import { square } from './support/maps';
import { button, field, main, press, primary, sample, screen, sheet, tab, tap } from './support/play';
import { canvas } from './support/touch';

// Each test makes Chromium behave as a vendor's documents say that a phone does.

const result = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: new RegExp(`^${name}`) });

/** Gives the page a share sheet, which fails in each of these ways and then works. */
function withShareSheet(page: Page, ...failures: string[]) {
  return page.addInitScript((left) => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (left.length > 0) throw new DOMException('No.', left.shift());
      window.shared.push(file.name);
    };
  }, failures);
}

test('Player view outlasts a killed browser, and the loss of every preference', async ({ site, watch }, info) => {
  const [doomed, first] = await launch(info, watch);
  await sample(first, site.url);
  const address = first.url();
  await screen(first, 'table');
  await tap(first, /^Player view/);
  await expect(button(first, 'GM: hold to leave')).toBeVisible();
  await kill(doomed);

  const [revived, page] = await launch(info, watch);
  await revived.addInitScript(() => {
    if (location.protocol !== 'about:') localStorage.clear();
    new MutationObserver(() => {
      window.sawTabs ||= document.querySelector('nav.tabs a') !== null;
    }).observe(document, { subtree: true, childList: true });
  });
  for (const url of [address, site.url, `${site.url}#/keeping`, `${site.url}#/import`]) {
    await page.goto('about:blank');
    await page.goto(url);
    await expect(button(page, 'GM: hold to leave')).toBeVisible();
    expect(await page.evaluate(() => window.sawTabs)).toBe(false);
  }
  await revived.close();
});

test('a share sheet that is open already is neither a backup nor a reason to download', async ({ page, site }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await withShareSheet(page, 'InvalidStateError');
  await sample(page, site.url);
  await screen(page, 'keeping');
  await tap(page, /^Back up/, 'Share…');
  await expect(main(page)).toContainText('never backed up');
  await tap(page, 'Share…');
  await expect(main(page)).toContainText('backed up today');
  expect(downloads).toEqual([]);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 14'].userAgent });

  test('the steps to install can be read by everyone', async ({ page, site }) => {
    await page.goto(site.url);
    await expect(main(page)).toContainText('Install before you start');
    await inspect(page, 'steps on iOS');
  });

  test('the installed app saves every file through the share sheet', async ({ page, site }) => {
    const downloads = [];
    page.on('download', (download) => downloads.push(download));
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await withShareSheet(page, 'NotAllowedError');
    await sample(page, site.url);
    await press(page);
    await tab(page, 'Map');
    await tap(page, /^Maps/, /Text Mapper/);
    await expect(page.locator('.toast')).toContainText('not saved yet');
    await tap(page, 'Save', 'Close');
    await tab(page, 'Journal');
    await tap(page, 'More…', /^Export/, 'Save as Markdown', 'Close');
    await screen(page, 'table');
    await tap(page, 'Show the table code', 'Save file');
    await expect.poll(() => page.evaluate(() => window.shared.length)).toBe(3);
    await tap(page, 'Close');
    await screen(page, 'keeping');
    await tap(page, /^Back up/, 'Share…');
    await expect(main(page)).toContainText('backed up today');
    expect(downloads).toEqual([]);
  });
});

test('the wake lock is taken at a tap, again on return, and a refusal is told', async ({ page, site }) => {
  await page.addInitScript(() => {
    Object.assign(window, { locks: [], refusing: false });
    navigator.wakeLock.request = async () => {
      if (window.refusing || (window.locks.length === 0 && !window.tapped))
        throw new DOMException('No.', 'NotAllowedError');
      return window.locks[window.locks.push({ released: false, release() {} }) - 1];
    };
    addEventListener('click', () => Object.assign(window, { tapped: true }), true);
  });
  const taken = () => page.evaluate(() => window.locks.length);
  const hideAndReturn = (refusing: boolean) =>
    page.evaluate((refuses) => {
      Object.assign(window, { refusing: refuses }).locks.at(-1).released = true;
      document.dispatchEvent(new Event('visibilitychange'));
    }, refusing);
  await sample(page, site.url);
  await screen(page, 'settings');
  await page.getByRole('switch', { name: /^Keep the screen on/ }).click();
  await page.reload();
  await expect(main(page)).toContainText('While a campaign is open');
  expect(await taken()).toBe(0);
  await page.getByRole('heading', { name: 'This phone' }).click();
  await expect.poll(taken).toBe(1);
  await hideAndReturn(false);
  await expect.poll(taken).toBe(2);
  await hideAndReturn(true);
  await page.getByRole('heading', { name: 'This phone' }).click();
  await expect(main(page)).toContainText('This phone refuses');
});

test('the second half of a double tap misses a new sheet, though its click does not count to two', async ({
  page,
  site,
}) => {
  await sample(page, site.url);
  await tap(page, 'Menu', 'Close');
  const stillOpen = await page.evaluate(async () => {
    const touch = (target: Element) => {
      target.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, pointerType: 'touch' }));
      target.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
      return Promise.resolve();
    };
    await touch(document.querySelector('[aria-label=Menu]'));
    await touch(document.querySelector('dialog [aria-label=Close]'));
    return document.querySelector('dialog') !== null;
  });
  expect(stillOpen).toBe(true);
});

test('a sheet is lifted clear of a keyboard that covers the page', async ({ page, site }) => {
  await sample(page, site.url);
  await tap(page, 'Write a note');
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 400 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  await expect.poll(async () => sheet(page).evaluate((it) => Math.round(it.getBoundingClientRect().bottom))).toBe(400);
  expect((await sheet(page).boundingBox()).y).toBeGreaterThanOrEqual(0);
});

test('canvases are given back, and a phone with no room for one says so', async ({ page, site }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...given) {
      window.canvases.add(this);
      return window.noRoom ? null : getContext.apply(this, given);
    };
  });
  const held = () =>
    page.evaluate(() => [...window.canvases].reduce((all, { width, height }) => all + width * height, 0));
  await sample(page, site.url);
  await tab(page, 'Map');
  for (const key of '--++') await canvas(page).press(key);
  await expect.poll(held).toBeGreaterThan(100_000);
  await tab(page, 'Party');
  await expect.poll(held).toBeLessThan(100_000);
  await page.evaluate(() => void Object.assign(window, { noRoom: true }));
  await tab(page, 'Map');
  await expect(page.getByRole('alert')).toContainText('no room to draw');
});

test('a file that can be read only once, as one from Drive, is imported', async ({ page, site }) => {
  await page.addInitScript(() => {
    const readings = new WeakMap();
    addEventListener('change', ({ target }) => [...(target.files ?? [])].map((file) => readings.set(file, 0)), true);
    for (const way of ['arrayBuffer', 'text', 'stream', 'slice']) {
      const read = Blob.prototype[way];
      Blob.prototype[way] = function (...given) {
        if (readings.get(this) > 0) throw new DOMException('The file has changed.', 'NotReadableError');
        if (readings.has(this)) readings.set(this, 1);
        return read.apply(this, given);
      };
    }
  });
  await page.goto(`${site.url}#/import`);
  await expect(field(page, 'Paste here')).toBeVisible();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'vale.txt', mimeType: '', buffer: Buffer.from(square('forest')) });
  await expect(main(page)).toContainText('81 hexes');
});

test('Check this phone passes a phone that can do everything, and gives a report', async ({ page, site, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await withShareSheet(page);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => true;
    navigator.wakeLock.request = async () => ({ release() {} });
    navigator.mediaDevices.getUserMedia = async () => {
      const film = Object.assign(document.createElement('canvas'), { width: 64, height: 48 });
      setInterval(() => film.getContext('2d').fillRect(0, 0, 9, 9), 50);
      return film.captureStream();
    };
  });
  await sample(page, site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await screen(page, 'settings');
  await follow(page, /^Check this phone/);
  await inspect(page, 'check this phone');
  await tap(page, 'Start the check', 'Try sharing');
  await expect(main(page)).toContainText('This phone is ready for the table.');
  await expect(result(page, 'The camera')).toContainText('64 by 48');
  await tap(page, 'Copy the report');
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(report.match(/: ok\./g)).toHaveLength(7);
  expect(report).not.toContain('The Long Road');
  await screen(page, 'keeping');
  await expect(main(page)).toContainText('never backed up');
});

test('Check this phone says what to do about each failure', async ({ page, site }) => {
  await page.addInitScript(() => {
    const refuse = (name: string) => () => Promise.reject(new DOMException('No.', name));
    navigator.storage.persist = async () => false;
    navigator.wakeLock.request = refuse('NotAllowedError');
    navigator.mediaDevices.getUserMedia = refuse('NotAllowedError');
    navigator.serviceWorker.register = refuse('SecurityError');
    navigator.canShare = () => false;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto(`${site.url}#/check`);
  await press(page);
  await expect(main(page)).toContainText('6 of 7 need attention.');
  for (const [name, remedy] of [
    ['Starting offline', 'Go online'],
    ['Saving', 'out of storage space'],
    ['Keeping campaigns', 'Install Wayworn'],
    ['Backing up', 'A sample was written and read back'],
    ['The camera', 'Allow the camera'],
    ['Keeping the screen on', 'longer screen timeout'],
    ['Sharing a file', 'Use Save instead'],
  ])
    await expect(result(page, name)).toContainText(remedy);
  await expect(primary(page)).toHaveText('Copy the report');
  await page.getByText('The report', { exact: true }).click();
  await inspect(page, 'a phone that fails its check');
});

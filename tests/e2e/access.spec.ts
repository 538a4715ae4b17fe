import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import {
  button,
  callEncounter,
  field,
  main,
  offTheMap,
  onTheRoad,
  press,
  primary,
  sample,
  screen,
  settled,
  sheet,
  tap,
  undo,
} from './support/play';
import { canvas } from './support/touch';

const title = (page: Page) => page.locator('.step h2');

async function keys(page: Page, ...names: string[]) {
  for (const name of names) {
    await page.keyboard.press(name);
    await settled(page);
    await expect(page.locator('#app :focus'), `the focus after ${name}`).toBeVisible();
  }
}

/** Reaches a control with Tab or Shift+Tab, whichever way it lies. */
async function tabTo(control: Locator) {
  const way = (at: Element) =>
    at === document.activeElement ? null : at.compareDocumentPosition(document.activeElement) & 4 ? 'Shift+Tab' : 'Tab';
  for (let presses = 0, key = await control.evaluate(way); key; key = await control.evaluate(way)) {
    expect(presses++, 'presses of Tab').toBeLessThan(40);
    await control.page().keyboard.press(key);
  }
}

async function enter(control: Locator) {
  await tabTo(control);
  await keys(control.page(), 'Enter');
}

const onPrimary = (page: Page) => primary(page).evaluate((at) => at === document.activeElement);

async function pressPrimary(page: Page) {
  if (!(await onPrimary(page))) await enter(button(page, 'Jump to the main button'));
  await keys(page, 'Enter');
}

async function intoTheStep(control: Locator) {
  if (await onPrimary(control.page())) await enter(button(control.page(), 'Jump to the step'));
  await enter(control);
}

/** Records what changes in the live regions that a screen reader can hear. */
async function listen(page: Page) {
  await page.evaluate(() => {
    window.heard = [];
    new MutationObserver((changes) => {
      const regions = changes
        .filter(({ type, addedNodes }) => type === 'characterData' || addedNodes.length > 0)
        .map(({ target }) => (target instanceof Element ? target : target.parentElement))
        .map((at) => at?.closest('[aria-live], [role=status], [role=alert]'));
      const audible = document.querySelector('dialog[open]') ?? document.body;
      for (const region of new Set(regions))
        if (region?.textContent && audible.contains(region)) heard.push(region.textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => heard);
}

test('a whole day is played by keyboard, with a hex chosen on the map and dice from the table', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await enter(button(page, 'Try a sample party'));
  await expect(title(page)).toBeFocused();
  await enter(button(page, /^Mild and fair/));
  await expect(title(page)).toHaveText(/^Travel/);
  await expect(title(page)).toBeFocused();
  await enter(button(page, 'Jump to the main button'));
  await expect(primary(page)).toBeFocused();

  await enter(page.getByRole('link', { name: 'Map' }));
  await expect(canvas(page)).toBeFocused();
  await keys(page, 'ArrowUp', 'Enter');
  await expect(page.locator('header')).not.toContainText('06:00');
  await enter(page.getByRole('link', { name: 'Day', exact: true }));
  await expect(title(page)).toBeFocused();

  const due = page.locator('button.cell:enabled').first();
  for (let moves = 0; !(await title(page).innerText()).startsWith('Forced March'); moves++) {
    expect(moves, 'moves before a Forced March').toBeLessThan(40);
    const halting = (await primary(page).innerText()) === 'Make camp';
    await (halting ? intoTheStep(page.locator('.around button').first()) : pressPrimary(page));
  }
  await intoTheStep(due);
  await tabTo(field(page, 'Total'));
  await keys(page, '1', '7', 'Enter');
  await expect(sheet(page).getByRole('status').first()).toContainText('a total of 17');
  await expect(field(page, 'Total')).toBeFocused();
  await enter(button(page, '18'));
  await expect(sheet(page).getByText('The total')).toBeVisible();
  await keys(page, 'Escape');
  await expect(title(page)).toBeFocused();

  await enter(button(page, 'Jump to the main button'));
  for (let presses = 0; (await page.locator('header h1').innerText()) === 'Day 1'; presses++) {
    expect(presses, 'presses before day 2').toBeLessThan(30);
    await keys(page, 'Enter');
    await expect(primary(page)).toBeFocused();
  }
});

test('text is drawn in the font that the tests bring, whatever the machine has', async ({ page, site }) => {
  test.skip(Boolean(process.env.SYSTEM_FONT));
  await page.goto(site.url);
  await expect(button(page, 'Try a sample party')).toBeVisible();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('DOM.enable');
  await cdp.send('CSS.enable');
  const { root } = await cdp.send('DOM.getDocument');
  const { nodeId } = await cdp.send('DOM.querySelector', { nodeId: root.nodeId, selector: '.primary' });
  const { fonts } = await cdp.send('CSS.getPlatformFontsForNode', { nodeId });
  expect(fonts).toMatchObject([{ familyName: expect.stringMatching(/^Roboto/), isCustomFont: true }]);
  const onCanvas = await page.evaluate(
    () => Object.assign(document.createElement('canvas').getContext('2d'), { font: '12px system-ui' }).font,
  );
  expect(onCanvas).toContain('Roboto');
});

test('a sheet holds the focus and gives it back, and a new screen takes it', async ({ page, site }) => {
  await sample(page, site.url);
  await enter(button(page, 'Menu'));
  await enter(button(page, /^Change today/));
  for (let n = 0; n < 20; n++) {
    await page.keyboard.press('Tab');
    await expect(page.locator('#app :focus:not(dialog, dialog *)')).toHaveCount(0);
  }
  await enter(button(page, 'Close'));
  await expect(button(page, 'Menu')).toBeFocused();

  await keys(page, 'Enter');
  await enter(page.getByRole('link', { name: 'Settings' }));
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeFocused();
  await enter(page.getByRole('link', { name: /^Terrains/ }));
  await expect(page.getByRole('heading', { name: 'Terrains' })).toBeFocused();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeFocused();

  await enter(page.getByRole('link', { name: 'Day', exact: true }));
  await enter(primary(page));
  await enter(undo(page));
  await expect(undo(page)).toBeDisabled();
  await expect(title(page)).toBeFocused();
});

test('each result is spoken once, even in the same words, and an undo does not repeat the one before', async ({
  page,
  site,
}) => {
  await onTheRoad(page, site.url);
  const heard = await listen(page);
  const hills = expect.stringMatching(/^Hills, /);
  await tap(page, /^Hills/, /^Hills/);
  await expect.poll(heard).toEqual([hills, hills]);
  await undo(page).click();
  await expect(page.locator('.toast')).toBeVisible();
  await expect(page.locator('.toast')).toBeHidden();
  await callEncounter(page);
  await expect
    .poll(heard)
    .toEqual([hills, hills, expect.stringMatching(/^Undid/), expect.stringMatching(/Now: Encounter$/)]);
});

test('a forecast is spoken only when it has finished', async ({ page, site }) => {
  await sample(page, site.url, 'Try a 5e sample');
  await offTheMap(page);
  await screen(page, 'journey');
  await field(page, 'The legs of the journey').focus();
  const heard = await listen(page);
  await field(page, 'The legs of the journey').fill('6 road, 3 forest');
  await expect.poll(heard, { timeout: 60_000 }).not.toEqual([]);
  await expect(button(page, 'Stop')).toHaveCount(0);
  expect(await heard()).toEqual([await page.locator('.verdict').innerText()]);
});

test('at 200% text a new step is scrolled to, past the place', async ({ page, site }) => {
  await sample(page, site.url);
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await press(page);
  await expect(title(page)).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('.aloud')).not.toBeInViewport();
});

test('the screen is kept on when asked, while a campaign is open', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.locks = new Set();
    WakeLock.prototype.request = async () => {
      const lock = { release: async () => locks.delete(lock) };
      locks.add(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => locks.size);
  const keepOn = page.getByRole('switch', { name: 'Keep the screen on' });
  await sample(page, site.url);
  await screen(page, 'settings');
  await expect(keepOn).not.toBeChecked();
  expect(await held()).toBe(0);
  await keepOn.click();
  await expect.poll(held).toBe(1);
  await page.reload();
  await expect.poll(held).toBe(1);
  // A phone drops the lock when the app is put away.
  await page.evaluate(() => {
    for (const lock of locks) lock.released = true;
    locks.clear();
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(held).toBe(1);
  await page.goto(`${site.url}#/campaigns`);
  await expect.poll(held).toBe(0);
  await page.goBack();
  await expect.poll(held).toBe(1);
  await keepOn.click();
  await expect.poll(held).toBe(0);
});

test('a browser that cannot keep the screen on says so', async ({ page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.wakeLock);
  await sample(page, site.url);
  await screen(page, 'settings');
  await expect(main(page)).toContainText('This browser cannot keep the screen on');
  await expect(page.getByRole('switch', { name: 'Keep the screen on' })).toHaveCount(0);
});

test('what is chosen still stands out in forced colours, and nothing slides in reduced motion', async ({
  page,
  site,
}) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await sample(page, site.url);
  await screen(page, 'settings');
  const colour = (name: string) => button(page, name).evaluate((chip) => getComputedStyle(chip).backgroundColor);
  expect(await colour('Automatic')).not.toBe(await colour('Dark'));
  await button(page, 'Menu').click();
  await expect(sheet(page)).toHaveCSS('animation-name', 'none');
});

import type { Page } from '@playwright/test';
import { expect } from './fixtures';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const primary = (page: Page) => page.getByTestId('primary');
export const undo = (page: Page) => page.locator('header').getByRole('button', { name: /^Undo/ });
export const main = (page: Page) => page.locator('main');
export const sheet = (page: Page) => page.getByRole('dialog');

/** Day buttons are held for a moment after a tap, and until it is saved. */
export async function settled(page: Page) {
  await expect(page.locator('[aria-disabled=true]')).toHaveCount(0);
}

/** Taps buttons in turn, in the open sheet if there is one. */
export async function tap(page: Page, ...names: (string | RegExp)[]) {
  const scope = page.locator('dialog[open], #app:not(:has(dialog[open]))');
  for (const name of names) {
    await scope.getByRole('button', { name, exact: true }).first().click();
    await settled(page);
  }
}

export async function press(page: Page, times = 1) {
  for (let n = 0; n < times; n++) {
    await primary(page).click();
    await settled(page);
  }
}

export async function pressUntil(page: Page, label: RegExp) {
  for (let presses = 0; !label.test(await primary(page).innerText()); presses++) {
    expect(presses, `presses before ${label}`).toBeLessThan(80);
    await press(page);
  }
}

export async function type(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await field(page, name).blur();
}

export async function tab(page: Page, name: string) {
  await page.locator('nav').getByRole('link', { name }).click();
}

/** Goes to a screen of the open campaign, such as `settings/travel`. */
export async function screen(page: Page, path: string) {
  await page.evaluate((to) => {
    location.hash = `${location.hash.split('/').slice(0, 3).join('/')}/${to}`;
  }, path);
}

export async function sample(page: Page, url: string, name = 'Try a sample party') {
  await page.goto(url);
  await button(page, name).click();
  await expect(page.locator('header')).toContainText('Day 1');
  await settled(page);
}

export async function offTheMap(page: Page) {
  await tab(page, 'Map');
  await tap(page, /^Maps/, /^Travel without a map/);
  await tab(page, 'Day');
}

export async function withoutEncounters(page: Page) {
  await screen(page, 'settings/encounter-rolls');
  await tap(page, 'Off');
  await tab(page, 'Day');
}

/** The Strain sample in mild weather, with no map and no encounters, at the start of Travel. */
export async function onTheRoad(page: Page, url: string) {
  await sample(page, url);
  await offTheMap(page);
  await withoutEncounters(page);
  await tap(page, /^Mild and fair/);
}

export async function offline(page: Page, site: { stop(): Promise<void> }) {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await site.stop();
}

/** Every control of the step is on the screen as it is. */
export async function expectNoScrolling(page: Page) {
  const [step, thumb] = [await page.locator('.step').boundingBox(), await page.locator('.thumb').boundingBox()];
  expect(step.y + step.height).toBeLessThanOrEqual(thumb.y);
}

/** Presses on through the morning. */
export async function setOut(page: Page) {
  await pressUntil(page, /^(Keep going|Make camp|Call it)/);
}

export async function callEncounter(page: Page) {
  await tap(page, 'Call a roll or an encounter', /^An encounter/);
}

/** A campaign that was stored long ago opens on its recap. */
export async function leaveRecap(page: Page) {
  if ((await primary(page).innerText()).startsWith('On with day')) await press(page);
}

/** Opens Day's one line of things to keep in mind, and taps these in its sheet. */
export async function inMind(page: Page, ...names: (string | RegExp)[]) {
  await page.locator('.in-mind').click();
  await tap(page, ...names);
}

/** The line leads straight to the supplies when it holds nothing else. */
export async function openSupplies(page: Page) {
  await inMind(page);
  if ((await sheet(page).getAttribute('aria-label')) !== 'Supplies') await tap(page, /^(Food|Water|Feed) \d/);
}

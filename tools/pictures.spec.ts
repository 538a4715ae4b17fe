import { fileURLToPath } from 'node:url';
import { test } from '../tests/e2e/support/fixtures';
import {
  callEncounter,
  press,
  pressUntil,
  sample,
  screen,
  tab,
  tap,
  withoutEncounters,
} from '../tests/e2e/support/play';
import { pickByKeys } from '../tests/e2e/support/touch';

test("the README's pictures, and the manifest's", async ({ page, site }) => {
  /** The manifest gives each one's size. */
  const forManifest = (name: string) =>
    page.screenshot({
      path: fileURLToPath(new URL(`../public/screenshots/${name}.jpg`, import.meta.url)),
      animations: 'disabled',
      quality: 80,
    });
  const take = async (name: string) => {
    await page.evaluate(() => document.activeElement.blur());
    await page.screenshot({
      path: fileURLToPath(new URL(`../docs/pictures/${name}.png`, import.meta.url)),
      animations: 'disabled',
    });
  };
  await sample(page, site.url);
  await withoutEncounters(page);
  await tap(page, /^Mild and fair/);
  await press(page);
  await take('day');
  await forManifest('day');
  await tap(page, '1 hidden', 'Reveal', 'Close');
  await pressUntil(page, /^Pass/);
  await tap(page, 'Sleep now', /to bedtime/);
  await callEncounter(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.locator('[data-theme=dark]').waitFor({ state: 'attached' });
  await take('night');
  await page.emulateMedia({ colorScheme: 'light' });
  await tap(page, 'Avoided');
  await pressUntil(page, /^Keep going/);
  await screen(page, 'recap');
  await page.locator('.recap').waitFor();
  await take('recap');

  await tab(page, 'Map');
  await pickByKeys(page, -12, 9);
  await tap(page, 'Can we make it?');
  await page.getByText(/\b2,?000\b/).waitFor();
  await take('forecast');
  await forManifest('forecast');
  await page.setViewportSize({ width: 1080, height: 720 });
  // The map is drawn again once it knows its new size.
  await page.waitForTimeout(500);
  await forManifest('wide');
});

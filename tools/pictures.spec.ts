import { fileURLToPath } from 'node:url';
import { test } from '../tests/e2e/support/fixtures';
import { press, pressUntil, sample, tab, tap, withoutEncounters } from '../tests/e2e/support/play';
import { pickByKeys } from '../tests/e2e/support/touch';

test("the README's pictures", async ({ page, site }) => {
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
  await press(page, 2);
  await take('day');
  await tab(page, 'Map');
  await tap(page, 'Show the party');
  await take('map');
  await pickByKeys(page, -19, 9);
  await tap(page, 'Can we make it?');
  await page.getByText('From 2000 runs').waitFor();
  await take('forecast');
  await tap(page, /^Push on/, /^Follow the route/);
  await tab(page, 'Day');
  await pressUntil(page, /^Roll them all/);
  await tap(page, /^Thistle, Hour 9/, '14');
  await tap(page, '3');
  await tap(page, 'Close');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.locator('[data-theme=dark]').waitFor({ state: 'attached' });
  await take('night');
});

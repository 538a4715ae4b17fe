import { plainGrid } from '../../src/model/map/hex';
import { drawn, png } from '../pictures/drawn';
import { expect, test } from './support/fixtures';
import { fillDisk } from './support/keeping';
import { offer, square, startOn } from './support/maps';
import { button, field, main, press, sample, screen, sheet, tab, tap, type } from './support/play';

test.beforeEach(({ page, site }) => sample(page, site.url));

test('a signed amount shows its result, and is added once', async ({ page }) => {
  await screen(page, 'settings/load');
  await page.getByRole('switch', { name: /^Keep a purse/ }).click();
  await type(page, 'The purse holds, sp', '200');
  await tab(page, 'Party');
  const purse = field(page, "The party's purse, sp");
  await expect(purse).toHaveValue('200');
  await purse.fill('+1370');
  await expect(main(page)).toContainText('200 + 1370 = 1570');
  await purse.press('Enter');
  await purse.blur();
  await expect(purse).toHaveValue('1570');
  // A number pad has no minus.
  await purse.fill('70');
  await button(page, /^(Less|Fewer).*purse/).click();
  await expect(main(page)).toContainText('1570 − 70 = 1500');
  await tab(page, 'Day');
  await tab(page, 'Party');
  await expect(purse).toHaveValue('1500');
});

test('a character that was typed is added by Done', async ({ page }) => {
  await tab(page, 'Party');
  await tap(page, 'Add a character');
  await field(page, 'Names').fill('Una');
  await tap(page, 'Done');
  await expect(main(page).getByText('Una', { exact: true })).toHaveCount(1);
});

test('a countdown assumes no day, and shows the one that it reads', async ({ page }) => {
  await tap(page, /: pass time$/, 'Countdown…');
  await field(page, 'What happens').fill('The bell every hour');
  await expect(sheet(page)).toContainText('A countdown counts whole days.');
  await tap(page, 'Start the countdown');
  await expect(page.locator('.toast')).toContainText('Not started');
  await field(page, 'What happens').fill('Market every week');
  await expect(sheet(page)).toContainText('Day 8 · then every 7 days');
  await tap(page, 'Start the countdown');
  await expect(main(page)).toContainText('Market in 7 d');
});

test('taking a column off a map names the loss first', async ({ page }) => {
  await startOn(page, square('forest', '0903 forest village "Eastby"'));
  await tap(page, /^Maps/, /^Map settings/, /^(Less|Fewer): Columns/);
  await expect(sheet(page)).toContainText('the key to 1 hex (0903)');
  await tap(page, 'Not now', /^Maps/, /^Map settings/);
  await expect(field(page, 'Columns')).toHaveValue('9');
  await field(page, 'Columns').fill('-1');
  await field(page, 'Columns').press('Enter');
  await tap(page, 'Do it anyway', /^Maps/, /^Map settings/);
  await expect(field(page, 'Columns')).toHaveValue('8');
});

test('an aligned picture stays when more files are chosen', async ({ page }) => {
  await offer(page, 'scan.png', png(drawn({ grid: plainGrid(11, 9) }).pixels));
  await expect(main(page)).toContainText('99 hexes');
  await offer(page, 'key.csv', 'Hex,Terrain\n0101,forest');
  await expect(page.locator('.toast')).toContainText('That comes after scan.png');
  await expect(main(page)).toContainText('99 hexes');
  await press(page);
  await expect(button(page, 'Import the key')).toBeVisible();
});

test('a note that two tabs rewrite keeps both texts', async ({ page, context }) => {
  await tab(page, 'Journal');
  await tap(page, 'Add a note');
  await field(page, 'Note').fill('A red sky');
  await tap(page, 'Save note', /A red sky/);
  await field(page, 'Note').fill('From the first tab');
  const other = await context.newPage();
  await other.goto(page.url());
  await tap(other, /A red sky|From the first tab/);
  await field(other, 'Note').fill('From the second tab');
  await tap(other, 'Save note');
  await expect(main(other)).toContainText('From the second tab');
  await field(page, 'Note').fill('From the first tab, later');
  await tap(page, 'Save note');
  await expect(main(page)).toContainText(/From the second tab.*From the first tab, later/);
});

test('a note that a full disk refuses stays on the screen until it is saved', async ({ page, context, site }) => {
  const { origin } = new URL(site.url);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 6_000_000 });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await tab(page, 'Journal');
  await tap(page, 'Add a note');
  await fillDisk(page);
  await field(page, 'Note').fill('The key is under the stone');
  await page.keyboard.press('Escape');
  await expect(sheet(page)).toContainText('This note is not saved.');
  // The keyboard leaves about this much, so the sheet reaches up to the toast.
  await page.setViewportSize({ width: 360, height: 400 });
  await tap(page, 'Save note');
  const toast = await page.locator('.toast').boundingBox();
  const body = await page.locator('.sheet-body').boundingBox();
  expect(toast.y + toast.height).toBeLessThanOrEqual(body.y);
  await expect(field(page, 'Note')).toHaveValue('The key is under the stone');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await tap(page, 'Save note');
  await expect(main(page)).toContainText('The key is under the stone');
});

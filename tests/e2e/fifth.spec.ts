import { expect, test } from './support/fixtures';
import {
  button,
  main,
  offTheMap,
  press,
  pressUntil,
  primary,
  sample,
  screen,
  setOut,
  sheet,
  tab,
  tap,
  type,
  undo,
} from './support/play';

test.beforeEach(({ page, site }) => sample(page, site.url, 'Try a 5e sample'));

test('the party gets lost, and later returns by a blazed hex', async ({ page }) => {
  await offTheMap(page);
  await setOut(page);
  await expect(button(page, /^Forest/)).toContainText('4 h if not lost');
  await tap(page, /^Forest/);
  await type(page, 'Hex label, to blaze it', '0304');
  await tap(page, /^Enter a roll/, 'Success', /^Swamp/, /^Enter a roll/, 'Failure');
  await page.getByLabel('Its terrain').selectOption('Hills');
  await tap(page, 'Stray into Hills');
  await expect(main(page)).toContainText('5 h of 8 h');
  await tap(page, /^Forest/);
  await expect(sheet(page)).toContainText("loses tonight's downtime");
  await tap(page, 'Do it anyway', 'Blazed: 0304');
  await expect(main(page)).toContainText('Ada has blazed this hex');
  await expect(button(page, 'Bram, Hour 9, DC 11')).toBeVisible();
});

test('downtime is one grid', async ({ page }) => {
  await pressUntil(page, /^No downtime/);
  await page
    .getByRole('group', { name: 'Ada' })
    .getByRole('button', { name: /Forage/ })
    .click();
  await page.getByRole('group', { name: 'Isolde' }).getByRole('button', { name: /magic/ }).click();
  await tap(page, /^Spend the downtime/, /^Ada, Survival/, '15');
  await expect(main(page)).toContainText('Ada forages 2 rations');
  await tab(page, 'Journal');
  await tap(page, /^Day 1/);
  await expect(main(page)).toContainText('2.5 days to go');
});

test('a ten-day World journey stops for food, and each skip is one undo', async ({ page }) => {
  await screen(page, 'settings/travel');
  await tap(page, 'World');
  await tab(page, 'Day');
  await setOut(page);
  await tap(page, /^Forest/);
  await expect(main(page)).toContainText('Into Forest: day 1 of 4');
  await tap(page, /^Skip ahead/, 'Skip 10 days');
  await expect(main(page)).toContainText('the food has run out');
  await expect(page.locator('header')).toContainText('Day 8');
  await tap(page, /Food/, 'Restock to 7 days');
  await tap(page, 'End it here');
  await pressUntil(page, /^Keep going/);
  await tap(page, /^Skip ahead/);
  await type(page, 'Days', '3');
  await press(page);
  await expect(page.locator('header')).toContainText('Day 11');
  await undo(page).click();
  await expect(page.locator('header')).toContainText('Day 8');
  await expect(primary(page)).toHaveText(/^Keep going/);
});

test('the rules reference is searchable, and follows the settings', async ({ page }) => {
  await screen(page, 'settings/travel');
  await tap(page, '2024 rules');
  await screen(page, 'rules');
  await page.getByLabel('Search the rules').fill('every d20');
  await expect(main(page).locator('details')).toHaveText([/Exhaustion.*−4 on every d20/]);
});

test('the roll sheet names each roll as it comes to it', async ({ page }) => {
  await offTheMap(page);
  await setOut(page);
  await tap(page, /^Hills/, /^Mountains/, 'Do it anyway', /^Enter a roll/, 'Success');
  await expect(sheet(page)).toHaveAccessibleName('Constitution saves');
});

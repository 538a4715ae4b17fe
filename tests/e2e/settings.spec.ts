import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button, field, main, sample, screen, type, undo } from './support/play';

async function open(page: Page, name: string) {
  await screen(page, 'settings');
  await page.getByRole('link', { name }).click();
}

async function save(page: Page) {
  await page.getByRole('dialog').getByTestId('primary').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test.beforeEach(async ({ page, site }) => {
  await sample(page, site.url);
});

test('a house rule survives a reload and is one undo', async ({ page }) => {
  await open(page, 'Travel');
  await button(page, 'Adds to it').click();
  await expect(button(page, 'Adds to it')).toHaveAttribute('aria-pressed', 'true');
  await page.reload();
  await expect(button(page, 'Adds to it')).toHaveAttribute('aria-pressed', 'true');
  await undo(page).click();
  await expect(button(page, 'Adds to it')).toHaveAttribute('aria-pressed', 'false');
  await expect(undo(page)).toBeDisabled();
});

test('bad input gets a message at the field and changes nothing', async ({ page }) => {
  await open(page, 'Rest and supplies');
  await type(page, 'DC', '27');
  await expect(page.getByRole('alert')).toHaveText('The DC must be a whole number from 1 to 20.');
  await open(page, 'Terrains');
  await button(page, 'Add a terrain').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toHaveText('Enter a name.');
  await button(page, 'Close').click();
  await expect(undo(page)).toBeDisabled();

  await open(page, 'Encounter Rolls');
  await button(page, 'Flat chance').click();
  await type(page, 'Encounter at or under', '7');
  await expect(page.getByRole('alert')).toHaveText('A d6 cannot give a chance of 7 in 6.');
});

test('terrains and preparations are added, changed and deleted', async ({ page }) => {
  await open(page, 'Terrains');
  await button(page, 'Add a terrain').click();
  await field(page, 'Name').fill('<b>Болото');
  await button(page, 'Swamp').last().click();
  await save(page);
  await button(page, '<b>Болото as swamp').click();
  await button(page, 'Delete').click();
  await expect(button(page, '<b>Болото as swamp')).toBeHidden();

  await open(page, 'Camp preparations');
  await button(page, /^No fire/).click();
  await button(page, 'Less: Hours of risk').click();
  await save(page);
  await expect(button(page, /^No fire/)).toContainText('−2 h');
});

test("a new weather table, made current, gives the morning's weather", async ({ page }) => {
  await open(page, 'Weather tables');
  await button(page, 'Add a table').click();
  await field(page, 'Name').fill('Ash waste');
  await save(page);
  await button(page, 'Add a row').click();
  await field(page, 'Name').fill('Cinders');
  await save(page);
  await expect(button(page, /Cinders/)).toContainText('100%');
  await button(page, 'Make this the current table').click();
  await page.locator('nav').getByRole('link', { name: 'Day' }).click();
  await page.getByTestId('primary').click();
  await expect(page.locator('header')).toContainText('Cinders');
});

test('an encounter table keeps its chances on dice, points out gaps, and can be tried', async ({ page }) => {
  await open(page, 'Encounter tables');
  await button(page, 'Add a table').click();
  await field(page, 'Name').fill('Barrows');
  await save(page);
  for (const [text, weight] of [
    ['2d4 wolves', '3'],
    ['d6 wolves', '1'],
  ] as const) {
    await button(page, 'Add a row').click();
    await field(page, 'What is met').fill(text);
    await field(page, 'Weight').fill(weight);
    await save(page);
  }
  await main(page).getByRole('button', { name: 'Dice', exact: true }).click();
  await expect(button(page, /2d4 wolves/)).toHaveText(/^1–3.*75%$/);
  await type(page, 'Dice', 'lots');
  await expect(page.getByRole('alert')).toContainText('Write dice like');
  await type(page, 'Dice', '2d6');
  await expect(page.locator('.notice')).toContainText('No row has 5–12');
  await button(page, 'Spread the rows over 2d6').click();
  await expect(page.locator('.notice')).toBeHidden();

  await button(page, 'Try it').click();
  await expect(page.getByRole('dialog').getByText(/^[1-8] wolves$/)).toBeVisible();
  await button(page, 'Close').click();
  await undo(page).click();
  await expect(page.locator('.notice')).toContainText('No row has 5–12');
});

test("a table's row is moved to another place", async ({ page }) => {
  await screen(page, 'settings/weather/temperate-spring');
  await button(page, /Fog/).click();
  await button(page, /^Less: Place in the list/).click();
  await save(page);
  await expect(page.locator('.row-title').first()).toHaveText('Fog');
  await undo(page).click();
  await expect(page.locator('.row-title').nth(1)).toHaveText('Fog');
});

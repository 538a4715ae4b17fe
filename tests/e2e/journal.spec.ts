import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button, press, settled, sheet, tap } from './support/play';

const day = (page: Page, number: number) => page.getByRole('article', { name: `Day ${number}`, exact: true });
const note = (page: Page) => page.getByRole('textbox', { name: 'Note' });
const openJournal = (page: Page) => page.locator('nav').getByRole('link', { name: 'Journal' }).click();

test.beforeEach(async ({ page, site }) => {
  await page.goto(site.url);
  await button(page, 'Try a sample party').click();
  await expect(page.locator('header')).toContainText('Day 1');
});

test('a note is written, rewritten, deleted and brought back', async ({ page }) => {
  await openJournal(page);
  await expect(page.getByText('Nothing is written yet')).toBeVisible();
  await button(page, 'Add a note').click();
  await note(page).pressSequentially('Owe <b>Zoë a mule');
  await button(page, 'Save note').click();
  await button(page, /Owe <b>Zoë a mule GM only/).click();
  await note(page).fill('Paid Zoë');
  await page.getByRole('switch', { name: 'GM only' }).click();
  await button(page, 'Save note').click();
  await button(page, /Paid Zoë$/).click();
  await note(page).fill('');
  await button(page, 'Save note').click();
  await expect(page.getByText('Nothing is written yet')).toBeVisible();
  await page.reload();
  await tap(page, 'More…', 'Deleted notes');
  await button(page, 'Restore').click();
  await expect(sheet(page)).toContainText('No note is deleted');
  await button(page, 'Close').click();
  await expect(day(page, 1).getByRole('listitem')).toHaveText([/Paid Zoë/]);
});

test('undoing a step leaves the note that was written after it', async ({ page }) => {
  await settled(page);
  await press(page);
  await openJournal(page);
  await button(page, 'Add a note').click();
  await note(page).fill('A red sky');
  await button(page, 'Save note').click();
  await page.locator('header').getByRole('button', { name: 'Undo the weather' }).click();
  await expect(day(page, 1).getByRole('listitem')).toHaveText([/A red sky/]);
});

test('closing the sheet keeps what was written', async ({ page }) => {
  await openJournal(page);
  await button(page, 'Add a note').click();
  await note(page).fill('Half a thought');
  await page.goBack();
  await expect(day(page, 1)).toContainText('Half a thought');
});

test('a past day is folded, takes a note, and is found by search', async ({ page }) => {
  await settled(page);
  for (let presses = 0; (await page.locator('header h1').innerText()) === 'Day 1'; presses++) {
    expect(presses, 'presses in a day').toBeLessThan(80);
    await press(page);
  }
  await openJournal(page);
  await expect(page.getByRole('article').first()).toHaveAccessibleName('Day 2');
  await expect(day(page, 1)).not.toContainText('Weather:');
  await day(page, 1)
    .getByRole('button', { name: /^Day 1/ })
    .click();
  await expect(day(page, 1)).toContainText('Weather:');
  await button(page, 'Add a note to day 1').click();
  await note(page).fill('Zoë buried the key');
  await button(page, 'Save note').click();
  // The sheet stays until the note is saved, and Playwright would type into it instead of the inert search box.
  await expect(sheet(page)).toBeHidden();
  await page.getByRole('searchbox').fill('KEY zoe');
  await expect(page.getByRole('article').getByRole('listitem')).toHaveText([/Zoë buried the key/]);
  await page.getByRole('searchbox').fill('zeppelin');
  await expect(page.getByText('Nothing mentions “zeppelin”')).toBeVisible();
});

test('of ten years, only the days near the screen are drawn, and all are searched', async ({ page }) => {
  await page.evaluate(async () => {
    const campaign = location.hash.split('/')[2];
    const opening = indexedDB.open('wayworn');
    await new Promise((done) => opening.addEventListener('success', done));
    const writing = opening.result.transaction('journal', 'readwrite');
    for (let day = 1; day <= 3650; day++) {
      const lines = Array.from({ length: 20 }, (_, n) => ({
        n,
        day,
        time: 360,
        topic: 'move',
        text: `Milestone ${day}/${n}.`,
      }));
      writing.objectStore('journal').put({ campaign, day, lines });
    }
    await new Promise((done) => writing.addEventListener('complete', done));
  });
  await openJournal(page);
  await expect(day(page, 3650)).toBeVisible();
  await expect(async () => {
    await page.locator('.scroll').evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await expect(day(page, 1)).toBeInViewport({ timeout: 500 });
  }).toPass();
  await expect(day(page, 3650)).toHaveCount(0);
  expect(await page.getByRole('article').count()).toBeLessThanOrEqual(100);
  await page.getByRole('searchbox').fill('milestone 1234/7.');
  await expect(page.getByRole('article').getByRole('listitem')).toHaveText([/Milestone 1234\/7/]);
  await page.getByRole('searchbox').fill('milestone');
  await expect(page.getByText('Found on 3650 days.')).toBeVisible();
});

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button, field, onTheRoad, sample, sheet, tab, tap } from './support/play';

const paper = (page: Page) => page.locator('.paper');

async function note(page: Page, text: string, secret: boolean) {
  await tap(page, 'Add a note');
  await field(page, 'Note').fill(text);
  if (!secret) await page.getByRole('switch', { name: 'GM only' }).click();
  await tap(page, 'Save note');
  await expect(sheet(page)).toBeHidden();
}

async function markdown(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save as Markdown')]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

test('the journal is saved and printed whole for the GM, and without secrets for the players', async ({
  page,
  site,
}) => {
  await onTheRoad(page, site.url);
  await tab(page, 'Journal');
  await note(page, 'The ferryman is a spy', true);
  await note(page, 'Paid <b>5</b> *gold*', false);
  // The browser's own Print asks nobody, so it gives the players' copy.
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await expect(paper(page)).toContainText(/The players' copy.*Paid/, { timeout: 200 });
  }).toPass();
  await expect(paper(page)).not.toContainText('ferryman');
  await tap(page, 'More…', /^Export/);
  expect(await markdown(page)).toEqual({
    name: 'The Long Road journal (GM).md',
    text: expect.stringMatching(/^# The Long Road\n\n## Day 1\n.*Weather: Mild.*ferryman/s),
  });
  await tap(page, 'The players');
  const { name, text } = await markdown(page);
  expect(name).toBe('The Long Road journal (players).md');
  expect(text).toContain('Paid \\<b\\>5\\</b\\> \\*gold\\*');
  expect(text).not.toContain('ferryman');

  await button(page, 'Print 1 day').click();
  await expect(paper(page)).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#app')).toBeHidden();
  await expect(paper(page).getByText('Paid <b>5</b> *gold*')).toBeVisible();
  await expect(paper(page)).not.toContainText('ferryman');
});

test("the browser's own Print gives every sheet, in black on white, over as many pages as it takes", async ({
  page,
  site,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await sample(page, site.url);
  await tab(page, 'Party');
  const names = await page
    .locator('a.row bdi')
    .first()
    .waitFor()
    .then(() => page.locator('a.row bdi').allInnerTexts());
  const pdf = await page.pdf();
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g).length).toBeGreaterThan(1);
  await page.emulateMedia({ media: 'print' });
  await expect(paper(page).locator('h2')).toContainText(names);
  await expect(paper(page)).toHaveCSS('color', 'rgb(0, 0, 0)');
  await page.emulateMedia({ media: 'screen' });
  await tab(page, 'Day');
  await expect(paper(page)).toHaveCount(0);
});

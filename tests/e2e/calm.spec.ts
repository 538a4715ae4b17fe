import { busyMorning } from '../support/busyMorning';
import { expect, test } from './support/fixtures';
import {
  callEncounter,
  expectNoScrolling,
  inMind,
  main,
  press,
  primary,
  sample,
  setOut,
  settled,
  sheet,
  tap,
} from './support/play';
import { openTable } from './support/tables';

test.use({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });

for (const [ruleset, mapped] of [
  ['strain', true],
  ['5e', false],
] as const)
  test(`the busiest ${ruleset} morning keeps the place, the choice and the button in view`, async ({ page, site }) => {
    await openTable(page, site.url, busyMorning(ruleset, mapped));
    await expect(main(page)).toContainText('The day has come');
    for (let steps = 0; ; steps++) {
      expect(steps).toBeLessThan(6);
      const parts = steps > 0 ? ['.aloud', '.for-gm'] : [];
      for (const part of ['.ground .heading', '.phases', '.matters', '.step', '.primary', ...parts])
        await expect(page.locator(part), part).toBeInViewport({ ratio: 0.99 });
      await expectNoScrolling(page);
      if ((await primary(page).innerText()).startsWith('Keep going')) break;
      await press(page);
    }
    await tap(page, 'Other move…');
    await expect(sheet(page).getByRole('group', { name: 'By' }).getByRole('button')).toHaveText(['Overland', 'Road']);
    await tap(page, 'Close');
    await inMind(page);
    await expect(sheet(page)).toContainText(/Secretly lost.*Who hung the stones.*curse.*Potion.*Bram.*owes 12 sp/);
    await tap(page, 'Tell them');
    await expect(page.locator('.matters')).not.toContainText('lost');
  });

test('keys press the button, undo and search, but not while typing', async ({ page, site }) => {
  await sample(page, site.url);
  const first = await primary(page).innerText();
  await page.keyboard.press('Control+Enter');
  await expect(primary(page)).not.toHaveText(first);
  await settled(page);
  await page.keyboard.press('Control+z');
  await expect(primary(page)).toHaveText(first);
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.press('Control+Shift+z');
  await page.keyboard.type('owl');
  await expect(page.getByRole('searchbox')).toHaveValue('owl');
  await expect(page.getByRole('button', { name: /^Redo/ })).toBeVisible();
});

test('at 200% text an encounter’s endings cover none of it', async ({ page, site }) => {
  await sample(page, site.url);
  await setOut(page);
  await callEncounter(page);
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  const [card, endings] = [
    await page.locator('.encounter').boundingBox(),
    await page.locator('.endings').boundingBox(),
  ];
  expect(endings.y).toBeGreaterThan(card.y + card.height);
});

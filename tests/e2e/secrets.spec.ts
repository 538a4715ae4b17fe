import { expect, test } from './support/fixtures';
import { button, callEncounter, field, main, sample, screen, setOut, sheet, tab, tap } from './support/play';

test('a kept encounter stays kept, a drawn row is marked, and only the hold leaves the map', async ({ page, site }) => {
  await sample(page, site.url);
  await setOut(page);
  await callEncounter(page);
  await page.locator('.met').click();
  await field(page, 'In your own words').fill('5 bandits. They work for the mayor');
  await tap(page, 'Use these words');
  await expect(page.locator('.endings q')).toHaveText('5 bandits');
  await tap(page, 'Talked');

  await callEncounter(page);
  const met = await page.locator('.endings q').innerText();
  const keep = page.getByRole('switch', { name: 'Keep it from the players' });
  await keep.click();
  await expect(keep).toBeChecked();
  await tab(page, 'Party');
  await tab(page, 'Day');
  await page.reload();
  await expect(keep).toBeChecked();
  await tap(page, 'Fought');

  await tap(page, 'Call a roll or an encounter', 'Just roll');
  await expect(sheet(page).getByRole('status').first()).toContainText('GM only');
  await tap(page, 'Close');
  await expect(page.locator('.line.is-roll').first()).toContainText('GM only');

  await screen(page, 'table');
  await tap(page, /^Player view/);
  await expect(main(page)).toContainText('5 bandits. The party talked.');
  for (const secret of ['mayor', met, 'fought']) await expect(main(page)).not.toContainText(secret);
  await tap(page, 'Map', 'GM: hold to leave');
  await page.goBack();
  await expect(page.getByRole('application')).toBeVisible();
  await expect(page.locator('nav, a')).toHaveCount(0);
  await button(page, 'GM: hold to leave').hover();
  await page.mouse.down();
  await expect(page.locator('nav')).toBeVisible();
});

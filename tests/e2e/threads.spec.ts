import { expect, test } from './support/fixtures';
import { field, inMind, main, sample, screen, sheet, tab, tap, type } from './support/play';

test('a job is taken, comes back at its place after a restart, and is paid', async ({ page, site }) => {
  await sample(page, site.url);
  await tap(page, 'Call a roll or an encounter', /^A thread/);
  await type(page, 'Title', 'Find the miller’s son in 9 days');
  await type(page, "GM's notes", 'He ran off with the cult');
  await tap(page, 'Here', '4 steps');
  await field(page, 'Reward, sp').fill('50');
  await tap(page, 'Start the thread');
  await expect(main(page)).toContainText('Here: Find the miller’s son');
  await page.reload();
  await inMind(page);
  await expect(sheet(page)).toContainText('Find the miller’s son due in 9 days');
  await tap(page, 'Close');
  await screen(page, 'recap');
  await expect(main(page)).toContainText('step 0 of 4');
  await tab(page, 'Day');
  await inMind(page, /^Here: Find/, 'Next step');
  await tap(page, 'Done', 'Pay 50 sp');
  await expect(sheet(page)).toContainText('50 sp paid');
  await tap(page, 'Close');
  await expect(main(page)).not.toContainText('Here: Find');

  await tab(page, 'Journal');
  await tap(page, 'More…', /^Export/, /^Print/);
  await expect(page.locator('.paper')).toContainText(/Threads.*Find the miller’s son \(GM only\).*the cult/);
  await tap(page, 'The players', /^Print/);
  await expect(page.locator('.paper')).not.toContainText(/miller|cult/);
});

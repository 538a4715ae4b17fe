import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { fillDatabase, frozenDatabase, frozenFile } from '../fixtures/frozen';
import { expect, test } from './support/fixtures';
import { banner, chooseBackup, fillDisk, keyOf, shown, tamper } from './support/keeping';
import { button, leaveRecap, main, press, primary, tab, undo } from './support/play';

/** What a frozen summary says of each campaign. */
function summarised(format: number, name: string) {
  return frozenFile(format, name)
    .toString()
    .trim()
    .split('\n\n')
    .map((text) => ({
      name: text.split(':')[0],
      player: text.includes(': player,'),
      // A player who has slept is shown the new day.
      day: Number(/^Day (\d+)/m.exec(text)[1]) + Number(/: player,.*\nDay \d+, account/.test(text)),
      firstDay: /steps to day (\d+)/.exec(text)?.[1] ?? '1',
      notes: /^Notes: (?!none)(.*)/m.exec(text)?.[1].split(' | ') ?? [],
      creatures: [...text.matchAll(/^(.+): (?:\w+, )?Strain \d+/gm)].map(([, creature]) => creature),
    }));
}

/** A file of the site that is not the app, so that the database is there before the app first runs. */
async function layDownIn(page: Page, url: string, name: string, format = 1) {
  await page.goto(`${url}icon.svg`);
  await page.evaluate(fillDatabase, frozenDatabase(format, name));
}

async function expectWholeAndPlayable(page: Page, url: string, summary: string, format = 1) {
  for (const { name, player, day, firstDay, notes, creatures } of summarised(format, summary)) {
    await page.goto(`${url}#/campaigns`);
    await page.getByRole('link', { name: new RegExp(`^${name} ${player ? 'Player' : '(?!Player)'}`) }).click();
    await expect(page.locator('header h1')).toHaveText(`Day ${day}`);
    await leaveRecap(page);
    await tab(page, player ? 'Sheet' : 'Party');
    for (const creature of creatures) await expect(page.locator('#app')).toContainText(creature);
    await tab(page, 'Journal');
    for (const note of notes) await expect(main(page)).toContainText(note);
    await tab(page, player ? 'Sheet' : 'Day');
    // Undo waits for each step in turn, so the taps need not.
    while (await undo(page).isEnabled()) await undo(page).evaluate((control: HTMLElement) => control.click());
    await expect(page.locator('header h1')).toHaveText(`Day ${firstDay}`);
    await press(page, 2);
    await expect(undo(page)).toBeEnabled();
    await expect(banner(page)).toHaveCount(0);
  }
}

for (const prefix of ['', 'full-']) {
  test(`format 1: ${prefix}database opens, undoes to its first day and plays on`, async ({ page, site }) => {
    await layDownIn(page, site.url, `${prefix}database.json.gz`);
    await expectWholeAndPlayable(page, site.url, `${prefix}summary.txt`);
  });

  test(`format 1: ${prefix}backup restores, undoes to its first day and plays on`, async ({ page, site }) => {
    await chooseBackup(
      page,
      site.url,
      fileURLToPath(new URL(`../fixtures/format-1/${prefix}backup.wayworn`, import.meta.url)),
    );
    await button(page, /^Restore \d+ campaigns/).click();
    await expect(primary(page)).toHaveText('Start a campaign');
    await expectWholeAndPlayable(page, site.url, `${prefix}summary.txt`);
  });
}

test('format 2: full-database opens, undoes to its first day and plays on', async ({ page, site }) => {
  test.slow();
  await layDownIn(page, site.url, 'full-database.json.gz', 2);
  await expectWholeAndPlayable(page, site.url, 'full-summary.txt', 2);
});

test('on a full disk an old campaign opens as it was, and is upgraded at a later start', async ({
  page,
  context,
  site,
}) => {
  const { origin } = new URL(site.url);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 9_000_000 });
  await layDownIn(page, site.url, 'full-database.json.gz');
  await fillDisk(page);
  await page.goto(`${site.url}#/c/gm/day`);
  await leaveRecap(page);
  await expect(primary(page)).toHaveText('Roll the rest');
  await expect(banner(page)).toHaveCount(0);
  const before = await shown(page);
  await press(page);
  await expect(banner(page)).toContainText('out of storage space');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  expect((await tamper(page, 'campaigns', keyOf(page))).format).toBe(1);
  await page.reload();
  await expect.poll(() => shown(page)).toBe(before);
  expect((await tamper(page, 'campaigns', keyOf(page))).format).toBe(3);
});

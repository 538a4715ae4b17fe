import type { Page } from '@playwright/test';
import { inspect } from './support/access';
import { expect, test } from './support/fixtures';
import { square, startOn } from './support/maps';
import {
  inMind,
  main,
  press,
  pressUntil,
  sample,
  screen,
  setOut,
  sheet,
  tab,
  tap,
  withoutEncounters,
} from './support/play';
import { pickByKeys } from './support/touch';

test.use({ reducedMotion: 'reduce' });

const groups = (page: Page) => main(page).getByRole('group', { name: 'Groups' });
const expectGroups = (page: Page, words: RegExp) => expect(groups(page)).toContainText(words);

/** Steps north into the forest, which takes Navigation. */
async function north(page: Page, outcome: string) {
  await tab(page, 'Day');
  await tap(page, /^N\b/, /^Enter a roll/, outcome);
}

/** Takes the route's next hex. */
async function followOn(page: Page) {
  await tab(page, 'Day');
  await tap(page, /^Keep going/, /^Enter a roll/, 'Success');
}

async function showTable(gm: Page, players: Page[]) {
  await screen(gm, 'table');
  await tap(gm, /^Show the table code/);
  const [download] = await Promise.all([gm.waitForEvent('download'), tap(gm, 'Save file')]);
  for (const player of players) await player.locator('input[type=file]').setInputFiles(await download.path());
  await tap(gm, 'Close');
  await tab(gm, 'Day');
}

test('a scout rides ahead for two days and is lost, the wagon follows and finds her, and so do both phones', async ({
  page: gm,
  browser,
  site,
  watch,
}) => {
  await sample(gm, site.url, 'Try a 5e sample');
  await withoutEncounters(gm);
  await startOn(gm, square('forest'));
  await tab(gm, 'Party');
  await tap(gm, 'More…', 'Add an animal', 'Ox', 'Add', 'More…', 'Add a vehicle', /^Wagon/);
  await tab(gm, 'Day');
  await tap(gm, 'Menu', /^Split up/, 'Ada');
  await expect(sheet(gm)).toContainText(/Ada\s*Food \d+ days\s*Bram's group\s*Food \d+ days/);
  await inspect(gm, 'split up');
  await tap(gm, 'Split up');
  await setOut(gm);
  await north(gm, 'Success');
  await north(gm, 'Success');
  await expectGroups(gm, /Bram's group 0505.*Ada 0503/);
  await inspect(gm, 'two groups');
  await tap(gm, /^(Make camp|Stop)/);
  await pressUntil(gm, /^Play Bram's group/);
  await press(gm);
  await setOut(gm);
  await tab(gm, 'Party');
  await expect(main(gm)).toContainText('Pulling Wagon');
  await tab(gm, 'Map');
  await pickByKeys(gm, 0, -2);
  await tap(gm, 'Can we make it?', /^Follow the route/);
  await followOn(gm);
  await expectGroups(gm, /Bram's group 0504.*Ada 0503/);
  await tap(gm, /^(Make camp|Stop)/);
  await pressUntil(gm, /^Begin day 2/);
  await press(gm);

  await expect(groups(gm).getByRole('button', { pressed: true })).toContainText('Ada');
  await setOut(gm);
  await north(gm, 'Failure');
  await gm.getByLabel('They end up in').selectOption('NE: Forest (0602)');
  await tap(gm, 'Keep it secret', /^Secretly stray/);
  await expectGroups(gm, /Ada 0602/);

  const [ada, bram] = await Promise.all(
    [0, 1].map(async () => {
      const phone = await browser.newContext();
      watch(phone);
      const page = await phone.newPage();
      await page.goto(site.url);
      await tap(page, "I'm a player", /^Scan/);
      return page;
    }),
  );
  await showTable(gm, [ada, bram]);
  await tap(ada, /^Ada/);
  await tap(bram, /^Bram/);
  for (const player of [ada, bram]) await tab(player, 'Table');
  await expect(main(ada)).toContainText("Bram's group: 0504");
  await expect(main(bram)).toContainText('Ada: 0502');
  for (const player of [ada, bram]) await expect(main(player)).not.toContainText('0602');

  await tap(gm, /^Bram's group 05/);
  await expect(groups(gm).getByRole('button', { pressed: true })).toContainText('Bram');
  await setOut(gm);
  // The wagon follows her to where she thinks she is, and misses her.
  await followOn(gm);
  await followOn(gm);
  await expectGroups(gm, /Bram's group 0502.*Ada 0602/);
  await expect(main(gm)).not.toContainText('Also here');
  await tap(gm, /^SE\b/, 'Do it anyway', /^Enter a roll/, 'Success', 'Close');
  await setOut(gm);
  await inMind(gm, 'Join up');
  await expect(groups(gm)).toBeHidden();
  for (const player of [ada, bram]) await tap(player, /^Scan the table code/);
  await showTable(gm, [ada, bram]);
  for (const player of [ada, bram]) {
    await tab(player, 'Journal');
    await expect(main(player)).toContainText("Joined up: Bram's group, with Ada.");
    await tab(player, 'Table');
    await expect(main(player)).not.toContainText(/: 0\d0\d/);
  }
});

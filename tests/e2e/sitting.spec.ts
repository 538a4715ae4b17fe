import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { field, main, onTheRoad, openSupplies, press, screen, setOut, sheet, tab, tap, type } from './support/play';

test.use({ reducedMotion: 'reduce' });

const flip = (page: Page, name: RegExp) => page.getByRole('switch', { name }).click();

/** Hands the table code over as a file. */
async function showTable(gm: Page, player: Page) {
  await screen(gm, 'table');
  await tap(gm, /^Show the table code/);
  const [download] = await Promise.all([gm.waitForEvent('download'), tap(gm, 'Save file')]);
  await player.locator('input[type=file]').setInputFiles(await download.path());
  await tap(gm, 'Close');
  await tab(gm, 'Day');
}

test('a job, a barrow, a torch, loot and the reward are told truly by a phone and both recaps', async ({
  page: gm,
  browser,
  site,
  watch,
}) => {
  await onTheRoad(gm, site.url);
  await setOut(gm);
  await tap(gm, 'Call a roll or an encounter', /^A thread/);
  await type(gm, 'Title', 'Clear the barrow in 9 days');
  await flip(gm, /^The players know/);
  await type(gm, "GM's notes", 'The miller is a cultist');
  await field(gm, 'Reward, sp').fill('50');
  await tap(gm, 'Start the thread');

  const other = await browser.newContext();
  watch(other);
  const ada = await other.newPage();
  await ada.goto(site.url);
  await tap(ada, "I'm a player", /^Scan/);
  await showTable(gm, ada);
  await tap(ada, /^Ada/);
  await tab(ada, 'Table');
  await expect(main(ada)).toContainText(/What we are doing\s*Clear the barrow/);

  await tap(gm, 'Menu', /^Go into a site/);
  await type(gm, 'Name', 'Gallow Barrow');
  await flip(gm, /^The players know its name/);
  await type(gm, 'Wandering chance', '0');
  await tap(gm, 'Go in', 'Light…', 'Nothing from the packs', 'Turns…', '12 turns', 'Pass 12 turns', 'Next turn');
  await expect(gm.locator('.step h2')).toContainText('Torch burns out');
  await press(gm);

  await openSupplies(gm);
  await tap(gm, 'Pay…', 'Loot');
  await type(gm, 'Each is worth, sp', '25');
  await type(gm, 'What was found', '3 garnets');
  await tap(gm, 'Take it', 'Come out');
  await openSupplies(gm);
  await tap(gm, 'Pay…', /Garnets/);
  await flip(gm, /^Share it out/);
  await tap(gm, 'Sell and share');
  await openSupplies(gm);
  await tap(gm, 'Pay…');
  await type(gm, 'Amount, sp', '2');
  await type(gm, 'For what', 'a cutpurse');
  await flip(gm, /^Keep it from the players/);
  await tap(gm, 'Pay it');
  await screen(gm, 'threads');
  await tap(gm, /^Clear the barrow/, 'Done', 'Pay 50 sp', 'Close');

  await tab(gm, 'Party');
  await tap(gm, 'Pay or share…', /^Where did it go/);
  await expect(sheet(gm)).toContainText(/In125 sp\s*Out74 sp\s*Holds51 sp/);
  await tap(gm, 'Close');

  await tap(ada, 'Scan the table code');
  await showTable(gm, ada);
  await tab(ada, 'Sheet');
  await expect(field(ada, 'Purse, sp')).toHaveValue('18');
  await tab(ada, 'Table');
  await expect(main(ada)).toContainText("The party's purse: 51 sp");
  await expect(main(ada)).not.toContainText('What we are doing');
  await tab(ada, 'Journal');
  await ada.getByRole('searchbox').fill('torch');
  await expect(main(ada)).toContainText('Torch burns out');
  await ada.getByRole('searchbox').fill('cutpurse');
  await expect(main(ada)).toContainText('Nothing mentions');

  for (const phone of [gm, ada]) {
    await screen(phone, 'recap');
    const recap = phone.locator('.recap');
    await expect(recap).toContainText(
      /Job: Clear the barrow.*explores Gallow Barrow for 1 h \(6 turns\).*18 sp each to Ada.*Done: Clear the barrow/,
    );
    await expect(recap).toContainText('3 × Garnets, worth 75 sp');
    await expect(recap).toContainText('The party gets 50 sp for Clear the barrow');
    await expect(recap).not.toContainText(/cultist|cutpurse|Coming/);
  }
});

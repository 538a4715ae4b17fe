import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { inspect, peek, step, TABLETS, visit } from './support/access';
import { expect, test } from './support/fixtures';
import { banner, saveBackup } from './support/keeping';
import { offer, square } from './support/maps';
import {
  button,
  callEncounter,
  field,
  main,
  offTheMap,
  onTheRoad,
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
  withoutEncounters,
} from './support/play';
import { canvas, pickByKeys } from './support/touch';

test.use({ reducedMotion: 'reduce' });
test.slow();

async function savedCode(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save file')]);
  await tap(page, 'Close');
  return readFileSync(await download.path());
}

test('the first screen, backups and imports', async ({ page, site }) => {
  await page.goto(site.url);
  await inspect(page, 'first screen');
  await peek(page, 'new player', "I'm a player");
  await press(page);
  await inspect(page, 'new campaign');
  await type(page, 'Name', 'The Winter of the Long Knives');
  await press(page);
  await step(page, 'Who is travelling?', 'nobody');
  await peek(page, 'add a character', 'Add a character');
  await visit(page, 'map', 'no map');
  await peek(page, 'seeded map', /^Generate one/);
  await screen(page, 'keeping');
  await tap(page, 'Back up');
  await expect(button(page, 'Save the file')).toBeVisible();
  await inspect(page, 'back up');
  const backup = await saveBackup(page);
  await page.goto(`${site.url}#/import`);
  await expect(field(page, 'Paste here')).toBeVisible();
  await inspect(page, 'import');
  for (const [name, content, words] of [
    ['backup', backup.buffer, 'already has'],
    ['encounters', 'High moor\n01-40 2d4 wolves\n41-90 Bandits\n96-00 A dragon', 'No row has'],
    ['weather', 'Weight;Weather;Extreme\n3;Cinders;yes\n0;Rain;no', 'Cinders'],
    ['picture', readFileSync(new URL('../../public/icon-512.png', import.meta.url)), /Tap the/i],
    ['nothing', '', 'empty'],
    ['map', square('forest', '0505-0502 road'), '81 hexes'],
  ] as const) {
    await offer(page, name, content);
    await expect(main(page)).toContainText(words);
    await inspect(page, `import ${name}`);
    // The next file would wait behind a picture.
    if (name === 'picture') await tap(page, 'Close the file');
  }
  await press(page);
  await expect(canvas(page)).toBeVisible();
  await expect(main(page)).toContainText('The party is not on this map');
  await offer(page, 'key.csv', 'Hex;Terrain;Name\n503;quag;Mere');
  await expect(page.getByLabel(/^“quag”/)).toBeVisible();
  await inspect(page, 'import hex key');
  await page.goto(`${site.url}#/campaigns`);
  await expect(main(page)).toContainText('Your campaigns');
  await inspect(page, 'campaigns');
  await peek(page, 'campaign options', /^Options for/);
  await tap(page, /^Options for/, 'Delete');
  await main(page).getByRole('link', { name: 'Backups', exact: true }).click();
  await peek(page, 'deleted', /Bring back/);
  await peek(page, 'erase', /Bring back/, 'Erase now…');
});

test('a day under the Strain rules', async ({ page, site }) => {
  await sample(page, site.url);
  await step(page, 'Weather');
  await peek(page, 'weather sheet', /change the weather$/);
  await peek(page, 'rule notes', /^The rules for/);
  await peek(page, 'menu', 'Menu');
  await peek(page, 'supplies', 'Meal');
  await tap(page, /^Mild and fair/);
  await step(page, 'Travel', 'Travel by hexes');
  for (const name of ['Change today', 'Stay']) await peek(page, name, 'Menu', new RegExp(`^${name}`));
  await peek(page, 'pass time', /: pass time$/);
  await peek(page, 'note', 'Write a note');
  await peek(page, 'this place', /^This place/);
  await peek(page, 'linked hex', /^Hex \d/);
  await peek(page, 'tonight', 'Night');
  await peek(page, 'call for', 'Call a roll or an encounter');
  await peek(page, 'call a check', 'Call a roll or an encounter', /^A check/, 'Another check');
  await withoutEncounters(page);
  await press(page);
  await inspect(page, 'keyed place');
  await tap(page, 'Activities…', /^Search/);
  await step(page, 'Found');
  await press(page);
  await tap(page, 'Activities…', /^Scout/);
  await step(page, 'Scouting');
  await press(page);
  await callEncounter(page);
  await step(page, 'Encounter');
  await peek(page, 'pick an encounter', 'Pick…');
  await peek(page, 'mood', /^Mood/);
  await peek(page, 'what the players read', /^Players will read/);
  await tap(page, 'Talked');

  await onTheRoad(page, `${site.url}#/campaigns`);
  await step(page, 'Travel');
  await peek(page, 'seats', /^Mounted/);
  await peek(page, 'loss', /^Mounted/, /^Lose/);
  await peek(page, 'other move', 'Other move…');
  await peek(page, 'stop', 'Activities…');
  await press(page);
  await tap(page, /^Forest/, /^Thistle, Hour 9/, '7');
  await sheet(page).getByText('Another DC, or advantage').click();
  await peek(page, 'roll');
  await step(page, 'Forced March');
  await peek(page, 'why', /Thistle fails/);
  await peek(page, 'correction', /Thistle fails/, /^Reword/);
  await pressUntil(page, /^Make camp/);
  await tap(page, 'Camp');
  await step(page, 'Make Camp');
  await press(page);
  await step(page, 'Free Hours');
  await peek(page, 'refusal', 'Sleep now');
  await tap(page, 'Sleep now', /to bedtime/);
  await step(page, 'Night');
  await peek(page, 'the camp', 'The camp…');
  await pressUntil(page, /^Begin day 2/);
  await step(page, 'The end of day 1');
  await visit(page, 'journal');
  await tap(page, 'More…');
  await inspect(page, 'more for the journal');
  await peek(page, 'export', /^Export/);
  await peek(page, 'deleted notes', 'More…', 'Deleted notes');
  await page.getByRole('searchbox').fill('ada');
  await expect(main(page)).toContainText('Threads, places and creatures');
  await inspect(page, 'search');
});

test('a day under the 5e rules, and a journey without a map', async ({ page, site }) => {
  await sample(page, site.url, 'Try a 5e sample');
  await offTheMap(page);
  await step(page, 'Rations');
  await setOut(page);
  await step(page, 'Travel', 'Travel in 5e');
  await tap(page, /^Forest/);
  await step(page, 'Navigation');
  await peek(page, 'leader', /leads$/);
  await tap(page, /^Enter a roll/, 'Failure');
  await step(page, 'Lost');
  await pressUntil(page, /^No downtime/);
  await tap(page, /^Scout/);
  await step(page, 'Downtime');
  await tap(page, 'New project…');
  await inspect(page, 'who crafts');
  await peek(page, 'project', 'Ada');
  await tap(page, 'None tonight');
  await step(page, 'Night', 'Night in 5e');
  await visit(page, 'party/ada', 'creature in 5e');
  await visit(page, 'settings/travel', 'settings travel in 5e');
  await screen(page, 'journey');
  await field(page, 'The legs of the journey').fill('6 road, 3 forest');
  await expect(main(page)).toContainText('Pushing 12 h', { timeout: 60_000 });
  await inspect(page, 'journey');

  await sample(page, `${site.url}#/campaigns`, 'Try a 5e sample');
  await offTheMap(page);
  await screen(page, 'settings/travel');
  await tap(page, 'World');
  await tab(page, 'Day');
  await setOut(page);
  await tap(page, /^Forest/);
  await peek(page, 'skip ahead', /^Skip ahead/);
});

test('the party and the settings', async ({ page, site }) => {
  await sample(page, site.url);
  await screen(page, 'party');
  await peek(page, 'add an animal', 'Add an animal');
  await tap(page, 'More…');
  await inspect(page, 'more for the party');
  await tap(page, 'Add a vehicle');
  await inspect(page, 'add a vehicle');
  await tap(page, /^Wagon/);
  await main(page)
    .getByRole('link', { name: /^Wagon/ })
    .click();
  await expect(page.getByRole('heading', { name: /^Wagon/ })).toBeVisible();
  await inspect(page, 'vehicle');
  await visit(page, 'party/ada', 'creature');
  await page.getByText('Name, needs and more').click();
  await inspect(page, 'creature, unfolded');
  await peek(page, 'item', 'Add an item');
  await peek(page, 'own number', /^Add a number/);
  await peek(page, 'bonus', 'Add a bonus');
  await screen(page, 'settings/terrains');
  await peek(page, 'terrain', 'Add a terrain');
  await screen(page, 'settings/preparations');
  await peek(page, 'preparation', /^No fire/);
  await visit(page, 'settings/weather/temperate-spring');
  await peek(page, 'weather row', /Fog/);
  await screen(page, 'settings/encounter-tables');
  await main(page)
    .getByRole('link', { name: /^Forest by day/ })
    .click();
  await expect(button(page, 'Try it')).toBeVisible();
  await inspect(page, 'encounter table');
  await peek(page, 'encounter row', 'Add a row');
  await peek(page, 'trial', 'Try it');
  await peek(page, 'new table', 'Copy table');
  await tab(page, 'Day');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await press(page);
  await expect(banner(page)).toBeVisible();
  await inspect(page, 'not saved');
});

test("the GM's own world", async ({ page, site }) => {
  await sample(page, site.url);
  await screen(page, 'settings/calendar');
  await tap(page, /^The drovers/);
  await inspect(page, 'calendar');
  await peek(page, 'season', /^Spring/);
  await peek(page, 'moon', /^The Lantern/);
  await peek(page, 'new month', 'Add a month');
  await screen(page, 'settings/numbers');
  await tap(page, /^Use six-mile/);
  await peek(page, 'own terrain', /^Forest/);
  await peek(page, 'own pace', /^Slow/);
  await peek(page, 'own vehicle', /^Train/);
  await screen(page, 'settings/load');
  for (const name of [/^Keep a purse/, /^Count the load/]) await page.getByRole('switch', { name }).click();
  await tap(page, 'Do it anyway');
  await inspect(page, 'load and purse');
  await visit(page, 'party', 'party with loads');
  await peek(page, 'restock with prices', /^Food/);
  await tap(page, 'Pay or share…');
  await inspect(page, 'money');
  await peek(page, 'entries of a purse', /^Where did it go/);
  await tab(page, 'Day');
  await tap(page, /: pass time$/, 'Countdown…');
  await type(page, 'What happens', 'The curse of the drowned king falls in 1 day');
  await field(page, 'What happens').focus();
  await inspect(page, 'countdown');
  await press(page);
  await setOut(page);
  await inspect(page, 'day with everything');
  await page.locator('.in-mind').click();
  await peek(page, 'month', /^1 Lambing/);
  await pressUntil(page, /^On with the day/);
  await step(page, 'The day has come');
  await visit(page, 'threads', 'threads');
  await peek(page, 'new thread', 'New thread');
});

test('the map, on a phone and a tablet', async ({ page, site }) => {
  await sample(page, site.url, 'Try a 5e sample');
  await setOut(page);
  await inspect(page, 'day and map', TABLETS);
  await pickByKeys(page, 4, 0);
  await inspect(page, 'hex beside the day', TABLETS);
  await tap(page, 'Can we make it?');
  await expect(page.locator('.odds')).toBeVisible();
  await inspect(page, 'forecast beside the day', TABLETS);
  await visit(page, 'map');
  await pickByKeys(page, 4, 0);
  await inspect(page, 'picked hex');
  await peek(page, 'hex key', 'Edit…');
  await peek(page, 'new marker', 'Marker…');
  await tap(page, 'Can we make it?');
  await expect(page.locator('.odds')).toBeVisible();
  await inspect(page, 'forecast');
  await tap(page, 'Close the forecast', 'Close the hex');
  await peek(page, 'maps', /^Maps/);
  await peek(page, 'new map', /^Maps/, 'New map');
  await peek(page, 'legend', /^Maps/, 'Legend');
  await peek(page, 'map settings', /^Maps/, /^Map settings/);
  await tap(page, 'Edit', 'Brush');
  await inspect(page, 'painting');
  await inspect(page, 'painting', TABLETS);
  await tap(page, 'Done');
  await tab(page, 'Day');
  await callEncounter(page);
  await expect(primary(page)).toHaveText(/^Encounter over/);
  await visit(page, 'map', 'step on the map');

  await tap(page, 'Ignore', /^Maps/, 'New map', /^Paint one/, 'Start painting', 'Done');
  await pickByKeys(page, 2, 2);
  await tap(page, 'Put the party here');
  await tab(page, 'Day');
  await step(page, 'What is', 'unpainted start');
  await press(page);
  await page.locator('.around button').first().click();
  await step(page, 'What is', 'unpainted hex');
});

test("players' phones, the player view and a player's own screens", async ({ page, site, browser, watch }) => {
  await sample(page, site.url);
  await setOut(page);
  await screen(page, 'table');
  await peek(page, 'invite', /^Invite/);
  await peek(page, 'scan', /^Scan sheet codes/);
  await press(page);
  await expect(button(page, 'Save file')).toBeVisible();
  await inspect(page, 'table code');
  const tableCode = await savedCode(page);

  const phone = await browser.newContext();
  watch(phone);
  const player = await phone.newPage();
  await player.goto(site.url);
  await offer(player, 'table.txt', tableCode);
  await expect(main(player)).toContainText('A table code from');
  await inspect(player, 'import code');
  await tap(player, 'Join as a player');
  await expect(button(player, /^Ada/)).toBeVisible();
  await inspect(player, 'pick a character');
  await tap(player, /^Ada/, 'Strain 2');
  await inspect(player, 'own sheet');
  await peek(player, 'call a save', 'Save at DC…');
  await peek(player, 'more', 'More…');
  await peek(player, 'set the day', 'More…', 'Set the day');
  await peek(player, 'inn', 'More…', /^A night at an inn/);
  await peek(player, 'hours travelled', 'Travel…');
  await peek(player, 'called weather', /change the weather$/);
  for (const path of ['day', 'map', 'journal', 'threads', 'settings', 'table'])
    await visit(player, path, `own ${path}`);
  await peek(player, 'another character', 'Change character');
  await peek(player, 'scan the table', /^Scan the table code/);
  await tap(player, /^Show my sheet code/);
  const sheetCode = await savedCode(player);
  await tab(player, 'Sheet');
  await tap(player, 'Rest for the night');
  await inspect(player, 'dice before a rest');
  await tap(player, 'Rest without them', 'New day · eat and drink');
  await peek(player, 'yesterday', 'More…', /^Put yesterday right/);
  await tap(player, 'Strain 4', 'Save at DC…', /save at DC/, 'Failure');
  await step(player, 'Past the maximum');
  await phone.close();

  await tap(page, /^Scan sheet codes/);
  await page.locator('input[type=file]').setInputFiles({ name: 'sheet.txt', mimeType: '', buffer: sheetCode });
  await tap(page, 'Review 1 sheet');
  await expect(sheet(page)).toContainText('Strain');
  await peek(page, 'review');
  await tap(page, /^Player view/);
  await expect(button(page, 'GM: hold to leave')).toBeVisible();
  await inspect(page, 'player view');
  await tap(page, 'Map');
  await expect(canvas(page)).toBeVisible();
  await inspect(page, 'player view map');
});

test("a question in a review, and another GM's phone", async ({ page, site, browser, watch }) => {
  const [phone, spare] = [await browser.newContext(), await browser.newContext()];
  for (const context of [phone, spare]) watch(context);
  const [player, otherGm] = [await phone.newPage(), await spare.newPage()];
  const tableCode = async (gm: Page) => {
    await screen(gm, 'table');
    await tap(gm, 'Show the table code');
    return savedCode(gm);
  };
  await sample(page, site.url);
  await player.goto(site.url);
  await offer(player, 'table.txt', await tableCode(page));
  await tap(player, 'Join as a player', /^Ada/, 'Strain 2');
  await tab(player, 'Table');
  await tap(player, /^Show my sheet code/);
  await screen(page, 'party/ada');
  await tap(page, 'Strain 1');
  await offer(page, 'sheet.txt', await savedCode(player));
  await tap(page, 'Review the changes');
  await expect(sheet(page)).toContainText('You both changed');
  await peek(page, 'conflict');

  await screen(page, 'keeping');
  await tap(page, 'Back up');
  const backup = await saveBackup(page);
  await otherGm.goto(site.url);
  await offer(otherGm, 'backup.wayworn', backup.buffer);
  await tap(otherGm, 'Restore');
  await expect(otherGm.locator('header')).toContainText('Day 1');
  await offer(player, 'table.txt', await tableCode(otherGm));
  await tap(player, 'Bring my sheet up to date');
  await expect(sheet(player)).toContainText("Another GM's phone");
  await inspect(player, 'another GM');
  await Promise.all([phone.close(), spare.close()]);
});

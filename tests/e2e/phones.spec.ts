import { mkdirSync } from 'node:fs';
import { film, phoneWithCamera } from './support/fakeCamera';
import { expect, test } from './support/fixtures';
import {
  button,
  callEncounter,
  field,
  main,
  offline,
  press,
  pressUntil,
  sample,
  screen,
  sheet,
  tab,
  tap,
  type,
  undo,
} from './support/play';

async function solo(page, url: string, name = 'Wren') {
  await page.goto(url);
  await tap(page, "I'm a player");
  await type(page, "Your character's name", name);
  await press(page);
  await expect(main(page)).toContainText('Food carried');
}

async function savedFile(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save file')]);
  return download.path();
}

test('a player on their own follows the day, and sees no GM controls', async ({ page, site }) => {
  await solo(page, site.url);
  await tap(page, 'Strain 3', 'Add an animal', 'Add', 'Follow the day', 'Extreme heat');
  await press(page);
  await tap(
    page,
    /^3 h/,
    /^Wren, An hour carried/,
    '4',
    /^Travel to hour 8/,
    /^Hour 9/,
    /^Horse, Hour 9/,
    'Failure',
    'Camp · halved rest',
  );
  await expect(main(page)).toContainText('Horse recovers 1 Strain');
  await tab(page, 'Sheet');
  await expect(field(page, 'Waterskins, amount')).toHaveValue('5');
  await tap(page, 'Menu');
  await expect(sheet(page)).not.toContainText(/encounter/i);
});

test('both directions go through the camera, with the server stopped', async ({ site, watch }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const [toPlayer, toGm] = [info.outputPath('table.y4m'), info.outputPath('sheet.y4m')];
  const phones = [await phoneWithCamera(toGm), await phoneWithCamera(toPlayer)];
  const [gm, player] = phones.map(({ page }) => page);
  for (const { context } of phones) watch(context);
  await sample(gm, site.url);
  await player.goto(site.url);
  await player.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await offline(gm, site);

  await screen(gm, 'table');
  await tap(gm, 'Show the table code');
  await film(gm, toPlayer);
  await tap(player, "I'm a player", /^Scan/);
  await button(player, /^Ada/).click({ timeout: 40_000 });
  await tap(player, 'Strain 2', 'Follow the day');
  await pressUntil(player, /^Travel to/);
  await tab(player, 'Table');
  await tap(player, /^Show my sheet code/);
  await film(player, toGm, 10);

  await tap(gm, 'Close');
  await screen(gm, 'party/ada');
  await tap(gm, 'Strain 1');
  await screen(gm, 'table');
  await tap(gm, /^Scan a sheet code/);
  await button(gm, 'Both: 3').click({ timeout: 40_000 });
  await expect(sheet(gm)).toContainText("Ada's Rations 7 → 6");
  await press(gm);
  await tab(gm, 'Day');
  await tap(gm, /^Mild and fair/);
  await expect(main(gm)).toContainText('3 lb of food');
  await expect(main(gm)).toContainText('Ada Strain 3');
  await Promise.all(phones.map(({ browser }) => browser.close()));
});

test('a character comes by file, bad codes are named, and accepting is one undo', async ({
  page,
  browser,
  site,
  watch,
}) => {
  const other = await browser.newContext();
  watch(other);
  const player = await other.newPage();
  await solo(player, site.url);
  await tab(player, 'Table');
  await tap(player, /^Show my sheet code/);
  await sample(page, site.url);
  await screen(page, 'table');
  await tap(page, /^Scan a sheet code/);
  await field(page, 'Paste a code').fill('WAYWORN(AQAAAAAA)');
  await expect(sheet(page).getByRole('alert')).toContainText('damaged');
  await page.locator('input[type=file]').setInputFiles(await savedFile(player));
  await expect(sheet(page)).toContainText('Wren added');
  await tap(page, 'Accept all', 'Show the table code');

  await tap(player, /^Next/);
  await player.locator('input[type=file]').setInputFiles(await savedFile(page));
  await expect(undo(player)).toBeDisabled();
  await tab(player, 'Table');
  await expect(main(player)).toContainText(/The GM has everything[\s\S]*Isolde/);
  await tap(page, 'Close');
  await undo(page).click();
  await tab(page, 'Party');
  await expect(main(page)).not.toContainText('Wren');
});

test('player view shows no secret, and only a long press leaves it', async ({ page, site }) => {
  await sample(page, site.url);
  await callEncounter(page);
  await tap(page, /^Encounter over/);
  await screen(page, 'table');
  await tap(page, /^Player view/, 'GM: hold to leave');
  await page.goBack();
  await page.reload();
  await expect(main(page)).toContainText('Isolde');
  await expect(page.locator('body')).not.toContainText(/encounter/i);
  await button(page, 'GM: hold to leave').hover();
  await page.mouse.down();
  await expect(page.locator('nav')).toBeVisible();
});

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
  sample,
  screen,
  setOut,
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
  await expect(main(page)).toContainText('7 days');
}

async function savedFile(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save file')]);
  return download.path();
}

test('a player on their own follows the day, and sees no GM controls', async ({ page, site }) => {
  await solo(page, site.url);
  await tap(page, 'Strain 3', 'More…', 'Add an animal', 'Add', 'More…');
  await page.getByRole('switch', { name: /^Step through/ }).click();
  await tap(page, 'Extreme heat');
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

test('a quiet day takes two taps, and a march of ten hours six', async ({ page, site }) => {
  await solo(page, site.url);
  await tap(page, 'Eat and drink', 'Rest for the night');
  await tap(page, 'New day · eat and drink', 'Travel…', '10 h', '12', '7', 'Rest for the night');
  await expect(main(page)).toContainText('Wren recovers 1 Strain');
  await expect(field(page, 'Rations, amount')).toHaveValue('5');
  await tap(page, 'New day · eat and drink', /change the weather$/, 'Extreme heat');
  await expect(field(page, 'Waterskins, amount')).toHaveValue('3');
  await expect(main(page)).toContainText('3 days in mild weather');
});

test('a 5e player finds their downtime under More', async ({ page, site }) => {
  await page.goto(site.url);
  await tap(page, "I'm a player", /^5e/);
  await type(page, "Your character's name", 'Wren');
  await press(page);
  await tap(page, 'Eat and drink', 'More…', 'Downtime…', /^Forage/);
  await expect(button(page, /^Forage/)).toHaveAttribute('aria-pressed', 'true');
});

test("a rider's Rest first offers the dice for the ride", async ({ page, site }) => {
  await solo(page, site.url);
  await tap(page, 'More…', 'Add an animal', 'Add', 'Eat and drink', 'Strain 3', 'Travel…', 'Ride', 'Close');
  await tap(page, 'Rest for the night', '1 h', '2');
  await expect(main(page)).toContainText('Wren recovers 2 Strain');
  await tap(page, 'Rest for the night');
  await expect(button(page, 'New day · eat and drink')).toBeVisible();
});

test('three phones play two days, through the camera, with the server stopped', async ({ site, watch }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const [toPlayers, toGm] = [info.outputPath('table.y4m'), info.outputPath('sheet.y4m')];
  const phones = [await phoneWithCamera(toGm), await phoneWithCamera(toPlayers), await phoneWithCamera(toPlayers)];
  const [gm, ada, bram] = phones.map(({ page }) => page);
  for (const { context } of phones) watch(context);
  await sample(gm, site.url);
  for (const player of [ada, bram]) {
    await player.goto(site.url);
    await player.waitForFunction(() => navigator.serviceWorker.controller !== null);
  }
  await offline(gm, site);
  const showTable = async () => {
    await screen(gm, 'table');
    await tap(gm, 'Show the table code');
    await film(gm, toPlayers);
    await tap(gm, 'Close');
  };

  await showTable();
  for (const [player, name] of [
    [ada, /^Ada/],
    [bram, /^Bram/],
  ] as const) {
    await tap(player, "I'm a player", /^Scan/);
    await button(player, name).click({ timeout: 40_000 });
    await tap(player, 'Eat and drink', 'Strain 2', 'Rest for the night');
    await tap(player, 'Rest without them', 'New day · eat and drink');
  }
  await tap(ada, 'Strain 1');
  await tap(bram, 'Save at DC…', /save at DC 10$/, 'Failure');
  await tab(gm, 'Day');
  await tap(gm, /^Mild and fair/);
  await setOut(gm);
  await tap(gm, 'Menu', /^Stay or take/, 'From our stores', 'Stay 1 day');
  await tap(gm, 'Pick the weather', /^Mild and fair/);
  await setOut(gm);

  // The two sheets pass before the camera one after the other.
  for (const player of [ada, bram]) {
    await tab(player, 'Table');
    await tap(player, /^Show my sheet code/);
  }
  await film([ada, bram], toGm, 10);
  await screen(gm, 'table');
  await tap(gm, /^Scan sheet codes/);
  await button(gm, 'Review 2 sheets').click({ timeout: 60_000 });
  await expect(sheet(gm)).toContainText(/Ada's Strain 0 → 1/);
  await press(gm);
  await expect(gm.getByTestId('code')).toBeVisible();
  await tap(gm, 'Close');
  await tab(gm, 'Day');
  await expect(main(gm)).toContainText(/Ada Strain 1.*Bram Strain 1/);

  await showTable();
  await tap(ada, 'Scan the table code');
  await expect(field(ada, 'Rations, amount')).toHaveValue('5', { timeout: 40_000 });
  await tab(ada, 'Map');
  await ada.locator('canvas').last().click();
  await tap(ada, 'Pin a note');
  await expect(sheet(ada)).not.toContainText('GM only');
  await type(ada, 'Note', 'Buried the key here');
  await press(ada);
  await expect(button(ada, 'Buried the key here')).toBeVisible();
  await tab(ada, 'Table');
  await expect(main(ada)).toContainText('nothing new to send');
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
  await tap(player, 'Write a note');
  await type(player, 'Note', 'Owe the ferryman');
  await press(player);
  await tab(player, 'Table');
  await tap(player, /^Show my sheet code/);
  await sample(page, site.url);
  await screen(page, 'table');
  await tap(page, /^Scan sheet codes/);
  await field(page, 'Paste a code').fill('WAYWORN(AQAAAAAA)');
  await expect(sheet(page).getByRole('alert')).toContainText('damaged');
  await page.locator('input[type=file]').setInputFiles(await savedFile(player));
  await tap(page, 'Review 1 sheet');
  await expect(sheet(page)).toContainText('Wren added');
  await tap(page, 'Accept all');

  await tap(player, 'Scan the table code');
  await player.locator('input[type=file]').setInputFiles(await savedFile(page));
  await expect(undo(player)).toHaveAccessibleName('Undo scanning the table code');
  await tab(player, 'Table');
  await expect(main(player)).toContainText(/nothing new to send[\s\S]*Isolde/);
  await tab(player, 'Journal');
  await expect(main(player)).toContainText(/Before joining[\s\S]*Owe the ferryman/);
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

import { expect, test } from './support/fixtures';
import {
  button,
  field,
  inMind,
  main,
  onTheRoad,
  press,
  pressUntil,
  sample,
  screen,
  sheet,
  tab,
  tap,
  type,
} from './support/play';

test('changing the weather after breakfast takes the difference, and changing it back returns it', async ({
  page,
  site,
}) => {
  await onTheRoad(page, site.url);
  await screen(page, 'settings/weather');
  await page.getByLabel('Rolled each morning').selectOption('Temperate summer');
  const change = async (to: RegExp) => {
    await tab(page, 'Day');
    await tap(page, /change the weather$/, to);
    await screen(page, 'party/ada');
  };
  await change(/^Heat wave/);
  await expect(field(page, 'Rations, amount')).toHaveValue('5');
  await change(/^Thunder/);
  await expect(field(page, 'Rations, amount')).toHaveValue('6');
});

test('a boat stays moored, is marked and listed, and is picked up only there', async ({ page, site }) => {
  await sample(page, site.url);
  await screen(page, 'settings/encounter-rolls');
  await tap(page, 'Off');
  await tab(page, 'Day');
  await pressUntil(page, /^Keep going/);
  await tap(page, /^Mounted/, /^Take a vehicle/, /^Rowboat/);
  await tap(page, /^Rowboat/, 'Mounted');
  const out = page.locator('.around button').filter({ hasText: '30 min' }).first();
  const bearing = await out.locator('.bearing b').innerText();
  await out.click();
  await expect(main(page)).toContainText('Does Rowboat stay moored?');
  await press(page);
  await tab(page, 'Party');
  await tap(page, /^Rowboat \d{4} · day 1/, 'Pick up');
  await expect(sheet(page)).toContainText('where it left Rowboat');
  await tap(page, 'Not now');
  await tab(page, 'Day');
  const back = [...bearing].map((way) => ({ N: 'S', S: 'N', E: 'W', W: 'E' })[way]).join('');
  await tap(page, new RegExp(`^${back} \\d`));
  await inMind(page, 'Pick up…', 'Pick up');
  await expect(main(page)).toContainText('Picked up: Rowboat.');
});

test('a horse and some food are left and picked up', async ({ page, site }) => {
  await onTheRoad(page, site.url);
  await tap(page, /^Mounted/, 'Leave behind…', 'Thistle');
  await sheet(page).getByText('Leave goods').click();
  await type(page, 'Ada: Rations', '2');
  await press(page);
  await expect(button(page, /^Road/)).toContainText('1 h');
  await tab(page, 'Party');
  await tap(page, /^Thistle and Rations \(2 lb\)/, 'Pick up');
  await tab(page, 'Day');
  await expect(button(page, /^Road/)).toContainText('30 min');
});

test('a stay that an encounter stops is resumed, and written at its true length', async ({ page, site }) => {
  await onTheRoad(page, site.url);
  await screen(page, 'settings/encounter-rolls');
  await tap(page, 'Percent', 'Deadly');
  await tab(page, 'Day');
  await tap(page, 'Menu', /^Stay/, 'In camp');
  await type(page, 'Days', '3');
  await press(page);
  await pressUntil(page, /^Resume the stay/);
  await expect(main(page)).toContainText(/The stay has \d days? to go/);
  await pressUntil(page, /weather|^Begin|^Start/);
  await expect(page.locator('header')).toContainText('Day 4');
  await tab(page, 'Journal');
  await expect(main(page)).toContainText('The stay in camp lasted 3 days.');
});

test('"Sleep now" offers the wait, and the night offers to travel on', async ({ page, site }) => {
  await onTheRoad(page, site.url);
  await tap(page, 'Make camp', 'Sleep now', /^Pass 15 h to bedtime/, 'Travel on', /^Road/);
  await expect(sheet(page)).toContainText('cannot pass the 16 waking hours');
  await tap(page, 'Do it anyway');
  await expect(main(page)).toContainText('The party gives up its camp.');
});

test('what is typed in a row is saved when its sheet is closed, and what cannot be is said and kept', async ({
  page,
  site,
}) => {
  await sample(page, site.url);
  await screen(page, 'settings/weather');
  await page.getByRole('link', { name: /Temperate spring/ }).click();
  await press(page);
  await field(page, 'Name').fill('Rain of frogs');
  await page.goBack();
  await expect(button(page, /Rain of frogs/)).toBeVisible();

  await screen(page, 'settings/encounter-tables/forest-day');
  await press(page);
  await field(page, 'What is met').fill('A lost tax collector');
  await page.mouse.click(180, 10);
  await expect(main(page)).toContainText('A lost tax collector');

  await tab(page, 'Map');
  const editHere = async () => {
    await page.locator('canvas').click();
    await tap(page, 'Edit…');
  };
  await editHere();
  await field(page, 'Name').fill('x'.repeat(81));
  await tap(page, 'Close');
  await expect(page.locator('.toast')).toContainText(
    'Name is not saved. That is too long: the limit is 80 characters.',
  );
  await tap(page, 'Edit…');
  await expect(field(page, 'Name')).toHaveValue('x'.repeat(81));
});

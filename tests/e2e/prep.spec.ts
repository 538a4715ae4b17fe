import { allHexes, hexIn, hexNumber, neighbours, plainGrid } from '../../src/model/map/hex';
import { workbook } from '../formats/workbooks';
import { drawn, png, TERRAINS } from '../pictures/drawn';
import { inspect } from './support/access';
import { expect, test } from './support/fixtures';
import { button, callEncounter, field, main, offline, press, setOut, sheet, tab, tap } from './support/play';
import { canvas } from './support/touch';

const grid = plainGrid(11, 9);
const scan = drawn({ grid, degrees: 2, noise: 8, legend: true });
const middle = hexIn(grid, 5, 4);
const [next] = neighbours(middle);
const terrainOf = (hex: number) => TERRAINS[scan.land.get(hex)];

/** One hex in four has its terrain. The picture must give the rest. */
const key = [
  '# The Long Vale',
  `## ${hexNumber(grid, middle)} Tollgate\nThe keeper takes eels as payment.`,
  `## ${hexNumber(grid, next)} Hag's Stair\nSecret: yes\nIt goes down.`,
  ...[...allHexes(grid)]
    .filter((hex, n) => n % 4 === 0 && hex !== middle && hex !== next)
    .map((hex) => `## ${hexNumber(grid, hex)}\nTerrain: ${terrainOf(hex)}`),
].join('\n\n');

const tables = workbook({
  Encounters: [
    ['d4', ...TERRAINS],
    ['1-3', ...TERRAINS.map((terrain) => `Pedlars of the ${terrain}`)],
    [4, ...TERRAINS.map((terrain) => `Wardens of the ${terrain}`)],
  ],
  Weather: [
    ['Weather', 'Chance'],
    ['Mizzle', '3/5'],
    ['Bright', '2/5'],
  ],
});

const files = Object.entries({ 'tables.xlsx': tables, 'key.md': Buffer.from(key), 'vale.png': png(scan.pixels) }).map(
  ([name, buffer]) => ({ name, buffer, mimeType: '' }),
);

test('a picture, a key and a workbook are travelled on within 15 taps, offline, from an empty phone', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await offline(page, site);
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerup', () => window.taps++, true);
  });
  await page.getByRole('link', { name: /^Import/ }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Choose files').click()]);
  await chooser.setFiles(files);
  await expect(main(page)).toContainText('11 by 9');
  await press(page);
  await expect(main(page)).toContainText('A key to 27 hexes, with 1 hidden location');
  await press(page);
  await expect(main(page)).toContainText('5 tables');
  await press(page);
  await expect(canvas(page)).toBeVisible();
  await canvas(page).click();
  await tap(page, 'Put the party here');
  await tab(page, 'Day');
  await tap(page, 'Add a character');
  await field(page, 'Names').click();
  await page.keyboard.type('Wren');
  await tap(page, 'Add', 'Done');
  await expect(main(page)).toContainText('The keeper takes eels as payment.');
  await setOut(page);
  for (const hex of neighbours(middle))
    await expect(button(page, new RegExp(`${hexNumber(grid, hex)} ${terrainOf(hex)}`, 'i'))).toBeVisible();
  await tap(page, new RegExp(`^\\w+ ${hexNumber(grid, next)} `));
  await expect(page.locator('header')).toContainText(`${hexNumber(grid, next)} · first visit`);
  expect(await page.evaluate(() => window.taps)).toBeLessThanOrEqual(15);

  await expect(main(page)).toContainText("Hag's Stair");
  await callEncounter(page);
  await expect(page.locator('.step')).toContainText(new RegExp(`(Pedlars|Wardens) of the ${terrainOf(next)}`));
});

test('every preview and picture sheet is accessible', async ({ page, site }) => {
  test.slow();
  await page.goto(`${site.url}#/import`);
  await page.locator('input[type=file]').setInputFiles(files);
  await expect(page.getByLabel(/^Group 1/)).toBeVisible();
  await page.getByText('Add or cut hexes at an edge').click();
  await canvas(page).click();
  await inspect(page, 'import found picture');
  await press(page);
  await page.getByText('What each column means').click();
  await inspect(page, 'import prose key');
  await press(page);
  await page.getByText('The sheet “Encounters”').click();
  await inspect(page, 'import workbook');
  await press(page);
  for (const name of ['Match the printed numbers', 'Realign the picture']) {
    await tap(page, /^Maps/, /^Map settings/, name);
    await expect(sheet(page).getByTestId('primary')).toBeVisible();
    await inspect(page, name);
    await tap(page, 'Close');
  }
});

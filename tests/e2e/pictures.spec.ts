import { hexIn, hexNumber, plainGrid } from '../../src/model/map/hex';
import { drawn, png, TERRAINS } from '../pictures/drawn';
import { expect, test } from './support/fixtures';
import { offer } from './support/maps';
import { main, press, primary, sample, sheet, tab, tap, undo } from './support/play';
import { canvas, touch } from './support/touch';

const grid = plainGrid(11, 9);
const scan = drawn({ grid, degrees: 3, noise: 8, legend: true });
const middle = hexIn(grid, 5, 4);
const card = (page) => page.locator('.hex-card');

/** Taps a hex of the scan, with the whole picture in view, and types its number. */
async function number(page, col: number, row: number, typed: string) {
  await tap(page, 'Show the whole picture');
  const view = page.getByRole('application', { name: /^The picture/ });
  await view.scrollIntoViewIfNeeded();
  const box = await view.boundingBox();
  const { width, height } = scan.pixels;
  const shown = Math.min(box.width / width, box.height / height);
  const [x, y] = scan.pixelOf.get(hexIn(grid, col, row));
  await view.tap({
    position: { x: box.width / 2 + (x - width / 2) * shown, y: box.height / 2 + (y - height / 2) * shown },
  });
  await page.getByLabel("This hex's printed number").fill(typed);
  await page.keyboard.press('Enter');
}

async function expectPartyIn(page, number: string) {
  await expect(canvas(page)).toHaveCount(1);
  await tab(page, 'Day');
  await expect(page.locator('header')).toContainText(number);
  await tab(page, 'Map');
}

async function settings(page) {
  await tap(page, /^Maps/, /^Map settings/);
}

test('a crooked scan comes in with one tap, and a key to a few hexes gives the rest their terrain', async ({
  page,
  site,
}) => {
  await sample(page, site.url);
  await offer(page, 'scan.png', png(scan.pixels));
  await expect(main(page)).toContainText('99 hexes, 11 by 9, flat tops, straightened by 3°');
  await press(page);
  await expect(main(page)).toContainText('The party is not on this map');
  const rows = TERRAINS.flatMap((name, terrain) => {
    const [hex] = [...scan.land].find(([hex, other]) => other === terrain && hex !== middle) ?? [];
    return hex ? `${hexNumber(grid, hex)},${name}` : [];
  });
  await offer(page, 'key.csv', ['Hex,Terrain', ...rows].join('\n'));
  await expect(main(page)).toContainText("The picture's top left hex is");
  for (const group of await page.getByRole('switch', { name: /^Paint \d+ more/ }).all()) await group.click();
  await tap(page, 'Import the key');
  await expect(undo(page)).toHaveAccessibleName('Undo the hex key');
  await canvas(page).click();
  await expect(card(page)).toContainText(new RegExp(`0605 .*${TERRAINS[scan.land.get(middle)]}`, 'i'));
});

test('a picture is numbered and named by example, then renumbered, realigned and replaced under the party', async ({
  page,
  site,
}) => {
  await sample(page, site.url);
  await offer(page, 'scan.png', png(scan.pixels));
  await expect(main(page)).toContainText('11 by 9');
  await number(page, 2, 5, 'swamp');
  await expect(page.getByRole('alert')).toContainText('such as 0304');
  await page.getByLabel("This hex's printed number").fill('C6');
  await page.keyboard.press('Enter');
  await expect(main(page)).toContainText('Now check a hex in the next column');
  await number(page, 3, 1, 'D3');
  await expect(main(page)).toContainText('Every hex is numbered to match');
  for (const group of await page.getByLabel(/^Group \d/).all()) await group.selectOption('Desert');
  await press(page);
  await expect(main(page)).toContainText('The party is not on this map');
  await canvas(page).click();
  await expect(card(page)).toContainText('F6 Desert');
  await tap(page, 'Put the party here');

  await settings(page);
  await expect(page.getByRole('switch', { name: /^It has its own hex numbers/ })).toBeChecked();
  await tap(page, 'Match the printed numbers');
  await number(page, 2, 5, '0205');
  await tap(page, 'Keep these numbers');
  await expectPartyIn(page, '0504');

  await settings(page);
  await tap(page, 'Realign the picture');
  await expect(sheet(page)).toContainText('11 by 9');
  await tap(page, 'Use this picture and grid');
  await expect(undo(page)).toHaveAccessibleName('Undo the change to the picture');

  for (const [drawing, words] of [
    [{ grid: { ...grid, pointy: true } }, "pointy tops, unlike the map's"],
    [{ grid: plainGrid(13, 9), size: 18 }, '13 by 9'],
  ] as const) {
    await page.reload();
    await settings(page);
    await sheet(page)
      .locator('input[type=file]')
      .setInputFiles({ name: 'new.png', mimeType: 'image/png', buffer: png(drawn(drawing).pixels) });
    await expect(sheet(page)).toContainText(words);
  }
  await tap(page, 'Use this picture and grid');
  await expectPartyIn(page, '0504');
  await tap(page, /^Maps/);
  await expect(sheet(page)).toContainText('13 by 9 · the party is here');
});

test('a picture with no grid asks for two taps, and a huge one is refused with the limit', async ({ page, site }) => {
  await sample(page, site.url);
  await offer(
    page,
    'paper.png',
    png({ data: new Uint8ClampedArray(4 * 200 * 200).fill(255), width: 200, height: 200 }),
  );
  await expect(main(page)).toContainText('No grid was found for sure. Tap the centre of one hex.');
  await expect(primary(page)).toHaveCount(0);
  const box = await canvas(page).boundingBox();
  await touch(page, [[box.x + box.width / 2, box.y + 40]]);
  await expect(main(page)).toContainText('Now tap the centre of another');
  await offer(page, 'huge.png', png({ data: new Uint8ClampedArray(0), width: 16_000, height: 16_000 }));
  // It waits behind the picture that is being aligned.
  await tap(page, 'Skip');
  await expect(page.getByRole('alert')).toContainText('The limit is 64 million');
});

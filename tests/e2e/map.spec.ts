import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures';
import { offer, square, startOn } from './support/maps';
import {
  button,
  main,
  offline,
  press,
  pressUntil,
  primary,
  sample,
  screen,
  setOut,
  settled,
  sheet,
  tab,
  tap,
  type,
  undo,
  withoutEncounters,
} from './support/play';
import { canvas, colourAt, fromMiddle, pickByKeys, touch } from './support/touch';

async function saved(page, row: RegExp) {
  const download = page.waitForEvent('download');
  await tap(page, /^Maps/, row);
  const bytes = await readFile(await (await download).path());
  await tap(page, 'Close');
  return bytes;
}

test('both samples start on a map, and travel by its hexes', async ({ page, site }) => {
  for (const name of ['Try a sample party', 'Try a 5e sample']) {
    await sample(page, `${site.url}#/campaigns`, name);
    await pressUntil(page, /^Keep going · .*[Rr]oad/);
    await expect(page.locator('.around button')).toHaveCount(6);
  }
});

test('a tap on a neighbour is the move, and undo restores the fog', async ({ page, site }) => {
  await sample(page, site.url);
  await offline(page, site);
  await withoutEncounters(page);
  await startOn(page, square('forest', '0505-0502 road', '0504 forest village "Oakford"'));
  await pressUntil(page, /^Keep going/);
  const at = await fromMiddle(page);
  const beyond = [at(0, -2)[0] + 24, at(0, -2)[1]];
  const fogged = await colourAt(page, beyond);
  await touch(page, [at(0, -1)]);
  await expect(main(page)).toContainText('Forest road (0504), 30 min.');
  await expect(page.locator('.telling')).toContainText('Oakford GM only');
  await settled(page);
  await tap(page, 'Tell the players');
  await expect(page.locator('.latest .line')).toContainText('Oakford.');
  await undo(page).click();
  await expect(page.locator('.telling')).toBeVisible();
  await settled(page);
  await undo(page).click();
  await expect(page.locator('header')).toContainText('06:00');
  await fromMiddle(page);
  await expect.poll(() => colourAt(page, beyond)).toEqual(fogged);
  await pickByKeys(page, 0, -2);
  await expect(page.locator('.hex-card')).toContainText(/0503 Forest.*Unseen/);
});

test('a pinch zooms and a drag pans, and neither is a tap', async ({ page, site }) => {
  await sample(page, site.url);
  await startOn(page, square('plains'));
  const at = await fromMiddle(page);
  const [x, y] = at(0, 0);
  await touch(
    page,
    [
      [x - 80, y],
      [x - 40, y],
    ],
    [
      [x + 80, y],
      [x + 40, y],
    ],
  );
  await expect(page.locator('.hex-card')).toHaveCount(0);
  await touch(page, [at(0, 1)]);
  await expect(page.locator('.hex-card')).toContainText('0507');
  await tap(page, 'Close the hex');
  await fromMiddle(page);
  await touch(page, [at(0, 0), at(0, 2)]);
  await expect(page.locator('.hex-card')).toHaveCount(0);
  await touch(page, [at(0, 0)]);
  await expect(page.locator('.hex-card')).toContainText('0503');
});

test('a map is painted, keyed, undone and saved as text that imports again', async ({ page, site }) => {
  await sample(page, site.url);
  await startOn(page, square('plains'));
  await tap(page, 'Edit', 'Fill', 'Hills');
  await touch(page, [(await fromMiddle(page))(1, 1)]);
  await expect(undo(page)).toHaveAccessibleName('Undo the painting');
  for (const [tools, ...hexes] of [
    [
      ['Brush', 'Swamp'],
      [-1, 0],
      [-1, 2],
    ],
    [['Road'], [0, 0], [0, -2]],
    [['River'], [1, -1], [1, 1]],
    [['Road'], [0, 0], [0, 2]],
  ]) {
    await tap(page, ...tools);
    const at = await fromMiddle(page);
    await touch(
      page,
      hexes.map(([q, r]) => at(q, r)),
    );
    await expect(undo(page)).toHaveAccessibleName(`Undo the ${tools[0].toLowerCase().replace('brush', 'painting')}`);
  }
  await undo(page).click();
  await tap(page, 'Key');
  await touch(page, [(await fromMiddle(page))(0, 1)]);
  await type(page, 'Name', '<b>Fen</b>');
  await tap(page, 'Add a feature');
  await type(page, 'Feature', 'A sunken bell');
  await sheet(page).getByLabel('Seen').selectOption('Hidden');
  await tap(page, 'Impassable', 'Close', 'Done');
  await pickByKeys(page, 0, 1);
  await expect(page.locator('.hex-card')).toContainText(
    /0506 Hills · <b>Fen<\/b>.*impassable.*A sunken bell Hidden.*No route/,
  );
  const text = await saved(page, /Text Mapper/);
  expect(String(text).match(/^\d{4} .*swamp/gm)).toHaveLength(3);
  await offer(page, 'again.txt', text);
  await expect(main(page)).toContainText('81 hexes from Text Mapper: 6 with a road or river, 1 with a name');
});

test('a secretly lost party is in two places, and the players see only theirs', async ({ page, site }) => {
  await sample(page, site.url, 'Try a 5e sample');
  await startOn(page, square('forest'));
  await setOut(page);
  await touch(page, [(await fromMiddle(page))(0, -1)]);
  await expect(main(page)).toContainText('into Forest (0504)');
  await settled(page);
  await tap(page, /^Enter a roll/, 'Failure');
  await page.getByLabel('They end up in').selectOption('SE: Forest (0605)');
  await tap(page, 'Keep it secret', /^Secretly stray/);
  await expect(main(page)).toContainText('Forest (0605), 4 h.');
  await screen(page, 'table');
  await tap(page, /^Player view/);
  await expect(main(page)).toContainText('Forest, 4 h.');
  await expect(main(page)).not.toContainText(/lost|0605/i);
  await tap(page, 'Map');
  await touch(page, [(await fromMiddle(page))(0, 0)]);
  await expect(page.locator('.hex-card')).toContainText('0504 Forest');
  // They see around where they think they are, or the map would tell them that they are lost.
  await pickByKeys(page, 0, -1);
  await expect(page.locator('.hex-card')).toContainText('0503 Forest');
  await pickByKeys(page, 2, 2);
  await expect(page.locator('.hex-card')).toContainText('0705 Unknown');
});

test('a picture is aligned by two taps, asks its terrain once, and is fogged for players', async ({ page, site }) => {
  await sample(page, site.url);
  await withoutEncounters(page);
  const [size, width, height] = [50, 700, 800];
  const centre = (col, row) => [40 + 1.5 * size * col, 30 + Math.sqrt(3) * size * (row + (col % 2) / 2)];
  const centres = Array.from({ length: 121 }, (_, n) => centre(n % 11, Math.floor(n / 11)));
  const png = await page.evaluate(
    ({ size, width, height, centres }) => {
      const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
      Object.assign(pen, { fillStyle: '#00c000', strokeStyle: '#004000', lineWidth: 2 }).fillRect(0, 0, width, height);
      for (const [x, y] of centres) {
        pen.beginPath();
        for (let n = 0; n < 7; n++)
          pen.lineTo(x + size * Math.cos((n * Math.PI) / 3), y + size * Math.sin((n * Math.PI) / 3));
        pen.stroke();
        pen.strokeText('Λ Λ', x - 12, y + 20);
      }
      return pen.canvas.toDataURL().split(',')[1];
    },
    { size, width, height, centres },
  );
  await offer(page, 'scan.png', Buffer.from(png, 'base64'));
  await expect(main(page)).toContainText('Tap a hex to check');
  await tap(page, 'Align by two taps instead');
  await canvas(page).scrollIntoViewIfNeeded();
  for (const [x, y] of [centre(1, 1), centre(7, 7)]) {
    const box = await canvas(page).boundingBox();
    const shown = box.height / height;
    await touch(page, [[box.x + box.width / 2 + (x - width / 2) * shown, box.y + y * shown + 1]]);
    await expect(main(page)).toContainText(/Now tap|Check that/);
  }
  await expect(main(page)).toContainText('81 hexes, 9 by 9');
  await press(page);
  await expect(main(page)).toContainText('The party is not on this map');
  await pickByKeys(page, 4, 4);
  await tap(page, 'Put the party here');
  await pressUntil(page, /^Make camp/);
  await page.reload();
  await touch(page, [(await fromMiddle(page))(0, 1)]);
  await settled(page);
  await tap(page, /^Swamp/);
  await expect(main(page)).toContainText('Swamp (0506), 2 h.');
  await touch(page, [(await fromMiddle(page))(0, -1)]);
  await settled(page);
  await tab(page, 'Day');
  await expect(button(page, /^S 0506 Swamp 2 h/)).toBeVisible();

  await screen(page, 'table');
  await tap(page, /^Player view/, 'Map');
  const plain = await fromMiddle(page);
  await expect.poll(async () => (await colourAt(page, plain(0, 1)))[0]).toBeGreaterThan(0);
  expect(await colourAt(page, plain(0, -1))).not.toEqual([0, 192, 0, 255]);

  await tap(page, 'Party and journal');
  await button(page, 'GM: hold to leave').click({ delay: 2500 });
  await tab(page, 'Map');
  await tap(page, /^Maps/, /^Map settings/);
  await page.getByRole('switch', { name: /^Players see the picture/ }).click();
  await tap(page, 'Close');
  await screen(page, 'table');
  await tap(page, /^Player view/, 'Map');
  const at = await fromMiddle(page);
  await expect.poll(() => colourAt(page, at(0, -1))).toEqual([0, 192, 0, 255]);
  expect(await colourAt(page, at(0, -2))).toEqual([244, 236, 220, 255]);
});

test('a hex key is laid over the map, and the maps are saved as pictures', async ({ page, site }) => {
  await sample(page, site.url);
  await startOn(page, square('plains'));
  await offer(page, 'key.csv', 'Hex;Terrain;Name;Notes;Hidden location\r\n503;quag;Mere;=Wet;A drowned door\r\n');
  await page.getByLabel(/^“quag”/).selectOption('Hills');
  await press(page);
  await expect(undo(page)).toHaveAccessibleName('Undo the hex key');
  await pickByKeys(page, 0, -2);
  await expect(page.locator('.hex-card')).toContainText(
    /0503 Hills · Mere.*A drowned door Hidden\s+GM only\s*GM only =Wet/,
  );
  const widths = [
    (await saved(page, /GM's map/)).readUInt32BE(16),
    (await saved(page, /players' map/)).readUInt32BE(16),
  ];
  expect(widths).toEqual([14 * 48, 7 * 48]);
});

test('maps that are too large or damaged are refused with the reason, and nothing changes', async ({ page, site }) => {
  await sample(page, site.url);
  for (const [name, content, reason] of [
    ['huge.txt', '0101 forest\n600.600 forest', 'at most 250,000 hexes'],
    ['cut.hexfriend', '{"saveVersion": 13, "TerrainField": {"hexes": {', 'damaged or cut short'],
    ['cut.png', Buffer.from('89504e470d0a1a0a0000', 'hex'), 'That picture is damaged'],
  ]) {
    await offer(page, name, content);
    await expect(page.getByRole('alert')).toContainText(reason);
    await expect(primary(page)).toHaveCount(0);
  }
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(undo(page)).toBeDisabled();
});

test('on a tablet the map sits beside the day', async ({ page, site }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await sample(page, site.url);
  const [day, map] = [await main(page).boundingBox(), await canvas(page).boundingBox()];
  expect(map.x).toBeGreaterThanOrEqual(day.x + day.width);
  await expect(primary(page)).toHaveCount(1);
});

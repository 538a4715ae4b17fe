import { plainGrid } from '../../src/model/map/hex';
import { drawn, png } from '../pictures/drawn';
import { expect, test } from './support/fixtures';
import { offer } from './support/maps';
import { main, press, sample } from './support/play';

const HEADER = Buffer.from('\0\0\0\x0cftypheic');

/** Stands in for Safari's decoder: here a HEIC file is its header and then a PNG. */
function drawHeic() {
  const decode = createImageBitmap;
  globalThis.createImageBitmap = async (source, ...options) =>
    decode(
      source instanceof Blob && (await source.slice(8, 12).text()) === 'heic' ? source.slice(12) : source,
      ...options,
    );
}

/** The type and size of each stored picture, which this browser must be able to draw. */
async function storedPictures() {
  const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const [{ name }] = await indexedDB.databases();
  const database = await result(indexedDB.open(name));
  const rows = await result(database.transaction('pictures').objectStore('pictures').getAll());
  return Promise.all(
    rows.map(async ({ type, bytes }) => {
      const { width, height } = await createImageBitmap(new Blob([bytes]));
      return { type, width, height };
    }),
  );
}

test('a HEIC picture is named where it cannot be drawn, and stored for every browser where it can', async ({
  page,
  site,
}) => {
  const { pixels } = drawn({ grid: plainGrid(11, 9) });
  const photo = Buffer.concat([HEADER, png(pixels)]);
  await sample(page, site.url);
  await offer(page, 'photo', photo);
  await expect(main(page)).toContainText('That is a HEIC picture, which this browser cannot show.');
  await page.evaluate(drawHeic);
  await offer(page, 'photo', photo);
  await expect(main(page)).toContainText('99 hexes');
  await press(page);
  await expect(main(page)).toContainText('The party is not on this map');
  await page.reload();
  expect(await page.evaluate(storedPictures)).toEqual([
    { type: 'image/jpeg', width: pixels.width, height: pixels.height },
  ]);
});

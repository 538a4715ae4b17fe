import './phone';
import { beforeEach, expect, test } from 'vitest';
import { copyTablesAndMaps, previewCopy } from '../../src/app/copyTablesAndMaps';
import { makeBackup } from '../../src/app/keeping/backups';
import { inOrder } from '../../src/model/campaign';
import { open, undo } from '../../src/storage/log';
import { putPicture, readPicture } from '../../src/storage/pictures';
import { byRule, drawMap, played, wipe } from './phone';

const table = (id: string, text: string, calls: string | null = null, terrain: string | null = null) => ({
  id,
  order: 100,
  name: id,
  dice: null,
  terrain,
  time: 'any',
  rows: [{ text, weight: 1, range: null, calls }],
});
const put =
  (list: string, ...records) =>
  (draft) => {
    for (const value of records) draft.change({ type: 'put', in: list, id: value.id, value });
    return 'preparing';
  };

async function bring() {
  const { campaign } = await open('laptop');
  const news = await previewCopy(campaign, 'phone');
  await copyTablesAndMaps({ file: (await makeBackup('laptop')).file, place: 0, campaign }, 'phone');
  return { news, ...(await open('phone')) };
}

let [laptop, phone] = [];
beforeEach(async () => {
  await wipe();
  [laptop, phone] = [await played('laptop', 0), await played('phone', 12)];
});

test('tables, terrains, maps and pictures come in as one step, and only once', async () => {
  laptop = await byRule(laptop, put('terrains', { id: 'salt', order: 50, name: 'Salt flats', travelsAs: 'plains' }));
  await byRule(await byRule(laptop, put('encounterTables', table('Mirages', 'A city', null, 'salt'))), drawMap);
  await putPicture('laptop', 'sketch', new Blob(['pixels']));
  await putPicture('laptop', 'unused', new Blob(['old']));
  const brought = await bring();
  expect(brought.news).toEqual(['1 map', '1 encounter table', '1 terrain']);
  expect(brought.campaign.encounterTables.Mirages.terrain).toBe('salt');
  expect([brought.campaign.groups, brought.campaign.items]).toEqual([phone.campaign.groups, phone.campaign.items]);
  expect(await (await readPicture('phone', 'sketch')).text()).toBe('pixels');
  expect(await readPicture('phone', 'unused')).toBeNull();
  expect(await bring()).toMatchObject({ news: [], head: brought.head });
  expect((await undo(brought)).campaign).toEqual(phone.campaign);
});

test('a table that differs comes in beside its namesake, and so does one that calls it', async () => {
  await byRule(laptop, put('encounterTables', table('Lair', 'Within:', 'Beast'), table('Beast', 'A bear', 'Lair')));
  await byRule(phone, put('encounterTables', table('Lair', 'Within:', 'Beast'), table('Beast', 'A wolf', 'Lair')));
  const tables = inOrder((await bring()).campaign.encounterTables).slice(-4);
  expect(tables.map(({ id, name, rows: [{ text, calls }] }) => [id, name, text, calls])).toEqual([
    ['Beast', 'Beast', 'A wolf', 'Lair'],
    ['Lair', 'Lair', 'Within:', 'Beast'],
    ['Beast-2', 'Beast (2)', 'A bear', 'Lair-2'],
    ['Lair-2', 'Lair (2)', 'Within:', 'Beast-2'],
  ]);
  expect((await bring()).news).toEqual([]);
});

test("an untouched stock table does not displace the GM's edit of it", async () => {
  const [stock] = inOrder(phone.campaign.encounterTables);
  await byRule(phone, put('encounterTables', { ...stock, rows: stock.rows.slice(1) }));
  expect((await bring()).news).toEqual([]);
});

import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { blankCampaign, groupInView } from '../../src/model/campaign';
import { cellsOf, chunkOf } from '../../src/model/map/map';
import { sampleOnMap } from '../../src/rules/setup/sampleRegion';
import { foundingFacts } from '../../src/rules/setup/start';
import { db } from '../../src/storage/database';
import { FIRST_PARTS, readFirst } from '../../src/storage/firstRows';
import { glimpseOf } from '../../src/storage/glimpse';
import { found } from '../../src/storage/log';
import { founding } from '../support/table';
import { press, wipe } from './phone';

beforeEach(wipe);
afterEach(() => vi.restoreAllMocks());

const readFirstRows = async (key: string) => (await readFirst(key)).first;
const sample = () => found('a', foundingFacts(sampleOnMap(founding('strain'))));

/** For each store: the most records and bytes of JSON that one tap may write, and the most bytes for the whole day. */
const BUDGETS = {
  campaigns: { records: 1, bytes: 400, day: 4400 },
  entries: { records: 1, bytes: 27_000, day: 72_000 },
  journal: { records: 1, bytes: 12_000, day: 63_000 },
  pieces: { records: 31, bytes: 20_000, day: 40_000 },
};

test('each tap of a quiet day is one transaction, and writes within its budget', async () => {
  let opened = await sample();
  const puts = vi.spyOn(IDBObjectStore.prototype, 'put');
  const begun = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const day = { campaigns: 0, entries: 0, journal: 0, pieces: 0 };
  for (let taps = 1; groupInView(opened.campaign).day === 1; taps++) {
    expect(taps).toBeLessThan(40);
    vi.clearAllMocks();
    opened = await press(opened);
    expect.soft(begun.mock.calls.length, `transactions for ${opened.undo}`).toBe(1);
    for (const [store, budget] of Object.entries(BUDGETS)) {
      const rows = puts.mock.calls.filter((_, at) => puts.mock.contexts[at].name === store).map(([row]) => row);
      const sizes = rows.map((row) => JSON.stringify(row).length);
      const listed = rows.map(({ part = store, id = '' }, at) => `${part} ${id} ${sizes[at]}`).join(', ');
      const bytes = sizes.reduce((all, size) => all + size, 0);
      day[store] += bytes;
      expect.soft(rows.length, `records in ${store} for ${opened.undo}: ${listed}`).toBeLessThanOrEqual(budget.records);
      expect.soft(bytes, `bytes in ${store} for ${opened.undo}: ${listed}`).toBeLessThanOrEqual(budget.bytes);
    }
  }
  for (const [store, budget] of Object.entries(BUDGETS))
    expect.soft(day[store], `bytes in ${store} for the day`).toBeLessThanOrEqual(budget.day);
});

test('what is read first does not grow with a part that is not listed, or with far maps', async () => {
  await press(await sample(), 3);
  const before = await readFirstRows('a');
  const later = Object.keys(blankCampaign()).filter((part) => !FIRST_PARTS.includes(part));
  expect(later).toEqual(expect.arrayContaining(['threads', 'deeds', 'spots', 'land']));
  const more = later.flatMap((part) =>
    Array.from({ length: 50 }, (_, n) => ({ campaign: 'a', part, id: `far/${n}`, value: '{}' })),
  );
  await db.pieces.bulkPut(more);
  expect(before.pieces.length).toBeGreaterThan(10);
  expect(await readFirstRows('a')).toEqual(before);
});

test('a glimpse agrees with the campaign, and tells of every look beyond it', async () => {
  const { campaign: whole, ...rest } = await press(await sample(), 3);
  const missed = new Set();
  const { campaign, ...seen } = glimpseOf(await readFirstRows('a'), (part) => missed.add(part));
  const { map, hex } = groupInView(whole).at;
  const page = `${map}/${chunkOf(hex)}`;
  expect([seen, campaign.creatures, { ...campaign.land }[page]]).toEqual([rest, whole.creatures, whole.land[page]]);
  expect([...missed]).toEqual([]);
  expect([campaign.land['far/0'], Object.keys(campaign.deeds), 'x' in campaign.spots]).toEqual([undefined, [], false]);
  cellsOf({ ...campaign.fog }, map);
  expect([...missed]).toEqual(['land', 'deeds', 'spots', 'fog']);
});

import { inspectBackup } from '../../src/formats/backup/read';
import './phone';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { Gzip } from 'fflate';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Cancelled, makeBackup, noteBackup, restoreBackup } from '../../src/app/keeping/backups';
import { openCampaign, opened } from '../../src/app/session';
import { newLink } from '../../src/model/exchange/codes';
import { foundingFacts } from '../../src/rules/setup/start';
import { listCampaigns, mark } from '../../src/storage/campaigns';
import { db } from '../../src/storage/database';
import { changeLink, readLink } from '../../src/storage/links';
import { append, found, open, redo, undo } from '../../src/storage/log';
import { putPicture, readPicture } from '../../src/storage/pictures';
import { playOut, randomPlay } from '../properties/randomPlay';
import { failing } from './failing';
import { corrupt, corruptState, played, press, rowCounts, stored, wipe } from './phone';

beforeEach(async () => {
  opened.value = null;
  await wipe();
});
afterEach(() => vi.restoreAllMocks());

test.each(['strain', '5e'] as const)(
  'random %s play restores to the same state, journal, undo and redo',
  async (ruleset) => {
    const property = fc.asyncProperty(randomPlay(ruleset), fc.nat(3), async (play, undone) => {
      await wipe();
      const { start, turns } = playOut({ ...play, taps: play.taps.slice(0, 60) });
      let first = await found('a', foundingFacts(start));
      for (const { label, facts } of turns) first = await append(first, label, facts);
      for (let n = 0; n < undone; n++) first = await undo(first);
      const { file, madeAt } = await makeBackup('a');
      const [key] = await restoreBackup(file);
      let copy = await open(key);
      for (const step of [redo, undo, undo, undo, undo]) {
        expect(copy).toEqual({ ...first, key, backedUpAt: madeAt });
        expect(await stored(key)).toEqual(await stored('a'));
        [first, copy] = [await step(first), await step(copy)];
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 6 });
  },
  60_000,
);

test('pictures come back, and a restored link keeps its changes under a new device id', async () => {
  await played('a', 1);
  const pixels = Uint8Array.from({ length: 500_000 }, (_, at) => (at * at) % 251);
  await putPicture('a', 'map/1', new Blob([pixels], { type: 'image/webp' }));
  const link = { ...newLink('old'), serial: 4, sent: [{ device: 'old', n: 1, label: 'eating', deeds: [] }] };
  await changeLink('a', () => link);
  const [key] = await restoreBackup((await makeBackup('a')).file);
  const picture = await readPicture(key, 'map/1');
  expect([picture.type, Buffer.compare(Buffer.from(await picture.arrayBuffer()), pixels)]).toEqual(['image/webp', 0]);
  expect(await readLink(key)).toEqual({ ...link, device: expect.not.stringMatching(/^old$/) });
});

test('a backup of all leaves out the deleted, and a restore takes only the chosen', async () => {
  await played('a', 1);
  await played('b', 2, '5e');
  await played('c', 1);
  await mark('c', { deletedAt: 1 });
  const backup = await makeBackup(null);
  await noteBackup(backup);
  expect((await db.campaigns.toArray()).map((row) => row.backedUpAt)).toEqual([
    backup.madeAt,
    backup.madeAt,
    undefined,
  ]);
  const rulesets = (await inspectBackup(backup.file)).campaigns.map(({ campaign }) => campaign.about.ruleset);
  const keys = await restoreBackup(backup.file, undefined, [rulesets.indexOf('5e')]);
  expect(await Promise.all(keys.map(stored))).toEqual([await stored('b')]);
});

test('a restore that fails, fills the disk or is called off leaves nothing behind', async () => {
  await played('a', 30);
  await played('b', 30);
  const { file } = await makeBackup(null);
  const counts = await rowCounts();
  const text = gunzipSync(await file.arrayBuffer());
  await expect(restoreBackup(new Blob([text.subarray(0, -20)]))).rejects.toThrow(/cut short/);
  const stop = (share: number) => {
    if (share > 0.9) throw new Cancelled();
  };
  await expect(restoreBackup(new Blob([text]), stop)).rejects.toThrow(Cancelled);
  failing('put', 'QuotaExceededError', 250);
  await expect(restoreBackup(file)).rejects.toThrow(/out of storage space/);
  expect(await rowCounts()).toEqual(counts);
});

test('a backup keeps the whole journal and a thousand steps of Undo', async () => {
  let first = await played('a', 1030);
  const [key] = await restoreBackup((await makeBackup('a')).file);
  expect(await stored(key)).toEqual(await stored('a'));
  let [copy, steps] = [await open(key), 0];
  for (; copy.undo; steps++) [first, copy] = [await undo(first), await undo(copy)];
  expect([steps, copy.damage, await stored(key)]).toEqual([1000, undefined, await stored('a')]);
});

test('on a full disk, a corrupt entry or state costs a backup nothing that the campaign shows', async () => {
  await played('a', 20);
  await played('b', 20, '5e');
  const before = [await stored('a'), await stored('b')];
  await corrupt('a', 4);
  await corruptState('b');
  const full = failing('put', 'QuotaExceededError');
  const [a, b] = [await makeBackup('a'), await makeBackup('b')];
  full.mockRestore();
  expect([a.gaps, b.gaps]).toEqual([[expect.stringContaining('cut its Undo short')], []]);
  const keys = [...(await restoreBackup(a.file)), ...(await restoreBackup(b.file))];
  expect(await Promise.all(keys.map(stored))).toEqual(before);
});

test('a corrupt line of the journal is set aside, and the rest restores', async () => {
  await played('a', 20);
  const before = await stored('a');
  const row = await db.journal.get(['a', 1]);
  await db.journal.put({ ...row, lines: [...row.lines, { n: 2, day: 1, text: 'No time, no topic' }] });
  const { file } = await makeBackup('a');
  expect(await stored((await restoreBackup(file))[0])).toEqual(before);
  expect(gunzipSync(await file.arrayBuffer()).toString()).toMatch(/"aside".*No time, no topic/);
});

test('a file that cannot be read back is not offered as a backup', async () => {
  await played('a', 5);
  const { push } = Gzip.prototype;
  vi.spyOn(Gzip.prototype, 'push').mockImplementation(function (bytes) {
    push.call(this, bytes, false);
  });
  await expect(makeBackup('a')).rejects.toThrow(/could not be read back/);
});

test("backups need neither of the browser's compression streams", async () => {
  for (const name of ['CompressionStream', 'DecompressionStream']) vi.stubGlobal(name, undefined);
  await played('a', 5);
  const [key] = await restoreBackup((await makeBackup('a')).file);
  vi.unstubAllGlobals();
  expect(await stored(key)).toEqual(await stored('a'));
});

test('a step taken in another tab meanwhile fails the backup', async () => {
  const opened = await played('a', 5);
  let step: Promise<unknown>;
  const interrupt = () => {
    step ??= press(opened);
  };
  await expect(makeBackup('a', interrupt)).rejects.toThrow(/another tab/);
  await step;
});

test('a ruined campaign does not keep the others out of a backup', async () => {
  await played('a', 2);
  await played('b', 2, '5e');
  await corrupt('a', 1);
  await corruptState('a');
  const { file, keys } = await makeBackup(null);
  expect(keys).toEqual(['b']);
  expect((await inspectBackup(file)).ruined).toEqual(['Test']);
  expect(await Promise.all((await restoreBackup(file)).map(stored))).toEqual([await stored('b')]);
});

test('with storage out of reach the open campaign is exported from memory, and does not count as backed up', async () => {
  const { campaign, today } = await press(await played('a', 20));
  await openCampaign('a');
  const dropped = failing('getAll', 'UnknownError');
  const { file, keys, gaps } = await makeBackup('a');
  await expect(makeBackup(null)).rejects.toThrow(/storage cannot be reached/);
  dropped.mockRestore();
  expect([keys, gaps]).toEqual([[], [expect.stringContaining('the journal before today')]]);
  const [key] = await restoreBackup(file);
  expect(await stored(key)).toEqual({ state: campaign, journal: today.map(({ n, ...line }) => line) });
  expect(await listCampaigns()).toHaveLength(2);
});

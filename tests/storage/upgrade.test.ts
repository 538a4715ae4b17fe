import './phone';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { makeBackup, restoreBackup } from '../../src/app/keeping/backups';
import { erase } from '../../src/app/keeping/keeping';
import { FORMAT } from '../../src/model/log/facts';
import { isSound } from '../../src/model/log/soundness';
import { listCampaigns } from '../../src/storage/campaigns';
import { db } from '../../src/storage/database';
import { StaleError } from '../../src/storage/failures';
import { open, undo } from '../../src/storage/log';
import { frozenFile, layDown } from '../fixtures/frozen';
import { fullSummary } from '../fixtures/fullSummary';
import { failing } from './failing';
import { press, stored } from './phone';

const summary = frozenFile(1, 'full-summary.txt').toString();
const everything = () => Promise.all(db.tables.map((table) => table.toArray()));
const formats = async () => new Set((await listCampaigns()).map(({ format }) => format));

afterEach(() => vi.restoreAllMocks());

describe('a format 1 database', () => {
  beforeEach(async () => {
    await db.delete({ disableAutoOpen: false });
    await layDown(1, 'full-database.json.gz');
  });

  test('learns which meals were found and which were paid for', async () => {
    const { ada, bram } = (await open('astray')).campaign.creatures;
    expect([ada.ate.covered, bram.ate.covered]).toEqual([false, true]);
    expect((await db.pieces.get(['astray', 'creatures', 'bram'])).value).toEqual(bram);
  });

  test('keeps its notes out of Undo, with the deleted and the undone ones ready to be restored', async () => {
    let opened = await open('astray');
    const labels = [];
    for (; opened.undo; opened = await undo(opened)) labels.push(opened.undo);
    expect(labels.join()).not.toContain('note');
    expect(opened.today.map(({ text, deleted = false }) => [text, deleted])).toEqual([
      ['Owe Zoë a mule', false],
      ['Struck out', true],
      ['For all to read', false],
      ['Written, then undone', true],
    ]);
  });

  test.each([0, 1, 9, 30])(
    'is left whole by an upgrade that fails after %i writes, and upgraded later',
    async (writes) => {
      const before = await everything();
      const full = failing('put', 'QuotaExceededError', writes);
      const opened = await open('astray');
      expect([opened.damage, isSound(opened.campaign)]).toEqual([undefined, true]);
      await expect(press(opened)).rejects.toThrow();
      full.mockRestore();
      expect(await everything()).toEqual(before);
      expect(await fullSummary()).toBe(summary);
      expect(await formats()).toEqual(new Set([FORMAT]));
    },
  );

  test('is upgraded by the first step that there is room for', async () => {
    const full = failing('put', 'QuotaExceededError');
    const opened = await open('gm');
    full.mockRestore();
    expect(await press(opened)).toEqual(await open('gm'));
    expect(isSound((await stored('gm')).state)).toBe(true);
  });

  test('can be backed up and erased while the disk is too full to upgrade it', async () => {
    const full = failing('put', 'QuotaExceededError');
    const { file, gaps } = await makeBackup(null);
    for (const row of await listCampaigns()) await erase(row);
    expect([gaps, await everything()]).toEqual([[], db.tables.map(() => [])]);
    full.mockRestore();
    await restoreBackup(file);
    expect(await fullSummary()).toBe(summary);
  });

  test('is upgraded once when two tabs open it together', async () => {
    const [one, other] = await Promise.all([open('astray'), open('astray')]);
    expect(one).toEqual(other);
    expect(one.today.filter(({ text }) => text === 'Written, then undone')).toHaveLength(1);
  });

  test('is not written over a step that a tab of the first release took meanwhile', async () => {
    const full = failing('put', 'QuotaExceededError');
    const opened = await open('gm');
    full.mockRestore();
    await db.campaigns.update('gm', { head: opened.head - 1, redo: [opened.head] });
    await expect(press(opened)).rejects.toThrow(StaleError);
    expect((await db.campaigns.get('gm')).format).toBe(1);
  });
});

import './phone';
import { beforeEach, describe, expect, test } from 'vitest';
import { joinTable, takeSheets } from '../../src/app/exchange';
import { restoreBackup } from '../../src/app/keeping/backups';
import { campaign, openCampaign } from '../../src/app/session';
import { readCode } from '../../src/formats/codes';
import { codeFromText, unpackCode } from '../../src/formats/envelope';
import { listCampaigns } from '../../src/storage/campaigns';
import { db } from '../../src/storage/database';
import { open, redo, undo } from '../../src/storage/log';
import { FROZEN_FORMATS, frozenFile, layDown } from '../fixtures/frozen';
import { fullSummary } from '../fixtures/fullSummary';
import { summaryOfPhone } from '../fixtures/summary';
import { corruptState, press } from './phone';

async function expectPlayable() {
  for (const { key } of await listCampaigns()) {
    const opened = await open(key);
    expect((await redo(await undo(opened))).campaign).toEqual(opened.campaign);
    expect((await press(opened, 12)).head).toBeGreaterThan(opened.head);
  }
}

beforeEach(() => db.delete({ disableAutoOpen: false }));

describe.each(FROZEN_FORMATS)('format %i', (format) => {
  const frozen = (name: string) => frozenFile(format, name);
  const summary = () => frozen('summary.txt').toString().replaceAll('\r', '');

  // Format 1 has a second, smaller set, frozen as it was released.
  test.runIf(format === 1)('its backup restores and plays on', async () => {
    await restoreBackup(new Blob([frozen('backup.wayworn')]));
    expect(await summaryOfPhone()).toBe(summary());
    await expectPlayable();
  });

  test('its fullest backup and database hold what they did, through all of Undo and Redo', async () => {
    // The one intended change: the lost party's picture, which showed by default, has become the GM's.
    const full = frozen('full-summary.txt')
      .toString()
      .replace(/^(Lost in Ærø: gm.*\n(?:.+\n)*?Pictures: \[null,null,)null/gm, '$1true');
    await layDown(format, 'full-database.json.gz');
    expect(await fullSummary(format)).toBe(full);
    await db.delete({ disableAutoOpen: false });
    await restoreBackup(new Blob([frozen('full-backup.wayworn')]));
    expect(await fullSummary(format)).toBe(full);
    await expectPlayable();
  });

  test('its codes are still taken', async () => {
    const code = (name: string, kind) => readCode(unpackCode(codeFromText(frozen(name).toString())), kind);
    await layDown(format, 'full-database.json.gz');
    await openCampaign('gm');
    expect(await takeSheets([code('sheet-code.txt', 'sheet')], {})).toBeNull();
    expect(campaign.value.creatures.ada).toMatchObject({ drank: { covered: true } });
    for (const name of ['table-code.txt', 'table-file.txt']) {
      await joinTable(code(name, 'table'), 'ada');
      expect(campaign.value.creatures.ada).toMatchObject({ notes: 'Afraid of owls', ate: { day: 1, covered: false } });
    }
  });

  test.runIf(format === 1)('its database opens, rebuilds and plays on', async () => {
    await layDown(format, 'database.json.gz');
    expect(await summaryOfPhone()).toBe(summary());
    for (const { key } of await listCampaigns()) await corruptState(key);
    expect(await summaryOfPhone()).toBe(summary());
    await expectPlayable();
  });
});

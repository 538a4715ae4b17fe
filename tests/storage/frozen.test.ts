import './phone';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeEach, describe, expect, test } from 'vitest';
import { restoreBackup } from '../../src/app/backups';
import { FORMAT } from '../../src/model/facts';
import { listCampaigns } from '../../src/storage/campaigns';
import { db } from '../../src/storage/database';
import { open, redo, undo } from '../../src/storage/log';
import { fullSummary } from '../fixtures/fullSummary';
import { summaryOfPhone } from '../fixtures/summary';
import { outdateCache, press } from './phone';

/** Makes the database as the build that froze it left it. */
async function layDown(frozen: Buffer) {
  const { version, stores } = JSON.parse(gunzipSync(frozen).toString(), (_field, value) =>
    value?.base64 ? Uint8Array.from(Buffer.from(value.base64, 'base64')).buffer : value,
  );
  const request = indexedDB.open(db.name, version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath);
      for (const row of rows) store.add(row);
    }
  };
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  request.result.close();
}

async function expectPlayable() {
  for (const { key } of await listCampaigns()) {
    const opened = await open(key);
    expect((await redo(await undo(opened))).campaign).toEqual(opened.campaign);
    expect((await press(opened, 12)).head).toBeGreaterThan(opened.head);
  }
}

beforeEach(() => db.delete({ disableAutoOpen: false }));

describe.each(Array.from({ length: FORMAT }, (_, before) => before + 1))('format %i', (format) => {
  const frozen = (name: string) => readFileSync(new URL(`../fixtures/format-${format}/${name}`, import.meta.url));
  const summary = () => frozen('summary.txt').toString().replaceAll('\r', '');

  test('its backup restores and plays on', async () => {
    await restoreBackup(new Blob([frozen('backup.wayworn')]));
    expect(await summaryOfPhone()).toBe(summary());
    await expectPlayable();
  });

  test('its fullest backup and database hold what they did, through all of Undo and Redo', async () => {
    await layDown(frozen('full-database.json.gz'));
    expect(await fullSummary()).toBe(frozen('full-summary.txt').toString());
    await db.delete({ disableAutoOpen: false });
    await restoreBackup(new Blob([frozen('full-backup.wayworn')]));
    expect(await fullSummary()).toBe(frozen('full-summary.txt').toString());
  });

  test('its database opens, rebuilds and plays on', async () => {
    await layDown(frozen('database.json.gz'));
    expect(await summaryOfPhone()).toBe(summary());
    for (const { key } of await listCampaigns()) await outdateCache(key);
    expect(await summaryOfPhone()).toBe(summary());
    await expectPlayable();
  });
});

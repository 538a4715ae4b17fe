import './phone';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { FORMAT } from '../../src/model/facts';
import { foundingFacts } from '../../src/rules/setup/start';
import { listCampaigns, mark } from '../../src/storage/campaigns';
import { CACHE_VERSION, db, rowsOf } from '../../src/storage/database';
import { DAY_MS, eraseExpired } from '../../src/storage/erase';
import { append, DamageError, found, open, redo, StaleError, undo } from '../../src/storage/log';
import { putPicture, readPicture } from '../../src/storage/pictures';
import { Restore } from '../../src/storage/restore';
import { causeOf, NewerError } from '../../src/storage/transaction';
import { playOut, randomPlay } from '../properties/randomPlay';
import { cached, corrupt, numbers, outdateCache, played, press, replayed, rowCounts, wipe } from './phone';

beforeEach(wipe);
afterEach(() => vi.restoreAllMocks());

describe('the log', () => {
  test('undo and redo move the head, and survive reopening', async () => {
    const before = await played('a', 3);
    const after = await press(before);
    await undo(after);
    const reopened = await open('a');
    expect(reopened).toEqual({ ...before, redo: after.undo });
    expect(await redo(reopened)).toEqual(after);
  });

  test('a new step deletes the undone ones and takes a number of its own', async () => {
    const next = await press(await undo(await undo(await played('a', 4))));
    expect(await numbers('a')).toEqual([1, 2, 3, 6]);
    expect(await redo(next)).toBe(next);
  });

  test('the first entry cannot be undone', async () => {
    const first = await played('a', 0);
    expect(first.undo).toBeNull();
    expect(await undo(first)).toBe(first);
  });

  test('a write decided on an old head changes nothing', async () => {
    const old = await played('a', 2);
    const now = await press(await undo(old));
    for (const write of [press, undo, redo]) await expect(write(old)).rejects.toThrow(StaleError);
    expect(await open('a')).toEqual(now);
  });

  test.each([{ format: FORMAT + 1 }, { cache: CACHE_VERSION + 1 }])(
    '%o is neither opened nor written',
    async (newer) => {
      const opened = await played('a', 1);
      await db.campaigns.update('a', newer);
      await expect(press(opened)).rejects.toThrow(NewerError);
      await expect(open('a')).rejects.toThrow(NewerError);
      expect(await numbers('a')).toEqual([1, 2]);
    },
  );

  test.each(['strain', '5e'] as const)(
    'under random %s play with undo and redo, the cache is the replayed log and survives a rebuild',
    async (ruleset) => {
      const detours = fc.array(fc.nat(9), { minLength: 20, maxLength: 20 });
      const property = fc.asyncProperty(randomPlay(ruleset), detours, async (play, steps) => {
        await wipe();
        const { start, turns } = playOut({ ...play, taps: play.taps.slice(0, 60) });
        let opened = await found('a', foundingFacts(start));
        for (const [index, { label, facts }] of turns.entries()) {
          opened = await append(opened, label, facts);
          const step = steps[index % steps.length];
          if (step === 0) opened = await append(await undo(opened), label, facts);
          if (step === 1) opened = await redo(await redo(await undo(await undo(opened))));
        }
        for (let back = 0; back < steps[0] % 3; back++) opened = await undo(opened);
        const expected = await replayed('a');
        expect(opened.campaign).toEqual(expected.state);
        expect(await cached('a')).toEqual(expected);
        await outdateCache('a');
        await rowsOf(db.journal, 'a').delete();
        expect(await open('a')).toEqual(opened);
        expect(await cached('a')).toEqual(expected);
      });
      await fc.assert(property, { seed: 5, numRuns: 8 });
    },
    60_000,
  );
});

describe('a failed write', () => {
  const failure = (name: string) => new DOMException('Failed.', name);

  test('is tried again when the connection dropped', async () => {
    const opened = await played('a', 1);
    vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementationOnce(() => {
      throw failure('UnknownError');
    });
    expect((await press(opened)).head).toBe(3);
    expect(await cached('a')).toEqual(await replayed('a'));
  });

  test('is not made twice when it had landed after all', async () => {
    const opened = await played('a', 1);
    const transaction = db.transaction.bind(db);
    vi.spyOn(db, 'transaction').mockImplementationOnce(async (...work) => {
      await transaction(...work);
      throw failure('UnknownError');
    });
    expect(await press(opened)).toEqual(await open('a'));
    expect(await numbers('a')).toEqual([1, 2, 3]);
  });

  test('leaves nothing half written on a full disk', async () => {
    const opened = await played('a', 1);
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw failure('QuotaExceededError');
    });
    expect(await press(opened).catch(causeOf)).toMatch(/out of storage space/);
    expect(await open('a')).toEqual(opened);
    expect(await numbers('a')).toEqual([1, 2]);
  });

  test('names a full disk that is wrapped in an abort', () => {
    expect(causeOf({ name: 'AbortError', inner: failure('QuotaExceededError') })).toMatch(/out of storage space/);
  });
});

describe('a corrupt entry', () => {
  test('at the head costs that step alone, and stays stored as play goes on', async () => {
    const before = await played('a', 5);
    await corrupt('a', (await press(before)).head);
    const opened = await open('a');
    expect(opened).toEqual({ ...before, damage: 'steps' });
    const later = await press(opened, 2);
    await outdateCache('a');
    expect(await open('a')).toEqual(later);
    expect(await numbers('a')).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  test.each([corrupt, (key, n) => db.entries.delete([key, n])])('stops a rebuild at the damage', async (damage) => {
    const before = await played('a', 5);
    await press(before, 9);
    await damage('a', before.head + 1);
    await outdateCache('a');
    expect(await open('a')).toEqual({ ...before, damage: 'steps' });
    expect(await cached('a')).toEqual(await replayed('a'));
  });

  test('far behind a sound cache costs only the means to undo', async () => {
    await played('a', 15);
    const before = await cached('a');
    await corrupt('a', 3);
    expect(await open('a', true)).toMatchObject({ damage: 'history', undo: null });
    expect(await cached('a')).toEqual(before);
    expect(await replayed('a')).toEqual(before);
  });

  test('is neither undone nor redone', async () => {
    const last = await played('a', 3);
    const back = await undo(last);
    await corrupt('a', last.head);
    await expect(redo(back)).rejects.toThrow(DamageError);
    expect(await open('a', true)).toEqual({ ...back, redo: null, damage: 'history' });
    await corrupt('a', back.head);
    await expect(undo(back)).rejects.toThrow(DamageError);
  });

  test('that lost only what it overwrote is repaired', async () => {
    const before = await played('a', 2);
    const after = await press(before);
    await db.entries.update(['a', after.head], { undo: null });
    await expect(undo(after)).rejects.toThrow(DamageError);
    expect((await undo(await open('a', true))).campaign).toEqual(before.campaign);
  });

  test('at the very start, with no cache, leaves every entry and the other campaigns alone', async () => {
    const [, other] = [await played('a', 2), await played('b', 2)];
    await corrupt('a', 1);
    await outdateCache('a');
    await expect(open('a')).rejects.toThrow(/damaged from its first entry/);
    expect(await numbers('a')).toEqual([1, 2, 3]);
    expect(await open('b')).toEqual(other);
  });
});

describe('the shelf', () => {
  test('a deleted campaign is kept for 30 days, then goes with its pictures', async () => {
    const kept = await played('a', 2);
    const counts = await rowCounts();
    await played('ab', 2);
    await putPicture('ab', 'p', new Blob(['pixels'], { type: 'image/png' }));
    await mark('ab', { deletedAt: 0 });
    await eraseExpired(30 * DAY_MS);
    expect((await readPicture('ab', 'p')).type).toBe('image/png');
    await eraseExpired(30 * DAY_MS + 1);
    expect(await rowCounts()).toEqual(counts);
    expect(await open('a')).toEqual(kept);
  });

  test('a restore that was killed is never listed, and is swept once it is old', async () => {
    const { campaign } = await played('a', 0);
    const counts = await rowCounts();
    await new Restore('b', 1).finish(campaign, 0, null);
    expect((await listCampaigns()).map(({ key }) => key)).toEqual(['a']);
    expect(await open('b')).toBeNull();
    await eraseExpired(Date.now());
    expect(await rowCounts()).not.toEqual(counts);
    await eraseExpired(Date.now() + DAY_MS);
    expect(await rowCounts()).toEqual(counts);
  });

  test('a picture over the limit is refused', async () => {
    await expect(putPicture('a', 'p', new Blob([new Uint8Array(50 * 2 ** 20 + 1)]))).rejects.toThrow(/50 MB/);
    expect(await readPicture('a', 'p')).toBeNull();
  });
});

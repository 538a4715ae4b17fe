import 'fake-indexeddb/auto';
import { isOwnNote } from '../../src/model/journal/line';
import { wholeJournal } from '../../src/storage/journal';
import { writeNote } from '../../src/storage/notes';
import { stored } from './phone';
import './phone';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { groupInView } from '../../src/model/campaign';
import { currentLines } from '../../src/model/journal/reading';
import { FORMAT } from '../../src/model/log/facts';
import { foundingFacts } from '../../src/rules/setup/start';
import { listCampaigns, mark } from '../../src/storage/campaigns';
import { db } from '../../src/storage/database';
import { DAY_MS, eraseCampaign, eraseExpired } from '../../src/storage/erase';
import { causeOf, DamageError, NewerError, StaleError } from '../../src/storage/failures';
import { append, found, keepCheckpoint, open, redo, undo } from '../../src/storage/log';
import { putPicture, readPicture } from '../../src/storage/pictures';
import { Restore } from '../../src/storage/restore';
import { playOut, randomPlay } from '../properties/randomPlay';
import { corrupt, corruptState, numbers, played, press, replayed, rowCounts, wipe } from './phone';

// Checkpoints close enough together that these short campaigns have many.
vi.mock('../../src/storage/checkpoint', async (original) => ({ ...(await original()), CHECKPOINT_EVERY: 7 }));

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

  test.each([{ format: FORMAT + 1 }])('%o is neither opened nor written', async (newer) => {
    const opened = await played('a', 1);
    await db.campaigns.update('a', newer);
    await expect(press(opened)).rejects.toThrow(NewerError);
    await expect(open('a')).rejects.toThrow(NewerError);
    expect(await numbers('a')).toEqual([1, 2]);
  });

  test.each(['strain', '5e'] as const)(
    'under random %s play with undo and redo, what is stored is the replayed log and survives a rebuild',
    async (ruleset) => {
      const detours = fc.array(fc.nat(9), { minLength: 20, maxLength: 20 });
      const property = fc.asyncProperty(randomPlay(ruleset), detours, async (play, steps) => {
        await wipe();
        const { start, turns } = playOut({ ...play, taps: play.taps.slice(0, 60) });
        let opened = await found('a', foundingFacts(start));
        for (const [index, { label, facts }] of turns.entries()) {
          opened = await append(opened, label, facts);
          await keepCheckpoint(opened);
          const step = steps[index % steps.length];
          if (step === 0) opened = await append(await undo(opened), label, facts);
          if (step === 1) opened = await redo(await redo(await undo(await undo(opened))));
        }
        for (let back = 0; back < steps[0] % 3; back++) opened = await undo(opened);
        const expected = await replayed('a');
        expect(opened.campaign).toEqual(expected.state);
        expect(await stored('a')).toEqual(expected);
        await corruptState('a');
        expect(await open('a')).toEqual(opened);
        expect(await stored('a')).toEqual(expected);
      });
      await fc.assert(property, { seed: 5, numRuns: 8 });
    },
    60_000,
  );
});

describe('a step', () => {
  const note = { id: 'n', day: 1, text: 'From the other tab', secret: false };
  const line = (day: number) => [{ type: 'line', line: { day, time: 0, topic: 'weather', text: 'Rain.' } }];
  const texts = async () => (await wholeJournal('a')).flatMap(({ lines }) => lines.map(({ text }) => text));

  test('is one strict transaction over the stores that it needs, prepared for before it ends', async () => {
    const opened = await played('a', 1);
    const begun = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const order = [];
    const next = await append(opened, 'rain', line(1), (likely) => order.push(likely));
    expect(order).toEqual([next]);
    expect(begun.mock.calls.map(([stores, ...rest]) => [[...new Set(stores)].sort(), ...rest])).toEqual([
      [['campaigns', 'entries', 'journal'], 'readwrite', { durability: 'strict' }],
    ]);
    expect(await open('a')).toEqual(next);
  });

  test.each([
    ['step', press],
    ['undo', undo],
    ['redo', redo],
    ['step, undo and step', async (from) => press(await undo(await press(from)))],
    ['deletion', () => mark('a', { deletedAt: 1 })],
    ['erasure', () => eraseCampaign('a', () => true)],
  ])("changes nothing after another tab's %s", async (_name, act) => {
    const mine = await undo(await played('a', 3));
    await act(await open('a'));
    const all = () => Promise.all(db.tables.map((table) => table.toArray()));
    const before = await all();
    await expect(press(mine)).rejects.toThrow(StaleError);
    expect(await all()).toEqual(before);
  });

  test("keeps another tab's note and marks", async () => {
    const mine = await played('a', 1);
    await writeNote(await open('a'), note);
    const next = await append(mine, 'rain', line(1));
    await mark('a', { backedUpAt: 5 });
    expect(await append(next, 'rain', line(1))).toEqual({ ...(await open('a')), backedUpAt: 5 });
    expect((await texts()).slice(-3)).toEqual([note.text, 'Rain.', 'Rain.']);
  });

  test('keeps a note on a day to come', async () => {
    await writeNote(await played('a', 1), { ...note, day: 2 });
    await append(await open('a'), 'rain', line(2));
    expect((await texts()).slice(-2)).toEqual([note.text, 'Rain.']);
  });
});

describe('a failed write', () => {
  const failure = (name: string) => new DOMException('Failed.', name);

  test('is tried again when the connection dropped', async () => {
    const opened = await played('a', 1);
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
      throw failure('UnknownError');
    });
    expect((await press(opened)).head).toBe(3);
    expect(await stored('a')).toEqual(await replayed('a'));
  });

  test('is not made twice when it had landed after all', async () => {
    const opened = await played('a', 1);
    const { commit } = IDBTransaction.prototype;
    const hidden = vi.spyOn(IDBTransaction.prototype, 'commit').mockImplementationOnce(function () {
      this.oncomplete = this.onabort;
      commit.call(this);
    });
    expect(await press(opened)).toEqual(await open('a'));
    expect(hidden).toHaveBeenCalledOnce();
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
  test.each([corrupt, (key, n) => db.entries.delete([key, n])])('costs only the Undo past it', async (damage) => {
    const before = await played('a', 3);
    const last = await press(before);
    await damage('a', before.head);
    expect(await open('a')).toEqual(last);
    await expect(undo(await undo(last))).rejects.toThrow(DamageError);
    expect(await open('a', true)).toEqual({ ...before, undo: null, redo: last.undo, damage: 'history' });
    expect((await redo(await open('a'))).campaign).toEqual(last.campaign);
  });

  test('is not redone, and stays stored as play goes on', async () => {
    const last = await played('a', 3);
    const back = await undo(last);
    await corrupt('a', last.head);
    await expect(redo(back)).rejects.toThrow(DamageError);
    expect(await open('a', true)).toEqual({ ...back, redo: null, damage: 'history' });
    await press(await open('a'));
    expect(await numbers('a')).toEqual([1, 2, 3, 4, 5]);
  });

  test('that has lost what it overwrote is not undone', async () => {
    const after = await played('a', 3);
    const { facts } = await db.entries.get(['a', after.head]);
    await db.entries.update(['a', after.head], { facts: facts.map((fact) => ({ ...fact, before: undefined })) });
    await expect(undo(after)).rejects.toThrow(DamageError);
    expect(await open('a', true)).toEqual({ ...after, undo: null, damage: 'history' });
  });
});

describe('a corrupt state', () => {
  test('is worked out again from the checkpoint, without the entries before it', async () => {
    const before = await played('a', 17);
    for (let n = 1; n <= 14; n++) await corrupt('a', n);
    await corruptState('a');
    expect(await open('a')).toEqual(before);
  });

  test('also when Undo has gone back past the checkpoint, and when play has gone on from there', async () => {
    const back = await undo(await undo(await undo(await played('a', 14))));
    await corrupt('a', 2);
    await corruptState('a');
    expect(await open('a')).toEqual(back);
    const on = await press(await undo(await undo(back)));
    await corruptState('a');
    expect(await open('a')).toEqual(on);
  });

  test('with a corrupt entry since the checkpoint costs the steps from there, but no note', async () => {
    const before = await played('a', 8);
    const last = await press(before, 3);
    await writeNote(last, { id: 'n', day: 9, text: 'Kept', secret: true });
    await corrupt('a', before.head + 1);
    await corruptState('a');
    expect(await open('a')).toEqual({ ...before, damage: 'steps' });
    const { state, journal } = await replayed('a');
    expect(await stored('a')).toEqual({ state, journal: [...journal, expect.objectContaining({ text: 'Kept' })] });
  });

  test('is never taken for a checkpoint', async () => {
    const before = await played('a', 12);
    const creatures = { ...before.campaign.creatures, ada: { ...before.campaign.creatures.ada, level: 'three' } };
    await press({ ...before, campaign: { ...before.campaign, creatures } });
    expect((await db.campaigns.get('a')).checkpoint.n).toBe(7);
  });

  test('with nothing to rebuild it from leaves every entry and the other campaigns alone', async () => {
    const [, other] = [await played('a', 2), await played('b', 2)];
    await corrupt('a', 1);
    await corruptState('a');
    await expect(open('a')).rejects.toThrow(/too damaged to open/);
    expect(await numbers('a')).toEqual([1, 2, 3]);
    expect(await open('b')).toEqual(other);
  });
});

describe('a note', () => {
  const note = { id: 'n', day: 1, text: 'Owe Zoë a mule', secret: false };
  const notes = async () => (await wholeJournal('a')).flatMap(({ lines }) => currentLines(lines).filter(isOwnNote));

  test('outlives the undoing of the step before it, and of its whole day', async () => {
    let opened = await played('a', 12);
    const { day } = groupInView(opened.campaign);
    const label = opened.undo;
    opened = await writeNote(opened, { ...note, day });
    expect([day > 1, opened.undo]).toEqual([true, label]);
    while (opened.undo) opened = await undo(opened);
    await press(opened);
    expect(await notes()).toMatchObject([{ day, text: note.text }]);
  });

  test('that two tabs rewrite or delete keeps every text that a writer had not seen', async () => {
    const texts = async () => (await notes()).map(({ text, knownTo }) => [text, knownTo]);
    const opened = await writeNote(await played('a', 1), note);
    await writeNote(opened, { ...note, text: 'First tab', was: note.text, secret: true });
    await writeNote(opened, { ...note, text: 'Second tab', was: note.text });
    await writeNote(opened, { ...note, text: 'Second tab, again', was: 'Second tab' });
    const both = [
      ['First tab', 'gm'],
      ['Second tab, again', undefined],
    ];
    expect(await texts()).toEqual(both);
    await writeNote(opened, { ...note, deleted: true });
    expect(await texts()).toEqual(both);
  });

  test('keeps its place when it is rewritten, deleted and restored', async () => {
    const opened = await press(await writeNote(await played('a', 1), note), 3);
    await writeNote(opened, { ...note, text: 'Paid', was: note.text, deleted: true });
    expect(await notes()).toEqual([]);
    const { today } = await writeNote(opened, { ...note, text: 'Paid' });
    expect(today[1]).toMatchObject({ text: 'Paid', time: 360 });
    expect(await notes()).toHaveLength(1);
  });
});

describe('erasing', () => {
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

  test('a restore that was killed is never listed, and is erased once it is old', async () => {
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

test('a note keeps its place in the day through Undo and Redo', async () => {
  const texts = ({ today }) => today.map(({ text }) => text);
  const noted = await writeNote(await played('a', 1), { id: 'n', day: 1, text: 'A red sky', secret: true });
  const last = await press(noted);
  expect(texts(await redo(await redo(await undo(await undo(last)))))).toEqual(texts(last));
  expect(texts(last).indexOf('A red sky')).toBe(1);
});

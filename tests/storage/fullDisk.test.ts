import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { db } from '../../src/storage/database';
import { causeOf, isFull } from '../../src/storage/failures';
import { write } from '../../src/storage/transaction';

test('a full disk is named, and not tried again, when only the transaction reports it, as in WebKit', async () => {
  const put = IDBObjectStore.prototype.put;
  const tries = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    const request = put.apply(this, given);
    this.transaction.abort();
    Object.assign(this.transaction, { error: new DOMException('Failed.', 'QuotaExceededError') });
    return request;
  });
  const row = { campaign: 'a', id: 'map', type: 'image/png', bytes: new ArrayBuffer(1) };
  const error = await write(() => db.pictures.put(row)).catch((thrown) => thrown);
  expect([isFull(error), tries.mock.calls.length, await db.pictures.count()]).toEqual([true, 1, 0]);
  expect(causeOf(error)).toMatch(/out of storage space/);
});

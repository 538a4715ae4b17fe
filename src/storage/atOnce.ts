import { same } from '../model/values';
import { db } from './database';
import { isFull } from './failures';
import { isNewer } from './transaction';

type Store = 'campaigns' | 'entries' | 'pieces' | 'journal';

/** Writes that hold only if some rows are as the writer believes. Undefined is absence. */
export interface Batch {
  expects: [store: Store, key: IDBValidKey, row: unknown][];
  puts: Partial<Record<Store, readonly object[]>>;
  deletes: Partial<Record<Store, readonly IDBValidKey[]>>;
}

function send(transaction: IDBTransaction, { expects, puts, deletes }: Batch, meanwhile: () => void): void {
  const asked = expects.map(([store, key]) => transaction.objectStore(store).get(key));
  for (const [store, rows] of Object.entries(puts)) for (const row of rows) transaction.objectStore(store).put(row);
  for (const [store, keys] of Object.entries(deletes))
    for (const key of keys) transaction.objectStore(store).delete(key);
  // Requests are answered in order, so these see the rows as they were before the writes.
  asked.at(-1)?.addEventListener('success', () => {
    if (!asked.every(({ result }, at) => same(result, expects[at]?.[2]))) return transaction.abort();
    transaction.commit();
    // An error thrown in this listener must have no say in the transaction.
    queueMicrotask(meanwhile);
  });
}

/**
 * Sends the checks and the writes together, and commits without waiting for the writes' answers. `meanwhile` is called
 * while the disk works. False if a check failed or the connection dropped, which can hide that the batch was stored.
 */
export function writeAtOnce(batch: Batch, meanwhile: () => void): Promise<boolean> {
  const stores = [
    ...batch.expects.map(([store]) => store),
    ...[batch.puts, batch.deletes].flatMap((all) =>
      Object.entries(all).flatMap(([store, rows]) => (rows.length > 0 ? store : [])),
    ),
  ];
  return new Promise((resolve, reject) => {
    const failed = (error: unknown): void => (isFull(error) ? reject(error) : resolve(false));
    let transaction: IDBTransaction | undefined;
    try {
      if (!db.isOpen() || isNewer()) return resolve(false);
      transaction = db.backendDB().transaction(stores, 'readwrite', { durability: 'strict' });
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => failed(transaction?.error);
      // Firefox would report each aborted request as an uncaught error.
      transaction.onerror = (event) => {
        if ((event.target as IDBRequest).error?.name === 'AbortError') event.preventDefault();
      };
      send(transaction, batch, meanwhile);
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // It had been aborted already.
      }
      failed(transaction?.error ?? error);
    }
  });
}

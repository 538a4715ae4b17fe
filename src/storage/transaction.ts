import { db } from './database';
import { DROPPED, isFull, NewerError } from './failures';

/** Dexie opens a newer database without complaint. It stores its own version times ten. */
export function isNewer(): boolean {
  return db.backendDB().version >= (db.verno + 1) * 10;
}

/** Dexie reopens a dropped connection but does not replay what failed on it, so `work` must be safe to run twice. */
async function transact<T>(mode: 'r' | 'rw', work: () => Promise<T>): Promise<T> {
  const attempt = async (): Promise<T> => {
    let begun: IDBTransaction | undefined;
    try {
      return await db.transaction(mode, db.tables, async ({ idbtrans }) => {
        begun = idbtrans;
        if (isNewer()) throw new NewerError();
        return await work();
      });
    } catch (error) {
      // WebKit names a full disk only on the transaction. Its requests just say that they were aborted.
      throw isFull(begun?.error) ? begun?.error : error;
    }
  };
  try {
    return await attempt();
  } catch (error) {
    if (isFull(error) || !DROPPED.test((error as Error).name)) throw error;
    db.close({ disableAutoOpen: false });
    return attempt();
  }
}

export function read<T>(work: () => Promise<T>): Promise<T> {
  return transact('r', work);
}

export function write<T>(work: () => Promise<T>): Promise<T> {
  return transact('rw', work);
}

/** Calls back when another tab upgrades the database. Dexie has then closed this tab's connection. */
export function onUpgradeElsewhere(listener: () => void): void {
  db.on('versionchange', ({ newVersion }) => {
    if (newVersion) listener();
  });
}

import { db } from './database';

export class NewerError extends Error {
  constructor() {
    super('A newer Wayworn has saved to this phone. Update the app to carry on.');
  }
}

/** How browsers report a connection that was lost, before or during a transaction. */
const DROPPED = /^(Unknown|InvalidState|DatabaseClosed|TransactionInactive|Abort)Error$/;

/** A full disk can arrive wrapped in the abort that it caused. */
export function isFull(error: unknown): boolean {
  const { name, inner } = (error ?? {}) as { name?: string; inner?: unknown };
  return name === 'QuotaExceededError' || (inner !== undefined && isFull(inner));
}

/** The cause of a failed read or write, as a sentence for the user. */
export function causeOf(error: unknown): string {
  const { name, message } = error as Error;
  if (isFull(error)) return 'This phone is out of storage space. Free some, then try again.';
  return DROPPED.test(name) || /^(OpenFailed|MissingAPI)Error$/.test(name)
    ? "The browser's storage cannot be reached. Try again, or close the app and reopen it."
    : message;
}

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

/** Starts opening the database. If that fails, the first read says why. */
export function connect(): void {
  db.open().catch(() => undefined);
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

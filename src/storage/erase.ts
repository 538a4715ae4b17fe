import { checkpointKey, db, oldKey, rowsOf } from './database';
import type { CampaignRow } from './rows';
import { read, write } from './transaction';

export const DAY_MS = 24 * 60 * 60 * 1000;
export const DAYS_KEPT = 30;
/** A restore updates its row with every batch, so a row this old belongs to one that was interrupted. */
const ABANDONED_MS = 10 * 60 * 1000;

/** Erases a campaign for good, if it is still as the caller found it. It only deletes, which a full disk allows. */
export function eraseCampaign(key: string, still: (row: CampaignRow) => boolean): Promise<void> {
  return write(async () => {
    const row = await db.campaigns.get(key);
    if (!row || !still(row)) return;
    await Promise.all([
      db.campaigns.delete(key),
      db.links.delete(key),
      rowsOf(db.entries, key).delete(),
      rowsOf(db.pieces, key).delete(),
      rowsOf(db.pieces, checkpointKey(key)).delete(),
      rowsOf(db.pieces, oldKey(key)).delete(),
      rowsOf(db.journal, key).delete(),
      rowsOf(db.pictures, key).delete(),
    ]);
  });
}

export async function eraseExpired(now: number): Promise<void> {
  const expired = ({ deletedAt = now, stagedAt = now }: CampaignRow): boolean =>
    now - deletedAt > DAYS_KEPT * DAY_MS || now - stagedAt > ABANDONED_MS;
  for (const { key } of (await read(() => db.campaigns.toArray())).filter(expired)) await eraseCampaign(key, expired);
}

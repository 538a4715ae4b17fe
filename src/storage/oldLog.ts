import { type Entry, FORMAT } from '../model/log/facts';
import type { OldCampaign } from '../model/upgrades/old';
import { hasNullFault, tryOldEntry } from '../model/upgrades/oldEntries';
import { db, oldKey, rowsOf } from './database';
import type { CampaignRow, EntryRow } from './rows';
import { readOldState, writeState } from './state';

// A campaign that was upgraded keeps a copy of itself in format 2, as it stood after its last old entry. Each old
// entry is upgraded on that copy when Undo reaches it, so opening a long campaign does not have to go through them all.

/** The format 2 campaign that the latest old entry led to. */
export function oldCampaignOf(row: CampaignRow): Promise<OldCampaign> {
  return row.format < FORMAT ? readOldState(row) : readOldState({ key: oldKey(row.key), format: 2 });
}

/** The entry that Undo has reached, in today's format, and a way to store that. Null if it cannot be upgraded. */
export async function upgradeLastEntry(
  row: CampaignRow,
  stored: EntryRow,
): Promise<{ entry: Entry; store: () => Promise<unknown> } | null> {
  const crossed = tryOldEntry(await oldCampaignOf(row).catch(() => undefined), stored, 'back');
  if (!crossed) return null;
  const { old, entry } = crossed;
  const store = (): Promise<unknown> =>
    Promise.all([db.entries.put({ ...entry, campaign: row.key }), writeState(oldKey(row.key), old)]);
  return { entry, store };
}

/** Format 2 set aside sound entries whose undo it had written wrongly. This lets Undo reach them again. */
export async function withoutFalseDamage(row: CampaignRow): Promise<CampaignRow> {
  const { key, floor, aside = [] } = row;
  const fence = aside.find(([, to]) => to === floor);
  const entry = fence && (await db.entries.get([key, fence[0]]));
  if (!entry || !hasNullFault(entry)) return row;
  const rest = aside.filter((range) => range !== fence);
  const oldest = await rowsOf(db.entries, key).first();
  const lower = Math.max(oldest?.parent ?? 0, ...rest.map(([, to]) => (to < entry.n ? to : 0)));
  const damage = rest.length > 0 ? row.damage : undefined;
  return withoutFalseDamage({ ...row, aside: rest, floor: lower, damage });
}

import { FORMAT } from '../model/log/facts';
import { undoneNotes } from '../model/upgrades';
import type { OldCampaign } from '../model/upgrades/old';
import { tryOldEntry } from '../model/upgrades/oldEntries';
import { db, oldKey } from './database';
import { NewerError } from './failures';
import { changeDays } from './journal';
import { oldCampaignOf, withoutFalseDamage } from './oldLog';
import type { CampaignRow, EntryRow } from './rows';
import { upgraded, writeState } from './state';

export function refuseNewer(row: CampaignRow): void {
  if (row.format > FORMAT) throw new NewerError();
}

/** Upgrades the entries that Redo would take, as far as they are sound, and keeps the notes that they wrote. */
async function upgradeUndone({ key, redo }: CampaignRow, atHead: OldCampaign): Promise<void> {
  const sound: EntryRow[] = [];
  let old = atHead;
  for (const stored of await db.entries.bulkGet([...redo].reverse().map((n) => [key, n]))) {
    const crossed = stored && tryOldEntry(old, stored, 'forward');
    if (!crossed) break;
    sound.push(stored);
    old = crossed.old;
    await db.entries.put({ ...crossed.entry, campaign: key });
  }
  const notes = undoneNotes(sound);
  await changeDays(key, notes, (lines, day) => [...lines, ...notes.filter((note) => note.day === day)]);
}

/**
 * Brings a campaign's stored state to today's format, within the caller's transaction, so it happens whole or not at
 * all. Days of the journal and older entries name their own formats, and are upgraded as they are needed.
 */
export async function upgradeStored(row: CampaignRow, repaired?: OldCampaign): Promise<CampaignRow> {
  refuseNewer(row);
  if (row.format === FORMAT) return row;
  const old = repaired ?? (await oldCampaignOf(row));
  await writeState(row.key, upgraded(old));
  await writeState(oldKey(row.key), old);
  await upgradeUndone(row, old);
  const next = { ...(await withoutFalseDamage(row)), format: FORMAT };
  await db.campaigns.put(next);
  return next;
}

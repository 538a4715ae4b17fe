import { type Collection, RECORD_SCHEMAS, SINGLE_SCHEMAS } from '../model/campaign';
import { faultInEntry } from '../model/entrySchema';
import { type Change, type Entry, FORMAT } from '../model/facts';
import { undoneNotes, upgradeEntry } from '../model/upgrades';
import { type CampaignRow, db } from './database';
import { changeDays } from './journal';
import { readState, writePieces } from './state';
import { NewerError } from './transaction';

export function refuseNewer(row: CampaignRow): void {
  if (row.format > FORMAT) throw new NewerError();
}

/**
 * Brings a campaign's stored state to today's format, within the caller's transaction, so it happens whole or not at
 * all. Entries and days of the journal name their own formats, and are upgraded as they are read.
 */
export async function upgradeStored(row: CampaignRow): Promise<CampaignRow> {
  refuseNewer(row);
  if (row.format === FORMAT) return row;
  const { key } = row;
  const campaign = await readState(row);
  const records = [...Object.keys(SINGLE_SCHEMAS).map((part) => ({ type: 'set', in: part }))];
  for (const part of Object.keys(RECORD_SCHEMAS) as Collection[])
    records.push(...Object.keys(campaign[part]).map((id) => ({ type: 'put', in: part, id })));
  writePieces(key, campaign, records as Change[]);
  const undone = await db.entries.bulkGet([...row.redo].reverse().map((n) => [key, n]));
  const notes = undoneNotes(undone.filter((entry) => entry && !faultInEntry(upgradeEntry(entry))) as Entry[]);
  await changeDays(key, notes, (lines, day) => [...lines, ...notes.filter((note) => note.day === day)]);
  const upgraded = { ...row, format: FORMAT };
  await db.campaigns.put(upgraded);
  return upgraded;
}

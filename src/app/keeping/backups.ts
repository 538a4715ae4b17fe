import type { Progress } from '../../formats/backup/gzipLines';
import type { Contents } from '../../formats/backup/read';
import { ReadError } from '../../formats/reading';
import { groupInView } from '../../model/campaign';
import { sum } from '../../model/values';
import { listCampaigns, mark } from '../../storage/campaigns';
import { causeOf } from '../../storage/failures';
import { wholeJournal } from '../../storage/journal';
import type { Opened } from '../../storage/log';
import { read } from '../../storage/transaction';
import { refreshCampaigns } from '../campaigns';
import { runJob } from '../runJob';
import { opened, reopen } from '../session';
import { type Backup, Cancelled, writeAndReadBack } from './backupJobs';

export type { Contents } from '../../formats/backup/read';
export { type Backup, Cancelled } from './backupJobs';

/** Below these sizes, the job takes less time than starting a worker. */
const LONG_CAMPAIGN_DAYS = 200;
const LARGE_FILE_BYTES = 250_000;

/** The open campaign as the screen shows it, with as much of its journal as can still be read. */
async function fromMemory({ key, campaign, head, today }: Opened): Promise<Backup> {
  const { name } = campaign.about;
  const { day } = groupInView(campaign);
  const journal = await read(() => wholeJournal(key)).catch(() => []);
  const days = journal.length > 0 ? journal : [{ day, lines: today }];
  const lacking = journal.length > 0 ? 'anything to undo' : 'the journal before today';
  const gaps = [`Storage cannot be read, so this holds only ${name} as it stands, without pictures or ${lacking}.`];
  return { ...(await writeAndReadBack([{ name, day, campaign, head, playedAt: Date.now(), days }], gaps)), keys: [] };
}

/** Backs up one campaign, or with null all that are not deleted. Its errors are worded for the user. */
export async function makeBackup(key: string | null, progress?: Progress): Promise<Backup> {
  try {
    const rows = (await listCampaigns()).filter((row) => (key ? row.key === key : !row.deletedAt));
    if (rows.length === 0) throw new Error('There is no campaign to back up.');
    return await runJob('backUp', rows, sum(rows.map(({ day }) => day)) > LONG_CAMPAIGN_DAYS, progress);
  } catch (error) {
    if (error instanceof Cancelled || error instanceof ReadError) throw error;
    if (key && opened.value?.key === key) return fromMemory(opened.value);
    throw new Error(causeOf(error), { cause: error });
  }
}

/** Call it once the browser or the GM has confirmed that the file is out. A full disk loses only the date. */
export async function noteBackup({ keys, madeAt }: Backup): Promise<void> {
  try {
    for (const key of keys) {
      await mark(key, { backedUpAt: madeAt });
      await reopen(key);
    }
    await refreshCampaigns();
  } catch {}
}

/** Verifies the whole file, and tells what restoring it would give. */
export function checkBackup(file: Blob, progress?: Progress): Promise<Contents> {
  return runJob('inspect', file, file.size > LARGE_FILE_BYTES, progress);
}

/** Returns the keys of the campaigns restored: all in the file, or those at the chosen places in it. */
export async function restoreBackup(file: Blob, progress?: Progress, chosen?: readonly number[]): Promise<string[]> {
  const keys = await runJob('restore', { file, chosen }, file.size > LARGE_FILE_BYTES, progress).catch((error) => {
    throw error instanceof Cancelled || error instanceof ReadError
      ? error
      : new Error(causeOf(error), { cause: error });
  });
  await refreshCampaigns();
  return keys;
}

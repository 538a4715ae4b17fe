import { mark } from '../../storage/campaigns';
import { DAY_MS, DAYS_KEPT, eraseCampaign } from '../../storage/erase';
import { open } from '../../storage/log';
import type { CampaignRow } from '../../storage/rows';
import { refreshCampaigns } from '../campaigns';
import { lastOpened, reopen } from '../session';

export { isFull } from '../../storage/failures';
export { DAYS_KEPT };

/** A little under a week, so that a weekly game is reminded every time. */
const STALE_BACKUP_MS = 6 * DAY_MS;
/** A campaign shorter than this may only be a try-out. */
const FIRST_REMINDER_DAY = 3;

export function isBackupDue(day: number, backedUpAt: number | undefined): boolean {
  return backedUpAt === undefined ? day >= FIRST_REMINDER_DAY : Date.now() - backedUpAt > STALE_BACKUP_MS;
}

/** Whether its last backup holds all that has been played. */
export function isBackedUp({ backedUpAt, playedAt }: CampaignRow): boolean {
  return backedUpAt !== undefined && backedUpAt >= playedAt;
}

export function daysToErasure({ deletedAt = 0 }: CampaignRow): number {
  return Math.max(1, Math.ceil(DAYS_KEPT - (Date.now() - deletedAt) / DAY_MS));
}

/** Erases a campaign at once, to make room. It must have been deleted, unless the disk was too full to mark it so. */
export async function erase({ key, deletedAt }: CampaignRow): Promise<void> {
  await eraseCampaign(key, (row) => deletedAt === undefined || row.deletedAt !== undefined);
  if (lastOpened.value === key) lastOpened.value = '';
  await refreshCampaigns();
}

/** Works the state out again from its checkpoint, in case the stored one is what made a screen crash. */
export async function rebuild(key: string): Promise<void> {
  await open(key, true);
}

export async function forgetDamage(key: string): Promise<void> {
  await mark(key, { damage: undefined });
  await reopen(key);
}

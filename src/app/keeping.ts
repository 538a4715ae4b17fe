import { mark } from '../storage/campaigns';
import type { CampaignRow } from '../storage/database';
import { DAY_MS, DAYS_KEPT, eraseCampaign } from '../storage/erase';
import { open } from '../storage/log';
import { refreshCampaigns } from './campaigns';
import { reopen } from './session';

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

/** Erases a deleted campaign before its time, to make room. */
export async function erase(key: string): Promise<void> {
  await eraseCampaign(key, ({ deletedAt }) => deletedAt !== undefined);
  await refreshCampaigns();
}

/** Throws away the cached state, which may be what a screen is choking on, and replays the log. */
export async function rebuild(key: string): Promise<void> {
  await open(key, true);
}

export async function forgetDamage(key: string): Promise<void> {
  await mark(key, { damage: undefined });
  await reopen(key);
}

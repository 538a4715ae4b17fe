import { type CampaignRow, db } from './database';

/** Every campaign on this phone, the last played first. */
export async function listCampaigns(): Promise<CampaignRow[]> {
  return (await db.campaigns.toArray()).sort((a, b) => b.playedAt - a.playedAt);
}

/** A deleted campaign is only marked, so that it can be brought back. */
export async function markDeleted(key: string, deleted: boolean): Promise<void> {
  await db.campaigns.update(key, { deletedAt: deleted ? Date.now() : undefined });
}

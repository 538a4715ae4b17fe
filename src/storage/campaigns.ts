import { type CampaignRow, db } from './database';
import { read, write } from './transaction';

/** Every campaign on this phone, the last played first. */
export async function listCampaigns(): Promise<CampaignRow[]> {
  const rows = await read(() => db.campaigns.toArray());
  return rows.filter((row) => !row.stagedAt).sort((a, b) => b.playedAt - a.playedAt);
}

/** Changes what this phone notes about a campaign. A deleted one is only marked, so that it can be brought back. */
export async function mark(
  key: string,
  notes: Pick<CampaignRow, 'deletedAt' | 'backedUpAt' | 'damage' | 'turned'>,
): Promise<void> {
  await write(() => db.campaigns.update(key, notes));
}

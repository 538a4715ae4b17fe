import { db } from './database';
import { asListed } from './firstRows';
import type { CampaignRow } from './rows';
import { read, write } from './transaction';

export async function listCampaigns(): Promise<CampaignRow[]> {
  return asListed(await read(() => db.campaigns.toArray()));
}

/** Changes what this phone notes about a campaign. A deleted one is only marked, so that it can be brought back. */
export async function mark(
  key: string,
  notes: Pick<CampaignRow, 'deletedAt' | 'backedUpAt' | 'damage' | 'turned'>,
): Promise<void> {
  await write(() => db.campaigns.update(key, notes));
}

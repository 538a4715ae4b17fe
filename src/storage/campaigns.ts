import { type Campaign, partyOf } from '../model/campaign';
import { type CampaignRow, db } from './database';
import { read, write } from './transaction';

export function summary(
  campaign: Campaign,
): Pick<CampaignRow, 'id' | 'name' | 'ruleset' | 'role' | 'day' | 'playedAt'> {
  const { id, name, ruleset, role } = campaign.about;
  return { id, name, ruleset, role, day: partyOf(campaign).day, playedAt: Date.now() };
}

/** A longer gap than this between two writes starts a new sitting. */
export const BREAK_MS = 12 * 60 * 60 * 1000;

/** What a write now makes of the row's record of sittings. */
export function sitting({ playedAt, satDownOn, day }: CampaignRow): Pick<CampaignRow, 'playedAt' | 'satDownOn'> {
  return { playedAt: Date.now(), satDownOn: Date.now() - playedAt > BREAK_MS ? day : satDownOn };
}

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

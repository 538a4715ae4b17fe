import { type Campaign, groupInView } from '../model/campaign';
import type { CampaignRow } from './database';

export function summary(
  campaign: Campaign,
): Pick<CampaignRow, 'id' | 'name' | 'ruleset' | 'role' | 'day' | 'playedAt'> {
  const { id, name, ruleset, role } = campaign.about;
  return { id, name, ruleset, role, day: groupInView(campaign).day, playedAt: Date.now() };
}

/** A longer gap than this between two writes starts a new sitting. */
export const BREAK_MS = 12 * 60 * 60 * 1000;

/** When the campaign was last played and the day on which this sitting began, after a write made now. */
export function playedNow({ playedAt, satDownOn, day }: CampaignRow): Pick<CampaignRow, 'playedAt' | 'satDownOn'> {
  return { playedAt: Date.now(), satDownOn: Date.now() - playedAt > BREAK_MS ? day : satDownOn };
}

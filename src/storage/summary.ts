import { type Campaign, groupInView } from '../model/campaign';
import { chunkOf } from '../model/map/map';
import type { CampaignRow, Near } from './database';

/** Day looks as far as a day's march along a road. This is half a page, so the corners' pages cover all between. */
const REACH = 16;
/** A step along both axes, each way. */
const CORNERS = [4096 + 1, 4096 - 1, -4096 + 1, -4096 - 1];

function nearOf(campaign: Campaign): Near {
  const { at, spot } = groupInView(campaign);
  const pages = at ? CORNERS.map((corner) => `${at.map}/${chunkOf(at.hex + REACH * corner)}`) : [];
  return { pages: [...new Set(pages)], ...(spot && { spot }) };
}

export function summary(
  campaign: Campaign,
): Pick<CampaignRow, 'id' | 'name' | 'ruleset' | 'role' | 'day' | 'near' | 'playedAt'> {
  const { id, name, ruleset, role } = campaign.about;
  return { id, name, ruleset, role, day: groupInView(campaign).day, near: nearOf(campaign), playedAt: Date.now() };
}

/** A longer gap than this between two writes starts a new sitting. */
export const BREAK_MS = 12 * 60 * 60 * 1000;

/** When the campaign was last played and the day on which this sitting began, after a write made now. */
export function playedNow({ playedAt, satDownOn, day }: CampaignRow): Pick<CampaignRow, 'playedAt' | 'satDownOn'> {
  return { playedAt: Date.now(), satDownOn: Date.now() - playedAt > BREAK_MS ? day : satDownOn };
}

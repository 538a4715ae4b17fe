import { type Campaign, groupInView, sceneInView } from '../model/campaign';
import { chunkOf } from '../model/map/map';
import { pagesOnDay } from '../model/world/threads';
import type { CampaignRow, Near, Sitting } from './rows';

/** Day looks as far as a day's march along a road. This is half a page, so the corners' pages cover all between. */
const REACH = 16;
/** A step along both axes, each way. */
const CORNERS = [4096 + 1, 4096 - 1, -4096 + 1, -4096 - 1];

function nearOf(campaign: Campaign): Near {
  const { at, spot } = groupInView(campaign);
  const pages = at ? CORNERS.map((corner) => `${at.map}/${chunkOf(at.hex + REACH * corner)}`) : [];
  const threads = pagesOnDay(sceneInView(campaign));
  return { pages: [...new Set(pages)], ...(spot && { spot }), ...(threads.length > 0 && { threads }) };
}

export function summary(
  campaign: Campaign,
): Pick<CampaignRow, 'id' | 'name' | 'ruleset' | 'role' | 'game' | 'day' | 'near' | 'playedAt'> {
  const { id, name, ruleset, role } = campaign.about;
  const game = campaign.settings.procedure?.name;
  return {
    id,
    name,
    ruleset,
    role,
    ...(game && { game }),
    day: groupInView(campaign).day,
    near: nearOf(campaign),
    playedAt: Date.now(),
  };
}

/** A longer gap than this between two writes starts a new sitting. */
export const BREAK_MS = 12 * 60 * 60 * 1000;

/** The last sitting in which a step was played. Writing in the journal between games makes none. */
export function lastSitting({ head, satDownOn, satDownAfter = 0, satBefore }: CampaignRow): Sitting | undefined {
  return satDownOn !== undefined && head > satDownAfter ? { day: satDownOn, after: satDownAfter } : satBefore;
}

/** When the campaign was last played and where this sitting began, after a write made now. */
export function playedNow(
  row: CampaignRow,
): Pick<CampaignRow, 'playedAt' | 'satDownOn' | 'satDownAfter' | 'satBefore'> {
  const playedAt = Date.now();
  if (playedAt - row.playedAt <= BREAK_MS) return { playedAt };
  return { playedAt, satDownOn: row.day, satDownAfter: row.head, satBefore: lastSitting(row) };
}

/** How many corrected days a table code carries beside its last few. */
export const CORRECTED_DAYS = 10;

export function withCorrected(days: readonly number[] = [], day: number): number[] {
  return [...days.filter((other) => other !== day), day].slice(-CORRECTED_DAYS);
}

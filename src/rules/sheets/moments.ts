import { type Campaign, partyOf } from '../../model/campaign';
import { dayOf, MOMENTS, momentOf, type Timing } from '../../model/party/deed';
import type { Due } from '../../model/party/due';
import { WAKING_DAY } from '../constants';
import { kindOf } from '../engine/dues';
import { isDuring } from '../engine/phases';

/** Where the party's clock stands in its day, `ago` minutes of travel back. */
export function momentNow(campaign: Campaign, ago = 0): number {
  const { day, travelled, awake } = partyOf(campaign);
  if (isDuring(campaign, 'morning')) return momentOf(day, MOMENTS.morning);
  if (isDuring(campaign, 'account')) return momentOf(day, MOMENTS.rest + 1);
  if (awake - ago > WAKING_DAY)
    return momentOf(day, Math.min(MOMENTS.rest - 1, MOMENTS.late + awake - ago - WAKING_DAY));
  return travelMoment(campaign, Math.max(0, travelled - ago));
}

/** The moment at which the party has travelled so many minutes today. */
export function travelMoment(campaign: Campaign, minutes: number): number {
  return momentOf(partyOf(campaign).day, Math.min(MOMENTS.late - 1, MOMENTS.travel + minutes));
}

/** The timing of something that fell due on the way, in a move that has since ended. */
export function onTheWay(campaign: Campaign, due: { at: number }): Partial<Timing> {
  return { at: momentNow(campaign, Math.max(0, partyOf(campaign).awake - due.at)) };
}

/** The timing of something that can happen several times a day. */
export function repeating(campaign: Campaign, repeats: string): Timing {
  return { at: momentNow(campaign), repeats, ...(!isDuring(campaign, 'travel') && { stopped: true }) };
}

export function timingOf(campaign: Campaign, due: Due): Timing {
  return { key: due.id, at: momentNow(campaign), ...kindOf(campaign, due).timing?.(campaign, due) };
}

/** Whether two phones' deeds on one sheet are accounts of the same event, or of the same hours of travel. */
export function isSameEvent(one: Timing, other: Timing): boolean {
  if (one.covers && other.covers) return one.covers[0] < other.covers[1] && other.covers[0] < one.covers[1];
  return one.key !== undefined && one.key === other.key && !one.repeats && !other.repeats;
}

/** Whether two deeds of a kind that repeats can be the same one. A player's clock may lag, as far as `until`. */
export function canBeSame(theirs: Timing, ours: Timing): boolean {
  if (!theirs.repeats || theirs.repeats !== ours.repeats || dayOf(theirs) !== dayOf(ours)) return false;
  if (theirs.covers) return true;
  return (ours.at >= theirs.at || ours.stopped === true) && ours.at <= (theirs.until ?? theirs.at);
}

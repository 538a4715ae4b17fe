import { groupOf, type Scene } from '../../model/campaign';
import { dayOf, MOMENTS, momentOf, type Timing } from '../../model/party/deed';
import type { Due } from '../../model/party/due';
import { WAKING_DAY } from '../constants';
import { kindOf } from '../engine/dues';
import { isDuring } from '../engine/phases';

/** Where the party's clock stands in its day, `ago` minutes of travel back. */
export function momentNow(scene: Scene, ago = 0): number {
  const { day, travelled, awake } = groupOf(scene);
  if (isDuring(scene, 'morning')) return momentOf(day, MOMENTS.morning);
  if (isDuring(scene, 'account')) return momentOf(day, MOMENTS.rest + 1);
  if (awake - ago > WAKING_DAY)
    return momentOf(day, Math.min(MOMENTS.rest - 1, MOMENTS.late + awake - ago - WAKING_DAY));
  return travelMoment(scene, Math.max(0, travelled - ago));
}

/** The moment at which the party has travelled so many minutes today. */
export function travelMoment(scene: Scene, minutes: number): number {
  return momentOf(groupOf(scene).day, Math.min(MOMENTS.late - 1, MOMENTS.travel + minutes));
}

/** The timing of something that fell due on the way, in a move that has since ended. */
export function onTheWay(scene: Scene, due: { at: number }): Partial<Timing> {
  return { at: momentNow(scene, Math.max(0, groupOf(scene).awake - due.at)) };
}

/** The timing of something that can happen several times a day. */
export function repeating(scene: Scene, repeats: string): Timing {
  return { at: momentNow(scene), repeats, ...(!isDuring(scene, 'travel') && { stopped: true }) };
}

export function timingOf(scene: Scene, due: Due): Timing {
  return { key: due.id, at: momentNow(scene), ...kindOf(scene, due).timing?.(scene, due) };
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

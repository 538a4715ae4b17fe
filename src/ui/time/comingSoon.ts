import type { Scene } from '../../model/campaign';
import { toldCountdowns } from '../../model/exchange/view';
import type { Id } from '../../model/values';
import { coming } from '../../model/world/countdown';
import { daysDue, SHOWN_ON_DAY, threadOf } from '../../model/world/threads';
import { countdownName } from '../../rules/day/countdowns';
import { shownDay } from '../../rules/day/playerDay';
import { knownHere } from '../place/KeyText';
import { dateWords, isGmOnly } from './dates';

export interface Coming {
  date: ReturnType<typeof dateWords>;
  next: { id: Id; name: string; days: number; gmOnly: boolean }[];
  more: number;
}

/** Today's date, and the next countdowns. */
export function comingSoon(now: Scene): Coming {
  const today = shownDay(now);
  const own = daysDue(now, today);
  const told = toldCountdowns(now.player.table);
  const soonest = own.slice(0, SHOWN_ON_DAY).flatMap(({ id }) => threadOf(now, id) ?? []);
  const next = coming([...soonest, ...told], today)
    .slice(0, SHOWN_ON_DAY)
    .map(({ countdown, day }) => ({
      id: countdown.id,
      name: countdownName(knownHere(now), countdown),
      days: day - today,
      gmOnly: isGmOnly(countdown),
    }));
  return { date: dateWords(today, now), next, more: own.length + coming(told, today).length - next.length };
}

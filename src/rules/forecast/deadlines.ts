import { groupOf, type Scene } from '../../model/campaign';
import { count, listed } from '../../model/words';
import { type Countdown, coming, nextDue } from '../../model/world/countdown';
import { allThreads } from '../../model/world/threads';
import type { Odds } from './odds';
import type { Plan } from './plan';
import { typicalDays, unluckyDays } from './verdict';

/** How far past the arrival a countdown is still worth a word. */
const CLOSE_AFTER = 7;
const MOST_LISTED = 3;

export interface Deadline {
  countdown: Countdown;
  /** What follows its name. */
  words: string;
  /** It can fall before the party arrives. */
  risk: boolean;
}

/** `late` is the day of arrival with bad luck, and endless when such a run never arrives. */
function against(day: number, arrival: number, late: number): string {
  const apart = count(Math.abs(day - arrival), 'day');
  if (day < arrival) return `you arrive ${apart} after it`;
  const unlucky = day < late ? ', but after it with bad luck' : '';
  return `you arrive ${day === arrival ? 'on the day' : `${apart} before it`}${unlucky}`;
}

function onTheWay(first: number, every: number, until: number): string {
  const times = Math.ceil((until - first) / every);
  if (times > MOST_LISTED) return `falls ${times} times on the way, from day ${first}`;
  const days = Array.from({ length: times }, (_, time) => `${first + time * every}`);
  return `falls on the way, on ${times > 1 ? 'days' : 'day'} ${listed(days)}`;
}

/** The countdowns that fall on the way, or soon after it. One that repeats is also held against its next day from arrival. */
export function deadlines(scene: Scene, plan: Plan, odds: Odds): Deadline[] {
  const dayOf = (days: number | null): number => plan.firstDay + (days ?? Infinity) - 1;
  const [arrival, late] = [dayOf(typicalDays(odds)), dayOf(unluckyDays(odds))];
  return coming(allThreads(scene), groupOf(scene).day + 1)
    .filter(({ day }) => day <= late + CLOSE_AFTER)
    .map(({ countdown, day }) => {
      const risk = day < late;
      if (arrival === Infinity) return { countdown, risk, words: `, day ${day}: you will probably miss it.` };
      const next = nextDue(countdown, arrival);
      if (!countdown.every || next === null || day >= arrival)
        return { countdown, risk, words: `, day ${day}: ${against(day, arrival, late)}.` };
      const words = ` ${onTheWay(day, countdown.every, arrival)}. The next is day ${next}: ${against(next, arrival, late)}.`;
      return { countdown, risk, words };
    });
}

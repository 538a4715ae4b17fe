import type * as v from 'valibot';
import { dueSchema } from '../../../model/party/due';
import type { Group } from '../../../model/party/party';
import { type Timer, TimerSchema } from '../../../model/party/site';
import { withoutFullStop } from '../../../model/words';
import type { Draft } from '../../engine/draft';
import type { DueKind } from '../../engine/dueKind';

const EndedSchema = dueSchema('timer', { timer: TimerSchema });
export type TimerDue = v.InferOutput<typeof EndedSchema>;

export function timersOf({ timers = [] }: Group): Timer[] {
  return timers;
}

/** The minutes that can pass before a timer ends. A forecast plays on through them. */
export function untilTimer({ group, records }: Draft): number {
  if (!records || !group.timers) return Number.POSITIVE_INFINITY;
  return Math.min(...group.timers.flatMap(({ left, out }) => (out ? [] : left)));
}

export function endedWords({ name, light }: Timer): string {
  return light ? `${name} burns out` : `Time is up: ${withoutFullStop(name)}`;
}

/** A timer or a light has run out, and whatever was passing the time waits (C10). */
export const timerEnded: DueKind<TimerDue> = {
  name: 'timer',
  schema: EndedSchema,
  heededAs: 'timer',
  stopsStay: true,
  step: () => ({ label: 'Carry on', command: { type: 'heed' } }),

  oweAsTimePasses(draft, minutes) {
    if (untilTimer(draft) === Number.POSITIVE_INFINITY) return;
    const { awake, dawn } = draft.group;
    const running: Timer[] = [];
    for (const timer of timersOf(draft.group)) {
      if (timer.out || timer.left > minutes) {
        running.push(timer.out ? timer : { ...timer, left: timer.left - minutes });
        continue;
      }
      // Everyone sees a light go out.
      const [at, knownTo] = [awake + timer.left, timer.light || timer.knownTo === 'all' ? 'all' : 'gm'] as const;
      draft.tell({ topic: 'activity', time: dawn + at, text: `${endedWords(timer)}.`, rules: ['C16'], knownTo });
      draft.owe(timerEnded, { id: draft.nextKey('timer', 'party'), at, timer });
    }
    draft.setGroup({ timers: running });
  },
};

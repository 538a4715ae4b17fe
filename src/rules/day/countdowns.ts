import * as v from 'valibot';
import type { Campaign } from '../../model/campaign';
import { inOrder, nextOrder } from '../../model/campaign';
import { dueSchema } from '../../model/party/due';
import { IdSchema } from '../../model/values';
import { seasonOn } from '../../model/world/calendar';
import type { Countdown } from '../../model/world/countdown';
import { coming, isTold } from '../../model/world/countdown';
import type { Draft } from '../engine/draft';
import type { DueKind } from '../engine/dueKind';
import { dueOf, kindOf, openDues } from '../engine/dues';
import type { Handlers } from '../engine/ruleset';

/** "Ada: Fever ends", unless its own name already says whose it is. */
export function countdownName({ creatures }: Campaign, { name, creature }: Countdown): string {
  const whose = creatures[creature ?? '']?.name;
  return whose && !name.includes(whose) ? `${whose}: ${name}` : name;
}

/** The countdowns that come after one day, up to another. */
export function fallingDue(campaign: Campaign, after: number, upTo: number): ReturnType<typeof coming> {
  return coming(inOrder(campaign.countdowns), after + 1).filter(({ day }) => day <= upTo);
}

/** Opens a morning with a new season, and with whatever has fallen due since the day that the party was last on (C9, C10). */
export function greetDay(draft: Draft, last: number): void {
  const { scene, group } = draft;
  const [was, is] = [last, group.day].map((day) => seasonOn(scene.settings.calendar, day));
  if (is && is !== was)
    draft.tell({ topic: 'party', text: `A new season: ${is.name}.`, meaning: { kind: 'news' }, rules: ['C9'] });
  const fallen = fallingDue(scene, last, group.day);
  for (const { countdown, day } of fallen) {
    const text = `${day < group.day ? `Due on day ${day}` : 'Today'}: ${countdownName(scene, countdown)}.`;
    draft.tell({
      topic: 'party',
      text,
      meaning: { kind: 'news' },
      rules: ['C10'],
      ...(!isTold(countdown) && { knownTo: 'gm' }),
    });
  }
  const countdowns = fallen.map(({ countdown }) => countdown.id);
  if (fallen.length > 0) draft.owe(fallenCountdowns, { id: draft.nextKey('countdown', 'party'), at: 0, countdowns });
}

const CountdownSchema = dueSchema('countdown', { countdowns: v.array(IdSchema) });
export type CountdownDue = v.InferOutput<typeof CountdownSchema>;

/** The countdowns that have come this morning (C10). */
export const fallenCountdowns: DueKind<CountdownDue> = {
  name: 'countdown',
  schema: CountdownSchema,
  stopsStay: true,
  heededAs: 'countdown',
  step: () => ({ label: 'On with the day', command: { type: 'heed' } }),
};

declare module '../engine/commands' {
  interface Commands {
    countdown: { countdown: Countdown };
    /** Goes on from the countdowns that have fallen due, or with what an encounter interrupted. */
    heed: object;
  }
}

export const countdownHandlers: Handlers = {
  countdown(draft, { countdown }) {
    const { countdowns, creatures } = draft.scene;
    const before = countdowns[countdown.id];
    if (countdown.creature && !creatures[countdown.creature])
      return draft.reject('That creature is no longer in the campaign.');
    if (countdown.day !== before?.day && countdown.day <= draft.group.day)
      return draft.reject('A countdown falls due tomorrow at the soonest.');
    draft.change({
      type: 'put',
      in: 'countdowns',
      id: countdown.id,
      value: { ...countdown, order: before?.order ?? nextOrder(countdowns) },
    });
    // One that is put off on its day has no longer come.
    const due = dueOf(draft.scene, fallenCountdowns);
    if (due?.countdowns.includes(countdown.id) && countdown.day > draft.group.day && !countdown.every) {
      const left = due.countdowns.filter((id) => id !== countdown.id);
      if (left.length > 0) draft.revise(due, { countdowns: left });
      else draft.clear(due);
    }
    return `${before ? 'the change to' : 'adding'} the countdown`;
  },
  heed(draft) {
    const [due] = openDues(draft.scene);
    const what = due && kindOf(draft.scene, due).heededAs;
    if (!what) return draft.reject('Nothing has fallen due.');
    draft.clear(due);
    return `going on from the ${what}`;
  },
};

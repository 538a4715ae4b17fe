import { present } from '../../../model/campaign';
import type { Due, DueOf } from '../../../model/party/due';
import { HOUR, type Id, LIMITS } from '../../../model/values';
import { WAKING_DAY } from '../../constants';
import type { Draft } from '../../engine/draft';
import { openDues } from '../../engine/dues';
import type { DueRule, Handlers } from '../../engine/ruleset';
import { placeOfDue } from '../../history/recorder';
import { hoursBegun } from '../../travel/clock';

const causeOf = ({ id }: Due): Id => id.replace(/:over$/, '');

/** Strain past the maximum is not dropped: Exhausted is offered in its place (S20). Returns words for what happened. */
export function gainStrain(draft: Draft, due: DueOf<'march' | 'late'>): string {
  const { id, creature, at } = due;
  const { strain, maxStrain } = draft.creature(creature);
  draft.events.record(creature, { does: 'strain', max: maxStrain }, placeOfDue(draft.party, due));
  if (strain >= maxStrain) {
    draft.owe({ kind: 'overflow', id: `${id}:over`, creature, at });
    return '1 Strain past the maximum';
  }
  draft.setCreature(creature, { strain: strain + 1 });
  return `1 Strain (${strain + 1} of ${maxStrain})`;
}

export function gainExhausted(draft: Draft, due: DueOf<'march' | 'overflow'>): string {
  const id = due.creature;
  draft.events.record(
    id,
    { does: 'exhaust', by: 1, ...(due.kind === 'overflow' && { over: causeOf(due) }) },
    placeOfDue(draft.party, due),
  );
  const exhausted = Math.min(LIMITS.track, draft.creature(id).exhausted + 1);
  draft.setCreature(id, { exhausted });
  return `Exhausted ${exhausted}`;
}

/** Each begun hour past the sixteenth costs every creature 1 Strain (S6). */
export function oweLateHours(draft: Draft, minutes: number): void {
  const { awake } = draft.party;
  for (const hour of hoursBegun(Math.max(awake, WAKING_DAY), awake + minutes)) {
    for (const { id } of present(draft.campaign)) {
      draft.owe({ kind: 'late', id: draft.key('late', id, hour), creature: id, at: (hour - 1) * HOUR + 1, hour });
    }
  }
}

export const late: DueRule<DueOf<'late'>> = {
  automatic(draft, due) {
    const text = `${draft.creature(due.creature).name} is still up in hour ${due.hour}: ${gainStrain(draft, due)}.`;
    draft.tell({ topic: 'harm', text, rules: ['S6'], creature: due.creature, time: draft.party.dawn + due.at });
  },
};

declare module '../../engine/commands' {
  interface Commands {
    overflow: { dues: Id[]; take: boolean };
  }
}

export const trackHandlers: Handlers = {
  overflow(draft, { dues, take }) {
    const offered = openDues(draft.campaign).filter((due) => due.kind === 'overflow' && dues.includes(due.id));
    if (offered.length === 0) return draft.reject('Nobody is past their maximum Strain.');
    for (const due of offered as DueOf<'overflow'>[]) {
      const { id, name } = draft.creature(due.creature);
      draft.clear(due);
      if (!take) draft.events.record(id, { does: 'exhaust', by: 0, over: causeOf(due) }, placeOfDue(draft.party, due));
      draft.once(due.id, () =>
        draft.tell({
          topic: take ? 'harm' : 'override',
          text: take
            ? `${name} can take no more Strain: ${gainExhausted(draft, due)}.`
            : `${name} is let off the Strain past the maximum.`,
          rules: ['S20'],
          creature: id,
        }),
      );
    }
    return take ? 'taking Exhausted' : 'letting off the Strain';
  },
};

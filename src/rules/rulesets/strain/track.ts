import type * as v from 'valibot';
import type { Campaign } from '../../../model/campaign';
import { type Creature, trackOn } from '../../../model/party/creature';
import { type Due, dueSchema } from '../../../model/party/due';
import type { Recovery } from '../../../model/settings';
import { CountSchema, HOUR, type Id, IdSchema } from '../../../model/values';
import { PREFILLED_MAX_STRAIN, WAKING_DAY } from '../../constants';
import type { Draft } from '../../engine/draft';
import type { DueKind } from '../../engine/dueKind';
import { isDue, openDues } from '../../engine/dues';
import type { Handlers, Track } from '../../engine/ruleset';
import { doDeed } from '../../sheets/deeds';
import { present } from '../../sheets/members';
import { onTheWay, timingOf } from '../../sheets/moments';
import { maximumOf } from '../../sheets/tracks';
import { hoursBegun } from '../../travel/clock';

const OVER = ':over';
const causeOf = ({ id }: Due): Id => id.slice(0, -OVER.length);

function restOf({ settings }: Campaign, full: boolean): Recovery {
  return full ? settings.fullRest : settings.halvedRest;
}

/** Strain past the maximum is not dropped: Exhausted is offered in its place (S20). */
function offerExhausted(draft: Draft, creature: Id, key: Id, at = draft.group.awake): void {
  if (!draft.scene.dues[key + OVER]) draft.owe(overflow, { id: key + OVER, creature, at });
}

export const STRAIN_TRACK: Track = {
  id: 'strain',
  name: 'Strain',
  maximum: PREFILLED_MAX_STRAIN,
  ownMaximum: true,
  whenFull: 'Strain is at its maximum. Mark any more as Exhausted.',
  relief: (scene, full) => (({ all: 'all', half: 'half', none: 0 }) as const)[restOf(scene, full).strain],
  overflows: offerExhausted,
};

export const EXHAUSTED_TRACK: Track = {
  id: 'exhausted',
  name: 'Exhausted',
  lasting: true,
  relief: (scene, full) => restOf(scene, full).exhausted,
};

export function strainOf(creature: Creature | undefined): number {
  return creature ? trackOn(creature, STRAIN_TRACK.id) : 0;
}

/** Returns words for what happened. */
export function gainStrain(draft: Draft, due: Due & { creature: Id }): string {
  const before = draft.creature(due.creature);
  doDeed(draft, { does: 'raise', sheet: before.id, track: STRAIN_TRACK.id, by: 1, ...timingOf(draft.scene, due) });
  const after = draft.creature(before.id);
  if (!after.over?.includes(due.id)) return `1 Strain (${strainOf(after)} of ${maximumOf(STRAIN_TRACK, after)})`;
  offerExhausted(draft, after.id, due.id, due.at);
  return '1 Strain past the maximum';
}

export function gainExhausted(draft: Draft, due: Due & { creature: Id }, by = 1): string {
  const [sheet, track] = [due.creature, EXHAUSTED_TRACK.id];
  const instead = isDue(due, overflow) && { instead: causeOf(due) };
  doDeed(draft, { does: 'raise', sheet, track, by, ...instead, ...timingOf(draft.scene, due) });
  return `Exhausted ${trackOn(draft.creature(sheet), track)}`;
}

const OverflowSchema = dueSchema('overflow', { creature: IdSchema });
type OverflowDue = v.InferOutput<typeof OverflowSchema>;

/** Strain past the maximum, for which Exhausted is offered (S20). */
export const overflow: DueKind<OverflowDue> = {
  name: 'overflow',
  schema: OverflowSchema,
  // Only an animal's later saves hang on whether it takes the Exhausted.
  blocksRolls: (scene, due) => scene.creatures[due.creature]?.kind === 'animal',
  step: (scene) => ({
    label: 'Take Exhausted instead',
    command: { type: 'overflow', dues: openDues(scene).map(({ id }) => id), take: true },
  }),
  moot: (scene, due) => !scene.creatures[due.creature]?.over?.includes(causeOf(due)),
};

/** Each begun hour past the sixteenth costs every creature 1 Strain (S6). */
export function oweLateHours(draft: Draft, minutes: number): void {
  const { awake } = draft.group;
  for (const hour of hoursBegun(Math.max(awake, WAKING_DAY), awake + minutes)) {
    for (const { id } of present(draft.scene)) {
      draft.owe(lateHour, { id: draft.key('late', id, hour), creature: id, at: (hour - 1) * HOUR + 1, hour });
    }
  }
}

const LateSchema = dueSchema('late', { creature: IdSchema, hour: CountSchema });
type LateDue = v.InferOutput<typeof LateSchema>;

export const lateHour: DueKind<LateDue> = {
  name: 'late',
  schema: LateSchema,
  cost: (dues) => ({ words: `${new Set(dues.map(({ hour }) => hour)).size} Strain each`, onHex: 'Strain' }),
  timing: onTheWay,
  automatic(draft, due) {
    const text = `${draft.creature(due.creature).name} is still up in hour ${due.hour}: ${gainStrain(draft, due)}.`;
    draft.tell({ topic: 'harm', text, rules: ['S6'], creature: due.creature, time: draft.group.dawn + due.at });
  },
};

declare module '../../engine/commands' {
  interface Commands {
    overflow: { dues: Id[]; take: boolean };
  }
}

export const trackHandlers: Handlers = {
  overflow(draft, { dues, take }) {
    const offered = openDues(draft.scene).filter(
      (due): due is OverflowDue => isDue(due, overflow) && dues.includes(due.id),
    );
    if (offered.length === 0) return draft.reject('Nobody is past their maximum Strain.');
    for (const due of offered) {
      const { id, name } = draft.creature(due.creature);
      draft.clear(due);
      if (!take) gainExhausted(draft, due, 0);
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

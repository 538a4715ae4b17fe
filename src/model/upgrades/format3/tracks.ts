import { mapValues } from '../../values';
import { each } from '../format2';
import { isRecord, type Old, remembered } from '../old';
import type { Step } from './step';

/** Strain and Exhausted were fields. */
export function withTrackIds({ strain, exhausted, maxStrain, ...rest }: Old): Old {
  const tracks = Object.entries({ strain, exhausted }).filter(([, value]) => value);
  return {
    ...rest,
    ...((strain ?? exhausted) !== undefined && { tracks: Object.fromEntries(tracks) }),
    ...(maxStrain !== undefined && { maxima: { strain: maxStrain } }),
  };
}

/** An offer of Exhausted that is open was known only by its due. */
export function overOf(dues: Record<string, Old> = {}, id: unknown): string {
  const offers = Object.values(dues).filter(({ kind, creature }) => kind === 'overflow' && creature === id);
  return offers.map((due) => String(due.id).replace(/:over$/, '')).join(' ');
}

const creature = remembered((old: Old, over: string) => ({
  ...withTrackIds(old),
  ...(over && { over: over.split(' ') }),
}));

const seat = remembered((old: Old): Old => {
  if (!isRecord(old.table)) return old;
  const known = Math.max(0, ...Object.values((old.table.known ?? {}) as Record<string, number>));
  return { ...old, table: { ...old.table, creatures: each(old.table.creatures, withTrackIds), known } };
});

export const tracks: Step = {
  campaign: (old) => ({
    creatures: mapValues(old.creatures ?? {}, (one, id) => creature(one, overOf(old.dues, id))),
    seat: old.seat && seat(old.seat),
  }),
};

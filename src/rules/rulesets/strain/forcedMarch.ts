import * as v from 'valibot';
import { type Campaign, groupOf, type Scene } from '../../../model/campaign';
import { OUTCOMES, type Outcome } from '../../../model/journal/roll';
import { type Creature, isAnimal, trackOn } from '../../../model/party/creature';
import { MOMENTS, momentOf } from '../../../model/party/deed';
import { dueSchema } from '../../../model/party/due';
import { CountSchema, HOUR, IdSchema } from '../../../model/values';
import { TRAVEL_DAY, WAKING_DAY } from '../../constants';
import { type Draft, hasResult } from '../../engine/draft';
import type { DueKind } from '../../engine/dueKind';
import type { Leg } from '../../engine/ruleset';
import { using } from '../../rolls/rolls';
import { present } from '../../sheets/members';
import { travelMoment } from '../../sheets/moments';
import { hoursBegun } from '../../travel/clock';
import { seatOf } from '../../travel/seats';
import { CRITICAL_MARGIN, SPENT, saveDc } from './constants';
import { EXHAUSTED_TRACK, gainExhausted, gainStrain } from './track';

export function isSpent(creature: Creature): boolean {
  return isAnimal(creature) && trackOn(creature, EXHAUSTED_TRACK.id) >= SPENT;
}

/** Everyone on their own feet: walkers, and every animal whether ridden, hitched or led (S15). */
function marchers(scene: Scene, leg: Leg): Creature[] {
  if (leg.by === 'aboard') return [];
  return present(scene).filter((creature) => leg.by === 'foot' || isAnimal(creature) || !seatOf(scene, creature));
}

/** `into` is how many minutes into the move the leg starts. */
export function oweSaves(draft: Draft, leg: Leg, into: number): void {
  const { travelled, awake } = draft.group;
  for (const hour of hoursBegun(Math.max(TRAVEL_DAY, travelled + into), travelled + into + leg.minutes)) {
    const at = awake + (hour - 1) * HOUR + 1 - travelled;
    if (at > WAKING_DAY) return;
    for (const creature of marchers(draft.scene, leg)) {
      if (!isSpent(creature))
        draft.owe(march, { id: draft.key('march', creature.id, hour), creature: creature.id, at, hour });
    }
  }
}

/** A Forced March's DC names its hour, so that the save is the same event on the GM's phone. Hour 0 is any other save. */
export function oweCalledSave(draft: Draft, { id, name }: Creature, dc: number): void {
  const hour = hoursBegun(TRAVEL_DAY, WAKING_DAY).find((forced) => saveDc(forced) === dc) ?? 0;
  const key = draft.key('march', id, hour);
  const made = hour > 0 && (hasResult(draft.scene, key) || key in draft.scene.dues);
  if (made) draft.object('warning', 'S13', `${name} already has today's save at DC ${dc}. This would be a second one.`);
  const other = made || hour === 0;
  draft.owe(march, {
    id: other ? draft.nextKey('save', id) : key,
    creature: id,
    at: draft.group.awake,
    hour: other ? 0 : hour,
    dc,
    byDc: true,
  });
}

function degree(campaign: Campaign, face: number, total: number, dc: number): Outcome {
  if (campaign.settings.criticals === 'natural')
    return face === 1 ? 'criticalFailure' : total >= dc ? 'success' : 'failure';
  const step = total <= dc - CRITICAL_MARGIN ? 0 : total < dc ? 1 : total < dc + CRITICAL_MARGIN ? 2 : 3;
  const moved = step + (face === 20 ? 1 : face === 1 ? -1 : 0);
  return OUTCOMES[Math.max(0, Math.min(3, moved))] as Outcome;
}

const SAVE_OUTCOMES = [
  ['success', 'Success'],
  ['failure', 'Failure'],
  ['criticalFailure', 'Critical failure'],
] as const;

const MarchSchema = dueSchema('march', {
  creature: IdSchema,
  hour: CountSchema,
  /** It was called by its DC, so nobody has said that this hour was marched. */
  byDc: v.optional(v.boolean()),
});
type MarchDue = v.InferOutput<typeof MarchSchema>;

export const march: DueKind<MarchDue> = {
  name: 'march',
  schema: MarchSchema,
  countsAs: 'save',
  moot: (scene, due) => isSpent(scene.creatures[due.creature] as Creature),
  judge: degree,
  // A save that names no hour may have come at any time after the one that the player's clock shows.
  timing: (scene, { hour }) =>
    hour > 0
      ? { at: travelMoment(scene, (hour - 1) * HOUR + 1) }
      : { until: momentOf(groupOf(scene).day, MOMENTS.rest - 1) },

  ask: (scene, due) => ({
    title: 'Forced March',
    label: due.hour && !due.byDc ? `Hour ${due.hour}` : 'Fortitude',
    rules: ['S13', 'S14', 'S15'],
    die: 20,
    bonus: scene.creatures[due.creature]?.save ?? 0,
    dc: saveDc(due.hour),
    edge: 'none',
    ...using(scene.creatures[due.creature], 'save'),
    outcomes: SAVE_OUTCOMES,
  }),

  rolled(draft, due, { outcome }) {
    const { id, name } = draft.creature(due.creature);
    const marched = due.hour > 0 && !due.byDc;
    const save = marched ? `hour ${due.hour}` : due.hour ? `the save at DC ${due.dc}` : 'the save';
    if (outcome === 'failure')
      return {
        topic: 'harm',
        text: `${name} fails ${save}: ${gainStrain(draft, due)}.`,
        untallied: `${name} fails ${save}: 1 Strain.`,
      };
    if (outcome !== 'criticalFailure')
      return { topic: 'roll', text: marched ? `${name} keeps pace in ${save}.` : `${name} makes ${save}.` };
    const text = `${name} critically fails ${save}: ${gainExhausted(draft, due)}.`;
    if (!isSpent(draft.creature(id))) return { topic: 'harm', text };
    return { topic: 'harm', text: `${text} It can go no further than this hex.`, rules: ['S13', 'S14', 'S21'] };
  },
};

import * as v from 'valibot';
import { dueSchema } from '../../../model/party/due';
import { CountSchema, IdSchema } from '../../../model/values';
import type { DueKind } from '../../engine/dueKind';
import { openDues } from '../../engine/dues';
import { recovery } from './recovery';
import { late } from './track';

const RecoverySchema = dueSchema('recovery', {
  creature: IdSchema,
  source: v.picklist(['carried', 'break', 'shortRest']),
});
type RecoveryDue = v.InferOutput<typeof RecoverySchema>;

export const recoveryDie: DueKind<RecoveryDue> = {
  name: 'recovery',
  schema: RecoverySchema,
  countsAs: 'recoveryDie',
  ...recovery,
};

const LateSchema = dueSchema('late', { creature: IdSchema, hour: CountSchema });
type LateDue = v.InferOutput<typeof LateSchema>;

export const lateHour: DueKind<LateDue> = {
  name: 'late',
  schema: LateSchema,
  cost: (dues) => ({ words: `${new Set(dues.map(({ hour }) => hour)).size} Strain each`, onHex: 'Strain' }),
  ...late,
};

const OverflowSchema = dueSchema('overflow', { creature: IdSchema });
type OverflowDue = v.InferOutput<typeof OverflowSchema>;

/** Strain past the maximum, for which Exhausted is offered (S20). */
export const overflow: DueKind<OverflowDue> = {
  name: 'overflow',
  schema: OverflowSchema,
  // Only an animal's later saves hang on whether it takes the Exhausted.
  blocksRolls: (campaign, due) => campaign.creatures[due.creature]?.kind === 'animal',
  step: (campaign) => ({
    label: 'Take Exhausted instead',
    command: { type: 'overflow', dues: openDues(campaign).map(({ id }) => id), take: true },
  }),
};

import * as v from 'valibot';
import { CountSchema, EdgeSchema } from '../values';

export const OUTCOMES = ['criticalFailure', 'failure', 'success', 'criticalSuccess'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const RollSchema = v.object({
  label: v.string(),
  by: v.picklist(['app', 'table', 'total', 'outcome', 'waived']),
  die: CountSchema,
  /** How many of that die make up a face, if more than one. */
  dice: v.optional(CountSchema),
  /** Two when the app rolls with advantage or disadvantage; none when no die was rolled. */
  faces: v.array(CountSchema),
  face: v.nullable(CountSchema),
  /** A total that was called. Its face is known only if natural, and `bonus` is what the app added to it. */
  called: v.optional(v.number()),
  bonus: v.number(),
  edge: EdgeSchema,
  dc: v.nullable(v.number()),
  /** The roll succeeds at or under the DC. */
  under: v.optional(v.boolean()),
  outcome: v.nullable(v.picklist(OUTCOMES)),
});
export type Roll = v.InferOutput<typeof RollSchema>;

export function totalOf({ called, face, bonus }: Pick<Roll, 'called' | 'face' | 'bonus'>): number | null {
  const rolled = called ?? face;
  return rolled === null ? null : rolled + bonus;
}

export function failed(roll: Roll): boolean {
  return roll.outcome === 'failure' || roll.outcome === 'criticalFailure';
}

/** "Hour 12: 3 + 2 = 5 against DC 16, missed by 11" */
export function arithmetic(roll: Roll): string {
  const { label, by, die, faces, face, called, bonus, edge, dc, under } = roll;
  const total = totalOf(roll);
  if (by === 'waived') return `${label}: no roll, by the GM's ruling`;
  const against = dc === null ? '' : under ? `, needing ${dc} or less` : ` against DC ${dc}`;
  if (total === null) return `${label}: the result was given at the table${against}`;
  const kept = edge === 'none' ? '' : ` (${edge}${faces.length > 1 ? `: ${faces.join(' and ')}` : ''})`;

  const sum =
    bonus === 0 && (dc === null || under)
      ? ` on ${roll.dice ?? 'a '}d${die}`
      : ` ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)} = ${total}`;
  const margin =
    dc === null || under
      ? ''
      : total < dc
        ? `, missed by ${dc - total}`
        : total > dc
          ? `, made by ${total - dc}`
          : ', just met';
  if (called === undefined) return `${label}: ${face}${kept}${sum}${against}${margin}`;
  return `${label}: a total of ${called}${face ? ` on a natural ${face}` : ''}${bonus ? sum : ''}${against}${margin}`;
}

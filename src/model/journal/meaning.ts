import * as v from 'valibot';
import { IdSchema, LIMITS, ONE, text, whole } from '../values';

export const FoundSchema = v.object({ kind: v.literal('found'), what: v.string() });

/** Money into the purse of a creature or of the party, or below zero out of it. */
export const PaymentSchema = v.object({
  kind: v.literal('payment'),
  owner: IdSchema,
  /** A count can take a purse from the deepest debt to the greatest wealth. */
  amount: whole('An amount', -2 * LIMITS.amount * ONE, 2 * LIMITS.amount * ONE),
  reason: text(LIMITS.row),
  /** Money that was won or earned, unlike a share or a count. */
  gained: v.optional(v.boolean()),
});

/**
 * What a line says, for logic to read in place of its words. Most lines are only ever shown, and need none.
 * A meaning goes wherever its line goes, so it must hold nothing that the line's readers may not know.
 */
export const MeaningSchema = v.variant('kind', [
  /** The party went `by` a way, or else `through` a terrain, named as it was then. */
  v.object({
    kind: v.literal('hexEntered'),
    by: v.optional(v.picklist(['road', 'boat', 'rail'])),
    through: v.optional(v.string()),
  }),
  /** "Rain" */
  v.object({ kind: v.literal('weather'), summary: v.string() }),
  /** "6 hexes in 8 h" */
  v.object({ kind: v.literal('dayTravel'), summary: v.string() }),
  FoundSchema,
  PaymentSchema,
  /** Part of the story, though its topic is routine. */
  v.object({ kind: v.literal('news') }),
  /** Something that the rules leave to the GM. */
  v.object({ kind: v.literal('reminder') }),
  /** The party is lost, or learns that it was. */
  v.object({ kind: v.literal('lost') }),
  /** The night's Encounter Roll came to nothing: it missed, or the GM ignored what it brought. */
  v.object({ kind: v.literal('quietNight') }),
  v.object({ kind: v.literal('tableRoll'), table: v.string() }),
  /** A creature's roll as the players are told it. One that a player's phone reported has no `result`. */
  v.object({ kind: v.literal('roll'), key: IdSchema, result: v.optional(v.string()) }),
  /** A roll from formats 1 and 2, which sent no keys: its words less the "(2 of 4)" that differs between phones. */
  v.object({ kind: v.literal('oldRoll'), words: v.string() }),
]);
export type Meaning = v.InferOutput<typeof MeaningSchema>;
export type MeaningOf<Kind extends Meaning['kind']> = Extract<Meaning, { kind: Kind }>;

export function meaningsOf<Kind extends Meaning['kind']>(
  lines: readonly { meaning?: Meaning }[],
  kind: Kind,
): MeaningOf<Kind>[] {
  return lines.flatMap(({ meaning }) => (meaning?.kind === kind ? [meaning as MeaningOf<Kind>] : []));
}

/** Whether the line tells of something that the party gained. */
export function isLoot(meaning?: Meaning): boolean {
  return meaning?.kind === 'payment' && meaning.gained === true;
}

import { faultIn, sum } from '../../model/values';
import { readNotation } from '../../model/world/notation';
import { DiceSchema } from '../../model/world/tables';
import type { Draft } from '../engine/draft';
import { playedClock } from '../travel/encounters/encounter';

/** A roll for the GM's eyes, which changes nothing. */
export function rollDice(draft: Draft, written: string): string {
  const dice = written.trim();
  const notation = faultIn(DiceSchema, dice) ? null : readNotation(dice);
  if (!notation) return draft.reject('Write dice like d20, 2d6+1 or d8+d12: at most 100 dice, of 2 to 1000 sides.');
  const key = draft.nextKey('encounter', 'dice');
  const faces = notation.dice.map((sides, die) => draft.roll(key, sides, die));
  draft.once(key, () =>
    draft.tell({
      topic: 'roll',
      time: playedClock(draft.scene),
      key,
      text: `${dice}: ${sum(faces) + notation.bonus}`,
      why: `Rolled ${faces.join(', ')}`,
      meaning: { kind: 'tableRoll', table: dice },
      knownTo: 'gm',
    }),
  );
  return `the roll of ${dice}`;
}

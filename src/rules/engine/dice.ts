import type { Due } from '../../model/party/due';

/** The face of a die. `draw` tells apart the dice, and the rerolls, of one event, and `due` is what it settles. */
export type Dice = (key: string, sides: number, draw: number, due?: Due) => number;

/** Faces follow from the seed and the event alone, so undoing and trying another order rerolls nothing. */
export function seededDice(seed: string): Dice {
  return (key, sides, draw) => {
    let hash = 0x811c9dc5;
    for (const letter of `${key}|${draw}|${seed}`) {
      hash = Math.imul(hash ^ letter.charCodeAt(0), 0x5bd1e995);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return 1 + Math.floor((((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32) * sides);
  };
}

/** The row that a face from 1 to the sum of the weights lands on. */
export function byWeight<T extends { weight: number }>(rows: readonly T[], face: number): T | undefined {
  let reached = 0;
  return rows.find((row) => {
    reached += row.weight;
    return face <= reached;
  });
}

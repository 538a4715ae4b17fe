import type { Need } from '../party/creature';
import type { Id } from '../values';
import type { Clause, Comparison, Condition, DiceValue, Effect } from './procedure';

// A rule as a GM puts it together on a phone: if, roll and then.

export type Test =
  | { of: 'always' }
  | { of: 'flag' | 'did' | 'terrain'; id: Id }
  /** At least `least`. */
  | { of: 'number'; id: Id };

export type Outcome =
  | { is: 'encounter' | 'stray' | 'reveal' | 'remind' }
  | { is: 'add' | 'take' | 'clear'; track: Id }
  | { is: 'gain' | 'eat'; need: Need };

export interface Recipe {
  test: Test;
  least: number;
  /** The rule is for when the test fails. */
  unless: boolean;
  each: boolean;
  rolls: boolean;
  dice: DiceValue;
  on: Comparison;
  face: number;
  outcome: Outcome;
  amount: number;
  reminder: string;
}

export const FIRST_RECIPE: Recipe = {
  test: { of: 'always' },
  least: 1,
  unless: false,
  each: false,
  rolls: false,
  dice: { dice: 1, sides: 6 },
  on: 'atMost',
  face: 1,
  outcome: { is: 'encounter' },
  amount: 1,
  reminder: '',
};

export function conditionOf(test: Test, least: number): Condition | undefined {
  switch (test.of) {
    case 'always':
      return undefined;
    case 'flag':
      return test.id;
    case 'did':
      return { did: test.id };
    case 'terrain':
      return { terrain: [test.id] };
    case 'number':
      return { value: test.id, is: 'atLeast', to: least };
  }
}

function effectOf({ outcome, amount, reminder }: Recipe): Effect {
  switch (outcome.is) {
    case 'encounter':
      return { do: 'draw', what: 'encounter' };
    case 'stray':
    case 'reveal':
      return { do: outcome.is };
    case 'remind':
      return { do: 'remind', text: reminder };
    case 'add':
    case 'take':
      return { do: 'add', name: outcome.track, amount: outcome.is === 'add' ? amount : 0 - amount };
    case 'clear':
      return { do: 'set', name: outcome.track, to: 0 };
    case 'gain':
    case 'eat':
      return { do: outcome.is, need: outcome.need, amount };
  }
}

/** Tracks and meals are each character's own. */
export function isPersonal(outcome: Outcome): boolean {
  return 'track' in outcome || outcome.is === 'eat';
}

export function clauseOf(recipe: Recipe): Clause {
  const { test, least, unless, each, rolls, dice, on, face, outcome } = recipe;
  const asked = conditionOf(test, least);
  const isRolledByEach = rolls && each;
  const effects = [effectOf(recipe)];
  const forEach: Effect[] = isPersonal(outcome) && !isRolledByEach ? [{ do: 'clause', who: 'each', effects }] : effects;
  return {
    ...(asked !== undefined && { if: unless ? { not: asked } : asked }),
    ...((rolls ? each : isPersonal(outcome)) && { who: 'each' }),
    ...(rolls && { roll: { dice } }),
    effects: rolls
      ? [{ do: 'cases', cases: [{ if: { value: 'face', is: on, to: face }, effects: forEach }] }]
      : effects,
  };
}

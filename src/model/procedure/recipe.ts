import type { Need } from '../party/creature';
import type { Id } from '../values';
import type { Clause, Comparison, Condition, DiceValue, Effect } from './procedure';

// A rule as a GM puts it together on a phone: if, roll and then.

export type Test = { of: 'always' } | { of: 'flag' | 'did' | 'terrain'; id: Id } | { of: 'number'; id: Id };

export type Outcome =
  | { is: 'encounter' | 'stray' | 'reveal' | 'remind' }
  | { is: 'add' | 'take' | 'clear'; track: Id }
  | { is: 'gain' | 'eat'; need: Need };

export interface Ask {
  test: Test;
  /** What a number is compared with. */
  is: Comparison;
  to: number;
  /** It holds when the test fails. */
  unless: boolean;
}

export interface Result {
  outcome: Outcome;
  amount: number | DiceValue;
  reminder: string;
}

export interface Recipe {
  asks: Ask[];
  /** Which of several must hold. */
  needs: 'all' | 'any';
  rolls: boolean;
  /** Each character rolls. */
  each: boolean;
  dice: DiceValue;
  on: Comparison;
  face: number;
  results: Result[];
}

export const FIRST_ASK: Ask = { test: { of: 'always' }, is: 'atLeast', to: 1, unless: false };
export const FIRST_RESULT: Result = { outcome: { is: 'encounter' }, amount: 1, reminder: '' };

export const FIRST_RECIPE: Recipe = {
  asks: [FIRST_ASK],
  needs: 'all',
  rolls: false,
  each: false,
  dice: { dice: 1, sides: 6 },
  on: 'atMost',
  face: 1,
  results: [FIRST_RESULT],
};

export function conditionOf({ test, is, to, unless }: Ask): Condition | undefined {
  if (test.of === 'always') return undefined;
  if (test.of === 'number') return { value: test.id, is, to };
  const holds = { flag: test.id, did: { did: test.id }, terrain: { terrain: [test.id] } }[test.of];
  return unless ? { not: holds } : holds;
}

function effectOf({ outcome, amount, reminder }: Result): Effect {
  switch (outcome.is) {
    case 'encounter':
      return { do: 'draw', what: 'encounter' };
    case 'stray':
    case 'reveal':
      return { do: outcome.is };
    case 'remind':
      return { do: 'remind', text: reminder };
    case 'add':
      return { do: 'add', name: outcome.track, amount };
    case 'take':
      return {
        do: 'add',
        name: outcome.track,
        amount: typeof amount === 'number' ? 0 - amount : { op: 'product', of: [-1, amount] },
      };
    case 'clear':
      return { do: 'set', name: outcome.track, to: 0 };
    case 'gain':
    case 'eat':
      return { do: outcome.is, need: outcome.need, amount };
  }
}

/** Tracks and meals are each character's own. */
function isPersonal({ outcome }: Result): boolean {
  return 'track' in outcome || outcome.is === 'eat';
}

/** A roll in the open would tell the players of an encounter, or that they are lost. */
function isGms({ outcome }: Result): boolean {
  return !('track' in outcome || 'need' in outcome);
}

/** What is personal is done for each character, and the rest once, unless each of them rolls. */
export function clauseOf({ asks, needs, each, rolls, dice, on, face, results }: Recipe): Clause {
  const all = asks.flatMap((ask) => conditionOf(ask) ?? []);
  const asked = all.length < 2 ? all[0] : needs === 'all' ? { all } : { any: all };
  const isForEach = rolls ? each : results.every(isPersonal);
  // The party's number is its highest, so whoever is below it is asked again by themselves.
  const own = asked !== undefined && asks.some(({ test }) => test.of === 'number') && { if: asked };
  const personal = results.filter(isPersonal).map(effectOf);
  const effects: Effect[] =
    isForEach || personal.length === 0
      ? results.map(effectOf)
      : [
          { do: 'clause', who: 'each', ...own, effects: personal },
          ...results.filter((result) => !isPersonal(result)).map(effectOf),
        ];
  return {
    ...(asked !== undefined && { if: asked }),
    ...(isForEach && { who: 'each' }),
    ...(rolls && { roll: { dice, ...(!each && results.some(isGms) && { secret: true }) } }),
    effects: rolls ? [{ do: 'cases', cases: [{ if: { value: 'face', is: on, to: face }, effects }] }] : effects,
  };
}

// Short ways to write the notation. Each gives plain data.
import type { Clause, Comparison, Condition, Effect, Operation, Value } from '../../../../model/procedure/procedure';

export const d = (sides: number, dice = 1): Value => ({ dice, sides });
export const op = (operation: Operation, ...of: Value[]): Value => ({ op: operation, of });
export const pick = (cases: [Condition, Value][], otherwise: Value): Value => ({
  cases: cases.map(([condition, value]) => ({ if: condition, value })),
  otherwise,
});

export const is = (value: Value, comparison: Comparison, to: Value): Condition => ({ value, is: comparison, to });
export const all = (...conditions: Condition[]): Condition => ({ all: conditions });
export const any = (...conditions: Condition[]): Condition => ({ any: conditions });
export const not = (condition: Condition): Condition => ({ not: condition });
export const land = (...terrain: string[]): Condition => ({ terrain });
export const face = (shown: number): Condition => is('face', 'exactly', shown);

export const set = (name: string, to: Value): Effect => ({ do: 'set', name, to });
export const add = (name: string, amount: Value = 1): Effect => ({ do: 'add', name, amount });
export const remind = (text: string): Effect => ({ do: 'remind', text });
export const gainFood = (amount: Value): Effect => ({ do: 'gain', need: 'food', amount });
export const also = (clause: Clause): Effect => ({ do: 'clause', ...clause });
export const first = (...cases: [Condition | null, ...Effect[]][]): Effect => ({
  do: 'cases',
  cases: cases.map(([condition, ...effects]) => ({ ...(condition && { if: condition }), effects })),
});
export const when = (condition: Condition, ...effects: Effect[]): Effect => first([condition, ...effects]);

export const EAT: Effect = { do: 'eat', need: 'food', amount: 1 };
export const ENCOUNTER: Effect = { do: 'draw', what: 'encounter' };
export const FED = is('ate', 'exactly', 1);
export const UNDERFED = is('ate', 'below', 1);
export const AT_OR_UNDER = is('margin', 'atMost', 0);
export const MADE = is('margin', 'atLeast', 0);
export const MISSED = is('margin', 'below', 0);

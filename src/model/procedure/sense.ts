// Whether a procedure of the right shape can be played.
import { sum } from '../values';
import {
  APP_FLAGS,
  APP_NUMBERS,
  type Clause,
  type Condition,
  type Effect,
  PROCEDURE_LIMITS as MOST,
  type Named,
  type Operation,
  type Procedure,
  USUAL_TERRAINS,
  type Value,
} from './procedure';

export const OPERATE: Record<Operation, (a: number, b: number) => number> = {
  sum: (a, b) => a + b,
  product: (a, b) => a * b,
  quotient: (a, b) => (b === 0 ? 0 : a / b),
  least: (a, b) => Math.min(a, b),
  most: (a, b) => Math.max(a, b),
};

class Fault extends Error {}

function has(list: readonly Named[], id: string): boolean {
  return list.some((one) => one.id === id);
}

function flagsOf({ weather, choices }: Procedure): string[] {
  return [...APP_FLAGS, ...[...weather, ...choices].map(({ id }) => id)];
}

export function namesOf(procedure: Procedure): string[] {
  const { sheet, tracks, counters, values } = procedure;
  return [...flagsOf(procedure), ...APP_NUMBERS, ...[...sheet, ...tracks, ...counters, ...values].map(({ id }) => id)];
}

/** The lowest and highest that a value can be, taking 1 for any number that only play will give. */
function spanOf(procedure: Procedure, value: Value): [number, number] {
  if (typeof value === 'number') return [value, value];
  if (typeof value === 'string' || 'party' in value) {
    const name = typeof value === 'string' ? value : value.party;
    const given =
      procedure.values.find(({ id }) => id === name)?.value ?? procedure.sheet.find(({ id }) => id === name)?.usual;
    const startsAtNone = flagsOf(procedure).includes(name) || has([...procedure.tracks, ...procedure.counters], name);
    return given === undefined ? [startsAtNone ? 0 : 1, 1] : spanOf(procedure, given);
  }
  if ('dice' in value) return [value.dice, value.dice * value.sides];
  const ends = (all: number[]): [number, number] => [Math.min(...all), Math.max(...all)];
  if ('cases' in value)
    return ends([...value.cases.map((one) => one.value), value.otherwise].flatMap((one) => spanOf(procedure, one)));
  return value.of
    .map((one) => spanOf(procedure, one))
    .reduce((left, right) => ends(left.flatMap((a) => right.map((b) => OPERATE[value.op](a, b)))));
}

/** Follows one rule or value through all that it names. Each method gives the most dice that its part can roll. */
class Walk {
  private parts = 0;
  private readonly names: string[];

  constructor(
    private readonly procedure: Procedure,
    private readonly within: string[],
  ) {
    this.names = namesOf(procedure);
  }

  private count(parts = 1): void {
    this.parts += parts;
    if (this.parts > MOST.parts) throw new Fault(`It does too much: the limit is ${MOST.parts} parts.`);
  }

  private into({ id, name }: Named, fault: string, walk: () => number): number {
    if (this.within.includes(id)) throw new Fault(`${fault}${id === this.within[0] ? '' : `, in “${name}”`}.`);
    this.within.push(id);
    const dice = walk();
    this.within.pop();
    return dice;
  }

  private known(isKnown: boolean, name: string, what: string): number {
    if (!isKnown) throw new Fault(`“${name}” is not ${what} in this procedure.`);
    return 0;
  }

  value(value: Value | undefined): number {
    this.count();
    if (value === undefined || typeof value === 'number') return 0;
    if (typeof value === 'string') {
      const named = this.procedure.values.find(({ id }) => id === value);
      if (named) return this.into(named, 'A value is worked out from itself', () => this.value(named.value));
      return this.known(this.names.includes(value), value, 'a name');
    }
    if ('dice' in value) return value.dice;
    if ('party' in value) {
      const { sheet, tracks } = this.procedure;
      return this.known(has([...sheet, ...tracks], value.party), value.party, 'a number on the sheets');
    }
    if ('op' in value) return sum(value.of.map((one) => this.value(one)));
    const asked = sum(value.cases.map((one) => this.condition(one.if)));
    return asked + Math.max(this.value(value.otherwise), ...value.cases.map((one) => this.value(one.value)));
  }

  condition(condition: Condition | undefined): number {
    if (typeof condition !== 'object') return this.value(condition);
    this.count();
    const { terrains, activities } = this.procedure;
    if ('terrain' in condition) {
      const all = [...USUAL_TERRAINS, ...terrains.map(({ id }) => id)];
      return sum(condition.terrain.map((id) => this.known(all.includes(id), id, 'a terrain')));
    }
    if ('did' in condition) return this.known(has(activities, condition.did), condition.did, 'an activity');
    if ('not' in condition) return this.condition(condition.not);
    if ('is' in condition) return this.value(condition.value) + this.value(condition.to);
    return sum(('all' in condition ? condition.all : condition.any).map((one) => this.condition(one)));
  }

  private effect(effect: Effect): number {
    this.count();
    const { tracks, counters, rules } = this.procedure;
    switch (effect.do) {
      case 'set':
      case 'add':
        this.known(has([...tracks, ...counters], effect.name), effect.name, 'a track or a counter');
        return this.value(effect.do === 'set' ? effect.to : effect.amount);
      case 'eat':
      case 'gain':
        return this.value(effect.amount);
      case 'stray':
        return this.value(effect.side);
      case 'draw':
        return this.value(effect.hour);
      case 'rule': {
        const called = rules.find(({ id }) => id === effect.rule);
        if (!called) return this.known(false, effect.rule, 'a rule');
        return this.into(called, 'A rule calls itself', () => this.clause(called));
      }
      case 'cases':
        return Math.max(...effect.cases.map((one) => this.clause(one)));
      case 'clause':
        return this.clause(effect);
      default:
        return 0;
    }
  }

  clause({ if: condition, times, roll, effects }: Clause): number {
    const before = this.condition(condition) + this.value(times);
    const most = Math.max(1, spanOf(this.procedure, times ?? 1)[1]);
    if (most > MOST.times) throw new Fault(`It repeats too often: the limit is ${MOST.times} times.`);
    const from = this.parts;
    const rolled = roll ? sum([roll.dice, roll.plus, roll.vs, roll.edge].map((one) => this.value(one))) : 0;
    if (roll && this.value(roll.dice) === 0) throw new Fault('Its roll has no dice.');
    const once = rolled + sum(effects.map((effect) => this.effect(effect)));
    this.count((most - 1) * (this.parts - from));
    return before + most * once;
  }
}

export function faultInSense(procedure: Procedure): string | null {
  const { unit, cost, values, activities, rules, terrains } = procedure;
  for (const ids of [namesOf(procedure), ...[activities, rules, terrains].map((all) => all.map(({ id }) => id))]) {
    const twice = ids.find((id, at) => ids.indexOf(id) !== at);
    if (twice) return `“${twice}” names two things. Give one of them another id.`;
  }

  /** A price is shown before it is paid, so no die may decide it. */
  const price = (walk: Walk, value: Value, ifNothing?: string): void => {
    if (walk.value(value) > 0) throw new Fault('It cannot roll dice. Have a rule at dawn set a counter, and use that.');
    if (ifNothing && spanOf(procedure, value)[0] <= 0) throw new Fault(ifNothing);
  };
  const fires = (walk: Walk, clause: Clause): void => {
    if (walk.clause(clause) > MOST.dice) throw new Fault(`It rolls too many dice: the limit is ${MOST.dice}.`);
  };
  type Check = [where: string, id: string, check: (walk: Walk) => unknown];
  const checks: Check[] = [
    ...values.map(({ id, name, value }): Check => [name, id, (walk) => walk.value(value)]),
    ['The cost of a hex', '', (walk) => price(walk, cost, 'A hex can cost nothing. Each must cost more than 0.')],
    [`The length of one ${unit.name}`, '', (walk) => price(walk, unit.minutes, 'It must be more than 0 minutes.')],
    ['The most in a day', '', (walk) => price(walk, unit.budget)],
    ['The usual day', '', (walk) => price(walk, unit.usual ?? 1, 'It must be more than 0.')],
    ...rules.map((rule): Check => [rule.name, rule.id, (walk) => fires(walk, rule)]),
    ...activities.flatMap((one): Check[] => [
      [`The cost of ${one.name}`, '', (walk) => price(walk, one.cost)],
      [one.name, '', (walk) => fires(walk, one)],
    ]),
  ];
  for (const [where, id, check] of checks) {
    try {
      check(new Walk(procedure, [id]));
    } catch (error) {
      if (error instanceof Fault) return `“${where}”: ${error.message}`;
      throw error;
    }
  }
  return null;
}

import * as v from 'valibot';

/** Deep equality. The order of fields does not matter, but a field set to `undefined` differs from a missing one. */
export { dequal as same } from 'dequal/lite';

export const HOUR = 60;
export const DAY = 24 * HOUR;

/** Amounts are integer thousandths, so that halves and quarters add up exactly. */
export const ONE = 1000;

export const LIMITS = {
  name: 80,
  row: 1000,
  notes: 20_000,
  amount: 1_000_000,
  rows: 1000,
  day: 999_999,
  track: 99,
  /** How many numbers, and how many bonuses, a sheet can add. */
  own: 30,
  ownNumber: 9999,
} as const;

export function whole(what: string, min: number, max: number): v.GenericSchema<number> {
  const message = `${what} must be a whole number from ${min} to ${max}.`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export function text(max: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(max, `That is too long: the limit is ${max} characters.`));
}

/** Ids are keys of plain objects, so they cannot be the names that every object already has. */
export const IdSchema = v.pipe(
  v.string(),
  v.regex(/^[\w./,:-]{1,120}$/),
  v.check((id) => !(id in Object.prototype)),
);
export type Id = string;

export const NameSchema = v.pipe(text(LIMITS.name), v.regex(/\S/, 'Enter a name.'));
export const CountSchema = whole('A count', 0, Number.MAX_SAFE_INTEGER);
export const DaySchema = whole('The day', 1, LIMITS.day);
export const BonusSchema = whole('A bonus', -30, 30);
export const AmountSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0, 'An amount cannot be negative.'),
  v.maxValue(LIMITS.amount * ONE, `An amount can be at most ${LIMITS.amount}.`),
);
/** What a purse holds, which is below zero in debt, or a change to any amount. */
export const BalanceSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(-LIMITS.amount * ONE, `A debt can be at most ${LIMITS.amount}.`),
  v.maxValue(LIMITS.amount * ONE, `An amount can be at most ${LIMITS.amount}.`),
);
export const PoundsSchema = whole('A weight in pounds', 1, LIMITS.amount);
/** A multiplier, in thousandths. */
export const PaceSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(ONE / 10, 'A pace must be at least 0.1.'),
  v.maxValue(100 * ONE, 'A pace can be at most 100.'),
);

export const EDGES = ['none', 'advantage', 'disadvantage'] as const;
export type Edge = (typeof EDGES)[number];
export const FingerprintsSchema = v.record(v.string(), v.array(v.number()));

export const EdgeSchema = v.picklist(EDGES);

/** A value as its schema gives it, or the first thing wrong with it. A check with no words of ours names the field. */
export function checked<T>(schema: v.GenericSchema<T>, value: unknown): { value: T } | { fault: string } {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true, message: '' });
  if (success) return { value: output };
  const field = v.getDotPath(issues[0]);
  return { fault: issues[0].message || `${field ? `“${field}”` : 'A value'} is missing or wrong.` };
}

/** The first thing wrong with a value, in words for the user, or null. */
export function faultIn(schema: v.GenericSchema, value: unknown): string | null {
  const result = checked(schema, value);
  return 'fault' in result ? result.fault : null;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function toggled<T>(list: readonly T[], value: T): T[] {
  return list.includes(value) ? list.filter((other) => other !== value) : [...list, value];
}

/** The highest number up to `most` that passes a test which all lower ones pass, or else 0. */
export function highest(most: number, passes: (tried: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const tried = Math.ceil((low + high) / 2);
    if (passes(tried)) low = tried;
    else high = tried - 1;
  }
  return low;
}

export function mapValues<A, B>(all: Record<string, A>, change: (one: A, id: string) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(all).map(([id, one]) => [id, change(one, id)]));
}

// What the text in a number field means. Every field reads it here.
import type { GenericSchema } from 'valibot';
import { faultIn, ONE } from './values';
import { readNumber } from './words';

export interface Quantity {
  /** Null is an empty field. */
  value: number | null;
  schema: GenericSchema<number>;
  /** The value is in thousandths, and is typed as a decimal. */
  decimal?: boolean;
}

const SIGN = /^\s*[+＋\-−–－]/;

export function hasSign(typed: string): boolean {
  return SIGN.test(typed);
}

export function withSign(typed: string, by: number): string {
  return `${by < 0 ? '-' : '+'}${typed.replace(SIGN, '').trim()}`;
}

/** A bonus, a die's result or a year can be below zero, so a sign is part of it. Before anything else it adds or takes. */
export function signAdds({ value, schema, decimal }: Quantity): boolean {
  return value !== null && (decimal === true || faultIn(schema, -1) !== null);
}

export function written({ decimal }: Quantity, number: number): string {
  return String(decimal ? number / ONE : number);
}

/** The value after typing `12`, `+12` or `-12`, or the reason why it cannot be. */
export function readAmount(quantity: Quantity, typed: string): number | string {
  const number = readNumber(typed);
  if (typeof number === 'string') return number;
  const given = quantity.decimal ? Math.round(number * ONE) : number;
  const adds = hasSign(typed) && signAdds(quantity);
  const result = adds ? (quantity.value ?? 0) + given : given;
  const fault = faultIn(quantity.schema, result);
  if (!fault) return result;
  return adds ? `That would make ${written(quantity, result)}. ${fault}` : fault;
}

/** "200 + 1370 = 1570", for text with a sign that can be saved. */
export function outcome(quantity: Quantity, typed: string): string | null {
  const [from, to] = [quantity.value, readAmount(quantity, typed)];
  if (from === null || typeof to === 'string' || !hasSign(typed)) return null;
  if (!signAdds(quantity)) return `Becomes ${written(quantity, to)}`;
  const [before, by, after] = [from, Math.abs(to - from), to].map((number) => written(quantity, number));
  return `${before} ${to < from ? '−' : '+'} ${by} = ${after}`;
}

import { mapValues } from '../values';

/** A record in some earlier format, which today's types do not describe. */
export type Old = Record<string, unknown>;

/** A campaign part by part: a single's fields, a collection's records, or a book's pages. */
export type OldCampaign = Record<string, Record<string, Old>>;

export const isRecord = (value: unknown): value is Old =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Gives the last result again while the arguments are the very same. An old entry is upgraded by upgrading the
 * campaign on each side of it, and this keeps the cost down to what the entry changed.
 */
export function remembered<A extends object, Rest extends unknown[], R>(
  work: (first: A, ...rest: Rest) => R,
): (first: A, ...rest: Rest) => R {
  const results = new WeakMap<A, { rest: Rest; result: R }>();
  return (first, ...rest) => {
    const last = results.get(first);
    if (last?.rest.every((one, at) => one === rest[at])) return last.result;
    const result = work(first, ...rest);
    results.set(first, { rest, result });
    return result;
  };
}

/** Upgrades every record of a collection, or every page of a book. */
export function eachOf(upgrade: (one: Old, id: string) => Old): (all?: Record<string, Old>) => Record<string, Old> {
  const one = remembered(upgrade);
  const every = remembered((all: Record<string, Old>) => mapValues(all, one));
  return (all = {}) => every(all);
}

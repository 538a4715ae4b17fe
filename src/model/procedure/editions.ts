import * as v from 'valibot';
import { CountSchema, same } from '../values';
import { type Path, withPart } from './edits';
import type { Procedure } from './procedure';
import { faultInProcedure } from './schema';

// Each change to a procedure makes a new edition. A journal line names its edition, so that "Why?" quotes the rule that fired.

/** A part's place, and what was there before, as JSON. */
const WasSchema = v.tuple([v.array(v.union([v.string(), CountSchema])), v.string()]);
type Was = v.InferOutput<typeof WasSchema>;

export const EditionsSchema = v.object({
  /** The one in play. The first is 0. */
  current: CountSchema,
  /** What the latest changes replaced, the oldest first. */
  replaced: v.array(v.array(WasSchema)),
});
export type Editions = v.InferOutput<typeof EditionsSchema>;

/** The oldest changes are forgotten beyond this. */
const MOST_CHARACTERS = 60_000;

function differences(was: unknown, now: unknown, path: Path): Was[] {
  if (same(was, now)) return [];
  const inParts = (): Was[] =>
    Object.entries(Object(was)).flatMap(([key, part]) => differences(part, Object(now)[key], [...path, key]));
  if (Array.isArray(was) && Array.isArray(now))
    return was.length < now.length ? [...inParts(), [[...path, 'length'], String(was.length)]] : inParts();
  const isAlike = typeof was === 'object' && typeof now === 'object' && same(fieldsOf(was), fieldsOf(now));
  return isAlike ? inParts() : [[[...path], JSON.stringify(was)]];
}

function fieldsOf(part: object | null): string[] {
  return Object.entries(part ?? {})
    .flatMap(([key, value]) => (value === undefined ? [] : key))
    .sort();
}

export function nextEdition(was: Procedure, now: Procedure, editions?: Editions): Editions {
  const replaced = [...(editions?.replaced ?? []), differences(was, now, [])];
  while (JSON.stringify(replaced).length > MOST_CHARACTERS) replaced.shift();
  return { current: (editions?.current ?? 0) + 1, replaced };
}

/** The procedure as it was, or null if that is no longer known. */
export function inEdition(now: Procedure, editions: Editions | undefined, edition: number): Procedure | null {
  const since = (editions?.current ?? 0) - edition;
  if (!editions || since <= 0) return now;
  if (since > editions.replaced.length) return null;
  try {
    const then = editions.replaced
      .slice(-since)
      .reverse()
      .flat()
      .reduce((procedure, [path, was]) => withPart(procedure, path, JSON.parse(was)), now);
    return faultInProcedure(then) ? null : then;
  } catch {
    // A backup that was edited by hand can hold anything here.
    return null;
  }
}

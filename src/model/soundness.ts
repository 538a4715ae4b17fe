import { type Campaign, CELL_SCHEMAS, partyOf, SINGLE_SCHEMAS } from './campaign';
import { faultInEntry, faultInFacts } from './entrySchema';
import { type Change, isChange, type UndoableEntry } from './facts';
import { faultIn } from './values';

/** What a state lacks to be played at all, or null. It is quick, and does not look into the records. */
export function faultInState(campaign: Campaign): string | null {
  const whole = Object.entries(SINGLE_SCHEMAS).every(
    ([part, schema]) => !faultIn(schema, campaign[part as keyof Campaign]),
  );
  return whole && partyOf(campaign) ? null : 'The campaign is incomplete.';
}

/** The state as changes to a blank campaign, one for each record and each page of a book. */
export function* piecesOf(campaign: Campaign): Generator<Change> {
  for (const [part, all] of Object.entries(campaign)) {
    if (part in SINGLE_SCHEMAS) yield { type: 'set', in: part, set: all } as Change;
    else
      for (const [id, value] of Object.entries(all))
        yield (
          part in CELL_SCHEMAS ? { type: 'mark', in: part, id, set: value } : { type: 'put', in: part, id, value }
        ) as Change;
  }
}

/** Checks every record and every cell. */
export function isSound(campaign: Campaign): boolean {
  try {
    return !faultInState(campaign) && !faultInFacts([...piecesOf(campaign)]);
  } catch {
    // A stored page is parsed on first use, and a damaged one throws.
    return false;
  }
}

/** What is wrong with an entry that Undo or Redo would act on, or null. */
export function faultInUndoable(step: UndoableEntry): string | null {
  const fault = faultInEntry(step);
  if (fault || step.parent === 0 || step.final) return fault;
  const made = step.facts.filter(isChange).reverse();
  const paired =
    Array.isArray(step.undo) &&
    step.undo.length === made.length &&
    made.every((one, at) => step.undo[at]?.in === one.in);
  return paired ? faultInFacts(step.undo) : 'An entry does not say what it overwrote.';
}

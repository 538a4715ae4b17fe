import { type Campaign, CELL_SCHEMAS, groupInView, SINGLE_SCHEMAS } from '../campaign';
import { faultIn } from '../values';
import { faultInWrite, firstFault } from './entrySchema';
import type { Write } from './writes';

/** What a state lacks to be played at all, or null. It is quick, and does not look into the records. */
export function faultInState(campaign: Campaign): string | null {
  const whole = Object.entries(SINGLE_SCHEMAS).every(
    ([part, schema]) => !faultIn(schema, campaign[part as keyof Campaign]),
  );
  return whole && groupInView(campaign) ? null : 'The campaign is incomplete.';
}

/** The state as writes on a blank campaign, one for each record and each page of a book. */
export function* piecesOf(campaign: Campaign): Generator<Write> {
  for (const [part, all] of Object.entries(campaign)) {
    if (part in SINGLE_SCHEMAS) yield { type: 'set', in: part, set: all } as Write;
    else
      for (const [id, value] of Object.entries(all))
        yield (
          part in CELL_SCHEMAS ? { type: 'mark', in: part, id, set: value } : { type: 'put', in: part, id, value }
        ) as Write;
  }
}

/** Checks every record and every cell. */
export function isSound(campaign: Campaign): boolean {
  try {
    return !faultInState(campaign) && !firstFault(piecesOf(campaign), faultInWrite);
  } catch {
    // A stored page is parsed on first use, and a damaged one throws.
    return false;
  }
}

import { applyUndoably } from './apply';
import { blankCampaign, type Campaign, partyOf, SINGLE_SCHEMAS } from './campaign';
import { faultInEntry } from './entrySchema';
import type { Change, Entry } from './facts';
import { faultIn } from './values';

/** What a state lacks to be played at all, or null. */
export function faultInState(campaign: Campaign): string | null {
  const whole = Object.entries(SINGLE_SCHEMAS).every(
    ([part, schema]) => !faultIn(schema, campaign[part as keyof Campaign]),
  );
  return whole && partyOf(campaign) ? null : 'The campaign is incomplete.';
}

/** What keeps a stored or imported entry from being the next after `parent`, or null. */
export function faultInChain(entry: unknown, parent: number): string | null {
  const fault = faultInEntry(entry);
  if (fault) return fault;
  const { n, parent: named } = entry as Entry;
  return named === parent && n > parent ? null : 'An entry before it is missing.';
}

/** An entry's own fields, without what storage keeps beside them. */
export function bareEntry({ n, parent, format, label, facts, final }: Entry): Entry {
  return { n, parent, format, label, facts, ...(final && { final: true }) };
}

/** Plays a log that cannot be trusted, from its first entry. */
export class Replay {
  campaign = blankCampaign();
  /** The last entry taken. */
  n = 0;

  /** Gives what the entry overwrote, or what is wrong with it. A faulty entry changes nothing. */
  take(entry: Entry): Change[] | string {
    const fault = faultInChain(entry, this.n);
    if (fault) return fault;
    const { after, undo } = applyUndoably(this.campaign, entry.facts);
    const lack = this.n === 0 || !partyOf(after) ? faultInState(after) : null;
    if (lack) return lack;
    this.campaign = after;
    this.n = entry.n;
    return undo;
  }
}

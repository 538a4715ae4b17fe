import { type Campaign, CELL_SCHEMAS, SINGLE_SCHEMAS } from '../campaign';
import { type Change, type Fact, isChange } from './facts';
import { applyWrite, type Copies, type Write } from './writes';

function applyChange(campaign: Campaign, { in: part, id, after }: Change, copies: Copies): Campaign {
  if (part in SINGLE_SCHEMAS) return { ...campaign, [part]: after ?? {} };
  const write = part in CELL_SCHEMAS ? { type: 'mark', set: after } : { type: after ? 'put' : 'drop', value: after };
  return applyWrite(campaign, { ...write, in: part, id } as Write, copies);
}

/** Bookkeeping only: whatever a rule decided is already in the facts. */
export function apply(campaign: Campaign, facts: readonly Fact[]): Campaign {
  const copies: Copies = new Set();
  return facts.filter(isChange).reduce((now, change) => applyChange(now, change, copies), campaign);
}

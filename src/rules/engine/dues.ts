import type { Campaign } from '../../model/campaign';
import { creatureOf, type Due, type DueKind, type DueOf } from '../../model/party/due';

/** A roll that the GM calls comes first, then an encounter that they call. */
function urgency({ called, kind }: Due): number {
  return called ? (kind === 'check' ? 2 : 1) : 0;
}

export function inClockOrder(campaign: Campaign): Due[] {
  return Object.values(campaign.dues).sort((a, b) => urgency(b) - urgency(a) || a.at - b.at || a.order - b.order);
}

export function waiting(campaign: Campaign): boolean {
  return Object.keys(campaign.dues).length > 0;
}

/**
 * The dues that can be settled now. Each creature's results apply in clock order, but creatures do not wait for one
 * another, since players call their rolls in any order. What concerns the whole party waits for all before it.
 */
export function openDues(campaign: Campaign): Due[] {
  const open: Due[] = [];
  const busy = new Set<string>();
  for (const due of inClockOrder(campaign)) {
    const creature = creatureOf(due);
    if (creature === null) return open.length > 0 ? open : [due];
    if (busy.has(creature)) continue;
    open.push(due);
    // Only an animal's later saves hang on whether it takes the Exhausted.
    if (due.kind !== 'overflow' || campaign.creatures[creature]?.kind === 'animal') busy.add(creature);
  }
  return open;
}

export function dueOfKind<K extends DueKind>({ dues }: Campaign, kind: K): DueOf<K> | undefined {
  return Object.values(dues).find((due): due is DueOf<K> => due.kind === kind);
}

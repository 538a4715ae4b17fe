import { nextOrder } from '../../model/campaign';
import type { Write } from '../../model/log/writes';
import { LIMITS } from '../../model/values';
import { type Draft, dayOfKey } from '../engine/draft';
import { unlink } from '../play/edits';
import type { Proposal, Weighing } from './weigh';

export type Side = 'mine' | 'theirs' | 'both';

function setField(draft: Draft, { in: list, id, field }: Proposal, value: unknown): void {
  if (field) {
    draft.change({ type: 'patch', in: list, id, set: { [field]: value } } as Write);
  } else if (value) {
    draft.change({ type: 'put', in: list, id, value: { ...value, order: nextOrder(draft.campaign[list]) } } as Write);
  } else {
    if (list === 'creatures') unlink(draft, id);
    draft.change({ type: 'drop', in: list, id });
  }
}

/** Two good changes can add up to more than a track or an item holds. */
function keepWithinBounds(draft: Draft, { in: list, id }: Proposal): void {
  const creature = list === 'creatures' && draft.campaign.creatures[id];
  const item = list === 'items' && draft.campaign.items[id];
  if (creature && creature.strain > creature.maxStrain) draft.setCreature(id, { strain: creature.maxStrain });
  if (item && item.amount > item.full) draft.setItem(id, { full: item.amount });
}

export function outcomeOf(proposal: Proposal, side: Side): unknown {
  if (!proposal.conflict) return proposal.agreed;
  const value = side === 'both' ? (proposal.both ?? proposal.theirs) : proposal[side];
  return typeof value === 'string' ? value.slice(0, LIMITS.notes) : value;
}

/** Carries out a weighing, taking the chosen side of each conflict. */
export function merge(draft: Draft, { proposals, keys }: Weighing, sideOf: (proposal: Proposal) => Side): void {
  for (const proposal of proposals) {
    const value = outcomeOf(proposal, sideOf(proposal));
    const onTrack = proposal.field === 'strain' || proposal.field === 'exhausted';
    if (value !== proposal.mine)
      setField(draft, proposal, onTrack && typeof value === 'number' ? Math.min(value, LIMITS.track) : value);
  }
  for (const proposal of proposals) keepWithinBounds(draft, proposal);
  for (const [key, result] of Object.entries(keys))
    draft.change({ type: 'mark', in: 'ledger', id: dayOfKey(key), set: { [key]: result } });
}

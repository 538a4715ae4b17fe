import { blankCampaign, type Campaign } from '../model/campaign';
import { apply } from '../model/log/apply';
import { faultInEntry } from '../model/log/entrySchema';
import { FORMAT, reversed } from '../model/log/facts';
import { faultInState, isSound } from '../model/log/soundness';
import type { OldCampaign } from '../model/upgrades/old';
import { blankOldCampaign, tryOldEntry } from '../model/upgrades/oldEntries';
import { checkpointKey } from './database';
import { entriesBetween } from './entries';
import type { CampaignRow } from './rows';
import { readOldState, readState, upgraded, writeState } from './state';

// A checkpoint is a second, verified copy of the state. With the entries since, it repairs a damaged one.

export const CHECKPOINT_EVERY = 200;

/** Returns the fields to set on the campaign's row. A damaged state is not copied. */
export async function writeCheckpoint(key: string, campaign: Campaign, n: number): Promise<CampaignRow['checkpoint']> {
  if (!isSound(campaign)) return undefined;
  await writeState(checkpointKey(key), campaign);
  return { n, format: FORMAT };
}

/** A state and the entry that it stands at. While that entry is an old one, the state is given in format 2 as well. */
export interface Standing {
  campaign: Campaign;
  n: number;
  old?: OldCampaign;
}

/** Null unless every record and cell is sound. */
export async function readSound(place: { key: string; format: number }, n: number): Promise<Standing | null> {
  const old = place.format < FORMAT ? await readOldState(place) : undefined;
  const stored = old ? undefined : await readState(place);
  try {
    const campaign = stored ?? upgraded(old as OldCampaign);
    return isSound(campaign) ? { campaign, n, old } : null;
  } catch {
    return null;
  }
}

/**
 * The state worked out again from the checkpoint, or without one from the first entry, as far towards the head as the
 * entries are sound.
 */
export async function rebuildState(row: CampaignRow): Promise<Standing | null> {
  const { key, head, checkpoint } = row;
  const copy = checkpoint && (await readSound({ key: checkpointKey(key), format: checkpoint.format }, checkpoint.n));
  let { campaign, n, old } = copy ?? { campaign: blankCampaign(), n: 0, old: blankOldCampaign() };
  const undone = n > head;
  const entries = await entriesBetween(row, Math.min(n, head), Math.max(n, head));
  for (const stored of undone ? entries.reverse() : entries) {
    if ((undone ? stored.n : stored.parent) !== n) break;
    const crossed = stored.format < FORMAT ? tryOldEntry(old, stored, undone ? 'back' : 'forward') : undefined;
    const entry = crossed?.entry ?? stored;
    if (crossed === null || (!crossed && faultInEntry(entry))) break;
    campaign = apply(campaign, undone ? reversed(entry.facts) : entry.facts);
    [n, old] = [undone ? entry.parent : entry.n, crossed?.old];
  }
  return n > head || faultInState(campaign) ? null : { campaign, n, old };
}

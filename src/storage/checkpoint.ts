import { apply } from '../model/apply';
import { blankCampaign, type Campaign } from '../model/campaign';
import { faultInEntry } from '../model/entrySchema';
import { FORMAT } from '../model/facts';
import { faultInState, faultInUndoable, isSound } from '../model/soundness';
import { type CampaignRow, checkpointKey } from './database';
import { entriesBetween } from './entries';
import { readState, writeState } from './state';

// A checkpoint is a second, verified copy of the state. With the entries since, it repairs a damaged one.

export const CHECKPOINT_EVERY = 200;

/** Gives what the campaign's row should then say. An unsound state is not copied. */
export async function writeCheckpoint(key: string, campaign: Campaign, n: number): Promise<CampaignRow['checkpoint']> {
  if (!isSound(campaign)) return undefined;
  await writeState(checkpointKey(key), campaign);
  return { n, format: FORMAT };
}

/**
 * The state worked out again from the checkpoint, or without one from the first entry, as far towards the head as the
 * entries are sound. `n` is the entry that it stands at.
 */
export async function rebuildState(row: CampaignRow): Promise<{ campaign: Campaign; n: number } | null> {
  const { key, head, checkpoint } = row;
  let campaign = checkpoint ? await readState({ key: checkpointKey(key), format: checkpoint.format }) : blankCampaign();
  let n = checkpoint?.n ?? 0;
  if (checkpoint && !isSound(campaign)) [campaign, n] = [blankCampaign(), 0];
  const undone = n > head;
  const entries = await entriesBetween(row, Math.min(n, head), Math.max(n, head));
  for (const entry of undone ? entries.reverse() : entries) {
    if ((undone ? entry.n : entry.parent) !== n || (undone ? faultInUndoable : faultInEntry)(entry)) break;
    campaign = apply(campaign, undone ? entry.undo : entry.facts);
    n = undone ? entry.parent : entry.n;
  }
  return n > head || faultInState(campaign) ? null : { campaign, n };
}

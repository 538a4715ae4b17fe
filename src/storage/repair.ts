import { applyUndoably } from '../model/apply';
import { blankCampaign } from '../model/campaign';
import { faultInEntry } from '../model/entrySchema';
import { FORMAT } from '../model/facts';
import { Replay } from '../model/replay';
import { same } from '../model/values';
import { addLines, entriesAfter, isAside, snapshotOfCache, tipOf } from './chain';
import { CACHE_VERSION, type CampaignRow, db, type EntryRow, rowsOf } from './database';
import { refuseNewer, summary } from './log';
import { allPieces } from './state';
import { write } from './transaction';

/** Visits the chain a batch at a time, until the visitor says to stop. */
async function walk(row: CampaignRow, visit: (entries: EntryRow[]) => boolean | Promise<boolean>): Promise<void> {
  for (let n = 0; n < row.last; ) {
    const batch = await entriesAfter(row, n);
    n = batch.at(-1)?.n ?? row.last;
    if (!(await visit(batch.filter((entry) => !isAside(row, entry.n))))) return;
  }
}

/** The number of the last entry before any damage. */
async function lastSound(row: CampaignRow): Promise<number> {
  const replay = new Replay();
  await walk(row, (entries) => entries.every((entry) => typeof replay.take(entry) !== 'string'));
  return replay.n;
}

/** Throws the cache away and replays a chain that is known to be sound. */
async function rebuild(row: CampaignRow): Promise<void> {
  const { key, head } = row;
  await Promise.all([rowsOf(db.pieces, key).delete(), rowsOf(db.journal, key).delete()]);
  let [campaign, atHead] = [blankCampaign(), blankCampaign()];
  const redo: number[] = [];
  await walk(row, async (entries) => {
    const outdated = entries.flatMap((entry) => {
      const { after, undo } = applyUndoably(campaign, entry.facts);
      campaign = after;
      if (entry.n <= head) atHead = after;
      else redo.push(entry.n);
      return entry.parent === 0 || same(entry.undo, undo) ? [] : { ...entry, undo };
    });
    const live = entries.filter(({ n }) => n <= head);
    await Promise.all([db.entries.bulkPut(outdated), addLines(key, live)]);
    return true;
  });
  await db.pieces.bulkPut(allPieces(key, atHead));
  await db.campaigns.put({
    ...row,
    ...summary(atHead),
    playedAt: row.playedAt,
    redo: redo.reverse(),
    cache: CACHE_VERSION,
  });
}

/** Whether going back to the last sound entry would lose the damaged head and nothing else. */
async function onlyHeadIsLost({ key, head }: CampaignRow, sound: number): Promise<boolean> {
  const between = await db.entries.where(':id').between([key, sound], [key, head], false, false).count();
  return sound > 0 && between === 0 && faultInEntry(await db.entries.get([key, head])) !== null;
}

/** The row with its damage set aside. No entry is deleted or moved. */
async function salvage(row: CampaignRow, sound: number): Promise<CampaignRow> {
  const from = (n: number): CampaignRow['aside'] => [...(row.aside ?? []), [n, row.last]];
  if (sound >= row.head) return { ...row, aside: from(sound + 1), damage: 'history' };
  // Years may have been played since the damaged entry, and a sound cache still holds all that came of them.
  const fresh = (await onlyHeadIsLost(row, sound)) ? null : await snapshotOfCache(row);
  if (fresh) {
    await db.entries.bulkPut(fresh.map((entry) => ({ ...entry, campaign: row.key, undo: [] })));
    const head = row.last + fresh.length;
    return { ...row, head, last: head, format: FORMAT, aside: from(1), damage: 'history' };
  }
  if (sound === 0) throw new Error(`${row.name} is damaged from its first entry. A backup still exports what is left.`);
  return { ...row, head: sound, aside: from(sound + 1), damage: 'steps' };
}

/** Checks the whole log, sets any damage aside and rebuilds the cache, all in one transaction. */
export function repair(key: string): Promise<void> {
  return write(async () => {
    const row = await db.campaigns.get(key);
    if (!row) return;
    refuseNewer(row);
    const sound = await lastSound(row);
    await rebuild(sound === tipOf(row) ? row : await salvage(row, sound));
  });
}

import { apply } from '../model/apply';
import type { Campaign } from '../model/campaign';
import { faultInState, isSound } from '../model/soundness';
import { rebuildState, writeCheckpoint } from './checkpoint';
import { type CampaignRow, type Damage, db } from './database';
import { isDamaged, nextRedo, nextUndo, type Reach } from './entries';
import { changeDays, wholeJournal } from './journal';
import { readState, writeState } from './state';
import { summary } from './summary';
import { write } from './transaction';
import { upgradeStored } from './upgrade';

/** The best state that can be had of a campaign, and the entry that it stands at. It writes nothing. */
export async function soundState(
  row: CampaignRow,
  distrust = false,
): Promise<{ campaign: Campaign; n: number } | null> {
  const stored = { campaign: await readState(row), n: row.head };
  const sound = isSound(stored.campaign);
  if (sound && !distrust) return stored;
  const rebuilt = await rebuildState(row);
  return sound && rebuilt?.n !== row.head ? stored : rebuilt;
}

function setAside(row: CampaignRow, from: number, to: number, damage: Damage): CampaignRow {
  return { ...row, aside: [...(row.aside ?? []), [from, to]], damage: row.damage === 'steps' ? 'steps' : damage };
}

/** Goes back to entry `n`. The journal loses what later entries told, and keeps its notes. */
async function goBack(row: CampaignRow, n: number): Promise<CampaignRow> {
  const later = (await wholeJournal(row.key)).filter(({ lines }) => lines.some((line) => line.n > n));
  await changeDays(row.key, later, (lines) => lines.filter((line) => line.n <= n));
  return { ...setAside(row, n + 1, row.last, 'steps'), head: n, redo: [], floor: Math.min(row.floor ?? 0, n) };
}

/** Makes Undo and Redo stop short of an entry that they cannot act on. */
async function fenceOff(row: CampaignRow, campaign: Campaign): Promise<CampaignRow> {
  const fails = (reach: Reach | null, side: 'undo' | 'facts'): reach is Reach =>
    reach !== null && (isDamaged(reach) || faultInState(apply(campaign, reach.entry?.[side] ?? [])) !== null);
  const [back, ahead] = [await nextUndo(row), await nextRedo(row)];
  let next = row;
  if (fails(back, 'undo'))
    next = { ...setAside(next, back.passed.at(-1) as number, row.head, 'history'), floor: row.head };
  if (fails(ahead, 'facts')) next = { ...setAside(next, row.head + 1, row.last, 'history'), redo: [] };
  return next;
}

/** Puts right the state, Undo and Redo, all in one transaction. No entry is deleted. */
export function repair(key: string): Promise<void> {
  return write(async () => {
    const stored = await db.campaigns.get(key);
    if (!stored) return;
    const row = await upgradeStored(stored);
    const sound = await soundState(row, true);
    if (!sound) throw new Error(`${row.name} is too damaged to open. A backup still exports what is left.`);
    const { campaign, n } = sound;
    const repaired = await fenceOff(n === row.head ? row : await goBack(row, n), campaign);
    await writeState(key, campaign);
    const checkpoint = await writeCheckpoint(key, campaign, n);
    await db.campaigns.put({ ...repaired, ...summary(campaign), playedAt: row.playedAt, checkpoint });
  });
}

import type { Campaign } from '../model/campaign';
import { readSound, rebuildState, type Standing, writeCheckpoint } from './checkpoint';
import { db, oldKey } from './database';
import { nextRedo, nextUndo, readLabels, takeBack, takeForward } from './entries';
import { changeDays, wholeJournal } from './journal';
import type { CampaignRow, Damage } from './rows';
import { writeState } from './state';
import { summary } from './summary';
import { write } from './transaction';
import { refuseNewer, upgradeStored } from './upgrade';

/** The best state that can be had of a campaign. It writes nothing. */
export async function soundState(row: CampaignRow, distrust = false): Promise<Standing | null> {
  const stored = await readSound(row, row.head);
  if (stored && !distrust) return stored;
  const rebuilt = await rebuildState(row);
  return stored && rebuilt?.n !== row.head ? stored : rebuilt;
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
  const [back, ahead] = [await nextUndo(row), await nextRedo(row)];
  let next = row;
  if (back && !(await takeBack(row, campaign, back)))
    next = { ...setAside(next, back.passed.at(-1) as number, row.head, 'history'), floor: row.head };
  if (ahead && !takeForward(campaign, ahead)) next = { ...setAside(next, row.head + 1, row.last, 'history'), redo: [] };
  return next;
}

/** Puts right the state, Undo and Redo, all in one transaction. No entry is deleted. */
export function repair(key: string): Promise<void> {
  return write(async () => {
    const stored = await db.campaigns.get(key);
    if (!stored) return;
    refuseNewer(stored);
    const sound = await soundState(stored, true);
    if (!sound) throw new Error(`${stored.name} is too damaged to open. A backup still exports what is left.`);
    const { campaign, n, old } = sound;
    const row = await upgradeStored(n === stored.head ? stored : await goBack(stored, n), old);
    if (old) await writeState(oldKey(key), old);
    const repaired = await fenceOff(row, campaign);
    await writeState(key, campaign);
    const checkpoint = await writeCheckpoint(key, campaign, n);
    const labels = await readLabels(repaired);
    await db.campaigns.put({ ...repaired, ...summary(campaign), playedAt: row.playedAt, checkpoint, labels });
  });
}

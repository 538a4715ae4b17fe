import { signal } from '@preact/signals';
import { newId } from '../device/ids';
import type { About } from '../model/campaign';
import type { Refusal } from '../rules/engine/decide';
import { loadRuleset } from '../rules/engine/rulesets';
import { listCampaigns, mark } from '../storage/campaigns';
import type { CampaignRow } from '../storage/database';
import { found } from '../storage/log';
import { dispatch, lastOpened, openCampaign, turnedToTable } from './session';

export { causeOf } from '../storage/transaction';
export type { CampaignRow };

/** Null until first read. */
export const campaigns = signal<CampaignRow[] | null>(null);

export async function refreshCampaigns(): Promise<void> {
  const rows = await listCampaigns();
  const turned = rows.find((row) => row.turned && !row.deletedAt);
  if (turned) turnedToTable.value = turned.key;
  campaigns.value = rows;
}

/**
 * Turns the phone to the table, or back. The preference reaches the disk seconds late, so the campaign's row says it
 * first. On a full disk the preference is all that there is.
 */
export async function turnToTable(key: string, turned: boolean): Promise<void> {
  await mark(key, { turned: turned || undefined }).catch(() => undefined);
  turnedToTable.value = turned ? key : '';
}

/** Returns the new campaign's key. */
export async function startCampaign(about: Pick<About, 'name' | 'ruleset' | 'role'>, sample = false): Promise<string> {
  const [start, { sampleOnMap }] = await Promise.all([
    import('../rules/setup/start'),
    import('../rules/setup/sampleRegion'),
    loadRuleset(about.ruleset),
  ]);
  const founding = { ...about, id: newId(), seed: newId(24) };
  const first =
    about.role === 'player'
      ? start.soloCampaign(founding, newId(6))
      : (sample ? sampleOnMap : start.newCampaign)(founding);
  const { key } = await found(newId(6), start.foundingFacts(first));
  return key;
}

export async function renameCampaign(key: string, name: string): Promise<Refusal | null> {
  if (!(await openCampaign(key))) return null;
  const refusal = await dispatch({ type: 'rename', name });
  await refreshCampaigns();
  return refusal;
}

export async function setDeleted(key: string, deleted: boolean): Promise<void> {
  await mark(key, { deletedAt: deleted ? Date.now() : undefined });
  if (deleted && lastOpened.value === key) lastOpened.value = '';
  await refreshCampaigns();
}

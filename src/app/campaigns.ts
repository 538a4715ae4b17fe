import { signal } from '@preact/signals';
import { newId } from '../device/ids';
import type { About } from '../model/campaign';
import type { Refusal } from '../rules/engine/decide';
import { loadRuleset } from '../rules/engine/rulesets';
import { listCampaigns, mark } from '../storage/campaigns';
import type { CampaignRow } from '../storage/database';
import { found } from '../storage/log';
import { dispatch, lastOpened, openCampaign } from './session';

export { causeOf } from '../storage/transaction';
export type { CampaignRow };

/** Null until first read. */
export const campaigns = signal<CampaignRow[] | null>(null);

export async function refreshCampaigns(): Promise<void> {
  campaigns.value = await listCampaigns();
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

import { newId } from '../device/ids';
import type { About } from '../model/campaign';
import type { Refusal } from '../rules/play/decide';
import { loadRuleset } from '../rules/play/rulesets';
import { sampleWithStory } from '../rules/setup/sampleRegion';
import * as start from '../rules/setup/start';
import { found } from '../storage/log';
import { refreshCampaigns } from './campaigns';
import { dispatch, openCampaign } from './session';

export type Founding = Pick<About, 'name' | 'ruleset' | 'role'>;

/** Returns the new campaign's key. */
export async function startCampaign(about: Founding, sample = false): Promise<string> {
  await loadRuleset(about.ruleset);
  const founding = { ...about, id: newId(), seed: newId(24) };
  const first =
    about.role === 'player'
      ? start.soloCampaign(founding, newId(6))
      : (sample ? sampleWithStory : start.newCampaign)(founding);
  const { key } = await found(newId(6), start.foundingFacts(first));
  return key;
}

export async function renameCampaign(key: string, name: string): Promise<Refusal | null> {
  if (!(await openCampaign(key))) return null;
  const refusal = await dispatch({ type: 'rename', name });
  await refreshCampaigns();
  return refusal;
}

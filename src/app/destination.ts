import { signal } from '@preact/signals';
import { type About, type Scene, sceneInView } from '../model/campaign';
import { seededDice } from '../rules/engine/dice';
import { carryOut, type Refusal, type Rule } from '../rules/play/decide';
import { RULESETS } from '../rules/play/rulesetList';
import { loadRuleset } from '../rules/play/rulesets';
import { newCampaign } from '../rules/setup/start';
import { append, extend, type Opened, open } from '../storage/log';
import { type CampaignRow, campaigns, refreshCampaigns, setDeleted } from './campaigns';
import { startCampaign } from './founding';
import { lastOpened, openCampaign, refusedFor, save } from './session';

export interface Target {
  /** Null for a campaign that the import will start. */
  key: string | null;
  campaign: Scene;
}

/** Where an import would go. Null until it has been read. */
export const destination = signal<Target | null>(null);

export function gmCampaigns(): CampaignRow[] {
  return campaigns.value?.filter(({ role, deletedAt }) => role === 'gm' && !deletedAt) ?? [];
}

/** Call `aimAtNew` first, which loads the rulesets. */
export function describeNew(about: Partial<Pick<About, 'name' | 'ruleset'>> = {}): void {
  const founding = {
    id: 'new',
    seed: 'new',
    role: 'gm',
    name: 'New campaign',
    ruleset: RULESETS[0].id,
    ...about,
  } as const;
  destination.value = { key: null, campaign: newCampaign(founding) };
}

/** Every ruleset is on offer, and the choice must take effect before the next tap, so all are loaded. */
export async function aimAtNew(): Promise<void> {
  await Promise.all(RULESETS.map(({ id }) => loadRuleset(id)));
  describeNew();
}

/** Reads the campaign without opening it, so that looking changes nothing. */
export async function aimAt(key: string): Promise<void> {
  const found = await open(key);
  if (!found) throw new Error('That campaign is no longer on this phone.');
  await loadRuleset(found.campaign.about.ruleset);
  destination.value = { key, campaign: sceneInView(found.campaign) };
}

export async function aimAtLast(): Promise<void> {
  await refreshCampaigns();
  const rows = gmCampaigns();
  const last = rows.find(({ key }) => key === lastOpened.value) ?? rows[0];
  if (last) await aimAt(last.key);
  else await aimAtNew();
}

/** The step that an import made. */
export type Saved = Pick<Opened, 'key' | 'head'>;

function saveWith(earlier: Saved | null, rule: Rule): Promise<Refusal | null> {
  return save(async (from) => {
    const decision = carryOut(sceneInView(from.campaign), seededDice(from.campaign.about.seed), rule);
    if (!decision.ok) return decision;
    const joins = from.key === earlier?.key && from.head === earlier.head;
    return joins ? extend(from, 'importing the files', decision.facts) : append(from, decision.label, decision.facts);
  });
}

/**
 * Opens or starts the campaign, and saves the rule's work as one step, with `earlier` if that is still its last.
 * A refusal leaves no new campaign behind.
 */
export async function importInto(
  { key, campaign }: Target,
  rule: Rule,
  before?: () => unknown,
  earlier: Saved | null = null,
): Promise<Refusal | null> {
  const write = async (): Promise<Refusal | null> => {
    await before?.();
    return saveWith(earlier, rule);
  };
  const { name, ruleset, role, seed } = campaign.about;
  if (key) return (await openCampaign(key)) ? write() : refusedFor('That campaign is no longer on this phone.');
  const trial = carryOut(campaign, seededDice(seed), rule);
  if (!trial.ok) return trial;
  const started = await startCampaign({ name, ruleset, role });
  await openCampaign(started);
  const refusal = await write().catch((error: Error) => refusedFor(`Not saved: ${error.message}`));
  if (refusal) await setDeleted(started, true);
  return refusal;
}

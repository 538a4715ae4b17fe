import { newId } from '../device/ids';
import { packCode } from '../formats/envelope';
import { shrinkTableCode, TABLE_CODE_DAYS } from '../formats/shrinkTableCode';
import type { About } from '../model/campaign';
import { sceneInView } from '../model/campaign';
import { type Link, newLink, type SheetCode, type TableCode } from '../model/exchange/codes';
import { leftOutOf } from '../model/exchange/leftOut';
import type { Id } from '../model/values';
import { acceptSheets, tableCode } from '../rules/exchange/gmSide';
import { faultInTable, lastScanned, linkAfterScan, takeTable } from '../rules/exchange/playerSide';
import type { Side } from '../rules/exchange/proposals';
import { offerSheet, publish, sheetCode } from '../rules/exchange/sheetCode';
import { carryOut, type Refusal } from '../rules/play/decide';
import { loadRuleset } from '../rules/play/rulesets';
import { foundingFacts, playerCampaign } from '../rules/setup/start';
import { listCampaigns } from '../storage/campaigns';
import { changeLink, readLink } from '../storage/links';
import { found, replaceWithScan } from '../storage/log';
import { viewOf } from './playersView';
import { campaign, dispatchRule, openCampaign, opened, refusedFor, save } from './session';

export interface Shown {
  code: Uint8Array;
  /** What `code` lacks, in words. */
  leftOut?: string;
  /** For text and files, which are never cut. */
  file: () => Promise<Uint8Array>;
}

const key = (): string => opened.value?.key ?? '';
const orNew = (link: Link | undefined): Link => link ?? newLink(newId());

export async function showTable(): Promise<Shown> {
  const from = campaign.value;
  const next = (): Promise<Link> => changeLink(key(), (link) => ({ ...orNew(link), serial: (link?.serial ?? 0) + 1 }));
  const code = shrinkTableCode(tableCode(from, await next(), await viewOf(from, TABLE_CODE_DAYS)));
  // The file has a serial of its own, so that a phone that has scanned the code still takes the fuller file.
  return {
    code: packCode(code),
    leftOut: leftOutOf(code),
    file: async () => packCode(tableCode(from, await next(), await viewOf(from))),
  };
}

/** A player who has left a table joins the next with a new link, with nothing sent and nothing read. */
async function startSharing(): Promise<Refusal | null> {
  if (campaign.value.player.sharing) return null;
  await changeLink(key(), (link) => (link?.gm ? newLink(newId()) : orNew(link)));
  return dispatchRule(offerSheet);
}

export async function showSheet(): Promise<Shown> {
  const refusal = await startSharing();
  if (refusal) throw new Error(refusal.objections[0].reason);
  const from = campaign.value;
  const code = packCode(sheetCode(from, await changeLink(key(), (link) => publish(from, orNew(link)))));
  return { code, file: async () => code };
}

export function takeSheets(codes: readonly SheetCode[], chosen: Record<string, Side>): Promise<Refusal | null> {
  return dispatchRule((draft) => acceptSheets(draft, codes, chosen));
}

/** Whether the code comes from another phone than the one that this player's GM last used. */
export async function isNewGm(code: TableCode): Promise<boolean> {
  const gm = lastScanned(campaign.value.player, await readLink(key()))?.gm;
  return Boolean(gm) && gm !== code.gm;
}

export async function scanTable(code: TableCode): Promise<Refusal | null> {
  if (campaign.value.about.ruleset === code.view.table.campaign.ruleset) await startSharing();
  return save(async (from) => {
    const link = publish(from.campaign, orNew(await readLink(from.key)));
    const fault = faultInTable(from.campaign, link, code);
    const decision = fault
      ? refusedFor(fault)
      : carryOut(sceneInView(from.campaign), null, (draft) => takeTable(draft, link, code, Date.now()));

    return decision.ok
      ? replaceWithScan(from, decision.label, decision.facts, linkAfterScan(link, code, from.campaign))
      : decision;
  });
}

/** Starts a player's campaign as one of the table's characters. Returns its key. */
export async function joinTable(code: TableCode, character: Id): Promise<string> {
  const { table } = code.view;
  await loadRuleset(table.campaign.ruleset);
  const blank = playerCampaign({ ...table.campaign, role: 'player', seed: newId(24) }, character);
  const first = carryOut(blank, null, (draft) => takeTable(draft, newLink(newId()), code, Date.now()));
  if (!first.ok) throw new Error(first.objections[0].reason);
  const started = await found(
    newId(6),
    [...foundingFacts(blank), ...first.facts],
    linkAfterScan(newLink(newId()), code, blank),
  );
  await openCampaign(started.key);
  return started.key;
}

/** The key of this phone's copy of a shared campaign, the last played if there are several. */
export async function campaignAt(id: Id, role: About['role']): Promise<string | null> {
  return (await listCampaigns()).find((row) => row.id === id && row.role === role && !row.deletedAt)?.key ?? null;
}

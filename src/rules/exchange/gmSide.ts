import { type Campaign, inOrder, type Scene, sceneOf } from '../../model/campaign';
import { CODE_FORMAT, type Link, type Read, type SheetCode, type TableCode, unread } from '../../model/exchange/codes';
import type { PlayersView } from '../../model/exchange/view';
import { type Deed, dayOf } from '../../model/party/deed';
import type { Id } from '../../model/values';
import { LIMITS, same } from '../../model/values';
import { listed } from '../../model/words';
import { type Draft, dayOfKey, FROM_PLAYER, OWN_RESULT } from '../engine/draft';
import { unlink } from '../play/edits';
import { rulesetName } from '../play/rulesetList';
import { settle } from '../rolls/rolls';
import { settleMeals } from '../sheets/dailyNeed';
import { beforeDeeds, deedsOf, historyOf, replayed, rework } from '../sheets/history';
import { isOwn, present } from '../sheets/members';
import { momentNow } from '../sheets/moments';
import { tracksOf } from '../sheets/tracks';
import { forgetGone } from '../travel/leftBehind';
import { findSeat } from '../travel/seating';
import { describe } from './describe';
import { joined, orders, place } from './placing';
import { outcomeOf, type Proposal, proposals, type Side, settleProposal } from './proposals';
import { acrossSetBack, admitted, daysBetween, groupOfPlayer, onTableDays, standingDeeds } from './received';

function readSoFar(campaign: Campaign): Read {
  return Object.fromEntries(Object.values(campaign.phones).map(({ id, read }) => [id, read]));
}

/** `link` already holds the new serial. */
export function tableCode(campaign: Campaign, link: Link, view: PlayersView): TableCode {
  return { kind: 'table', format: CODE_FORMAT, gm: link.device, serial: link.serial, read: readSoFar(campaign), view };
}

export interface Review {
  name: string;
  /** How the phone stands to the character: known, bringing it, or claiming it: afresh, in place of another, or from another phone. */
  claim: 'known' | 'joins' | 'first' | 'changes' | 'rival';
  proposals: Proposal[];
  /** How many of the deeds the GM's phone had too, and the names of what is not this player's to change. */
  alreadyHad: number;
  leftOut: string[];
}

interface Merge extends Review {
  history: Deed[];
  added: Deed[];
  takenBack: Deed[];
  daysAhead: number;
}

function faultInCode(campaign: Campaign, code: SheetCode): string | null {
  const read = readSoFar(campaign);
  if (code.campaign !== null && code.campaign !== campaign.about.id)
    return 'That sheet code belongs to another campaign.';
  if (code.ruleset !== campaign.about.ruleset)
    return `That sheet is for the ${rulesetName(code.ruleset)} rules, and this campaign plays ${rulesetName(campaign.about.ruleset)}.`;
  return Object.entries(code.read).some(([device, n]) => n > (read[device] ?? 0))
    ? 'That sheet code builds on changes that you have undone or no longer have. Show the table code, then scan their sheet again.'
    : null;
}

/** Sets a code's unread deeds among the GM's, or says why it cannot. `start` is the campaign before all of `kept`. */
function mergeSheet(scene: Scene, start: Scene, kept: readonly Deed[], code: SheetCode): Merge | string {
  const fault = faultInCode(scene, code);
  if (fault) return fault;
  const [phone, held] = [scene.phones[code.device], scene.creatures[code.character]];
  const daysAhead =
    phone?.daysAhead ??
    code.daysAhead ??
    daysBetween(code.at, momentNow(sceneOf(scene, groupOfPlayer(scene, code.character))));
  const actions = unread(code.changes, readSoFar(scene));
  const sent = standingDeeds(actions);
  const takenBack = kept.filter(
    ({ id, sheet }) => id && sent.takenBack.includes(id) && isPlayers(scene, start, code, sheet),
  );
  const ours = kept.filter((deed) => !takenBack.includes(deed));
  const moved = sent.deeds.flatMap((deed) => acrossSetBack(onTableDays(deed, daysAhead), ours) ?? []);
  const { deeds, leftOut } = admitted(takenBack.length > 0 ? replayed(start, ours) : scene, code.character, moved);
  const { placed, shared } = place(scene, ours, deeds);
  const added = placed.map(({ deed }) => deed);
  const theirs = placed.map(({ deed: { knew: _knew, alone: _alone, line: _line, n: _n, ...deed }, places }) => ({
    deed: { ...deed, theirs: true },
    places,
  }));
  const histories = orders(theirs).map((places) => joined(ours, theirs, places));
  const common = Math.min(ours.length, ...placed.map(({ places }) => places[0] ?? 0));
  const fork = replayed(start, ours.slice(0, common));
  const merged = histories.map((history) => replayed(fork, history.slice(common)));
  const character = held ?? merged[0]?.creatures[code.character];
  if (character?.kind !== 'character')
    return 'That sheet is for a character who is no longer in this campaign. Show the table code, then scan their sheet again.';
  const known = phone?.character === code.character;
  if (known && actions.length === 0)
    return `Nothing new from ${character.name}: you already have every change in that code.`;
  const rival = Object.values(scene.phones).some((other) => other.character === code.character);
  return {
    name: character.name,
    claim: !held ? 'joins' : known ? 'known' : rival ? 'rival' : phone ? 'changes' : 'first',
    proposals: proposals(scene, merged, added),
    alreadyHad: shared,
    leftOut,
    history: histories[0] ?? [],
    added,
    takenBack,
    daysAhead,
  };
}

/** A creature that has been removed is found as it was before. */
function isPlayers(campaign: Campaign, start: Campaign, { character }: SheetCode, sheet: Id): boolean {
  const creature = campaign.creatures[sheet] ?? start.creatures[sheet];
  return !creature || isOwn(creature, character);
}

/** What accepting a sheet code would change, or why it cannot be accepted. */
export function reviewSheet(scene: Scene, code: SheetCode): Review | string {
  return mergeSheet(scene, beforeDeeds(scene), deedsOf(scene), code);
}

/** The GM's day is not to ask again for a player's dice. Meals and rests are the GM's own when it comes to them. */
function markLedger(draft: Draft, deeds: readonly Deed[], result: typeof FROM_PLAYER | null): void {
  for (const { key, repeats, does } of deeds)
    if (key && !repeats && does !== 'rest' && does !== 'eat' && draft.scene.ledger[dayOfKey(key)]?.[key] !== OWN_RESULT)
      draft.mark('ledger', dayOfKey(key), { [key]: result });
}

function tellOfRoll(draft: Draft, deed: Deed): void {
  if (!deed.line || draft.scene.creatures[deed.sheet]?.status !== 'present') return;
  const { harm, ...line } = deed.line;
  const day = Math.min(LIMITS.day, Math.max(1, dayOf(deed)));
  draft.tell({
    ...line,
    day,
    topic: line.meaning ? 'supplies' : harm ? 'harm' : 'roll',
    creature: deed.sheet,
    ...(deed.key && { key: deed.key }),
  });
}

function noteRead(draft: Draft, code: SheetCode, daysAhead: number): void {
  for (const id of new Set([code.device, ...code.changes.map(({ device }) => device)])) {
    const numbers = code.changes.flatMap(({ device, n }) => (device === id ? n : []));
    const read = Math.max(draft.scene.phones[id]?.read ?? 0, ...numbers);
    draft.put('phones', { id, character: code.character, read, daysAhead });
  }
}

/** Sees to the seats of those who have come or gone, and to tracks that now go past their maximum. */
function followUp(draft: Draft, before: Campaign): void {
  for (const { id } of inOrder(before.creatures)) if (!draft.scene.creatures[id]) unlink(draft, id);
  for (const creature of present(draft.scene)) {
    if (!before.creatures[creature.id]) findSeat(draft, creature);
    for (const track of tracksOf(draft.scene, creature))
      for (const key of creature.over ?? []) track.overflows?.(draft, creature.id, key);
  }
  forgetGone(draft);
  settleMeals(draft);
  settle(draft);
}

export function acceptSheet(draft: Draft, code: SheetCode, chosen: Record<string, Side>): string {
  return draft.as(groupOfPlayer(draft.scene, code.character), () => acceptForGroup(draft, code, chosen));
}

function acceptForGroup(draft: Draft, code: SheetCode, chosen: Record<string, Side>): string {
  const before = draft.snapshot();
  const merge = mergeSheet(before, beforeDeeds(draft.before), historyOf(draft), code);
  if (typeof merge === 'string') return draft.reject(merge);
  rework(draft, merge.history);
  markLedger(draft, merge.takenBack, null);
  markLedger(draft, merge.added, FROM_PLAYER);
  for (const deed of merge.added) tellOfRoll(draft, deed);
  noteRead(draft, code, merge.daysAhead);
  const news = merge.proposals.flatMap((proposal) => {
    const value = outcomeOf(proposal, chosen[proposal.name]);
    settleProposal(draft, proposal, value);
    return same(value, proposal.mine) ? [] : (describe(before, merge.proposals, proposal)?.change(value) ?? []);
  });
  if (merge.claim === 'joins') draft.tell({ topic: 'party', text: `${merge.name} joins the party.` });
  if (news.length > 0)
    draft.tell({ topic: 'party', text: `From ${merge.name}'s phone: ${listed(news)}.`, knownTo: 'gm' });
  followUp(draft, before);
  return `${merge.name}'s sheet code`;
}

/** Several players' codes as one step. */
export function acceptSheets(draft: Draft, codes: readonly SheetCode[], chosen: Record<string, Side>): string {
  const labels = codes.map((code) => acceptSheet(draft, code, chosen));
  return labels.length === 1 ? (labels[0] as string) : `${labels.length} sheet codes`;
}

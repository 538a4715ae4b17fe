import { type Campaign, inOrder, itemsOf, partyOf, present } from '../../model/campaign';
import type { Edit, SentChange } from '../../model/exchange/codes';
import { CODE_FORMAT, type Link, type Read, type SheetCode, type TableCode, unread } from '../../model/exchange/codes';
import type { PlayersView } from '../../model/exchange/view';
import { faultInWrite, firstFault } from '../../model/log/entrySchema';
import type { Write } from '../../model/log/writes';
import type { ToldEvent } from '../../model/party/sheetEvent';
import type { Id } from '../../model/values';
import { LIMITS, sum } from '../../model/values';
import { listed } from '../../model/words';
import { seededDice } from '../engine/dice';
import { Draft, dayOfKey } from '../engine/draft';
import { keepHistories } from '../history/keep';
import { rulesetName } from '../play/rulesetList';
import { settle } from '../rolls/rolls';
import { settleMeals } from '../sheets/dailyNeed';
import { chargeParty, makeUp } from '../sheets/meals';
import { forgetGone } from '../travel/leftBehind';
import { findSeat } from '../travel/seating';
import { describe } from './describe';
import { valueIn } from './interleave';
import { merge, outcomeOf, type Side } from './merge';
import type { Joining } from './mergeEvents';
import {
  atEarliest,
  besidesEvents,
  brought,
  carryOutJoining,
  haveEvents,
  netEvents,
  planJoining,
  shifted,
} from './mergeEvents';
import type { Proposal } from './weigh';
import { isOwn, type Weighing, weigh } from './weigh';

function readSoFar(campaign: Campaign): Read {
  return Object.fromEntries(Object.values(campaign.phones).map(({ id, read }) => [id, read]));
}

/** `link` already holds the new serial. */
export function tableCode(campaign: Campaign, link: Link, view: PlayersView): TableCode {
  return { kind: 'table', format: CODE_FORMAT, gm: link.device, serial: link.serial, read: readSoFar(campaign), view };
}

/** What a code proposes is checked like any edit, before it is shown. */
function faultInProposals({ proposals }: Weighing): string | null {
  const writes = proposals.flatMap(({ in: list, id, field, theirs }): object[] => {
    if (field) return [{ type: 'patch', in: list, id, set: { [field]: theirs } }];
    return theirs ? [{ type: 'put', in: list, id, value: theirs }] : [];
  });
  return firstFault(writes as Write[], faultInWrite);
}

export interface Review extends Weighing {
  name: string;
  /** How the phone stands to the character: known, bringing it, claiming it, or claiming it from another phone. */
  claim: 'known' | 'joins' | 'first' | 'rival';
}

/** How far the table's days run ahead of those of a player who has not yet scanned it. It is fixed when they join. */
function daysAhead(campaign: Campaign, code: SheetCode): number {
  const days = code.changes.flatMap(({ key }) => (key ? Number(dayOfKey(key)) || 1 : []));
  const own = code.day ?? Math.max(1, ...days);
  return campaign.phones[code.device]?.daysAhead ?? (code.campaign === null ? partyOf(campaign).day - own : 0);
}

/** The code's unread changes, and what those that are not told as events would do. */
function weighed(campaign: Campaign, code: SheetCode): { changes: SentChange[]; weighing: Weighing } {
  const changes = unread(code.changes, readSoFar(campaign)).map(({ newer = [], ...change }) => ({
    ...change,
    edits: [...change.edits, ...newer],
  }));
  const rest = haveEvents(changes) ? besidesEvents(campaign, code.character, changes) : changes;
  const joins = !Object.hasOwn(campaign.creatures, code.character);
  return {
    changes,
    weighing: weigh(campaign, code.character, joins ? brought(rest, daysAhead(campaign, code)) : rest),
  };
}

/** Joins the code's events with the histories, after `first` has made the other changes. */
function joinEvents(
  draft: Draft,
  code: SheetCode,
  changes: readonly SentChange[],
  first: () => void,
): Map<Id, Joining> {
  const campaign = draft.snapshot();
  const { told, takenBack } = netEvents(haveEvents(changes) ? changes : []);
  const of = (events: ToldEvent[], id: Id): ToldEvent[] =>
    events.filter(({ creature }) => creature === id).map((event) => shifted(event, daysAhead(campaign, code)));
  const own = inOrder(campaign.creatures).filter(
    (one) => isOwn(one, code.character) && of([...told, ...takenBack], one.id).length > 0,
  );
  const plans = new Map(own.map(({ id }) => [id, planJoining(draft, id, of(told, id), of(takenBack, id))]));
  first();
  for (const [id, plan] of plans)
    if (id in draft.campaign.creatures) carryOutJoining(draft, id, plan, of(takenBack, id));
  return plans;
}

/** What the events would make of each track and amount, found by joining them on a draft that is thrown away. */
function eventProposals(
  campaign: Campaign,
  code: SheetCode,
  changes: readonly SentChange[],
  weighing: Weighing,
): Pick<Weighing, 'proposals' | 'alreadyHad'> {
  const trial = new Draft(campaign, seededDice(campaign.about.seed));
  const plans = joinEvents(trial, code, changes, () => merge(trial, weighing, () => 'theirs'));
  const edits = changes.flatMap((change) => change.edits);
  const byHand = changes.flatMap((change) => (change.events?.some((event) => event.byHand) ? change.edits : []));
  const proposal = (list: Edit['in'], id: Id, field: string, plan: Joining): Proposal[] => {
    const subject = list === 'items' ? id : field;
    const doubted = plan.doubts.includes(subject);
    const [mine, agreed] = [campaign, trial.campaign].map(
      (one) => (one[list][id] as unknown as Record<string, number> | undefined)?.[field],
    );
    const isOwnEdit = (edit: Edit): boolean => edit.in === list && edit.id === id && edit.field === field;
    const theirs = Number(edits.findLast(isOwnEdit)?.after ?? agreed);
    const conflict = doubted && mine !== theirs;
    if (mine === undefined || agreed === undefined || (!doubted && mine === agreed)) return [];
    // One side's doings and then the other's. Where either order would wipe one out, the player's difference is added.
    const early = doubted ? (valueIn(atEarliest(plan), subject) ?? mine) : mine;
    const added = sum(byHand.filter(isOwnEdit).map(({ before, after }) => Number(after) - Number(before)));
    const both = [early, agreed, Math.max(0, mine + added)].find((value) => value !== mine && value !== theirs);
    const about = { name: `${list}/${id}/${field}`, in: list, id, field, quiet: doubted && !conflict };
    return [
      {
        ...about,
        mine,
        theirs,
        agreed: doubted ? theirs : agreed,
        conflict,
        ...(both !== undefined && { both }),
      },
    ];
  };
  const proposals = [...plans].flatMap(([id, plan]) => [
    ...['strain', 'exhausted'].flatMap((track) => proposal('creatures', id, track, plan)),
    ...itemsOf(campaign, id).flatMap((item) => proposal('items', item.id, 'amount', plan)),
  ]);
  return { proposals, alreadyHad: sum([...plans.values()].map(({ shared }) => shared)) };
}

/** What accepting a sheet code would change, or why it cannot be accepted. */
export function reviewSheet(campaign: Campaign, code: SheetCode): Review | string {
  const read = readSoFar(campaign);
  if (code.campaign !== null && code.campaign !== campaign.about.id)
    return 'That sheet code belongs to another campaign.';
  if (code.ruleset !== campaign.about.ruleset) {
    return `That sheet is for the ${rulesetName(code.ruleset)} rules, and this campaign plays ${rulesetName(campaign.about.ruleset)}.`;
  }
  if (Object.entries(code.read).some(([device, n]) => n > (read[device] ?? 0))) {
    return 'That sheet code builds on changes that you have undone or no longer have. Show the table code, then scan their sheet again.';
  }
  const { changes, weighing } = weighed(campaign, code);
  const phone = campaign.phones[code.device];
  const damage = faultInProposals(weighing);
  if (damage) return `That sheet code is damaged: ${damage}`;
  const held = campaign.creatures[code.character];
  const brought = weighing.proposals.find(({ name }) => name === `creatures/${code.character}`)?.theirs as typeof held;
  const character = held ?? brought;
  if (character?.kind !== 'character')
    return 'That sheet is for a character who is no longer in this campaign. Show the table code, then scan their sheet again.';
  const known = phone?.character === code.character;
  if (known && changes.length === 0)
    return `Nothing new from ${character.name}: you already have every change in that code.`;
  const rival = Object.values(campaign.phones).some((other) => other.character === code.character);
  const { proposals, alreadyHad } = eventProposals(campaign, code, changes, weighing);
  const unsound = faultInProposals({ ...weighing, proposals });
  if (unsound) return `That sheet code is damaged: ${unsound}`;
  return {
    ...weighing,
    proposals: [...weighing.proposals, ...proposals],
    alreadyHad: weighing.alreadyHad + alreadyHad,
    name: character.name,
    claim: !held ? 'joins' : known ? 'known' : rival ? 'rival' : 'first',
  };
}

/** The answer to a question lies after everything else, as an edit by hand does. */
function settleByHand(draft: Draft, { in: list, id, field }: Proposal, value: number): void {
  const [creature, item] = [draft.campaign.creatures[id], draft.campaign.items[id]];
  if (list === 'items' && item && item.amount !== value) {
    draft.events.record(item.owner, { does: 'count', item: id, to: value }, { byHand: true });
    draft.setItem(id, { amount: value, full: Math.max(value, item.full) });
  } else if (
    list === 'creatures' &&
    creature &&
    (field === 'strain' || field === 'exhausted') &&
    creature[field] !== value
  ) {
    const to = Math.min(value, field === 'strain' ? creature.maxStrain : LIMITS.track);
    draft.events.record(id, { does: 'mark', track: field, to }, { byHand: true });
    draft.setCreature(id, { [field]: to });
  }
}

/** In a conflict the player's value is taken, unless the GM has chosen another side. */
export function acceptSheet(draft: Draft, code: SheetCode, chosen: Record<string, Side>): string {
  const review = reviewSheet(draft.campaign, code);
  if (typeof review === 'string') return draft.reject(review);
  const before = draft.snapshot();
  const { changes, weighing } = weighed(before, code);
  const sideOf = ({ name }: Proposal): Side => chosen[name] ?? 'theirs';
  joinEvents(draft, code, changes, () => merge(draft, weighing, sideOf));
  for (const proposal of review.proposals.slice(weighing.proposals.length))
    settleByHand(draft, proposal, Number(outcomeOf(proposal, sideOf(proposal))));
  for (const id of new Set([code.device, ...code.changes.map(({ device }) => device)])) {
    const read = code.changes.reduce(
      (most, { device, n }) => (device === id ? Math.max(most, n) : most),
      before.phones[id]?.read ?? 0,
    );
    draft.change({
      type: 'put',
      in: 'phones',
      id,
      value: { id, character: code.character, read, daysAhead: daysAhead(before, code) },
    });
  }
  const news = review.proposals.flatMap((proposal) => {
    const value = outcomeOf(proposal, sideOf(proposal));
    const said = describe(before, review, proposal);
    return said && value !== proposal.mine ? [said.change(value)] : [];
  });
  if (news.length > 0) draft.tell({ topic: 'party', text: `From ${review.name}'s phone: ${listed(news)}.` });
  const own = present(draft.campaign).filter((creature) => isOwn(creature, code.character));
  for (const creature of own) if (!before.creatures[creature.id]) findSeat(draft, creature);
  chargeParty(draft, own);
  forgetGone(draft);
  settleMeals(draft);
  makeUp(draft, own);
  settle(draft);
  return `${review.name}'s sheet code`;
}

/** Several players' codes as one step. */
export function acceptSheets(draft: Draft, codes: readonly SheetCode[], chosen: Record<string, Side>): string {
  const labels = codes.map((code) => {
    const label = acceptSheet(draft, code, chosen);
    keepHistories(draft);
    return label;
  });
  return labels.length === 1 ? (labels[0] as string) : `${labels.length} sheet codes`;
}

import { type Campaign, present } from '../../model/campaign';
import { faultInFacts } from '../../model/entrySchema';
import { CODE_FORMAT, type Link, type Read, type SheetCode, type TableCode, unread } from '../../model/exchange';
import type { Fact } from '../../model/facts';
import type { PlayersView } from '../../model/view';
import { listed } from '../../model/words';
import type { Draft } from '../engine/draft';
import { settle } from '../engine/rolls';
import { RULESET_NAMES } from '../engine/rulesetNames';
import { settleMeals } from '../supplies/dailyNeed';
import { chargeParty, makeUp } from '../supplies/meals';
import { forgetGone } from '../travel/leftBehind';
import { findSeat } from '../travel/seating';
import { describe } from './describe';
import { merge, outcomeOf, type Side } from './merge';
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
  const facts = proposals.flatMap(({ in: list, id, field, theirs }): object[] => {
    if (field) return [{ type: 'patch', in: list, id, set: { [field]: theirs } }];
    return theirs ? [{ type: 'put', in: list, id, value: theirs }] : [];
  });
  return faultInFacts(facts as Fact[]);
}

export interface Review extends Weighing {
  name: string;
  /** How the phone stands to the character: known, bringing it, claiming it, or claiming it from another phone. */
  claim: 'known' | 'joins' | 'first' | 'rival';
}

/** What accepting a sheet code would change, or why it cannot be accepted. */
export function reviewSheet(campaign: Campaign, code: SheetCode): Review | string {
  const read = readSoFar(campaign);
  if (code.campaign !== null && code.campaign !== campaign.about.id)
    return 'That sheet code belongs to another campaign.';
  if (code.ruleset !== campaign.about.ruleset) {
    return `That sheet is for the ${RULESET_NAMES[code.ruleset]} rules, and this campaign plays ${RULESET_NAMES[campaign.about.ruleset]}.`;
  }
  if (Object.entries(code.read).some(([device, n]) => n > (read[device] ?? 0))) {
    return 'That sheet code builds on changes that you have undone or no longer have. Show the table code, then scan their sheet again.';
  }
  const changes = unread(code.changes, read);
  const phone = campaign.phones[code.device];
  const weighing = weigh(campaign, code.character, changes);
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
  return { ...weighing, name: character.name, claim: !held ? 'joins' : known ? 'known' : rival ? 'rival' : 'first' };
}

/** In a conflict the GM's value stands unless another side is chosen. */
export function acceptSheet(draft: Draft, code: SheetCode, chosen: Record<string, Side>): string {
  const review = reviewSheet(draft.campaign, code);
  if (typeof review === 'string') return draft.reject(review);
  const { before } = draft;
  merge(draft, review, ({ name }) => chosen[name] ?? 'mine');
  for (const id of new Set([code.device, ...code.changes.map(({ device }) => device)])) {
    const read = code.changes.reduce(
      (most, { device, n }) => (device === id ? Math.max(most, n) : most),
      before.phones[id]?.read ?? 0,
    );
    draft.change({ type: 'put', in: 'phones', id, value: { id, character: code.character, read } });
  }
  const news = review.proposals.flatMap((proposal) => {
    const value = outcomeOf(proposal, chosen[proposal.name] ?? 'mine');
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

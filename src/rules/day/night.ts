import { type Campaign, characters, inOrder, isDead, leftWith, partyOf, present } from '../../model/campaign';
import type { Creature } from '../../model/creature';
import type { DueOf } from '../../model/due';
import { DEADLY_LEVEL } from '../../model/settings';
import type { Deed } from '../../model/sheetEvent';
import { MOMENTS, momentOf } from '../../model/sheetEvent';
import { FORTIFIED } from '../../model/tables';
import { HOUR, LIMITS, sum } from '../../model/values';
import { duration, listed } from '../../model/words';
import { oweEncounterRoll, oweSetHours } from '../encounters/owed';
import { LONG_REST, WAKING_DAY } from '../engine/constants';
import type { Draft } from '../engine/draft';
import { dueOfKind, inClockOrder } from '../engine/dues';
import type { DueRule, Handlers, Ruleset } from '../engine/ruleset';
import { makeWayFor } from '../history/keep';
import { markCamp } from '../map/fog';
import { buyBoard } from '../supplies/dailyNeed';
import { makeUp } from '../supplies/meals';
import { boardPrice, payFor } from '../supplies/purse';
import { isFed } from '../supplies/stock';
import { advance, outOfTurn, spend, UNDER_WAY } from './clock';

/** The night's effective minutes, after the camp's preparations (S22, S25). */
export function nightMinutes(campaign: Campaign, camped = partyOf(campaign).camped): number {
  const { preparations, fortified } = partyOf(campaign);
  const made = new Set([...(camped ? preparations : []), ...(fortified ? [FORTIFIED] : [])]);
  return Math.max(0, LONG_REST + HOUR * sum([...made].map((id) => campaign.preparations[id]?.hours ?? 0)));
}

/** What tonight's rest would give a creature, in words. Empty when it has nothing to recover. */
export function restGives(campaign: Campaign, rules: Ruleset, creature: Creature, full: boolean): string {
  const { strain = creature.strain, exhausted = creature.exhausted } = rules.recovery(campaign, creature, full);
  return listed([
    ...(strain < creature.strain ? [`${creature.strain - strain} Strain`] : []),
    ...(exhausted < creature.exhausted ? [`${creature.exhausted - exhausted} ${rules.sheet.exhausted}`] : []),
  ]);
}

/** Returns when the rest starts, which is later than now if open time is still passing. */
function beginRest(draft: Draft, full: boolean): number {
  makeUp(draft, present(draft.campaign));
  const start = dueOfKind(draft.campaign, 'bedtime')?.at ?? draft.party.awake;
  draft.setParty(start > draft.party.awake ? { phase: 'night' } : { phase: 'resting', restLeft: LONG_REST });
  // Due after whatever the night brings.
  draft.owe({ kind: 'wake', id: draft.nextKey('wake', 'party'), at: start + LONG_REST, full });
  return start;
}

function recover(draft: Draft, creature: Creature, full: boolean, fed: boolean): void {
  const { id, name } = creature;
  const rules = draft.rules.cites.rest;
  const gives = restGives(draft.campaign, draft.rules, creature, full);
  if (gives === '') return;
  if (fed) draft.setCreature(id, draft.rules.recovery(draft.campaign, creature, full));
  const text = fed ? `${name} recovers ${gives}.` : `${name} went short today, and recovers nothing.`;
  draft.tell({ topic: fed ? 'rest' : 'harm', text, rules, creature: id });
}

/** A rest with its rates, read off what it would do to a sheet that has plenty to recover. */
function restDeed({ campaign, rules }: Draft, creature: Creature, full: boolean, fed: boolean): Deed {
  const worn = { strain: 2, exhausted: LIMITS.track };
  const { strain, exhausted } = { ...worn, ...rules.recovery(campaign, { ...creature, ...worn }, full) };
  const deadAt = creature.kind === 'character' && DEADLY_LEVEL[rules.id];
  return {
    does: 'rest',
    strain: (['all', 'half', 'none'] as const)[strain] ?? 'none',
    exhausted: worn.exhausted - exhausted,
    needs: fed || creature.keep !== 'supplies' ? [] : [...rules.restsOn(campaign)],
    ...(deadAt && { deadAt }),
  };
}

export const wake: DueRule<DueOf<'wake'>> = {
  automatic(draft, { full }) {
    const rules = draft.rules.cites.rest;
    advance(draft, draft.party.restLeft, 'rest');
    draft.setParty({ phase: 'account', restLeft: 0 });
    draft.tell({ topic: 'camp', text: full ? 'A full Long Rest.' : 'A halved Long Rest, without shelter.', rules });
    makeWayFor(draft, 'rest');
    const { campaign } = draft;
    const left = inOrder(campaign.leftBehind).flatMap(({ creatures }) => creatures.map((id) => draft.creature(id)));
    for (const creature of [...present(campaign), ...left.filter((one) => !isDead(campaign, one))]) {
      // Those who were left have a full rest, and others feed them unless the GM has said not (C11).
      const place = leftWith(campaign, creature.id);
      const fed = place?.selfFed === false || isFed(campaign, draft.rules, creature);
      const key = draft.key('rest', creature.id);
      draft.once(key, () => {
        const deed = restDeed(draft, creature, full || place !== undefined, place?.selfFed === false);
        draft.events.record(creature.id, deed, { key, at: momentOf(draft.party.day, MOMENTS.rest) });
        recover(draft, creature, full || place !== undefined, fed);
      });
    }
    const { hexes, travelled } = draft.party;
    // A day on a World map, or followed on a player's phone, may finish no hex.
    const far = hexes > 0 ? `${draft.rules.distance(draft.campaign, hexes)} in ` : '';
    const text = travelled > 0 ? `The day's travel: ${far}${duration(travelled)}.` : 'A day without travel.';
    // A player need not enter a day's travel, so having none does not mean that there was none.
    if (travelled > 0 || draft.campaign.about.role === 'gm') draft.tell({ topic: 'account', text });
  },
};

function lodge(draft: Draft, board: boolean, pay: boolean): void {
  if (board) buyBoard(draft, 1);
  if (board && pay) payFor(draft, "a day's board", boardPrice(draft.campaign));
  spend(draft, WAKING_DAY - draft.party.awake, 'free');
  // Nothing is met indoors, even at the GM's set hours.
  for (const due of inClockOrder(draft.campaign)) if (due.kind === 'encounterRoll') draft.clear(due);
  draft.setParty({ camped: false, fortified: false });
  draft.tell({
    topic: 'override',
    text: `A night in lodgings${board ? ", with tomorrow's board" : ''}.`,
    rules: ['C7'],
  });
  beginRest(draft, true);
}

export const nightHandlers: Handlers = {
  rest(draft, { lodgings, board, pay, called }) {
    if (outOfTurn(draft, UNDER_WAY)) return '';
    if (characters(draft.campaign).length === 0) return draft.reject('There is nobody to rest. Add a character first.');
    if (lodgings) {
      lodge(draft, board === true, pay === true);
      return 'the night in lodgings';
    }
    if (called) spend(draft, WAKING_DAY - draft.party.awake, 'free');
    const start = beginRest(draft, called ? called === 'full' : draft.rules.bedtime(draft));
    markCamp(draft);
    oweEncounterRoll(draft, 'night', 'The night', nightMinutes(draft.campaign), start);
    oweSetHours(draft, start, start + LONG_REST, 'resting', nightMinutes(draft.campaign) - LONG_REST);
    return 'the Long Rest';
  },
};

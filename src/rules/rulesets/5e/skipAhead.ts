import { type Campaign, characters, partyOf, present } from '../../../model/campaign';
import { NEEDS } from '../../../model/creature';
import { count } from '../../../model/words';
import { badDays } from '../../day/stay';
import { afterMeal, nextStep } from '../../day/steps';
import type { Draft } from '../../engine/draft';
import { openDues } from '../../engine/dues';
import { perform } from '../../engine/perform';
import type { Handlers } from '../../engine/ruleset';
import { shortOf } from '../../supplies/stock';
import { openMove } from '../../travel/moves';

function finished(campaign: Campaign): number {
  return characters(campaign).flatMap(({ projects }) => projects.filter(({ daysLeft }) => daysLeft === 0)).length;
}

/** What the table has to decide before the party goes on, if anything. */
function reasonToStop(draft: Draft, toNextHex: boolean): string | null {
  const { campaign, rules, party, before } = draft;
  if (['encounter', 'terrain'].includes(openDues(campaign)[0]?.kind ?? '')) return 'something needs the GM';
  if (finished(campaign) > finished(before)) return 'a project is finished';
  if (toNextHex && draft.lines.some(({ topic }) => topic === 'move') && !party.crossing)
    return 'the party has reached the next hex';
  if (partyOf(before).route && !party.route) return 'the route has ended';
  if (party.phase === 'travel' && party.travelled === 0 && !openMove(campaign, rules))
    return 'the way ahead is blocked';
  if (party.phase !== 'rations' && party.phase !== 'supplies') return null;
  const fed = afterMeal(campaign, rules, true).campaign;
  const lacking = NEEDS.find((need) => present(fed).some((creature) => shortOf(fed, creature, need) > 0));
  return lacking ? `the ${lacking} has run out` : null;
}

export const skipAheadHandlers: Handlers = {
  skipAhead(draft, { days, toNextHex }) {
    if (draft.campaign.settings.scale !== 'world') return draft.reject('Skipping ahead is for World maps.');
    if (badDays(draft, days)) return '';
    if (draft.party.phase === 'account') perform(draft, { type: 'newDay', roll: false });
    const from = draft.party.day;
    let reason = reasonToStop(draft, toNextHex);
    if (reason) return draft.reject(`The party cannot skip ahead: ${reason}.`);
    while (!reason && draft.party.day < from + days) {
      if (perform(draft, nextStep(draft.campaign, draft.rules).command) === '') return '';
      reason = reasonToStop(draft, toNextHex);
    }
    const skipped = count(draft.party.day - from, 'day');
    draft.tell({
      topic: reason ? 'harm' : 'party',
      text: `Skipped ahead ${skipped}${reason ? `, and stopped: ${reason}` : ''}.`,
      rules: ['F21'],
      only: 'gm',
    });
    return `skipping ahead ${skipped}`;
  },
};

import { type Campaign, partyOf } from '../../../model/campaign';
import type { Move } from '../../../model/party';
import { duration } from '../../../model/words';
import { oweEncounterRoll } from '../../encounters/encounters';
import { TRAVEL_DAY } from '../../engine/constants';
import type { Draft } from '../../engine/draft';
import type { Ruleset } from '../../engine/ruleset';
import { crossingProgress, marchDays } from '../../travel/crossingWords';
import { legsOf, minutesOf } from '../../travel/legs';
import { moveName } from '../../travel/terrain';
import { arrive, objectToWay, stride } from '../../travel/travel';

function continuesCrossing(campaign: Campaign, move: Move): boolean {
  const under = partyOf(campaign).crossing?.move;
  return (
    under?.terrain === move.terrain && under.way === move.way && under.current === move.current && under.to === move.to
  );
}

/** What a hex takes in the present seats, and how much of that is still to go. A change of pace keeps the share done. */
function stillToGo(campaign: Campaign, rules: Ruleset, move: Move): { left: number; total: number } {
  const { crossing } = partyOf(campaign);
  const under = continuesCrossing(campaign, move) ? crossing : null;
  const total = minutesOf(legsOf(campaign, rules, under?.move ?? move));
  return { total, left: under ? Math.max(1, Math.round((under.left * total) / under.total)) : total };
}

/** Marches into a World hex for what is left of the day. Progress is kept overnight (F21). */
export function crossWorldHex(draft: Draft, asked: Move): void {
  const { crossing, travelled } = draft.party;
  const going = continuesCrossing(draft.campaign, asked);
  const move = (going && crossing?.move) || asked;
  const name = moveName(draft.campaign, move);
  if (crossing && !going) {
    draft.object(
      'warning',
      'F21',
      `This gives up the ${marchDays(crossing.total - crossing.left)} spent on the way into ${moveName(draft.campaign, crossing.move)}.`,
    );
  }
  if (travelled >= TRAVEL_DAY) draft.object('rule', 'F21', "The day's march of 8 hours is done.");
  objectToWay(draft, move);
  const { left, total } = stillToGo(draft.campaign, draft.rules, move);
  const minutes = Math.min(left, TRAVEL_DAY - (travelled % TRAVEL_DAY));
  stride(draft, [{ minutes, by: 'seats' }]);
  const rest = minutes < left ? { move, left: left - minutes, total } : null;
  draft.setParty({ crossing: rest });
  if (rest)
    draft.tell({
      topic: 'move',
      text: `Towards ${name}, ${duration(minutes)}: ${crossingProgress(rest)}.`,
      why: `The hex takes ${marchDays(total)}`,
      rules: ['F20', 'F21'],
    });
  else
    arrive(
      draft,
      move,
      total > minutes ? `${duration(minutes)}, the last of ${marchDays(total)}` : duration(minutes),
      `The hex takes ${marchDays(total)}`,
      ['F20', 'F21'],
    );
  oweEncounterRoll(draft, 'hex', name, minutes);
}

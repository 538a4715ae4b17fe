import { type Campaign, partyOf } from '../../../model/campaign';
import type { Move } from '../../../model/party';
import { ONE } from '../../../model/values';
import { amount, duration } from '../../../model/words';
import { oweEncounterRoll } from '../../encounters/encounters';
import { TRAVEL_DAY } from '../../engine/constants';
import type { Draft } from '../../engine/draft';
import type { Ruleset } from '../../engine/ruleset';
import { legsOf, minutesOf } from '../../travel/legs';
import { moveName } from '../../travel/terrain';
import { arrive, objectToWay, stride } from '../../travel/travel';

export function marchDays(minutes: number): string {
  const days = minutes / TRAVEL_DAY;
  return Number.isInteger(days * 2)
    ? `${amount(days * ONE)} ${days === 1 ? 'day' : 'days'}`
    : days < 1
      ? duration(minutes)
      : `${days.toFixed(1)} days`;
}

/** "day 2 of 4": the day just marched, or in the morning the one ahead. */
export function progress({ left, total }: { left: number; total: number }, morning = false): string {
  return `day ${Math.max(1, Math.ceil((total - left + (morning ? Math.min(left, TRAVEL_DAY) : 0)) / TRAVEL_DAY))} of ${Math.ceil(total / TRAVEL_DAY)}`;
}

function continues(campaign: Campaign, move: Move): boolean {
  const under = partyOf(campaign).crossing?.move;
  return (
    under?.terrain === move.terrain && under.way === move.way && under.current === move.current && under.to === move.to
  );
}

/** What a hex takes in the present seats, and how much of that is still to go. A change of pace keeps the share done. */
function stillToGo(campaign: Campaign, rules: Ruleset, move: Move): { left: number; total: number } {
  const { crossing } = partyOf(campaign);
  const under = continues(campaign, move) ? crossing : null;
  const total = minutesOf(legsOf(campaign, rules, under?.move ?? move));
  return { total, left: under ? Math.max(1, Math.round((under.left * total) / under.total)) : total };
}

/** Marches into a World hex for what is left of the day. Progress is kept overnight (F21). */
export function cross(draft: Draft, asked: Move): void {
  const { crossing, travelled } = draft.party;
  const going = continues(draft.campaign, asked);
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
      text: `Towards ${name}, ${duration(minutes)}: ${progress(rest)}.`,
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

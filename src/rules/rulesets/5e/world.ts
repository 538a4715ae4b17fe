import { type Campaign, partyOf } from '../../../model/campaign';
import type { Move, Party } from '../../../model/party';
import { duration } from '../../../model/words';
import { outOfTurn, UNDER_WAY } from '../../day/clock';
import { oweEncounterRoll } from '../../encounters/encounters';
import { TRAVEL_DAY } from '../../engine/constants';
import type { Draft } from '../../engine/draft';
import type { Handlers, Ruleset } from '../../engine/ruleset';
import { crossingProgress, marchDays } from '../../travel/crossingWords';
import { legsOf, minutesOf } from '../../travel/legs';
import { setRoute, turningBackTakes } from '../../travel/route';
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

function dayLeft(travelled: number): number {
  return TRAVEL_DAY - (travelled % TRAVEL_DAY);
}

function objectToLongDay(draft: Draft): void {
  if (draft.party.travelled >= TRAVEL_DAY) draft.object('rule', 'F21', "The day's march of 8 hours is done.");
}

/** The way back takes the time that was spent (F21). Returns whether the party is back with some of the day left. */
function goBack(draft: Draft, crossing: NonNullable<Party['crossing']>, then: Move | null): boolean {
  const [back, room] = [crossing.total - crossing.left, dayLeft(draft.party.travelled)];
  const minutes = Math.min(back, room);
  const name = moveName(draft.campaign, crossing.move);
  const still = back - minutes;
  stride(draft, [{ minutes, by: 'seats' }]);
  draft.setParty({
    crossing: still > 0 ? { ...crossing, left: crossing.left + minutes } : null,
    turning: still > 0 || then ? { move: then } : null,
    cameFrom: draft.party.at?.hex ?? null,
  });
  const text = `Back out of ${name}, ${duration(minutes)}${still > 0 ? `: ${marchDays(still)} to go` : ''}.`;
  draft.tell({ topic: 'move', text, why: 'The way back takes the time that was spent', rules: ['F21'] });
  if (still > 0 || !then || back === room) oweEncounterRoll(draft, 'hex', name, minutes);
  return back < room;
}

/** Marches into a World hex for what is left of the day. Progress is kept overnight (F21). */
export function crossWorldHex(draft: Draft, asked: Move): void {
  const { crossing, turning, travelled } = draft.party;
  const going = continuesCrossing(draft.campaign, asked);
  const move = (going && crossing?.move) || asked;
  const name = moveName(draft.campaign, move);
  if (crossing && !going && !turning) draft.object('warning', 'F21', turningBackTakes(draft.campaign, crossing));
  objectToLongDay(draft);
  objectToWay(draft, move);
  if (crossing && !going && !goBack(draft, crossing, move)) return;
  const { left, total } = stillToGo(draft.campaign, draft.rules, move);
  const minutes = Math.min(left, dayLeft(draft.party.travelled));
  stride(draft, [{ minutes, by: 'seats' }]);
  const rest = minutes < left ? { move, left: left - minutes, total } : null;
  draft.setParty({ crossing: rest, turning: null });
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
  oweEncounterRoll(draft, 'hex', name, draft.party.travelled - travelled);
}

export const turnBackHandlers: Handlers = {
  turnBack(draft) {
    if (outOfTurn(draft, UNDER_WAY)) return '';
    const { crossing, route } = draft.party;
    if (!crossing) return draft.reject('The party is not part of the way into a hex.');
    objectToLongDay(draft);
    if (route) draft.tell({ topic: 'party', text: 'The route is given up.', only: 'gm' });
    setRoute(draft, null);
    goBack(draft, crossing, null);
    return 'turning back';
  },
};

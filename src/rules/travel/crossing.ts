// Hexes that are begun one day and finished on another: World hexes (F21), and others under the GM's own numbers (C14).
import { type Campaign, partyOf } from '../../model/campaign';
import type { RuleId } from '../../model/journal/line';
import type { Move, Party } from '../../model/party/party';
import { HOUR } from '../../model/values';
import { duration } from '../../model/words';
import { TRAVEL_DAY, WAKING_DAY } from '../constants';
import type { Draft } from '../engine/draft';
import { type Handlers, rulesOf } from '../engine/ruleset';
import { drinkAndGraze } from '../sheets/land';
import { keepsProgress } from '../world/ownNumbers';
import { moveName } from '../world/terrain';
import { outOfTurn } from './clock';
import { crossingProgress, marchTime } from './crossingWords';
import { oweEncounterRoll } from './encounters/encounterRoll';
import { isOwnTime, legsOf, minutesOf } from './legs';
import { setRoute, turningBackTakes } from './route';
import { arrive, enterWhole, objectToWay, reckoning, stride } from './travel';

export function continuesCrossing(campaign: Campaign, move: Move): boolean {
  const under = partyOf(campaign).crossing?.move;
  return (
    under?.terrain === move.terrain && under.way === move.way && under.current === move.current && under.to === move.to
  );
}

/** What a hex takes in the present seats, and how much of that is still to go. A change of pace keeps the share done. */
export function stillToGo(campaign: Campaign, move: Move): { left: number; total: number } {
  const { crossing } = partyOf(campaign);
  const under = continuesCrossing(campaign, move) ? crossing : null;
  const total = minutesOf(legsOf(campaign, under?.move ?? move));
  return { total, left: under ? Math.max(1, Math.round((under.left * total) / under.total)) : total };
}

/** The march that the day has left. On a Regional map a party may push on past it, and then goes to the hex's end. */
function dayLeft({ campaign, party }: Draft): number {
  if (campaign.settings.scale === 'world') return TRAVEL_DAY - (party.travelled % TRAVEL_DAY);
  const left =
    Math.min((party.route?.hours ?? 0) * HOUR || TRAVEL_DAY, party.travelled + WAKING_DAY - party.awake) -
    party.travelled;
  return left > 0 ? left : Number.POSITIVE_INFINITY;
}

function objectToLongDay(draft: Draft): void {
  if (draft.party.travelled >= TRAVEL_DAY && draft.campaign.settings.scale === 'world')
    draft.object('rule', 'F21', "The day's march of 8 hours is done.");
}

/** The way back takes the time that was spent (F21). Returns whether the party is back with some of the day left. */
function goBack(draft: Draft, crossing: NonNullable<Party['crossing']>, then: Move | null): boolean {
  const [back, room] = [crossing.total - crossing.left, dayLeft(draft)];
  const minutes = Math.min(back, room);
  const name = moveName(draft.campaign, crossing.move);
  const still = back - minutes;
  stride(draft, [{ minutes, by: 'seats' }]);
  draft.setParty({
    crossing: still > 0 ? { ...crossing, left: crossing.left + minutes } : null,
    turning: still > 0 || then ? { move: then } : null,
    cameFrom: draft.party.at?.hex ?? null,
  });
  const text = `Back out of ${name}, ${duration(minutes)}${still > 0 ? `: ${marchTime(draft.campaign, still)} to go` : ''}.`;
  draft.tell({ topic: 'move', text, why: 'The way back takes the time that was spent', rules: ['F21'] });
  if (still > 0 || !then || back === room) oweEncounterRoll(draft, 'hex', name, minutes);
  return back < room;
}

/** Marches into a hex for what is left of the day. Progress is kept overnight (F21). */
function crossHex(draft: Draft, asked: Move): void {
  const { crossing, turning, travelled } = draft.party;
  const going = continuesCrossing(draft.campaign, asked);
  const move = (going && crossing?.move) || asked;
  const name = moveName(draft.campaign, move);
  if (crossing && !going && !turning) draft.object('warning', 'F21', turningBackTakes(draft.campaign, crossing));
  objectToLongDay(draft);
  objectToWay(draft, move);
  if (crossing && !going && !goBack(draft, crossing, move)) return;
  const { left, total } = stillToGo(draft.campaign, move);
  const minutes = Math.min(left, dayLeft(draft));
  const { campaign } = draft;
  const world = campaign.settings.scale === 'world';
  const own = draft.records && (!world || isOwnTime(campaign, move));
  const why = world
    ? `The hex takes ${marchTime(campaign, total)}${own ? ', by your rule' : ''}`
    : own
      ? reckoning(draft, move, total)
      : '';
  const cited: RuleId[] = [
    ...(own ? (['C14'] as const) : []),
    ...(world ? (['F20', 'F21'] as const) : rulesOf(campaign).cites.move),
  ];
  stride(draft, [{ minutes, by: legsOf(campaign, move).at(-1)?.by ?? 'seats' }]);
  const rest = minutes < left ? { move, left: left - minutes, total } : null;
  draft.setParty({ crossing: rest, turning: null });
  if (rest) {
    const progress = `${duration(minutes)}${world ? `: ${crossingProgress(rest)}` : ''}.`;
    const { astray } = draft.party;
    const shown = astray && { shown: `Towards ${moveName(campaign, astray)}, ${duration(minutes)}.` };
    draft.tell({ topic: 'move', text: `Towards ${name}, ${progress}`, why, rules: cited, ...shown });
    drinkAndGraze(draft);
  } else
    arrive(
      draft,
      move,
      total > minutes ? `${duration(minutes)}, the last of ${marchTime(campaign, total)}` : duration(minutes),
      why,
      cited,
    );
  oweEncounterRoll(draft, 'hex', name, draft.party.travelled - travelled);
}

/** Makes a move, after any Navigation Check has been passed. */
export function enterHex(draft: Draft, move: Move): void {
  const { campaign, party } = draft;
  const overnight =
    campaign.settings.scale === 'world' ||
    party.crossing ||
    (keepsProgress(campaign) && minutesOf(legsOf(campaign, move)) > dayLeft(draft));
  (overnight ? crossHex : enterWhole)(draft, move);
}

declare module '../engine/commands' {
  interface Commands {
    /** Goes back out of the World hex that the party is part of the way into. */
    turnBack: object;
  }
}

export const crossingHandlers: Handlers = {
  turnBack(draft) {
    if (outOfTurn(draft)) return '';
    const { crossing, route } = draft.party;
    if (!crossing) return draft.reject('The party is not part of the way into a hex.');
    objectToLongDay(draft);
    if (route) draft.tell({ topic: 'party', text: 'The route is given up.', knownTo: 'gm' });
    setRoute(draft, null);
    goBack(draft, crossing, null);
    return 'turning back';
  },
};

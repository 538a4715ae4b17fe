import { type Campaign, characters, partyOf } from '../model/campaign';
import type { Move } from '../model/party';
import { outOfTurn, UNDER_WAY } from './clock';
import { TRAVEL_DAY } from './constants';
import { Draft } from './draft';
import { setOut } from './navigation';
import { needsPerson, settle } from './rolls';
import type { Handlers, Ruleset } from './ruleset';
import { faultInMove, moveName } from './terrain';
import { legsOf, minutesOf } from './travel';

/** The move that "Keep going" would make: the one under way, or the last one without what was particular to its hex. */
export function nextMove(campaign: Campaign): Move {
  const { crossing, here } = partyOf(campaign);
  const { terrain, way, current, guide } = here;
  return (
    crossing?.move ?? { terrain, way, ...(current && { current }), ...(guide && guide !== 'landmark' && { guide }) }
  );
}

/** How many more such moves fit into the day's eight hours without anything standing in their way. */
export function movesThatFit(campaign: Campaign, rules: Ruleset): number {
  const move = nextMove(campaign);
  const left = TRAVEL_DAY - partyOf(campaign).travelled;
  const each = minutesOf(legsOf(campaign, rules, move));
  // A World hex can be begun with any time that is left.
  let fit = campaign.settings.scale === 'world' ? Number(left > 0) : Math.floor(left / each);
  if (fit < 1 || characters(campaign).length === 0) return 0;
  const barred = (moves: number): boolean => {
    const trial = new Draft(campaign, rules, null);
    rules.enter(trial, moves === 1 ? move : { ...move, minutes: moves * each });
    return trial.objections.length > 0;
  };
  if (barred(1)) return 0;
  // After a long pause, the waking day can run out before the eight hours do.
  while (fit > 1 && barred(fit)) fit--;
  return fit;
}

export const moveHandlers: Handlers = {
  move(draft, { move }) {
    if (outOfTurn(draft, UNDER_WAY)) return '';
    const fault = faultInMove(draft.campaign, move);
    if (fault) return draft.reject(fault);
    if (characters(draft.campaign).length === 0) return draft.reject('Nobody is travelling. Add a character first.');
    setOut(draft, move);
    return `the move (${moveName(draft.campaign, move)})`;
  },

  keepGoing(draft) {
    if (outOfTurn(draft, ['travel'])) return '';
    if (movesThatFit(draft.campaign, draft.rules) === 0) return draft.reject('No more such moves fit into the day.');
    // A reminder needs the GM, and so does the choice of the next World hex.
    const { encounters, scale } = draft.campaign.settings;
    const singly = encounters === 'remind' || scale === 'world';
    do {
      setOut(draft, nextMove(draft.campaign));
      settle(draft);
    } while (!singly && !needsPerson(draft) && movesThatFit(draft.campaign, draft.rules) > 0);
    return 'keeping going';
  },

  travelOn(draft) {
    if (outOfTurn(draft, UNDER_WAY)) return '';
    draft.setParty({ phase: 'travel' });
    return 'going back to Travel';
  },
};

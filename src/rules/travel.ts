import { type Campaign, characters, partyOf, present } from '../model/campaign';
import { isAnimal, isBoat } from '../model/creature';
import { type Move, MoveSchema } from '../model/party';
import type { Ground } from '../model/tables';
import { faultIn, ONE, sum } from '../model/values';
import { amount, duration, names } from '../model/words';
import { boatPace, trainPace } from './boats';
import { outOfTurn, spend, UNDER_WAY } from './clock';
import { PORTAGE, TRAVEL_DAY } from './constants';
import { Draft } from './draft';
import { oweEncounterRoll } from './encounters';
import { waiting } from './queue';
import { settle } from './rolls';
import type { Handlers, Leg, Ruleset } from './ruleset';
import { conveyance, vehicleOf } from './seats';

export function groundOf(campaign: Campaign, terrain: string): Ground {
  return campaign.terrains[terrain]?.travelsAs ?? 'plains';
}

export function moveName(campaign: Campaign, { terrain, way, current }: Move): string {
  const land = campaign.terrains[terrain]?.name ?? 'Wilds';
  const lake = groundOf(campaign, terrain) === 'water';
  if (way === 'boat') {
    if (current === 'still') return lake ? 'Still water' : 'Slack river';
    return current === 'against' ? (lake ? 'Against the current' : 'Upstream') : lake ? 'Coast or lake' : 'Downstream';
  }
  return { land, road: terrain === 'plains' ? 'Road' : `${land} road`, portage: 'Portage', rail: 'Rail' }[way];
}

export function legsOf(campaign: Campaign, rules: Ruleset, move: Move): Leg[] {
  const { pace, slowed } = partyOf(campaign);
  const leg = (minutes: number, by: Leg['by']): Leg => ({
    minutes: Math.max(1, Math.round((minutes * ONE) / pace)),
    by,
  });
  const afloat = (): Leg =>
    leg(rules.baseMinutes(campaign, 'boat') / (slowed ? 1 : boatPace(campaign, move.current ?? 'with')), 'aboard');
  const by = move.way === 'portage' ? 'foot' : move.way === 'boat' || move.way === 'rail' ? 'aboard' : 'seats';
  if (move.minutes) return [{ minutes: move.minutes, by }];
  switch (move.way) {
    case 'boat':
      return [afloat()];
    case 'portage':
      return [...(campaign.settings.portage === 'adds' ? [afloat()] : []), leg(PORTAGE, by)];
    case 'rail':
      return [leg(rules.baseMinutes(campaign, 'rail') / (slowed ? 1 : trainPace(campaign)), by)];
    default:
      return [leg(rules.landMinutes(campaign, move), by)];
  }
}

export function minutesOf(legs: readonly Leg[]): number {
  return sum(legs.map((leg) => leg.minutes));
}

function objectToWay(draft: Draft, move: Move): void {
  const { campaign } = draft;
  const party = characters(campaign);
  if (move.way === 'boat') {
    const ashore = party.filter((character) => !isBoat(vehicleOf(campaign, character)));
    if (ashore.length > 0)
      draft.object('rule', 'C1', `Nobody can walk on water, and there is no seat in a boat for ${names(ashore)}.`);
    if (move.closed) draft.object('rule', 'S9', 'That hex does not allow boats.');
  }
  if (move.way !== 'land' && move.way !== 'road') return;
  const { on } = conveyance(campaign);
  if (on === 'water') draft.object('rule', 'S9', 'A boat cannot enter that hex. Go ashore, or make it a portage.');
  else if (on === 'rail') draft.object('rule', 'C3', 'The party is on a train. Get off, or make it a rail move.');
  else if (move.way === 'land' && groundOf(campaign, move.terrain) === 'water') {
    draft.object('rule', 'C1', 'Nobody can walk across a water hex. It takes a boat.');
  }
  const wagon = party.map((character) => vehicleOf(campaign, character)).find((vehicle) => vehicle?.kind === 'wagon');
  if (wagon && !present(campaign).some((creature) => isAnimal(creature) && vehicleOf(campaign, creature) === wagon)) {
    draft.object('warning', 'C3', `No animal is hitched to ${wagon.name}.`);
  }
}

function reckoning(draft: Draft, move: Move, minutes: number): string {
  if (move.minutes) return `The GM set this move's time: ${duration(minutes)}`;
  const { campaign, party, rules } = draft;
  const parts = [move.way === 'portage' ? 'Carrying the boat' : conveyance(campaign).name];
  if (move.way === 'land' || move.way === 'road')
    parts.push(`${duration(rules.landMinutes(campaign, move, true))} a hex at walking pace`);
  if (move.way === 'boat') parts.push(`pace ×${boatPace(campaign, move.current ?? 'with')}`);
  if (party.slowed) parts.push('held to ×1 after losing a conveyance');
  if (party.pace !== ONE) parts.push(`the day's pace is ×${amount(party.pace)}`);
  return `${parts.join(', ')}: ${duration(minutes)}`;
}

export function enter(draft: Draft, move: Move): void {
  const legs = legsOf(draft.campaign, draft.rules, move);
  const minutes = minutesOf(legs);
  const name = moveName(draft.campaign, move);
  const overland = move.way === 'land' || move.way === 'road';
  const why = reckoning(draft, move, minutes);
  objectToWay(draft, move);
  draft.setParty({ phase: 'travel', camped: false, fortified: false });
  draft.rules.march(draft, legs);
  spend(draft, minutes, 'travel');
  const { travelled, hexes } = draft.party;
  draft.setParty({ travelled: travelled + minutes, hexes: hexes + 1, here: move });
  draft.tell({
    topic: 'move',
    text: `${name}${move.label ? ` (${move.label})` : ''}, ${duration(minutes)}${move.minutes ? " by the GM's ruling" : ''}.`,
    why,
    rules: draft.rules.cites[overland ? 'move' : 'boat'],
  });
  oweEncounterRoll(draft, 'hex', name, minutes);
}

/** The move that "Keep going" would make: the last one, at its ordinary time. */
export function nextMove(campaign: Campaign): Move {
  const { minutes: _minutes, label: _label, closed: _closed, ...move } = partyOf(campaign).here;
  return move;
}

/** How many more such moves fit into the day's eight hours without anything standing in their way. */
export function movesThatFit(campaign: Campaign, rules: Ruleset): number {
  const move = nextMove(campaign);
  const fit = Math.floor((TRAVEL_DAY - partyOf(campaign).travelled) / minutesOf(legsOf(campaign, rules, move)));
  if (fit < 1 || characters(campaign).length === 0) return 0;
  const trial = new Draft(campaign, rules, null);
  enter(trial, move);
  return trial.objections.length > 0 ? 0 : fit;
}

export const travelHandlers: Handlers = {
  move(draft, { move }) {
    if (outOfTurn(draft, UNDER_WAY)) return '';
    const fault =
      faultIn(MoveSchema, move) ?? (draft.campaign.terrains[move.terrain] ? null : 'There is no such terrain.');
    if (fault) return draft.reject(fault);
    if (characters(draft.campaign).length === 0) return draft.reject('Nobody is travelling. Add a character first.');
    enter(draft, move);
    return `the move (${moveName(draft.campaign, move)})`;
  },

  keepGoing(draft) {
    if (outOfTurn(draft, ['travel'])) return '';
    if (movesThatFit(draft.campaign, draft.rules) === 0) return draft.reject('No more such moves fit into the day.');
    // A reminder is something that needs the GM, so it ends the run.
    const reminded = draft.campaign.settings.encounters === 'remind';
    do {
      enter(draft, nextMove(draft.campaign));
      settle(draft);
    } while (!reminded && !waiting(draft.campaign) && movesThatFit(draft.campaign, draft.rules) > 0);
    return 'keeping going';
  },

  travelOn(draft) {
    if (outOfTurn(draft, UNDER_WAY)) return '';
    draft.setParty({ phase: 'travel' });
    return 'going back to Travel';
  },
};

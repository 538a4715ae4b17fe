import type { Campaign } from '../../model/campaign';
import { vehicles } from '../../model/groups';
import type { RuleId } from '../../model/journal/line';
import type { Meaning } from '../../model/journal/meaning';
import type { Hex } from '../../model/map/hex';
import { whereabouts } from '../../model/map/mapLayers';
import { isBoat } from '../../model/party/creature';
import type { Move } from '../../model/party/party';
import { ONE } from '../../model/values';
import { amount, duration, names } from '../../model/words';
import type { Draft, Telling } from '../engine/draft';
import { enterPart } from '../engine/phases';
import type { Leg } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { drinkAndGraze } from '../sheets/land';
import { present } from '../sheets/members';
import { gaitOf } from '../world/ownNumbers';
import { groundOf, hexName, moveName } from '../world/terrain';
import { moveOn } from '../world/visits';
import { boatPace } from './boats';
import { spend } from './clock';
import { oweEncounterRoll } from './encounters/encounterRoll';
import { endStay } from './endOfStay';
import { isOwnTime, legsOf, minutesOf } from './legs';
import { driftOn, stepOnMap } from './map/position';
import { meetMarkersHere } from './markers/meeting';
import { followRoute } from './route';
import { baggage, conveyanceName, elementOf, unpulled, vehicleOf } from './seats';

export function objectToWay(draft: Draft, move: Move): void {
  const { scene } = draft;
  if (move.to !== undefined && whereabouts(scene)?.key(move.to)?.impassable)
    draft.object('rule', 'C1', 'That hex is marked as impassable.', 'impassable');
  if (move.way === 'boat') {
    const ashore = present(scene).filter((creature) => !isBoat(vehicleOf(scene, creature)));
    if (ashore.length > 0)
      draft.object('rule', 'C1', `Nobody can walk on water, and no boat carries ${names(ashore)}.`);
    if (move.closed) draft.object('rule', 'S9', 'That hex does not allow boats.', 'closed to boats');
  }
  if (move.way === 'portage' && !vehicles(scene).some(isBoat))
    draft.object('rule', 'S11', 'The party has no boat to carry.');
  if (move.way !== 'land' && move.way !== 'road') return;
  const on = elementOf(scene);
  if (on === 'water')
    draft.object('rule', 'S9', 'A boat cannot enter that hex. Go ashore, or make it a portage.', 'no way by boat');
  else if (on === 'rail') draft.object('rule', 'C3', 'The party is on a train. Get off, or make it a rail move.');
  else if (move.way === 'land' && groundOf(scene, move.terrain) === 'water') {
    draft.object('rule', 'C1', 'Nobody can walk across a water hex. It takes a boat.', 'needs a boat');
  }
  const idle = unpulled(scene);
  if (idle.length > 0) draft.object('rule', 'C3', `No animal pulls ${names(idle)}. Hitch one, or leave it here.`);
}

export function reckoning(draft: Draft, move: Move, minutes: number): string {
  if (move.minutes) return `The GM set this move's time: ${duration(minutes)}`;
  const { scene, group } = draft;
  const parts = [move.way === 'portage' ? 'Carrying the boat' : conveyanceName(scene)];
  if (move.way === 'land' || move.way === 'road')
    parts.push(`${duration(Math.round(rulesOf(scene).travel.landMinutes(scene, move, true)))} a hex at walking pace`);
  if (move.way === 'boat') parts.push(`pace ×${boatPace(scene, move.current ?? 'with')}`);
  const held = move.way === 'land' || move.way === 'road' ? baggage(scene) : 'none';
  if (held !== 'none') parts.push(held === 'wagon' ? "held to the wagon's pace" : 'moving a vehicle by hand');
  if (group.slowed) parts.push('at a walk after losing a mount or vehicle');
  if (group.pace !== ONE) parts.push(`the day's pace is ×${amount(group.pace)}`);
  const gait = gaitOf(scene);
  if (gait && gait.multiplier !== ONE) parts.push(`${gait.name} pace ×${amount(gait.multiplier)}`);
  return `${parts.join(', ')}: ${duration(minutes)}${isOwnTime(scene, move) ? ', by your rule' : ''}`;
}

/** Spends travelling time, with whatever the ruleset makes of it. */
export function stride(draft: Draft, legs: readonly Leg[]): void {
  const minutes = minutesOf(legs);
  const { camped, spent, stay } = draft.group;
  if (stay && stay.kind !== 'skip') endStay(draft);
  if (camped && spent.some(([use]) => use === 'camp'))
    draft.tell({ topic: 'camp', text: 'The party gives up its camp.', rules: ['S4'] });
  enterPart(draft, 'travel');
  draft.setGroup({ camped: false, fortified: false, atGoal: false });
  const { travel } = rulesOf(draft.scene);
  travel.objectToMarch?.(draft, legs);
  travel.march(draft, legs);
  spend(draft, minutes, 'travel');
  draft.setGroup({ travelled: draft.group.travelled + minutes });
}

function hexEntered(campaign: Campaign, move: Move): Meaning {
  if (move.way === 'land') return { kind: 'hexEntered', through: moveName(campaign, move) };
  return { kind: 'hexEntered', by: move.way === 'portage' ? 'boat' : move.way };
}

/** While the party is secretly lost, the players read that it went the way it meant to (F9). */
function tellOfArrival(
  draft: Draft,
  move: Move,
  astray: Move | null,
  line: Pick<Telling, 'text' | 'why' | 'rules'>,
): void {
  // The players never read a hex's number, since a made-up one would show.
  const [text, shown] = [hexName(draft.scene, move), moveName(draft.scene, astray ?? move)].map(
    (name) => `${name}, ${line.text}`,
  ) as [string, string];
  const meaning = hexEntered(draft.scene, astray ?? move);
  if (astray) {
    draft.tell({ ...line, topic: 'move', text, knownTo: 'gm' });
    draft.tell({ topic: 'move', text: shown, meaning, knownTo: 'players' });
  } else draft.tell({ ...line, topic: 'move', text, meaning, ...(text !== shown && { shown }) });
}

export function arrive(draft: Draft, { meant, ...move }: Move, time: string, why: string, rules: RuleId[]): void {
  const { group } = draft;
  const astray = group.astray && driftOn(draft, { ...move, meant }, group.astray);
  // A move that names no hex leaves a party on a map where it is.
  if (!group.at || move.to !== undefined) moveOn(draft, group.at && { map: group.at.map, hex: move.to as Hex });
  // After a portage the boat goes on as it was going.
  const { current } = group.here;
  draft.setGroup({
    hexes: group.hexes + 1,
    here: move.way === 'portage' && current ? { ...move, current } : move,
    astray,
    ...(groundOf(draft.scene, move.terrain) !== 'water' && { shore: move.terrain }),
  });
  if (draft.records) tellOfArrival(draft, move, astray, { text: `${time}.`, why, rules });
  stepOnMap(draft, move);
  if (move.to !== undefined) meetMarkersHere(draft);
  drinkAndGraze(draft);
  followRoute(draft, move, meant !== undefined);
}

/** A hex is entered whole (C2). */
export function enterWhole(draft: Draft, move: Move): void {
  const legs = legsOf(draft.scene, move);
  const minutes = minutesOf(legs);
  const overland = move.way === 'land' || move.way === 'road';
  const why = draft.records ? reckoning(draft, move, minutes) : '';
  const byOwnRule = draft.records && !move.minutes && isOwnTime(draft.scene, move);
  objectToWay(draft, move);
  stride(draft, legs);
  const time = draft.records ? `${duration(minutes)}${move.minutes ? " by the GM's ruling" : ''}` : '';
  arrive(draft, move, time, why, [
    ...(byOwnRule ? (['C14'] as const) : []),
    ...rulesOf(draft.scene).cites[overland ? 'move' : 'boat'],
  ]);
  oweEncounterRoll(draft, 'hex', moveName(draft.scene, move), minutes);
}

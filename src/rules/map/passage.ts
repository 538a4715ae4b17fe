import type { Campaign } from '../../model/campaign';
import { hasLink, INFLOW, OUTFLOW, RIVERS, ROAD } from '../../model/chart';
import { beside, type Hex, hexNumber, isOn, sideTo } from '../../model/hex';
import type { Move } from '../../model/party';
import type { Survey } from '../../model/survey';
import type { Id } from '../../model/values';
import { type Element, elementOf } from '../travel/seats';

export type Passage = Pick<Move, 'way' | 'current'>;

const OVERLAND: Passage = { way: 'land' };
const BY_ROAD: Passage = { way: 'road' };
const BY_RAIL: Passage = { way: 'rail' };
const PORTAGE: Passage = { way: 'portage' };
const DOWNSTREAM: Passage = { way: 'boat', current: 'with' };
const UPSTREAM: Passage = { way: 'boat', current: 'against' };
const STILL: Passage = { way: 'boat', current: 'still' };

export const PASSAGES: Record<Element, Passage[]> = {
  land: [OVERLAND, BY_ROAD],
  water: [DOWNSTREAM, UPSTREAM, STILL, PORTAGE],
  rail: [BY_RAIL],
};

/** How a party that travels on land, water or rail would cross one side of a hex (C1). */
export function passage(survey: Survey, on: Element, from: Hex, side: number): Passage {
  const links = survey.links(from) ?? 0;
  if (on !== 'water') return on === 'rail' ? BY_RAIL : hasLink(links, ROAD, side) ? BY_ROAD : OVERLAND;
  const to = beside(from, side);
  if (survey.key(to)?.portage) return PORTAGE;
  if (hasLink(links, OUTFLOW, side)) return DOWNSTREAM;
  if (hasLink(links, INFLOW, side)) return UPSTREAM;
  const launched = survey.key(from)?.portage && (survey.links(to) ?? 0) & RIVERS;
  return launched || survey.ground(to) === 'water' ? STILL : OVERLAND;
}

export type Bar = 'edge' | 'impassable' | 'closed' | 'water' | 'land';

/** What keeps the party out of a hex, or null. */
export function barTo(survey: Survey, on: Element, to: Hex, { way }: Passage): Bar | null {
  if (!isOn(survey.map.grid, to)) return 'edge';
  const key = survey.key(to);
  if (key?.impassable) return 'impassable';
  if (on === 'water') return way === 'land' ? 'land' : way === 'boat' && key?.closed ? 'closed' : null;
  return way !== 'road' && survey.ground(to) === 'water' ? 'water' : null;
}

/** A river runs between the two hexes, or both lie on one shore (F7). */
function alongAnEdge(survey: Survey, from: Hex, side: number): boolean {
  const links = survey.links(from) ?? 0;
  const shore = [side - 1, side + 1].some((flank) => survey.ground(beside(from, flank)) === 'water');
  return shore || hasLink(links, OUTFLOW, side) || hasLink(links, INFLOW, side);
}

/** The move into a neighbouring hex, with all that the map knows of it. An unpainted hex is taken as `unpainted`, or as more of the same. */
export function moveTo(campaign: Campaign, survey: Survey, from: Hex, to: Hex, unpainted?: Id): Move {
  const side = sideTo(from, to);
  const on = elementOf(campaign);
  const last = survey.ground(from) === 'water' && on !== 'water' ? undefined : survey.land(from);
  const terrain = survey.land(to) ?? unpainted ?? last ?? 'plains';
  const linked = passage(survey, on, from, side);
  const by =
    on === 'water' && linked === OVERLAND && campaign.terrains[terrain]?.travelsAs === 'water' ? STILL : linked;
  const move: Move = { terrain, ...by, to, label: hexNumber(survey.map.grid, to) };
  const key = survey.key(to);
  if (by.way === 'boat' && key?.closed) move.closed = true;
  if (by.way !== 'land') return move;
  if (alongAnEdge(survey, from, side)) move.guide = 'edge';
  else if (key?.features?.some(({ sight }) => sight === 'landmark')) move.guide = 'landmark';
  return move;
}

/** Sides in order of how far they turn from a heading. The way back is not among them. */
export const TURNS = [0, 1, -1, 2, -2];

/** Where repeating the last move leads: on along its road or river, or straight ahead. Null at a dead end, or once it has stopped. */
export function onward(survey: Survey, on: Element, from: Hex | null, here: Hex): Hex | null {
  if (from === here) return null;
  const heading = from === null ? -1 : sideTo(from, here);
  const came = heading < 0 ? null : passage(survey, on, from as Hex, heading);
  const follows = came ? came === BY_ROAD || came === DOWNSTREAM || came === UPSTREAM : true;
  const sides = came ? TURNS.slice(0, follows ? 5 : 1).map((turn) => (heading + turn + 6) % 6) : [0, 1, 2, 3, 4, 5];
  const wanted = came ?? (on === 'water' ? DOWNSTREAM : BY_ROAD);
  const side = sides.find((tried) => {
    const by = passage(survey, on, here, tried);
    return (!follows || by === wanted) && !barTo(survey, on, beside(here, tried), by);
  });
  return side === undefined ? null : beside(here, side);
}

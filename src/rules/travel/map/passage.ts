import type { Scene } from '../../../model/campaign';
import { beside, type Hex, hexNumber, isOn, sideTo } from '../../../model/map/hex';
import { hasLink, INFLOW, OUTFLOW, RIVERS, ROAD } from '../../../model/map/mapData';
import type { MapLayers } from '../../../model/map/mapLayers';
import type { Move } from '../../../model/party/party';
import type { Id } from '../../../model/values';
import { type Element, elementOf } from '../seats';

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
export function passage(layers: MapLayers, on: Element, from: Hex, side: number): Passage {
  const links = layers.links(from) ?? 0;
  if (on !== 'water') return on === 'rail' ? BY_RAIL : hasLink(links, ROAD, side) ? BY_ROAD : OVERLAND;
  const to = beside(from, side);
  if (layers.key(to)?.portage) return PORTAGE;
  if (hasLink(links, OUTFLOW, side)) return DOWNSTREAM;
  if (hasLink(links, INFLOW, side)) return UPSTREAM;
  const launched = layers.key(from)?.portage && (layers.links(to) ?? 0) & RIVERS;
  return launched || layers.ground(to) === 'water' ? STILL : OVERLAND;
}

export type Bar = 'edge' | 'impassable' | 'closed' | 'water' | 'land';

/** What keeps the party out of a hex, or null. */
export function barTo(layers: MapLayers, on: Element, to: Hex, { way }: Passage): Bar | null {
  if (!isOn(layers.map.grid, to)) return 'edge';
  const key = layers.key(to);
  if (key?.impassable) return 'impassable';
  if (on === 'water') return way === 'land' ? 'land' : way === 'boat' && key?.closed ? 'closed' : null;
  return way !== 'road' && layers.ground(to) === 'water' ? 'water' : null;
}

/** A river runs between the two hexes, or both lie on one shore (F7). */
function alongAnEdge(layers: MapLayers, from: Hex, side: number): boolean {
  const links = layers.links(from) ?? 0;
  const shore = [side - 1, side + 1].some((flank) => layers.ground(beside(from, flank)) === 'water');
  return shore || hasLink(links, OUTFLOW, side) || hasLink(links, INFLOW, side);
}

/** The move into a neighbouring hex, with all that the map knows of it. An unpainted hex is taken as `unpainted`, or as more of the same. */
export function moveTo(scene: Scene, layers: MapLayers, from: Hex, to: Hex, unpainted?: Id): Move {
  const side = sideTo(from, to);
  const on = elementOf(scene);
  const last = layers.ground(from) === 'water' && on !== 'water' ? undefined : layers.land(from);
  const terrain = layers.land(to) ?? unpainted ?? last ?? 'plains';
  const linked = passage(layers, on, from, side);
  const by = on === 'water' && linked === OVERLAND && scene.terrains[terrain]?.travelsAs === 'water' ? STILL : linked;
  const move: Move = { terrain, ...by, to, label: hexNumber(layers.map.grid, to) };
  const key = layers.key(to);
  if (by.way === 'boat' && key?.closed) move.closed = true;
  if (by.way !== 'land') return move;
  if (alongAnEdge(layers, from, side)) move.guide = 'edge';
  else if (key?.features?.some(({ sight }) => sight === 'landmark')) move.guide = 'landmark';
  return move;
}

/** Sides in order of how far they turn from a heading. The way back is not among them. */
export const TURNS = [0, 1, -1, 2, -2];

/** Where repeating the last move leads: on along its road or river, or straight ahead. Null at a dead end, or once it has stopped. */
export function onward(layers: MapLayers, on: Element, from: Hex | null, here: Hex): Hex | null {
  if (from === here) return null;
  const heading = from === null ? -1 : sideTo(from, here);
  const came = heading < 0 ? null : passage(layers, on, from as Hex, heading);
  const follows = came ? came === BY_ROAD || came === DOWNSTREAM || came === UPSTREAM : true;
  const sides = came ? TURNS.slice(0, follows ? 5 : 1).map((turn) => (heading + turn + 6) % 6) : [0, 1, 2, 3, 4, 5];
  const wanted = came ?? (on === 'water' ? DOWNSTREAM : BY_ROAD);
  const side = sides.find((tried) => {
    const by = passage(layers, on, here, tried);
    return (!follows || by === wanted) && !barTo(layers, on, beside(here, tried), by);
  });
  return side === undefined ? null : beside(here, side);
}

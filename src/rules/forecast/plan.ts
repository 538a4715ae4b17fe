import { byId, type Campaign, leftWith, partyOf, vehicles } from '../../model/campaign';
import { SUPPLIES, type Supply } from '../../model/creature';
import { type Hex, neighbours } from '../../model/hex';
import { RIVERS } from '../../model/mapData';
import { whereabouts } from '../../model/mapLayers';
import type { Move, Party, Route } from '../../model/party';
import type { Offers } from '../../model/tables';
import { highest } from '../../model/values';
import { MILD } from '../day/weather';
import type { Command } from '../engine/commands';
import type { Dice } from '../engine/dice';
import { Draft, dayOfKey } from '../engine/draft';
import { waiting } from '../engine/dues';
import { perform } from '../engine/perform';
import { rulesOf } from '../engine/rulesets';
import { pathThrough } from '../map/pathfinding';
import { offeredHere } from '../supplies/land';
import { daysLeft } from '../supplies/stock';
import { hexesIn } from '../travel/route';
import { firstDay, isOver, MOST_DAYS, settingOut, shortages, usualCommand } from './journey';

export interface PlannedDay {
  day: number;
  hexes: number;
  minutes: number;
  /** Where the day ends, on a map. */
  camp: Hex | null;
  /** On a World map, the hex that it ends part of the way into. */
  crossing: Party['crossing'];
  /** The DCs of the saves that it calls for. */
  saves: number[];
  checks: number;
  short: Supply[];
  /** It passes a river or a shore. */
  water: boolean;
  /** What the land gives on it (C13). */
  offers: Offers;
}

export interface Plan {
  days: PlannedDay[];
  arrives: boolean;
  firstDay: number;
  /** The vehicles that the route leaves behind, with their cargo. */
  leaves: string[];
  /** The supplies that the party needs. */
  supplies: Supply[];
  /** The last day at whose end the party can turn back and get home on its supplies. */
  turnBack: number | null;
}

/** Every face of a d20, in an order whose running average stays near the middle. */
const EVEN_LUCK = [10, 11, 6, 15, 8, 13, 3, 18, 9, 12, 5, 16, 1, 20, 7, 14, 4, 17, 2, 19];

/** The highest face makes every save and check, and misses every Encounter Roll. Foragers have ordinary luck. */
export const LUCKY: Dice = (key, sides) =>
  key.includes('/forage/') ? (EVEN_LUCK[Number(dayOfKey(key)) % EVEN_LUCK.length] as number) : sides;

function inMildWeather(command: Command): Command {
  if (command.type === 'newDay') return { ...command, roll: false };
  return command.type === 'weather' ? { ...command, pick: MILD } : command;
}

function passesWater(campaign: Campaign, hexes: readonly Hex[]): boolean {
  const where = whereabouts(campaign);
  const wet = (hex: Hex): boolean => where?.ground(hex) === 'water';
  return hexes.some((hex) => (where?.links(hex) ?? 0) & RIVERS || neighbours(hex).some(wet));
}

/** Plays a route with the best of luck, and gives each day with the campaign as it stood at that day's end. */
function* playDays(start: Campaign): Generator<[PlannedDay, Campaign]> {
  const draft = new Draft(start, rulesOf(start), LUCKY);
  const from = firstDay(start);
  let morning = partyOf(start);
  const offers = new Set(offeredHere(start));
  while (draft.party.day < from + MOST_DAYS) {
    if (waiting(draft.campaign) || (!isOver(draft) && draft.party.phase !== 'account')) {
      if (perform(draft, inMildWeather(usualCommand(draft))) === '') return;
      for (const offer of offeredHere(draft.campaign)) offers.add(offer);
      continue;
    }
    const { day, hexes, travelled, at, route, along, crossing } = draft.party;
    const rolls = draft.lines.splice(0).flatMap(({ key = '', roll }) => (roll?.dc ? [{ key, dc: roll.dc }] : []));
    const planned = {
      day,
      hexes: hexes - morning.hexes,
      minutes: travelled - morning.travelled,
      camp: at?.hex ?? null,
      crossing,
      saves: [...new Set(rolls.filter(({ key }) => /^\d+\/(march|overtime)\//.test(key)).map(({ dc }) => dc))],
      checks: rolls.filter(({ key }) => key.includes('/navigate/')).length,
      short: shortages(draft.campaign),
      offers: [...offers],
      water: passesWater(draft.campaign, morning.route?.path.slice(morning.along, route ? along : undefined) ?? []),
    };
    if (day >= from) yield [planned, draft.campaign];
    if (!route) return;
    perform(draft, { type: 'newDay', roll: false });
    morning = draft.party;
    offers.clear();
  }
}

function reversed(move: Move): Move {
  return move.current && move.current !== 'still'
    ? { ...move, current: move.current === 'with' ? 'against' : 'with' }
    : move;
}

/** The party at a day's end, turned round for home. Part of the way into a World hex, it first goes that part back. */
function turnedBack(start: Campaign, evening: Campaign): Campaign | null {
  const party = partyOf(evening);
  const { route, along, crossing } = party;
  const [home, where] = [whereabouts(start), whereabouts(evening)];
  if (!route) return null;
  const back = crossing && {
    ...crossing,
    move: { ...reversed(crossing.move), to: undefined },
    left: crossing.total - crossing.left,
  };
  const path =
    home && where ? pathThrough(evening, rulesOf(evening), where, where.hex, [home.hex], route.unpainted) : [];
  if (!Array.isArray(path)) return null;
  const entered = route.legs.flatMap(({ move, hexes }) => Array<Move>(hexes).fill(reversed(move))).slice(0, along);
  const legs = home ? [] : [...entered, ...(back ? [back.move] : [])].reverse().map((move) => ({ move, hexes: 1 }));
  const homeward = { ...route, stops: home ? [home.hex] : [], path, legs };
  return settingOut({ ...evening, parties: { [party.id]: { ...party, crossing: back } } }, homeward);
}

function getsHome(start: Campaign, evening: Campaign): boolean {
  const turned = turnedBack(start, evening);
  if (!turned) return false;
  const { route, crossing } = partyOf(turned);
  if (route && hexesIn(route) === 0 && !crossing) return true;
  for (const [{ short }, { parties }] of playDays(turned)) {
    if (short.length > 0) return false;
    if (!parties[turned.about.party]?.route) return true;
  }
  return false;
}

/** With such dice, every Supply Check would succeed, so a plan counts on none. */
function withoutWindfalls(campaign: Campaign): Campaign {
  const items = byId(Object.values(campaign.items).map((item) => ({ ...item, consumable: false })));
  return { ...campaign, items };
}

/** The journey day by day, in mild weather and with every roll made. */
export function planJourney(campaign: Campaign, route: Route): Plan {
  const start = settingOut(withoutWindfalls(campaign), route);
  const played = [...playDays(start)];
  const days = played.map(([day]) => day);
  const end = played.at(-1)?.[1] ?? start;
  const supplies = SUPPLIES.filter((supply) => daysLeft(start, rulesOf(start), supply) !== null);
  const fed = days.findIndex(({ short }) => short.length > 0);
  const safeDays = highest(fed < 0 ? days.length : fed, (out) => getsHome(start, played[out - 1]?.[1] as Campaign));
  const turnBack = days[safeDays - 1]?.day ?? null;
  const leaves = vehicles(start).flatMap(({ id, name }) => (leftWith(end, id) ? name : []));
  return { days, leaves, firstDay: firstDay(start), arrives: !partyOf(end).route, supplies, turnBack };
}

import { byId, groupOf, type Scene } from '../../model/campaign';
import { leftWith, vehicles } from '../../model/groups';
import { type Hex, neighbours } from '../../model/map/hex';
import { RIVERS } from '../../model/map/mapData';
import { whereabouts } from '../../model/map/mapLayers';
import { SUPPLIES, type Supply } from '../../model/party/creature';
import type { Group, Route } from '../../model/party/party';
import type { Offers } from '../../model/world/tables';
import { forage } from '../day/forage';
import { MILD } from '../day/weather';
import type { Command } from '../engine/commands';
import type { Dice } from '../engine/dice';
import { Draft, dayOfKey } from '../engine/draft';
import { isDue, kindOf, openDues, waiting } from '../engine/dues';
import { isDuring } from '../engine/phases';
import { perform } from '../rolls/perform';
import { askFor } from '../rolls/rolls';
import { offeredHere } from '../sheets/land';
import { daysLeft } from '../sheets/stock';
import { leaderOf, navigate } from '../travel/navigation';
import { firstDay, isOver, MOST_DAYS, settingOut, shortages, usualCommand } from './journey';

export interface PlannedDay {
  day: number;
  hexes: number;
  minutes: number;
  /** Where the day ends, on a map. */
  camp: Hex | null;
  /** On a World map, the hex that it ends part of the way into. */
  crossing: Group['crossing'];
  /** It is on its way back out of that hex. */
  retreating: boolean;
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
  /** The Navigation Check on the way that the leader is least likely to make. */
  hardest: Wayfinding | null;
}

export interface Wayfinding {
  leader: string;
  skill: string;
  bonus: number;
  dc: number;
}

function faceNeeded({ dc, bonus }: Wayfinding): number {
  return dc - bonus;
}

/** Not even the highest face of a d20 makes it. */
export function isBeyondLeader(check: Wayfinding | null): boolean {
  return check !== null && faceNeeded(check) > 20;
}

/** Every face of a d20, in an order whose running average stays near the middle. */
const EVEN_LUCK = [10, 11, 6, 15, 8, 13, 3, 18, 9, 12, 5, 16, 1, 20, 7, 14, 4, 17, 2, 19];

/** The highest face makes every save and check, and misses every Encounter Roll. Foragers have ordinary luck, and a due
 * that is marked `low` is made by the lowest face. */
export const LUCKY: Dice = (key, sides, _draw, due) =>
  isDue(due, forage)
    ? (EVEN_LUCK[Number(dayOfKey(key)) % EVEN_LUCK.length] as number)
    : due && 'low' in due
      ? 1
      : sides;

function inMildWeather(command: Command): Command {
  if (command.type === 'newDay') return { ...command, roll: false };
  return command.type === 'weather' ? { ...command, pick: MILD } : command;
}

function passesWater(scene: Scene, hexes: readonly Hex[]): boolean {
  const where = whereabouts(scene);
  const wet = (hex: Hex): boolean => where?.ground(hex) === 'water';
  return hexes.some((hex) => (where?.links(hex) ?? 0) & RIVERS || neighbours(hex).some(wet));
}

function checkOwed({ scene }: Draft): Wayfinding[] {
  const [due] = openDues(scene);
  const ask = isDue(due, navigate) ? askFor(scene, due) : null;
  if (!ask?.dc) return [];
  return [{ leader: leaderOf(scene)?.name ?? 'The party', skill: ask.label, bonus: ask.bonus, dc: ask.dc }];
}

/**
 * Plays a route with the best of luck, and gives each day with the campaign as it stood at that day's end. The
 * Navigation Checks that it meets are added to `checks`.
 */
function* playDays(start: Scene, checks: Wayfinding[]): Generator<[PlannedDay, Scene]> {
  const draft = new Draft(start, LUCKY);
  const from = firstDay(start);
  let morning = groupOf(start);
  const offers = new Set(offeredHere(start));
  while (draft.group.day < from + MOST_DAYS) {
    if (waiting(draft.scene) || (!isOver(draft.scene) && !isDuring(draft.scene, 'account'))) {
      checks.push(...checkOwed(draft));
      if (perform(draft, inMildWeather(usualCommand(draft))) === '') return;
      for (const offer of offeredHere(draft.scene)) offers.add(offer);
      continue;
    }
    const { day, hexes, travelled, at, route, along, crossing } = draft.group;
    const rolls = draft.rolls.splice(0);
    const saves = rolls.filter(({ due }) => kindOf(start, due).countsAs === 'save');
    const planned = {
      day,
      hexes: hexes - morning.hexes,
      minutes: travelled - morning.travelled,
      camp: at?.hex ?? null,
      crossing,
      retreating: crossing !== null && draft.group.turning !== null,
      saves: [...new Set(saves.flatMap(({ roll }) => roll.dc ?? []))],
      checks: rolls.filter(({ due }) => isDue(due, navigate)).length,
      short: shortages(draft.scene),
      offers: [...offers],
      water: passesWater(draft.scene, morning.route?.path.slice(morning.along, route ? along : undefined) ?? []),
    };
    if (day >= from) yield [planned, draft.snapshot()];
    if (!route) return;
    perform(draft, { type: 'newDay', roll: false });
    morning = groupOf(draft.snapshot());
    offers.clear();
  }
}

/** With such dice, every Supply Check would succeed, so a plan counts on none. */
function withoutWindfalls(scene: Scene): Scene {
  const items = byId(Object.values(scene.items).map((item) => ({ ...item, consumable: false })));
  return { ...scene, items };
}

/** The journey day by day, in mild weather and with every roll made. */
export function planJourney(scene: Scene, route: Route): Plan {
  const start = settingOut(withoutWindfalls(scene), route);
  const checks: Wayfinding[] = [];
  const played = [...playDays(start, checks)];
  const days = played.map(([day]) => day);
  const end = played.at(-1)?.[1] ?? start;
  const supplies = SUPPLIES.filter((supply) => daysLeft(start, supply) !== null);
  const [hardest = null] = checks.sort((a, b) => faceNeeded(b) - faceNeeded(a));
  const leaves = vehicles(start).flatMap(({ id, name }) => (leftWith(end, id) ? name : []));
  return { days, leaves, firstDay: firstDay(start), arrives: !groupOf(end).route, supplies, hardest };
}

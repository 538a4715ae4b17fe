import { groupOf, type Scene } from '../../model/campaign';
import { whereabouts } from '../../model/map/mapLayers';
import type { Move, Route } from '../../model/party/party';
import { highest } from '../../model/values';
import { characters } from '../sheets/members';
import { pathThrough } from '../travel/map/pathfinding';
import { hexesIn } from '../travel/route';
import { firstDay, MOST_DAYS, settingOut } from './journey';
import { diceOfRun } from './odds';
import { rehearsals } from './rehearsals';

/** The last day at whose end the party can turn back and get home without going short. */
export type TurnBack = number | 'any' | 'none';

/** Turning back counts as safe when it fails in no more than so many of so many runs. */
const [MOST_FAILURES, RUNS] = [5, 100];

function reversed(move: Move): Move {
  return move.current && move.current !== 'still'
    ? { ...move, current: move.current === 'with' ? 'against' : 'with' }
    : move;
}

/** The party after a day, turned round for home. Part of the way into a World hex, it first goes that part back. */
function turnedBack(start: Scene, evening: Scene): Scene | null {
  const group = groupOf(evening);
  const { route, along, crossing } = group;
  const [home, where] = [whereabouts(start), whereabouts(evening)];
  if (!route) return null;
  const back = crossing && {
    ...crossing,
    move: { ...reversed(crossing.move), to: undefined },
    left: crossing.total - crossing.left,
  };
  const path = home && where ? pathThrough(evening, where, where.hex, [home.hex], route.unpainted) : [];
  if (!Array.isArray(path)) return null;
  const entered = route.legs.flatMap(({ move, hexes }) => Array<Move>(hexes).fill(reversed(move))).slice(0, along);
  const legs = home ? [] : [...entered, ...(back ? [back.move] : [])].reverse().map((move) => ({ move, hexes: 1 }));
  const homeward = { ...route, stops: home ? [home.hex] : [], path, legs };
  return settingOut({ ...evening, groups: { [group.id]: { ...group, crossing: back } } }, homeward);
}

/** Plays the way out and the way home with real dice. A run that is not home by the last day has failed. */
export function lastDayToTurnBack(scene: Scene, route: Route): TurnBack {
  const start = settingOut(scene, route);
  const rehearse = rehearsals(start);
  const lengths: (number | null)[] = [];
  const lengthOf = (run: number): number | null => {
    if (lengths[run] === undefined) lengths[run] = rehearse(start, diceOfRun(run), MOST_DAYS).days;
    return lengths[run];
  };
  const getsHome = (run: number, days: number): boolean => {
    // A run that arrives sooner turns back at its last camp.
    const daysOut = Math.min(days, (lengthOf(run) ?? Infinity) - 1);
    if (daysOut === 0) return true;
    if (daysOut >= MOST_DAYS) return false;
    const dice = diceOfRun(run);
    const out = rehearse(start, dice, daysOut);
    const turned = out.shortOn.size === 0 && turnedBack(start, out.end);
    if (!turned || characters(turned).length < characters(start).length) return false;
    const { route: homeward, crossing } = groupOf(turned);
    if (homeward && hexesIn(homeward) === 0 && !crossing) return true;
    const back = rehearse(turned, dice, MOST_DAYS);
    return back.days !== null && back.shortOn.size === 0 && characters(back.end).length === characters(start).length;
  };
  const isSafe = (days: number): boolean => {
    let failures = 0;
    for (let run = 0; run < RUNS && failures <= MOST_FAILURES; run++) failures += Number(!getsHome(run, days));
    return failures <= MOST_FAILURES;
  };
  if (isSafe(MOST_DAYS)) return 'any';
  const safeDays = highest(Math.max(...lengths.map((days) => days ?? MOST_DAYS)) - 1, isSafe);
  return safeDays === 0 ? 'none' : firstDay(start) + safeDays - 1;
}

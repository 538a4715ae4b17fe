// Hexes that are begun one day and finished on another: World hexes (F21), and others under the GM's own numbers (C14).
import { groupOf, type Scene } from '../../model/campaign';
import type { RuleId } from '../../model/journal/line';
import type { Group, Move } from '../../model/party/party';
import { HOUR } from '../../model/values';
import { duration } from '../../model/words';
import { TRAVEL_DAY, WAKING_DAY } from '../constants';
import { Draft, type Objection } from '../engine/draft';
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

export function continuesCrossing(scene: Scene, move: Move): boolean {
  const under = groupOf(scene).crossing?.move;
  return (
    under?.terrain === move.terrain && under.way === move.way && under.current === move.current && under.to === move.to
  );
}

/** What a hex takes in the present seats, and how much of that is still to go. A change of pace keeps the share done. */
export function stillToGo(scene: Scene, move: Move): { left: number; total: number } {
  const { crossing } = groupOf(scene);
  const under = continuesCrossing(scene, move) ? crossing : null;
  const total = minutesOf(legsOf(scene, under?.move ?? move));
  return { total, left: under ? Math.max(1, Math.round((under.left * total) / under.total)) : total };
}

/** The march that the day has left. On a Regional map a party may push on past it, and then goes to the hex's end. */
function dayLeft({ scene, group }: Draft): number {
  if (scene.settings.scale === 'world') return TRAVEL_DAY - (group.travelled % TRAVEL_DAY);
  const left =
    Math.min((group.route?.hours ?? 0) * HOUR || TRAVEL_DAY, group.travelled + WAKING_DAY - group.awake) -
    group.travelled;
  return left > 0 ? left : Number.POSITIVE_INFINITY;
}

function objectToLongDay(draft: Draft): void {
  if (draft.group.travelled >= TRAVEL_DAY && draft.scene.settings.scale === 'world')
    draft.object('rule', 'F21', "The day's march of 8 hours is done.");
}

/** The way back takes the time that was spent (F21). Returns whether the party is back with some of the day left. */
function goBack(draft: Draft, crossing: NonNullable<Group['crossing']>, then: Move | null): boolean {
  const [back, room] = [crossing.total - crossing.left, dayLeft(draft)];
  const minutes = Math.min(back, room);
  const name = moveName(draft.scene, crossing.move);
  const still = back - minutes;
  stride(draft, [{ minutes, by: 'seats' }]);
  draft.setGroup({
    crossing: still > 0 ? { ...crossing, left: crossing.left + minutes } : null,
    turning: still > 0 || then ? { move: then } : null,
    cameFrom: draft.group.at?.hex ?? null,
  });
  const text = `Back out of ${name}, ${duration(minutes)}${still > 0 ? `: ${marchTime(draft.scene, still)} to go` : ''}.`;
  draft.tell({ topic: 'move', text, why: 'The way back takes the time that was spent', rules: ['F21'] });
  if (still > 0 || !then || back === room) oweEncounterRoll(draft, 'hex', name, minutes);
  return back < room;
}

/** Marches into a hex for what is left of the day. Progress is kept overnight (F21). */
function crossHex(draft: Draft, asked: Move): void {
  const { crossing, turning, travelled } = draft.group;
  const going = continuesCrossing(draft.scene, asked);
  const move = (going && crossing?.move) || asked;
  const name = moveName(draft.scene, move);
  if (crossing && !going && !turning) draft.object('warning', 'F21', turningBackTakes(draft.scene, crossing));
  objectToLongDay(draft);
  objectToWay(draft, move);
  if (crossing && !going && !goBack(draft, crossing, move)) return;
  const { left, total } = stillToGo(draft.scene, move);
  const minutes = Math.min(left, dayLeft(draft));
  const { scene } = draft;
  const world = scene.settings.scale === 'world';
  const own = draft.records && (!world || isOwnTime(scene, move));
  const why = world
    ? `The hex takes ${marchTime(scene, total)}${own ? ', by your rule' : ''}`
    : own
      ? reckoning(draft, move, total)
      : '';
  const cited: RuleId[] = [
    ...(own ? (['C14'] as const) : []),
    ...(world ? (['F20', 'F21'] as const) : rulesOf(scene).cites.move),
  ];
  stride(draft, [{ minutes, by: legsOf(scene, move).at(-1)?.by ?? 'seats' }]);
  const rest = minutes < left ? { move, left: left - minutes, total } : null;
  draft.setGroup({ crossing: rest, turning: null });
  if (rest) {
    const progress = `${duration(minutes)}${world ? `: ${crossingProgress(rest)}` : ''}.`;
    const { astray } = draft.group;
    const shown = astray && { shown: `Towards ${moveName(scene, astray)}, ${duration(minutes)}.` };
    draft.tell({ topic: 'move', text: `Towards ${name}, ${progress}`, why, rules: cited, ...shown });
    drinkAndGraze(draft);
  } else
    arrive(
      draft,
      move,
      total > minutes ? `${duration(minutes)}, the last of ${marchTime(scene, total)}` : duration(minutes),
      why,
      cited,
    );
  oweEncounterRoll(draft, 'hex', name, draft.group.travelled - travelled);
}

function endsOvernight(draft: Draft, move: Move): boolean {
  const { scene, group } = draft;
  return (
    scene.settings.scale === 'world' ||
    group.crossing !== null ||
    (keepsProgress(scene) && minutesOf(legsOf(scene, move)) > dayLeft(draft))
  );
}

/** Makes a move, after any Navigation Check has been passed. */
export function enterHex(draft: Draft, move: Move): void {
  (rulesOf(draft.scene).travel.ownDay?.move ?? (endsOvernight(draft, move) ? crossHex : enterWhole))(draft, move);
}

/** What the rules have against a move. Only a crossing, which may first turn back, has to be played to find out. */
export function objectionsTo(scene: Scene, move: Move): Objection[] {
  const trial = new Draft(scene, null, false);
  if (!rulesOf(scene).travel.ownDay && endsOvernight(trial, move)) crossHex(trial, move);
  else {
    objectToWay(trial, move);
    rulesOf(scene).travel.objectToMarch?.(trial, legsOf(scene, move));
  }
  return trial.objections;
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
    const { crossing, route } = draft.group;
    if (!crossing) return draft.reject('The party is not partway into a hex.');
    objectToLongDay(draft);
    if (route) draft.tell({ topic: 'party', text: 'The route is given up.', knownTo: 'gm' });
    setRoute(draft, null);
    goBack(draft, crossing, null);
    return 'turning back';
  },
};

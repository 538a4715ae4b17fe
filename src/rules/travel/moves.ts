import type * as v from 'valibot';
import { groupOf, type Scene } from '../../model/campaign';
import { vehicles } from '../../model/groups';
import { whereabouts } from '../../model/map/mapLayers';
import { dueSchema } from '../../model/party/due';
import type { Move } from '../../model/party/party';
import { MoveSchema } from '../../model/party/party';
import { HOUR, type Id } from '../../model/values';
import { TRAVEL_DAY, WAKING_DAY } from '../constants';
import type { Draft } from '../engine/draft';
import type { DueKind } from '../engine/dueKind';
import { isDue, openDues } from '../engine/dues';
import { isDuring } from '../engine/phases';
import type { Handlers } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { needsPerson, settle } from '../rolls/rolls';
import { characters } from '../sheets/members';
import { callsForGm } from '../world/fog';
import { keepsProgress } from '../world/ownNumbers';
import { isOnUnpainted, moveName } from '../world/terrain';
import { outOfTurn } from './clock';
import { objectionsTo, stillToGo } from './crossing';
import { leave } from './leftBehind';
import { faultInMove, remember } from './map/position';
import { haul, moor } from './mooring';
import { setOut } from './navigation';
import { movesAhead } from './route';

/** The move that "Keep going" would make. At a dead end, the last one. */
export function nextMove(scene: Scene): Move {
  const [move] = movesAhead(scene);
  const { terrain, way } = groupOf(scene).here;
  return move ?? { terrain, way };
}

export function isUnpainted(scene: Scene, { to }: Move): boolean {
  const where = whereabouts(scene);
  return to !== undefined && where !== null && !where.land(to);
}

/** A party that has chosen to push on has heard the warnings. */
export function pushesOn(scene: Scene): boolean {
  return (groupOf(scene).route?.hours ?? 0) * HOUR > TRAVEL_DAY && scene.settings.scale === 'regional';
}

/** Why a move cannot be made without the GM's say, if it cannot. */
export function obstacle(scene: Scene, move: Move): string | null {
  const objections = objectionsTo(scene, move);
  return objections.find(({ level }) => level !== 'warning' || !pushesOn(scene))?.reason ?? null;
}

/** The moves ahead, up to `most` of them, that the day's hours of travel have room for. */
export function movesInTime(scene: Scene, most = Number.POSITIVE_INFINITY): Move[] {
  const { travelled, awake, route } = groupOf(scene);
  const hours = route && pushesOn(scene) ? route.hours * HOUR : TRAVEL_DAY;
  // After a long pause, the waking day can run out before the hours of travel do.
  let left = rulesOf(scene).travel.ownDay?.minutesLeft(scene) ?? Math.min(hours - travelled, WAKING_DAY - awake);
  const moves: Move[] = [];
  for (const move of movesAhead(scene)) {
    // A World hex can be begun with any time that is left.
    if (scene.settings.scale === 'world') return travelled < TRAVEL_DAY ? [move] : [];
    const begins = left > 0 && keepsProgress(scene);
    left -= stillToGo(scene, move).left;
    if ((left < 0 && !begins) || moves.push(move) === most || isUnpainted(scene, move)) break;
  }
  return moves;
}

/** The move that "Keep going" can make now, if there is one. */
export function openMove(scene: Scene): Move | null {
  const [move] = characters(scene).length > 0 ? movesInTime(scene, 1) : [];
  return move && obstacle(scene, move) === null ? move : null;
}

const TerrainSchema = dueSchema('terrain', { move: MoveSchema });
export type TerrainDue = v.InferOutput<typeof TerrainSchema>;

/** The hex ahead has no terrain yet, and `move` has a guess. */
export const unpainted: DueKind<TerrainDue> = {
  name: 'terrain',
  schema: TerrainSchema,
  step: (scene, { move }) => ({
    label: `Enter it as ${moveName(scene, move)}`,
    command: { type: 'move', move, force: 'rule' },
  }),
};

/** What the rules have against the move is heard now, so that the answer can always be given. */
function askTerrain(draft: Draft, move: Move): void {
  draft.objections.push(...objectionsTo(draft.scene, move));
  draft.owe(unpainted, { id: draft.nextKey('terrain', 'party'), at: draft.group.awake, move });
}

function badMove(draft: Draft, move: Move): boolean {
  const [due] = openDues(draft.scene);
  if (isDue(due, unpainted)) draft.clear(due);
  else if (outOfTurn(draft)) return true;
  const nobody = characters(draft.scene).length === 0 && 'Nobody is travelling. Add a character first.';
  const fault = faultInMove(draft.scene, move) ?? nobody;
  if (fault) draft.reject(fault);
  return Boolean(fault);
}

declare module '../engine/commands' {
  interface Commands {
    move: { move: Move };
    /** Turns towards an unpainted hex, whose terrain the next `move` gives. */
    approach: { move: Move };
    /** Says what the unpainted hex under the party is. */
    nameGround: { terrain: Id };
    /** Answers whether the vehicles that cannot make a move stay where they are. */
    moor: { leave: boolean };
    keepGoing: object;
  }
}

export const moveHandlers: Handlers = {
  move(draft, { move }) {
    if (badMove(draft, move)) return '';
    remember(draft, move);
    setOut(draft, move);
    return `the move (${moveName(draft.scene, move)})`;
  },

  approach(draft, { move }) {
    if (badMove(draft, move)) return '';
    askTerrain(draft, move);
    return 'the choice of hex';
  },

  nameGround(draft, { terrain }) {
    const { at, here } = draft.group;
    if (!at || !isOnUnpainted(draft.scene)) return draft.reject('The party is not in an unpainted hex.');
    const ground = draft.scene.terrains[terrain];
    if (!ground) return draft.reject('There is no such terrain.');
    remember(draft, { ...here, terrain, to: at.hex });
    draft.setGroup({ here: { ...here, terrain } });
    return `calling the hex ${ground.name}`;
  },

  moor(draft, { leave: left }) {
    const [due] = openDues(draft.scene);
    if (!isDue(due, moor)) return draft.reject('No vehicle has to be left here.');
    const ids = vehicles(draft.scene).flatMap(({ id }) => (due.vehicles.includes(id) ? id : []));
    draft.clear(due);
    if (ids.length > 0 && left) leave(draft, ids);
    else if (ids.length > 0) haul(draft, ids, due.move);
    const raised = draft.objections.length;
    setOut(draft, due.move);
    // The GM has heard the objections to the move with the vehicles left.
    if (left) draft.objections.length = raised;
    return `the move (${moveName(draft.scene, due.move)})`;
  },

  keepGoing(draft) {
    if (outOfTurn(draft, isDuring(draft.scene, 'travel'))) return '';
    let move = openMove(draft.scene);
    if (!move) return draft.reject('No more such moves fit into the day.');
    const { encounters, scale } = draft.scene.settings;
    const { route } = draft.group;
    // A reminder needs the GM, and so does the choice of the next World hex.
    let stop = encounters === 'remind' || (scale === 'world' && !route);
    while (move) {
      stop ||= callsForGm(draft.scene, move.to);
      (isUnpainted(draft.scene, move) ? askTerrain : setOut)(draft, move);
      settle(draft);
      stop ||= draft.lines.some(({ meaning }) => meaning?.kind === 'reminder');
      move =
        stop || draft.group.adrift?.doubt || (route && !draft.group.route) || needsPerson(draft)
          ? null
          : openMove(draft.scene);
    }
    return 'keeping going';
  },
};

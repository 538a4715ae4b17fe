import type * as v from 'valibot';
import { groupOf, type Scene } from '../../model/campaign';
import type { Creature } from '../../model/party/creature';
import { dueSchema } from '../../model/party/due';
import { type Move, MoveSchema } from '../../model/party/party';
import { faultIn, type Id } from '../../model/values';
import { NAVIGATION_DC, TRACKLESS_GROUNDS } from '../constants';
import { Draft } from '../engine/draft';
import type { DueKind } from '../engine/dueKind';
import { isDue, openDues } from '../engine/dues';
import { type Handlers, rulesOf } from '../engine/ruleset';
import { combined, PASS_OR_FAIL, using } from '../rolls/rolls';
import { characters } from '../sheets/members';
import { gaitOf, ownNavigationDc } from '../world/ownNumbers';
import { groundOf, hexName, moveName, terrainHere } from '../world/terrain';
import { continuesCrossing, enterHex, objectionsTo } from './crossing';
import { leave } from './leftBehind';
import { comeClean, faultInMove, strayFrom } from './map/position';
import { leaveStranded, moor } from './mooring';

/** The chosen leader, or else whoever is best at Survival. */
export function leaderOf(scene: Scene): Creature | undefined {
  const party = characters(scene);
  return party.find(({ id }) => id === groupOf(scene).leader) ?? [...party].sort((a, b) => b.survival - a.survival)[0];
}

/** What identifies a hex for Trailblaze: its place on the map, or its label however it was typed. */
function blazeKey(scene: Scene, { to, label }: Move): string | null {
  if (to !== undefined) return `${groupOf(scene).at?.map}/${to}`;
  const typed = label?.toLowerCase().replace(/[\s.,]/g, '');
  return typed ? `#${typed}` : null;
}

export function blazers(scene: Scene, move: Move): Creature[] {
  const key = blazeKey(scene, move);
  return key ? characters(scene).filter(({ id }) => scene.blazes[id]?.[key]) : [];
}

function isTrackless(scene: Scene, move: Move): boolean {
  const { settings, about } = scene;
  // A player's phone only follows the day: finding the way is the GM's business.
  const inPlay = settings.navigation && settings.scale === 'regional' && about.role === 'gm';
  return (
    inPlay &&
    (move.way === 'land' || move.way === 'road') &&
    !continuesCrossing(scene, move) &&
    (TRACKLESS_GROUNDS.includes(groundOf(scene, move.terrain)) || ownNavigationDc(scene, move.terrain) !== undefined)
  );
}

/** Why entering trackless country calls for no check this time, or null when it does (F6, F7, F10). */
function sureWay(scene: Scene, move: Move): string | null {
  const leader = leaderOf(scene);
  if (move.way === 'road') return 'the road shows the way';
  if (move.guide === 'edge') return 'the party follows a river, coast or tree line';
  return leader && blazers(scene, move).includes(leader) ? `${leader.name} has blazed this hex` : null;
}

export function needsCheck(scene: Scene, move: Move): boolean {
  return isTrackless(scene, move) && sureWay(scene, move) === null;
}

export function navigationDc(scene: Scene, move: Move): number {
  const own = move.dc ?? ownNavigationDc(scene, move.terrain);
  if (own) return own;
  if (move.guide === 'landmark') return NAVIGATION_DC.landmark;
  return terrainHere(scene) === move.terrain ? NAVIGATION_DC.alike : NAVIGATION_DC.usual;
}

/** The GM agreed to the move before the check, so where it really ends is not objected to. */
function press(draft: Draft, move: Move): void {
  const raised = draft.objections.length;
  enterHex(draft, move);
  draft.objections.length = raised;
}

function tellNoCheck(draft: Draft, move: Move): void {
  const text = `No Navigation Check: ${sureWay(draft.scene, move)}.`;
  draft.tell({
    topic: 'roll',
    text,
    rules: [move.way === 'road' ? 'F6' : move.guide === 'edge' ? 'F7' : 'F10'],
    knownTo: 'gm',
  });
}

/** Returns whether the move must wait for the GM to say what becomes of a vehicle. A preview takes it as left. */
function waitsOnVehicles(draft: Draft, move: Move): boolean {
  const ids = leaveStranded(draft, move).map(({ id }) => id);
  if (ids.length === 0) return false;
  const trial = new Draft(draft.scene, null, false);
  draft.owe(moor, { id: draft.nextKey('moor', 'party'), at: draft.group.awake, move, vehicles: ids });
  leave(draft.dice ? trial : draft, ids);
  if (!draft.dice) return false;
  setOut(trial, move);
  draft.objections.push(...trial.objections);
  return true;
}

/** Makes a move, by way of a Navigation Check if it needs one. A preview takes the check as passed. */
export function setOut(draft: Draft, move: Move): void {
  if (waitsOnVehicles(draft, move)) return;
  if (!needsCheck(draft.scene, move)) {
    if (isTrackless(draft.scene, move)) tellNoCheck(draft, move);
    enterHex(draft, move);
    return;
  }
  draft.owe(navigate, { id: draft.nextKey('navigate', 'party'), at: draft.group.awake, move });
  if (draft.dice) draft.objections.push(...objectionsTo(draft.scene, move));
  else enterHex(draft, move);
}

const SKILL_NAMES = { survival: 'Survival', perception: 'Perception' } as const;
const SHEET_SKILLS = ['survival', 'perception'] as const;

interface LeadingSkill {
  name: string;
  bonus: number;
  /** Absent for a skill that is not on the sheet. */
  id?: (typeof SHEET_SKILLS)[number];
}

/** A bonus that was typed in is one character's, and no use to another leader. */
export function leadingSkill(scene: Scene, { skill }: Move): LeadingSkill {
  const leader = leaderOf(scene);
  // The GM types the skill's name, which may be that of one on the sheet.
  const typed = SHEET_SKILLS.find((id) => SKILL_NAMES[id] === skill?.name);
  if (skill?.bonus !== undefined && (skill.of ?? leader?.id) === leader?.id)
    return { id: typed, name: skill.name, bonus: skill.bonus };
  const id = skill && (skill.bonus === undefined || typed === 'perception') ? 'perception' : 'survival';
  return { id, name: SKILL_NAMES[id], bonus: leader?.[id] ?? 0 };
}

const NavigateSchema = dueSchema('navigate', { move: MoveSchema });
export type NavigateDue = v.InferOutput<typeof NavigateSchema>;

export const navigate: DueKind<NavigateDue> = {
  name: 'navigate',
  schema: NavigateSchema,
  /** The GM has the hex to name and the DC to set, so the app never rolls this unasked. */
  deliberate: true,
  lapses(draft, due) {
    if (needsCheck(draft.scene, due.move)) return false;
    draft.clear(due);
    if (isTrackless(draft.scene, due.move)) tellNoCheck(draft, due.move);
    press(draft, due.move);
    return true;
  },

  ask(scene, { move }) {
    const leader = leaderOf(scene);
    const { weather } = groupOf(scene);
    const skill = leadingSkill(scene, move);
    const pace = gaitOf(scene)?.navigation ?? 0;
    const unknown = (weather?.modifier ?? 0) + pace;
    const { bonus, edge } = rulesOf(scene).sheet.d20(scene, leader, 'check', skill.bonus);
    return {
      title: 'Navigation Check',
      label: skill.name,
      rules: [...(pace !== 0 || ownNavigationDc(scene, move.terrain) ? (['C14'] as const) : []), 'F6', 'F7', 'F10'],
      roller: leader?.id,
      die: 20,
      bonus: bonus + unknown,
      unknown,
      ...(skill.id ? using(leader, skill.id) : { skill: 'otherCheck' }),
      ...(skill.bonus !== 0 && { blank: false }),
      dc: navigationDc(scene, move),
      edge: combined(edge, weather?.edge ?? 'none', move.guide === 'tracks' ? 'advantage' : 'none'),
      outcomes: PASS_OR_FAIL,
      // Were passed checks public, a missing one would give away a secret failure.
      secret: true,
    };
  },

  rolled(draft, { id, at, move }, { outcome }) {
    const leader = leaderOf(draft.scene);
    const name = leader?.name ?? 'The party';
    if (outcome === 'failure') {
      draft.owe(lost, { id: `${id}:lost`, at, move, instead: strayFrom(draft, move, `${id}:side`) });
      return { topic: 'harm', text: `${name} loses the way.` };
    }
    const key = outcome === 'success' ? blazeKey(draft.scene, move) : null;
    if (leader && key)
      draft.mark('blazes', leader.id, {
        [key]: { terrain: move.terrain, label: move.label ?? '', ...(draft.group.adrift && { secret: true }) },
      });
    press(draft, move);
    return { topic: 'roll', text: `${name} finds the way${key ? ', and blazes the hex' : ''}.` };
  },
};

const LostSchema = dueSchema('lost', { move: MoveSchema, instead: MoveSchema });
export type LostDue = v.InferOutput<typeof LostSchema>;

/** The Navigation Check has failed. `move` is what the party meant to do. */
export const lost: DueKind<LostDue> = {
  name: 'lost',
  schema: LostSchema,
  step: (scene, { instead }) => ({
    label: `${groupOf(scene).secretly ? 'Secretly stray' : 'Stray'} into ${moveName(scene, instead)}`,
    command: { type: 'stray' },
  }),
};

const NOT_LOST = 'The party has not just lost its way.';

declare module '../engine/commands' {
  interface Commands {
    /** Changes the leader, or what bears on the Navigation Check that is due. */
    steer: { move?: Move; leader?: Id };
    /** Chooses where a party that has failed its check ends up; `stray` takes it there. */
    strayInto: { move: Move };
    stray: object;
    ownUp: object;
  }
}

export const navigationHandlers: Handlers = {
  steer(draft, { move, leader }) {
    const led = leaderOf(draft.scene)?.id;
    if (leader) {
      if (!characters(draft.scene).some(({ id }) => id === leader))
        return draft.reject('The leader must be travelling with the party.');
      draft.setGroup({ leader });
    }
    const [due] = openDues(draft.scene);
    if (!isDue(due, navigate)) return leader ? 'the change of leader' : draft.reject('No Navigation Check is waiting.');
    const { terrain, way, to } = due.move;
    const { skill } = move ?? due.move;
    const own = skill?.bonus !== undefined && { skill: { of: led, ...skill } };
    const steered = { ...(move ?? due.move), ...own, terrain, way, ...(to !== undefined && { to }) };
    const fault = faultIn(MoveSchema, steered);
    if (fault) return draft.reject(fault);
    draft.revise(due, { move: steered });
    if (!needsCheck(draft.scene, steered)) return `the move (${moveName(draft.scene, steered)})`;
    return leader ? 'the change of leader' : 'the change to the check';
  },

  strayInto(draft, { move }) {
    const [due] = openDues(draft.scene);
    if (!isDue(due, lost)) return draft.reject(NOT_LOST);
    const fault = faultInMove(draft.scene, move);
    if (fault) return draft.reject(fault);
    draft.revise(due, { instead: move });
    return 'the choice of hex';
  },

  stray(draft) {
    const [due] = openDues(draft.scene);
    if (!isDue(due, lost)) return draft.reject(NOT_LOST);
    const { secretly, astray } = draft.group;
    draft.clear(due);
    const text = `The party is lost${secretly ? ', and does not know it' : ''}: it meant to enter ${hexName(draft.scene, due.move)}.`;
    draft.tell({
      topic: 'harm',
      text,
      meaning: { kind: 'lost' },
      rules: ['F8', 'F9'],
      ...(secretly && { knownTo: 'gm' }),
    });
    if (secretly) draft.setGroup({ astray: astray ?? due.move });
    else comeClean(draft);
    press(draft, { ...due.instead, meant: due.move.to ?? null });
    return 'getting lost';
  },

  ownUp(draft) {
    if (!draft.group.astray) return draft.reject('The party is not secretly lost.');
    draft.tell({
      topic: 'harm',
      text: 'The party finds that it has been lost.',
      meaning: { kind: 'lost' },
      rules: ['F9'],
    });
    comeClean(draft);
    return 'telling the party that it is lost';
  },
};

import { groupOf, type Scene } from '../../../model/campaign';
import type { Creature } from '../../../model/party/creature';
import type { Chore } from '../../../model/party/party';
import { type Id, ONE, sum } from '../../../model/values';
import { amount, duration } from '../../../model/words';
import { TRAVEL_DAY, WAKING_DAY } from '../../constants';
import { check } from '../../day/checks';
import { forage } from '../../day/forage';
import { passOpenTime } from '../../day/night';
import type { Step } from '../../engine/commands';
import { type Draft, hasResult } from '../../engine/draft';
import type { Handlers } from '../../engine/ruleset';
import { setCreature } from '../../sheets/deeds';
import { characters } from '../../sheets/members';
import { outOfTurn, spend } from '../../travel/clock';
import { oweEncounterRoll } from '../../travel/encounters/encounterRoll';
import { oweScouting } from '../../travel/map/finds';
import { CHORE_TAKES, CRAFT_DAYS, DOWNTIME } from './constants';

const CHORE_NAMES = { forage: 'Foraging', craft: 'Crafting', scout: 'Scouting', other: 'Downtime' } as const;

export function isForfeited(scene: Scene): boolean {
  return groupOf(scene).travelled > TRAVEL_DAY;
}

export function hadDowntime(draft: Draft): boolean {
  return hasResult(draft.scene, draft.key('downtime', 'party'));
}

/** What a character plans for the evening. Plans carry over from yesterday, but not work on a finished project. */
export function choresOf(scene: Scene, character: Creature): Chore[] {
  const planned = groupOf(scene).chores[character.id] ?? [];
  return planned.filter(
    (chore) =>
      chore.kind !== 'craft' || character.projects.some(({ id, daysLeft }) => id === chore.project && daysLeft > 0),
  );
}

export function choreMinutes(chores: readonly Chore[]): number {
  return sum(chores.map(({ kind }) => CHORE_TAKES[kind]));
}

function craft(draft: Draft, character: Creature, id: Id, key: Id): void {
  const projects = character.projects.map((project) =>
    project.id === id ? { ...project, daysLeft: Math.max(0, project.daysLeft - CRAFT_DAYS * ONE) } : project,
  );
  setCreature(draft, character.id, { projects }, { key });
  for (const { name, daysLeft } of projects.filter((project) => project.id === id)) {
    const text =
      daysLeft === 0
        ? `${character.name} finishes ${name}.`
        : `${character.name} works on ${name}: ${amount(daysLeft)} ${daysLeft === ONE ? 'day' : 'days'} to go.`;
    draft.tell({ topic: daysLeft === 0 ? 'rest' : 'activity', text, rules: ['F16'], creature: character.id });
  }
}

function doChore(draft: Draft, character: Creature, chore: Chore, at: number): void {
  const { id, name } = character;
  const key = draft.key(chore.kind, id);
  if (chore.kind === 'forage') draft.owe(forage, { id: key, creature: id, at, need: 'food' });
  else if (chore.kind === 'craft') draft.once(key, () => craft(draft, character, chore.project, key));
  else if (chore.kind === 'other')
    draft.tell({
      topic: 'activity',
      text: `${name}'s downtime: ${chore.note || 'their own affairs'}.`,
      rules: ['F19'],
      creature: id,
    });
  else {
    draft.tell({
      topic: 'activity',
      text: `${name} scouts ahead.`,
      rules: ['F18'],
      creature: id,
    });
    if (chore.skill) draft.owe(check, { id: key, creature: id, at, skill: chore.skill, scouting: true });
    oweScouting(draft, at);
  }
}

function settleDowntime(draft: Draft): void {
  const plans = characters(draft.scene).map((character) => ({
    character,
    chores: choresOf(draft.scene, character),
  }));
  const longest = Math.max(0, ...plans.map(({ chores }) => choreMinutes(chores)));
  if (longest > 0 && isForfeited(draft.scene))
    draft.object('rule', 'F14', 'The party marched beyond 8 hours, so it has no downtime.');
  for (const { character, chores } of plans) {
    if (choreMinutes(chores) > DOWNTIME)
      draft.object('rule', 'F14', `${character.name} has planned more than ${duration(DOWNTIME)} of downtime.`);
  }
  const start = draft.group.awake;
  // The printed day has room for downtime, so it never delays the rest.
  spend(draft, Math.min(longest, WAKING_DAY - draft.group.awake), 'camp');
  for (const { character, chores } of plans)
    for (const chore of chores) doChore(draft, character, chore, draft.group.awake);
  for (const kind of new Set(plans.flatMap(({ chores }) => chores.map((chore) => chore.kind)))) {
    oweEncounterRoll(
      draft,
      kind,
      CHORE_NAMES[kind],
      CHORE_TAKES[kind],
      Math.min(start, Math.max(0, draft.group.awake - CHORE_TAKES[kind])),
    );
  }
}

/** The rest starts at the sixteenth hour, or when a longer day ends (F14). */
export function bedtime(draft: Draft): boolean {
  passOpenTime(draft);
  return true;
}

export function downtimeStep(scene: Scene): Step {
  const skip = isForfeited(scene) || characters(scene).every((character) => choresOf(scene, character).length === 0);
  return { label: skip ? 'No downtime tonight' : 'Spend the downtime', command: { type: 'downtime', skip } };
}

declare module '../../engine/commands' {
  interface Commands {
    /** `skip` spends none of the planned downtime. */
    downtime: { skip: boolean };
  }
}

export const downtimeHandlers: Handlers = {
  halt(draft) {
    if (outOfTurn(draft)) return '';
    draft.setGroup({ phase: hadDowntime(draft) ? 'night' : 'downtime' });
    return "ending the day's travel";
  },

  downtime(draft, { skip }) {
    if (outOfTurn(draft, draft.group.phase === 'downtime')) return '';
    const planned = characters(draft.scene).some((character) => choresOf(draft.scene, character).length > 0);
    if (!skip && planned) draft.once(draft.key('downtime', 'party'), () => settleDowntime(draft));
    draft.setGroup({ phase: 'night' });
    return 'the downtime';
  },
};

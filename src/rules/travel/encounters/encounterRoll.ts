import * as v from 'valibot';
import type { Scene } from '../../../model/campaign';
import { keyHere } from '../../../model/map/mapLayers';
import { dueSchema } from '../../../model/party/due';
import { CountSchema, DAY, HOUR } from '../../../model/values';
import { duration, timeOfDay } from '../../../model/words';
import { DANGER, LONG_REST } from '../../constants';
import type { Draft } from '../../engine/draft';
import type { DueKind } from '../../engine/dueKind';
import { isDuring } from '../../engine/phases';
import { advance, spend } from '../clock';
import { chanceOfMeeting, meet } from './encounters';

const EncounterRollSchema = dueSchema('encounterRoll', {
  during: v.string(),
  minutes: CountSchema,
  night: v.boolean(),
  /** The minutes start at `at`, and the encounter comes in any of them. Otherwise it comes at `at`. */
  lingers: v.optional(v.boolean()),
  /** It is one of the GM's set hours, at which the party was on the move or was not. */
  set: v.optional(v.picklist(['moving', 'stopped'])),
});
type EncounterRollDue = v.InferOutput<typeof EncounterRollSchema>;

/** The roll hits at or under `chance` on `die`. */
export function encounterOdds(scene: Scene, minutes: number): { chance: number; die: number } {
  const { encounters, encounterIn, encounterDie } = scene.settings;
  const danger = keyHere(scene)?.danger ?? scene.settings.danger;
  const percent = encounters === 'off' ? 0 : Math.min(100, Math.ceil((minutes * DANGER[danger]) / HOUR));
  return encounters === 'inDie' ? { chance: percent && encounterIn, die: encounterDie } : { chance: percent, die: 100 };
}

/** Whether the app will roll for so many effective minutes, which a button's label should say. */
export function rollsForEncounter(scene: Scene, minutes: number): boolean {
  return (
    scene.about.role === 'gm' && scene.settings.encounters !== 'remind' && encounterOdds(scene, minutes).chance > 0
  );
}

function isCalledFor({ scene, group }: Draft, minutes: number): boolean {
  return scene.about.role === 'gm' && !group.site && encounterOdds(scene, minutes).chance > 0;
}

function owe(draft: Draft, due: Omit<EncounterRollDue, 'kind' | 'order'>): void {
  const text = `Make an Encounter Roll: ${due.during}, ${duration(due.minutes)} of risk.`;
  const remind = (): void =>
    draft.tell({ topic: 'encounter', text, rules: due.set ? ['C14', 'S26'] : ['S25', 'S26'], knownTo: 'gm' });
  if (draft.scene.settings.encounters !== 'remind') draft.owe(encounterRoll, due);
  else if (due.set) draft.once(due.id, remind);
  else remind();
}

/** `cause` names what the roll is for in its event key, and `during` in words. Time spent in one place has a `start`. */
export function oweEncounterRoll(draft: Draft, cause: string, during: string, minutes: number, start?: number): void {
  if (draft.scene.settings.encounterHours.length > 0 || !isCalledFor(draft, minutes)) return;
  const night = cause === 'night';
  const lingers = start !== undefined && !night && { lingers: true };
  owe(draft, {
    id: draft.nextKey('encounter', cause),
    at: start ?? draft.group.awake,
    during,
    minutes,
    night,
    ...lingers,
  });
}

/**
 * The GM's set hours that fall after `from` and up to `to` (C14). They share the day's 24 effective hours evenly, and
 * a camp's preparations add `extra` to those of the rest.
 */
export function oweSetHours(
  draft: Draft,
  from: number,
  to: number,
  doing: 'moving' | 'stopped' | 'resting',
  extra = 0,
): void {
  const { encounterHours } = draft.scene.settings;
  for (const time of encounterHours) {
    const minutes = Math.max(0, Math.round(DAY / encounterHours.length) + extra);
    const first = from + 1 + ((((time - draft.group.dawn - from - 1) % DAY) + DAY) % DAY);
    for (let at = first; at <= to && isCalledFor(draft, minutes); at += DAY) {
      const id = draft.key('encounter', 'hour', draft.group.dawn + at);
      const night = doing === 'resting';
      // One at the very end of the rest still comes before the party wakes.
      const due = { id, at: night ? Math.min(at, to - 1) : at, during: `The ${timeOfDay(time)} check`, minutes, night };
      if (!draft.scene.dues[id]) owe(draft, { ...due, set: doing === 'moving' ? doing : 'stopped' });
    }
  }
}

/** An encounter in a stretch of time comes at one of these marks. */
const MOMENT = 10;

function momentIn(draft: Draft, { id, at, minutes }: EncounterRollDue): number {
  const marks = Math.ceil(minutes / MOMENT) - 1;
  return at + (marks > 0 ? MOMENT * draft.roll(`${id}/moment`, marks) : Math.floor(minutes / 2));
}

/** Lets the rest run on to the encounter, and returns the hour of the rest that it comes in. */
function sleepUntil(draft: Draft, due: EncounterRollDue): number {
  const { awake, restLeft } = draft.group;
  const until = due.set ? due.at - awake : (draft.roll(`${due.id}/hour`, LONG_REST / HOUR) - 1) * HOUR;
  // A procedure's night ends at dawn, however short that makes it.
  const slept = Math.max(0, Math.min(restLeft, until));
  advance(draft, slept, 'rest');
  draft.setGroup({ restLeft: restLeft - slept });
  return Math.min(LONG_REST / HOUR, Math.floor((LONG_REST - restLeft + slept) / HOUR) + 1);
}

export const encounterRoll: DueKind<EncounterRollDue> = {
  name: 'encounterRoll',
  schema: EncounterRollSchema,
  diceSetting: 'encounterDice',

  oweAsTimePasses(draft, minutes, use) {
    const { awake } = draft.group;
    if (use !== 'rest' && !isDuring(draft.scene, 'rest'))
      oweSetHours(draft, awake, awake + minutes, use === 'travel' ? 'moving' : 'stopped');
  },

  moot: (scene, due) =>
    scene.settings.encounters === 'off' || (due.dc ?? encounterOdds(scene, due.minutes).chance) === 0,

  ask(scene, due) {
    const { chance, die } = encounterOdds(scene, due.minutes);
    return {
      title: 'Encounter Roll',
      label: `${due.during}, ${duration(due.minutes)} of risk, ${keyHere(scene)?.danger ?? scene.settings.danger} danger`,
      rules: due.set ? ['C14', 'S26'] : ['S25', 'S26'],
      ...chanceOfMeeting(chance, die),
    };
  },

  rolled(draft, due, roll) {
    if (roll.outcome !== 'success')
      return {
        topic: 'quiet',
        text: due.set ? `${due.during}: no encounter.` : due.night ? 'A quiet night.' : 'No encounter.',
        ...(due.night && !due.set && { meaning: { kind: 'quietNight' } }),
      };
    const hour = due.night ? sleepUntil(draft, due) : null;
    const at = hour !== null ? draft.group.awake : due.lingers ? momentIn(draft, due) : due.at;
    // Open time has not passed yet, so the clock runs only as far as the encounter.
    if (at > draft.group.awake) spend(draft, at - draft.group.awake, 'free');
    meet(
      draft,
      `${due.id}:hit`,
      { at, hour, ...(due.lingers && { during: due.during }) },
      due.set ? due.set === 'moving' : !due.lingers && !due.night,
    );
    return { topic: 'roll', time: draft.group.dawn + at, text: 'The Encounter Roll hits.' };
  },
};

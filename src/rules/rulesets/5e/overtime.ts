import * as v from 'valibot';
import type { Creature } from '../../../model/party/creature';
import type { Timing } from '../../../model/party/deed';
import { dueSchema } from '../../../model/party/due';
import { CountSchema, HOUR, IdSchema } from '../../../model/values';
import { duration, listed } from '../../../model/words';
import { TRAVEL_DAY, WAKING_DAY } from '../../constants';
import type { Draft } from '../../engine/draft';
import type { DueKind } from '../../engine/dueKind';
import { type Leg, rulesOf } from '../../engine/ruleset';
import { PASS_OR_FAIL, using } from '../../rolls/rolls';
import { doDeed } from '../../sheets/deeds';
import { characters } from '../../sheets/members';
import { timingOf, travelMoment } from '../../sheets/moments';
import { begunHours } from '../../travel/clock';
import { minutesOf } from '../../travel/legs';
import { DEADLY_EXHAUSTION, GRAVE_EXHAUSTION, overtimeDc } from './constants';
import { hadDowntime } from './downtime';
import { EXHAUSTION, exhaustionOf } from './exhaustion';

function callsForSaves({ scene, group }: Draft, minutes: number): boolean {
  return group.travelled + minutes > TRAVEL_DAY && scene.settings.scale !== 'world';
}

/** A hex that ends past the eighth hour costs the downtime (F14). */
export function objectToOvertime(draft: Draft, legs: readonly Leg[]): void {
  const { travelled, awake } = draft.group;
  const minutes = minutesOf(legs);
  const over = travelled + minutes > TRAVEL_DAY;
  if (over && travelled <= TRAVEL_DAY && hadDowntime(draft))
    draft.object('rule', 'F14', 'The party has had its downtime, so it cannot march past 8 hours today.');
  else if (over && travelled <= TRAVEL_DAY)
    draft.object('warning', 'F14', "This takes the day past 8 hours, so the party loses tonight's downtime.");
  if (awake + minutes > WAKING_DAY) {
    draft.object(
      'warning',
      'F14',
      `This ends past 16 waking hours, so tomorrow starts ${duration(awake + minutes - WAKING_DAY)} late.`,
    );
  }
  if (!callsForSaves(draft, minutes)) return;
  const grave = characters(draft.scene)
    .filter((one) => exhaustionOf(one) >= GRAVE_EXHAUSTION)
    .map((one) => `${one.name} is at exhaustion ${exhaustionOf(one)}`);
  if (grave.length > 0) draft.object('warning', 'F13', `${listed(grave)}, and level ${DEADLY_EXHAUSTION} is death.`);
}

/** A hex that ends past the eighth hour calls for one save from each character (F12). */
export function finishHex(draft: Draft, legs: readonly Leg[]): void {
  const { travelled, awake } = draft.group;
  const minutes = minutesOf(legs);
  if (!callsForSaves(draft, minutes)) return;
  for (const { id } of characters(draft.scene)) {
    draft.owe(overtime, {
      id: draft.nextKey('overtime', id),
      creature: id,
      at: awake + minutes,
      hour: begunHours(travelled + minutes),
      stretch: [Math.max(TRAVEL_DAY, travelled), travelled + minutes],
    });
  }
}

export function oweCalledSave(draft: Draft, { id, kind }: Creature, dc: number): void {
  const hour = Math.max(0, dc - overtimeDc(0));
  if (kind === 'character')
    draft.owe(overtime, { id: draft.nextKey('overtime', id), creature: id, at: draft.group.awake, hour, dc });
}

const OvertimeSchema = dueSchema('overtime', {
  creature: IdSchema,
  hour: CountSchema,
  /** The minutes of the day's travel that it answers for, unless it was called by its DC. */
  stretch: v.optional(v.tuple([CountSchema, CountSchema])),
});
type OvertimeDue = v.InferOutput<typeof OvertimeSchema>;

/** It was called by its DC, so nobody has said that its hour was marched. */
function isCalled({ stretch, dc }: OvertimeDue): boolean {
  return !stretch && dc !== undefined;
}

export const overtime: DueKind<OvertimeDue> = {
  name: 'overtime',
  schema: OvertimeSchema,
  countsAs: 'save',
  /** A save that was called by its DC answers for that DC's hour, though the player's clock may not have got there. */
  timing(scene, { hour, stretch }) {
    const [from, to] = stretch ?? [Math.max(0, hour - 1) * HOUR, hour * HOUR];
    const covers: Timing['covers'] = [travelMoment(scene, from), travelMoment(scene, to)];
    return { repeats: `overtime-${hour}`, covers, ...(stretch ? { at: covers[1] } : { until: covers[1] }) };
  },

  ask(scene, due) {
    const character = scene.creatures[due.creature];
    return {
      title: 'Constitution saves',
      label: isCalled(due) ? 'Constitution' : `Hour ${due.hour}`,
      rules: ['F12', 'F13'],
      die: 20,
      dc: overtimeDc(due.hour),
      outcomes: PASS_OR_FAIL,
      ...using(character, 'save'),
      ...rulesOf(scene).sheet.d20(scene, character, 'save', character?.save ?? 0),
    };
  },

  rolled(draft, due, { outcome }) {
    const { id, name } = draft.creature(due.creature);
    const save = isCalled(due) ? `the save at DC ${due.dc}` : `the save in hour ${due.hour}`;
    if (outcome !== 'failure')
      return {
        topic: 'roll',
        text: isCalled(due) ? `${name} makes ${save}.` : `${name} bears up in hour ${due.hour}.`,
      };
    const level = exhaustionOf(draft.creature(id)) + 1;
    doDeed(draft, { does: 'raise', sheet: id, track: EXHAUSTION.id, by: 1, ...timingOf(draft.scene, due) });
    const warning =
      level >= DEADLY_EXHAUSTION ? ' That level is death.' : level >= GRAVE_EXHAUSTION ? ' One more is death.' : '';
    return { topic: 'harm', text: `${name} fails ${save}: exhaustion ${level}.${warning}` };
  },
};

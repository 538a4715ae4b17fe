import * as v from 'valibot';
import { dueSchema } from '../../../model/party/due';
import { HOUR, IdSchema, LIMITS } from '../../../model/values';
import { WAKING_DAY } from '../../constants';
import type { Draft } from '../../engine/draft';
import type { DueKind } from '../../engine/dueKind';
import type { Leg } from '../../engine/ruleset';
import { doDeed } from '../../sheets/deeds';
import { characters } from '../../sheets/members';
import { onTheWay, repeating, timingOf } from '../../sheets/moments';
import { seatOf } from '../../travel/seats';
import { BREAK_DICE } from './constants';
import { STRAIN_TRACK, strainOf } from './track';

function breakDie(level: number): number {
  return Math.max(...BREAK_DICE.filter(([from]) => level >= from).map(([, die]) => die));
}

/** One die for each completed hour that a character has been carried today (S18). */
export function oweConveyanceDice(draft: Draft, leg: Leg, into: number): void {
  if (leg.by === 'foot') return;
  const carried = { ...draft.group.carried };
  for (const character of characters(draft.scene)) {
    if (leg.by === 'seats' && !seatOf(draft.scene, character)) continue;
    const { id } = character;
    const before = carried[id] ?? 0;
    carried[id] = before + leg.minutes;
    for (let hour = Math.floor(before / HOUR) + 1; hour * HOUR <= before + leg.minutes; hour++) {
      const at = draft.group.awake + into + hour * HOUR - before;
      // Nothing in a move can strain a carried character before their die falls due, so one at 0 is owed none.
      if (at > WAKING_DAY || strainOf(character) === 0) break;
      draft.owe(recoveryDie, { id: draft.key('carried', id, hour), creature: id, at, source: 'carried' });
    }
  }
  draft.setGroup({ carried });
}

const SOURCES = {
  carried: { label: 'An hour carried', rules: ['S18', 'S17'] },
  break: { label: 'Take a Break', rules: ['S19', 'S17'] },
  shortRest: { label: 'Short Rest', rules: ['S23', 'S19'] },
} as const;

const RecoverySchema = dueSchema('recovery', {
  creature: IdSchema,
  source: v.picklist(['carried', 'break', 'shortRest']),
});
type RecoveryDue = v.InferOutput<typeof RecoverySchema>;

export const recoveryDie: DueKind<RecoveryDue> = {
  name: 'recovery',
  schema: RecoverySchema,
  countsAs: 'recoveryDie',
  moot: (scene, due) => strainOf(scene.creatures[due.creature]) === 0,
  timing: (scene, due) => (due.source === 'carried' ? onTheWay(scene, due) : repeating(scene, 'break')),

  ask: (scene, due) => ({
    title: 'Recovery dice',
    label: SOURCES[due.source].label,
    rules: [...SOURCES[due.source].rules],
    die: breakDie(scene.creatures[due.creature]?.level ?? 1),
    bonus: 0,
    dc: null,
    edge: 'none',
    outcomes: [['success', 'Clears all Strain']],
  }),

  rolled(draft, due, { face, outcome }) {
    const creature = draft.creature(due.creature);
    const [{ id, name }, strain] = [creature, strainOf(creature)];
    const by = outcome === 'success' ? LIMITS.track : (face ?? 0);
    const recovered = Math.min(strain, by);
    doDeed(draft, { does: 'lower', sheet: id, track: STRAIN_TRACK.id, by, ...timingOf(draft.scene, due) });
    const words = `${name} recovers ${recovered} Strain`;
    return { topic: 'rest', text: `${words} (${strain - recovered} left).`, untallied: `${words}.` };
  },
};

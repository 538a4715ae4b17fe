import type * as v from 'valibot';
import { dueSchema } from '../../../model/party/due';
import { WanderingSchema } from '../../../model/party/site';
import { CountSchema } from '../../../model/values';
import type { DueKind } from '../../engine/dueKind';
import { chanceOfMeeting, meet } from '../encounters/encounters';
import { comeOut } from './site';

const WanderingDueSchema = dueSchema('wandering', { turn: CountSchema, check: WanderingSchema });

/** A site's check, in place of the Encounter Rolls for that time (C16). */
export const wandering: DueKind<v.InferOutput<typeof WanderingDueSchema>> = {
  name: 'wandering',
  schema: WanderingDueSchema,
  diceSetting: 'encounterDice',

  oweAsTimePasses(draft, minutes, use) {
    const { site, awake } = draft.group;
    if (!site) return;
    if (use !== 'free') return comeOut(draft);
    const { check } = site;
    let { turns } = site;
    for (let after = site.turn - site.into; after <= minutes; after += site.turn)
      if (++turns % check.every === 0 && check.chance > 0)
        draft.owe(wandering, { id: draft.nextKey('encounter', 'wandering'), at: awake + after, turn: turns, check });
    draft.setGroup({
      site: { ...site, turns, into: (site.into + minutes) % site.turn, minutes: site.minutes + minutes },
    });
  },

  ask: (_scene, { turn, check }) => ({
    title: 'Wandering check',
    label: `Turn ${turn}, ${check.chance} in ${check.die}`,
    rules: ['C16'],
    ...chanceOfMeeting(check.chance, check.die),
  }),

  rolled(draft, { id, at, turn }, { outcome }) {
    if (outcome !== 'success') return { topic: 'quiet', text: `Turn ${turn}: no encounter.` };
    meet(draft, `${id}:hit`, { at, hour: null, during: `Turn ${turn}` }, false);
    return { topic: 'roll', text: 'The wandering check hits.' };
  },
};

import type * as v from 'valibot';
import { dueSchema } from '../../src/model/party/due';
import { CountSchema, HOUR, IdSchema } from '../../src/model/values';
import { count } from '../../src/model/words';
import { MEAL_PHASE, nightPhases, TRAVEL } from '../../src/rules/day/commonPhases';
import { passOpenTime } from '../../src/rules/day/night';
import type { DueKind } from '../../src/rules/engine/dueKind';
import { bedtimePhase, isDuring } from '../../src/rules/engine/phases';
import type { Handlers, Phase, Ruleset, Track } from '../../src/rules/engine/ruleset';
import { printed, section } from '../../src/rules/engine/ruleText';
import { doDeed } from '../../src/rules/sheets/deeds';
import { characters } from '../../src/rules/sheets/members';
import { outOfTurn } from '../../src/rules/travel/clock';

// A whole ruleset that the app has never heard of: three watches of travel, then a vigil at which Dread may grow.

const WATCH = 4 * HOUR;
const WATCHES = ['First', 'Second', 'Third'].map((name) => ({ ...TRAVEL, id: name.toLowerCase(), name }));

const DREAD: Track = { id: 'dread', name: 'Dread', maximum: 9, relief: () => 1 };

const OmenSchema = dueSchema('omen', { creature: IdSchema, dread: CountSchema });

const omen: DueKind<v.InferOutput<typeof OmenSchema>> = {
  name: 'omen',
  schema: OmenSchema,
  ask: () => ({ title: 'Omens', label: 'Omen', rules: ['V1'], die: 6, bonus: 0, dc: 4, edge: 'none', outcomes: [] }),
  rolled(draft, { id, creature, dread }, { outcome }) {
    const { name } = draft.creature(creature);
    if (outcome === 'success') return { topic: 'roll', text: `${name} sees nothing.` };
    doDeed(draft, { does: 'raise', sheet: creature, track: DREAD.id, by: dread, key: id });
    return { topic: 'harm', text: `${name} sees an omen.` };
  },
};

const VIGIL: Phase = {
  id: 'vigil',
  name: 'Vigil',
  part: 'evening',
  step: () => ({ label: 'Keep the vigil', command: { type: 'keepVigil' } }),
};

declare module '../../src/rules/engine/commands' {
  interface Commands {
    keepVigil: object;
  }
}

const handlers: Handlers = {
  halt(draft) {
    if (outOfTurn(draft, isDuring(draft.scene, 'travel'))) return '';
    const next = WATCHES[WATCHES.findIndex(({ id }) => id === draft.group.phase) + 1] ?? VIGIL;
    draft.setGroup({ phase: next.id });
    return 'ending the watch';
  },

  keepVigil(draft) {
    if (outOfTurn(draft, draft.group.phase === VIGIL.id)) return '';
    for (const { id } of characters(draft.scene))
      draft.owe(omen, { id: draft.key('omen', id), creature: id, at: draft.group.awake, dread: 3 });
    draft.setGroup({ phase: bedtimePhase(draft.scene).id });
    return 'the vigil';
  },
};

export const VIGILS: Ruleset = {
  settings: { defaults: { encounters: 'off' }, own: [], travelSummary: 'Three watches', scales: ['regional'] },
  day: {
    phases: [MEAL_PHASE, ...WATCHES, VIGIL, ...nightPhases(() => ({ label: 'Sleep', command: { type: 'rest' } }))],
    halt: () => ({ label: 'End the watch', command: { type: 'halt' } }),
  },
  tracks: { character: [DREAD], animal: [] },
  sheet: {
    projects: false,
    save: 'Nerve',
    food: 'meals',
    foodWeighs: 1,
    condition: () => '',
    isSpent: () => false,
    d20: (_campaign, _creature, _kind, bonus) => ({ bonus, edge: 'none' }),
  },
  saves: { madeBy: [], firstDc: 10, dcStep: 1, owe: () => {} },
  travel: {
    landMinutes: () => WATCH,
    baseMinutes: () => WATCH,
    march: () => {},
    lossSlows: false,
    distance: (_campaign, hexes) => count(hexes, 'league'),
  },
  supplies: {
    need: (_campaign, creature, need) => creature[need],
    extremeWeatherDoubles: { character: [], animal: [] },
  },
  rest: {
    begin(draft) {
      passOpenTime(draft);
      return true;
    },
    needs: () => [],
    canBeHalved: false,
  },
  cites: { weather: [], supplies: [], move: [], boat: [], forage: [], scout: [], night: [], rest: [] },
  reference: () =>
    section('Vigils', [{ id: 'V1', title: 'Omens', parts: [printed('Under 4 on a d6, take 3 Dread.')] }]),
  handlers,
  dues: [omen],
};

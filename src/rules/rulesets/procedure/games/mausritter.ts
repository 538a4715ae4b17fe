import type { Game } from '../ruleset';
import {
  add,
  all,
  any,
  d,
  EAT,
  FED,
  face,
  first,
  gainFood,
  is,
  land,
  not,
  pick,
  remind,
  set,
  UNDERFED,
  when,
} from './shorthand';

export const GAME: Game = {
  miles: 1,
  seasons: { Spring: [35, 1], 'Summer and autumn': [26, 10], Winter: [10, 26] },
  procedure: {
    name: 'Mausritter',
    credit: {
      source: 'The Mausritter SRD 2.3.1, by Isaac Williams and Losing Games (mausritter.com)',
      licence: 'CC BY 4.0',
    },
    readings: [
      'The morning and evening watches are the first and the third.',
      'A rest with a meal clears Exhausted, and a meal clears Hungry. The SRD does not say what does.',
      'Food is counted in meals, three to a ration. The GM says which hexes are difficult.',
      'Mounts add no speed, since the SRD is silent on them.',
    ],
    unit: { name: 'watch', plural: 'watches', minutes: 360, budget: 4 },
    food: { name: 'meal', plural: 'meals' },
    cost: pick([[land('difficult'), 2]], 1),
    terrains: [{ id: 'difficult', name: 'Difficult ground', travelsAs: 'hills' }],
    weather: [{ id: 'poor', name: 'Poor' }],
    choices: [],
    sheet: [{ id: 'str', name: 'STR', party: 'least', usual: 9 }],
    tracks: [
      { id: 'exhausted', name: 'Exhausted' },
      { id: 'hungry', name: 'Hungry' },
    ],
    counters: [],
    values: [],
    activities: [
      { id: 'forage', name: 'Forage', cost: 1, effects: [gainFood(d(3))] },
      {
        id: 'rest',
        name: 'Rest',
        cost: 1,
        daily: true,
        who: 'each',
        effects: [EAT, when(FED, set('exhausted', 0), set('hungry', 0))],
      },
    ],
    rules: [
      {
        id: 'R1',
        name: 'Encounter check',
        on: 'unitStart',
        if: any(is('unit', 'exactly', 1), is('unit', 'exactly', 3)),
        roll: { dice: d(6), secret: true },
        effects: [
          first(
            [face(1), { do: 'draw', what: 'encounter', hour: d(12) }],
            [face(2), remind('Hint at something that is about.')],
          ),
        ],
      },
      {
        id: 'R2',
        name: 'Marching in poor weather',
        on: 'unitEnd',
        if: all('travel', 'poor'),
        who: 'each',
        roll: { dice: d(20), vs: 'str', under: true },
        effects: [when(is('margin', 'above', 0), add('exhausted'))],
      },
      {
        id: 'R3',
        name: 'Food and rest',
        on: 'dusk',
        who: 'each',
        effects: [
          EAT,
          first([UNDERFED, add('hungry')], [null, set('hungry', 0)]),
          when(not({ did: 'rest' }), add('exhausted')),
        ],
      },
    ],
    site: { turn: 10, check: { chance: 1, die: 6, every: 3 } },
  },
};

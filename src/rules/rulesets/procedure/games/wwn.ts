import type { Clause, Effect, Value } from '../../../../model/procedure/procedure';
import type { Game } from '../ruleset';
import {
  add,
  all,
  also,
  any,
  d,
  EAT,
  ENCOUNTER,
  FED,
  face,
  gainFood,
  is,
  land,
  MADE,
  not,
  op,
  pick,
  remind,
  set,
  when,
} from './shorthand';

const WANDERERS: Clause = { roll: { dice: 'die', secret: true }, effects: [when(face(1), ENCOUNTER)] };
const LIGHT = ['lightForest', 'forest'];
const DENSE = ['denseForest', 'jungle'];

function foraging(vs: Value): Effect[] {
  return [
    { do: 'rule', rule: 'R6' },
    also({ roll: { dice: d(6, 2), plus: 'check', vs }, effects: [when(MADE, gainFood('haul'))] }),
  ];
}

export const GAME: Game = {
  seasons: { 'Any season': [5, 1, 0] },
  procedure: {
    name: 'Worlds Without Number',
    credit: { source: 'The Worlds Without Number SRD, by Kevin Crawford', licence: 'CC0 1.0' },
    readings: [
      'A road’s limit of 3 miles an hour applies before the weather does.',
      'Exploring rugged land takes two days, and a swamp is foraged as woods are.',
      'A forager’s find is all taken as food, unless the GM divides it.',
      'The most System Strain is taken to be Constitution, and a skill check to be 2d6.',
      'Forest counts as light forest and jungle as dense. The chance of foul weather is ours.',
    ],
    unit: { name: 'hour', plural: 'hours', minutes: 60, budget: 10 },
    cost: op('quotient', 'miles', 'mph'),
    terrains: [
      { id: 'lightForest', name: 'Light forest', travelsAs: 'forest' },
      { id: 'denseForest', name: 'Dense forest', travelsAs: 'forest' },
      { id: 'waste', name: 'Waste', travelsAs: 'plains' },
    ],
    weather: [
      { id: 'foul', name: 'Foul' },
      { id: 'snow', name: 'Deep snow' },
    ],
    choices: [
      { id: 'dangerous', name: 'Dangerous region' },
      { id: 'policed', name: 'Policed road' },
      { id: 'cold', name: 'Cold night' },
      { id: 'harsh', name: 'Harsh night' },
    ],
    sheet: [
      { id: 'con', name: 'Constitution', party: 'least', usual: 10 },
      { id: 'check', name: 'Wis/Survive bonus', party: 'most', usual: 0 },
      { id: 'survive', name: 'Survive level', party: 'sum', usual: 0 },
    ],
    tracks: [{ id: 'strain', name: 'System Strain' }],
    counters: [{ id: 'picked', name: 'Days foraged here', of: 'party' }],
    values: [
      {
        id: 'mph',
        name: 'Miles an hour',
        value: op(
          'product',
          op(
            'least',
            3,
            op(
              'product',
              pick(
                [
                  [land('plains'), 3],
                  [land(...LIGHT, 'desert'), 2],
                  [land(...DENSE, 'hills'), 1.5],
                  [land('swamp'), 1],
                ],
                0.5,
              ),
              pick([['road', 2]], 1),
            ),
          ),
          pick([['foul', 0.5]], 1),
          pick([['snow', 0.1]], 1),
        ),
      },
      {
        id: 'die',
        name: 'Encounter die',
        value: pick(
          [
            ['dangerous', d(6)],
            [all('policed', 'road'), d(10)],
          ],
          d(8),
        ),
      },
      {
        id: 'hard',
        name: 'Foraging difficulty',
        value: op(
          'sum',
          pick(
            [
              [land(...LIGHT, ...DENSE, 'swamp'), 8],
              [land('desert'), 12],
              [land('waste'), 14],
            ],
            9,
          ),
          'picked',
        ),
      },
      {
        id: 'haul',
        name: 'Forager’s find',
        value: op('least', 10, op('most', 1, op('sum', d(6), { party: 'survive' }))),
      },
    ],
    activities: [
      {
        id: 'explore',
        name: 'Explore',
        cost: pick([[land('mountains', 'swamp'), 20]], 10),
        effects: [{ do: 'reveal' }],
      },
      { id: 'forageHalf', name: 'Forage, half a day', cost: 5, effects: foraging('hard') },
      { id: 'forageDay', name: 'Forage, all day', cost: 10, effects: foraging(op('sum', 'hard', -2)) },
    ],
    rules: [
      { id: 'R1', name: 'The day’s encounter check', on: 'setOut', ...WANDERERS },
      { id: 'R2', name: 'Fresh ground', on: 'hex', effects: [set('picked', 0)] },
      {
        id: 'R3',
        name: 'Picked over',
        on: 'dusk',
        effects: [
          set(
            'picked',
            pick(
              [[any(all({ did: 'forageHalf' }, not('travelled')), { did: 'forageDay' }), op('sum', 'picked', 1)]],
              0,
            ),
          ),
        ],
      },
      { id: 'R4', name: 'The night’s encounter check', on: 'dusk', ...WANDERERS },
      {
        id: 'R5',
        name: 'Privation',
        on: 'dusk',
        who: 'each',
        effects: [
          EAT,
          { do: 'eat', need: 'water', amount: pick([[land('desert', 'waste'), 1]], 0) },
          add(
            'strain',
            pick(
              [[all(FED, is('drank', 'exactly', 1), not('cold'), not('harsh')), -1]],
              op(
                'sum',
                pick([[is('daysHungry', 'above', 1), 1]], 0),
                pick(
                  [
                    [is('daysThirsty', 'above', 1), 3],
                    [is('daysThirsty', 'exactly', 1), 2],
                  ],
                  0,
                ),
                'harsh',
              ),
            ),
          ),
          when(
            is('strain', 'above', 'con'),
            set('strain', 'con'),
            remind('Past the maximum: a Physical save. Failure is death by dawn without aid; success is helplessness.'),
          ),
        ],
      },
      { id: 'R6', name: 'The forager’s encounter check', on: 'called', ...WANDERERS },
    ],
    site: { turn: 10, check: { chance: 1, die: 6, every: 2 } },
  },
};

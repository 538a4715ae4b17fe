import type { RuleRoll, Value } from '../../../../model/procedure/procedure';
import type { Game } from '../ruleset';
import {
  add,
  all,
  also,
  any,
  d,
  EAT,
  FED,
  first,
  is,
  land,
  MADE,
  MISSED,
  op,
  pick,
  remind,
  set,
  when,
} from './shorthand';

const OPEN = ['grassland', 'plains'];
const FROZEN = ['arctic', 'tundra'];

function skillCheck(skill: string, vs: Value): RuleRoll {
  return { dice: d(20), edge: 'care', plus: op('sum', skill, 'worn'), vs };
}

function save(vs: Value): RuleRoll {
  return { dice: d(20), plus: op('sum', 'con', 'worn'), vs };
}

export const GAME: Game = {
  procedure: {
    name: 'SRD 5.2.1',
    credit: {
      source:
        'This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd',
      licence: 'CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/legalcode)',
    },
    readings: [
      'The hourly speeds count, where the daily figures differ, and a day has 16 hours of travel at most.',
      'The day’s hunger and thirst come before the long rest.',
      'Everyone shares the slowest Speed in judging who is at half Speed.',
      'Plains count as grassland, and tundra as arctic.',
      'Mounts keep the party’s pace. Their one hour at double speed is left to the GM.',
    ],
    unit: { name: 'hour', plural: 'hours', minutes: 60, budget: 16, usual: 8 },
    cost: op('quotient', 'miles', 'mph'),
    terrains: [
      { id: 'grassland', name: 'Grassland', travelsAs: 'plains' },
      { id: 'coast', name: 'Coast', travelsAs: 'plains' },
      { id: 'arctic', name: 'Arctic', travelsAs: 'plains' },
      { id: 'urban', name: 'Urban', travelsAs: 'plains' },
      { id: 'underdark', name: 'Underdark', travelsAs: 'hills' },
    ],
    weather: [],
    choices: [
      { id: 'slow', name: 'Slow pace', pace: true },
      { id: 'fast', name: 'Fast pace', pace: true },
      { id: 'skis', name: 'On skis' },
    ],
    sheet: [
      { id: 'speed', name: 'Speed', party: 'least', usual: 30 },
      { id: 'con', name: 'Constitution save', party: 'least', usual: 0, bonus: 'save' },
      { id: 'survival', name: 'Survival', party: 'most', usual: 0, bonus: 'survival' },
      { id: 'perception', name: 'Perception', party: 'most', usual: 0, bonus: 'perception' },
    ],
    tracks: [{ id: 'exhaustion', name: 'Exhaustion' }],
    counters: [
      { id: 'fasting', name: 'Days without food', of: 'each' },
      { id: 'byHunger', name: 'Levels from hunger', of: 'each' },
      { id: 'byThirst', name: 'Levels from thirst', of: 'each' },
    ],
    values: [
      { id: 'halfAt', name: 'Levels that halve Speed', value: op('quotient', 'speed', 10) },
      { id: 'worn', name: 'Exhaustion penalty', value: op('product', -2, 'exhaustion') },
      {
        id: 'mph',
        name: 'Miles an hour',
        value: op(
          'least',
          pick(
            [
              [any('slow', is('exhaustion', 'atLeast', 'halfAt')), 2],
              ['fast', 4],
            ],
            3,
          ),
          op(
            'sum',
            pick(
              [
                [any(all(land(...FROZEN), 'skis'), land(...OPEN)), 4],
                [land('mountains', 'swamp'), 2],
              ],
              3,
            ),
            'road',
          ),
        ),
      },
      {
        id: 'care',
        name: 'Advantage from the pace',
        value: pick(
          [
            [is('mph', 'exactly', 2), 1],
            [is('mph', 'exactly', 4), -1],
          ],
          0,
        ),
      },
    ],
    activities: [
      {
        id: 'navigate',
        name: 'Navigate',
        cost: 0,
        roll: skillCheck(
          'survival',
          pick(
            [
              [land('coast', ...OPEN), 5],
              [land('forest', 'mountains', 'swamp', 'urban'), 15],
            ],
            10,
          ),
        ),
        effects: [when(MISSED, { do: 'stray' })],
      },
      {
        id: 'forage',
        name: 'Forage',
        cost: 0,
        roll: skillCheck(
          'survival',
          pick(
            [
              [land('coast', 'forest', 'swamp'), 10],
              [land(...OPEN, 'hills', 'water'), 15],
            ],
            20,
          ),
        ),
        effects: [when(MADE, remind('The forager succeeds. Say how much is found.'))],
      },
      {
        id: 'search',
        name: 'Search',
        cost: 0,
        roll: skillCheck(
          'perception',
          pick(
            [
              [land(...FROZEN, 'desert'), 10],
              [land('mountains', 'swamp', 'underdark'), 20],
            ],
            15,
          ),
        ),
        effects: [when(MADE, { do: 'reveal' })],
      },
    ],
    rules: [
      {
        id: 'R1',
        name: 'A long day',
        on: 'unitEnd',
        if: all('travel', is('unit', 'above', 8)),
        who: 'each',
        roll: save(op('sum', 'unit', 2)),
        effects: [when(MISSED, add('exhaustion'))],
      },
      {
        id: 'R2',
        name: 'Food, water and rest',
        on: 'dusk',
        who: 'each',
        effects: [
          EAT,
          { do: 'eat', need: 'water', amount: 1 },
          set('fasting', pick([[is('ate', 'exactly', 0), op('sum', 'fasting', 1)]], 0)),
          first(
            [FED, set('byHunger', 0)],
            [is('fasting', 'atLeast', 5), add('exhaustion'), add('byHunger')],
            [
              all(is('ate', 'above', 0), is('ate', 'below', 0.5)),
              also({ roll: save(10), effects: [when(MISSED, add('exhaustion'), add('byHunger'))] }),
            ],
          ),
          first(
            [is('drank', 'exactly', 1), set('byThirst', 0)],
            [is('drank', 'below', 0.5), add('exhaustion'), add('byThirst')],
          ),
          first(
            [is('exhaustion', 'atLeast', 6), remind('Six levels are fatal.')],
            [null, set('exhaustion', op('most', op('sum', 'exhaustion', -1), op('sum', 'byHunger', 'byThirst')))],
          ),
        ],
      },
    ],
    site: { turn: 10, check: { chance: 0, die: 6, every: 1 } },
  },
};

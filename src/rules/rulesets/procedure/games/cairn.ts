import type { Game } from '../ruleset';
import {
  AT_OR_UNDER,
  add,
  all,
  any,
  d,
  EAT,
  ENCOUNTER,
  FED,
  face,
  first,
  gainFood,
  is,
  land,
  not,
  op,
  pick,
  remind,
  set,
  UNDERFED,
  when,
} from './shorthand';

const ROUGH = any('unpleasant', 'inclement');

export const GAME: Game = {
  seasons: { 'Spring and summer': [3, 1, 1, 1], Autumn: [2, 1, 2, 1], Winter: [1, 1, 2, 2] },
  procedure: {
    name: 'Cairn 2e',
    credit: {
      source: 'Cairn, second edition, by Yochai Gal, with its adaptation for hexes (cairnrpg.com)',
      licence: 'CC BY-SA 4.0',
    },
    readings: [
      'A meal is one of a ration’s three uses, and food is counted in meals.',
      'The event die follows every watch, camp included.',
      'Weather gives Fatigue once a day at most.',
      'A road does not ease hard terrain, unless the GM says so.',
      'A lost party pays the time of the hex that it meant to enter.',
      'Mounts add no speed, since the game gives them no numbers.',
    ],
    unit: { name: 'watch', plural: 'watches', minutes: 480, budget: 3 },
    food: { name: 'meal', plural: 'meals' },
    levels: false,
    cost: pick(
      [
        [is('grade', 'exactly', 0), 0.5],
        [is('grade', 'exactly', 1), 1],
      ],
      2,
    ),
    terrains: [],
    weather: [
      { id: 'unpleasant', name: 'Unpleasant' },
      { id: 'inclement', name: 'Inclement' },
      { id: 'extreme', name: 'Extreme' },
      { id: 'catastrophic', name: 'Catastrophic' },
    ],
    choices: [{ id: 'endure', name: 'Endure the weather' }],
    sheet: [],
    tracks: [
      { id: 'fatigue', name: 'Fatigue' },
      { id: 'deprived', name: 'Deprived' },
    ],
    counters: [{ id: 'sleepless', name: 'Missed night', of: 'party' }],
    values: [
      {
        id: 'grade',
        name: 'Difficulty',
        value: op(
          'sum',
          pick(
            [
              [land('mountains', 'jungle', 'swamp'), 2],
              [any(land('forest', 'hills', 'desert'), 'trail'), 1],
            ],
            0,
          ),
          pick([[any('inclement', 'extreme'), 1]], 0),
          'sleepless',
        ),
      },
    ],
    activities: [
      { id: 'explore', name: 'Explore', cost: 1, effects: [{ do: 'reveal' }] },
      {
        id: 'supply',
        name: 'Gather food',
        cost: 1,
        effects: [
          gainFood(
            op(
              'product',
              3,
              pick(
                [4, 6, 8, 10].map((sides, at) => [is('hands', 'exactly', at + 1), d(sides)]),
                d(12),
              ),
            ),
          ),
        ],
      },
      {
        id: 'camp',
        name: 'Make camp',
        cost: 1,
        daily: true,
        who: 'each',
        effects: [EAT, when(FED, set('fatigue', 0), set('deprived', 0))],
      },
    ],
    rules: [
      {
        id: 'R1',
        name: 'Catastrophic weather',
        on: 'setOut',
        if: 'catastrophic',
        effects: [remind('Few parties can move in this.')],
      },
      {
        id: 'R2',
        name: 'Wearying weather',
        on: 'setOut',
        if: any('extreme', all(ROUGH, 'endure')),
        who: 'each',
        effects: [add('fatigue')],
      },
      {
        id: 'R3',
        name: 'Slowing weather',
        on: 'setOut',
        if: any('extreme', all(ROUGH, not('endure'))),
        effects: [remind('The weather costs ground. Say how much.')],
      },
      {
        id: 'R4',
        name: 'Getting lost',
        on: 'unitStart',
        if: all('travel', is('grade', 'above', 0)),
        roll: { dice: d(6), vs: pick([[is('grade', 'exactly', 1), 2]], 3), under: true, secret: true },
        effects: [when(AT_OR_UNDER, { do: 'stray', side: d(6) })],
      },
      {
        id: 'R5',
        name: 'Event die',
        on: 'unitEnd',
        times: pick([[all('travel', is('unit', 'exactly', 3)), 2]], 1),
        roll: { dice: d(6), secret: true },
        effects: [
          first(
            [face(1), ENCOUNTER],
            [face(2), remind('Show a trace of something close by.')],
            [face(3), remind('The sky or the ground changes.')],
            [face(4), remind('Make them give up goods, time or effort.')],
            [face(5), remind('Hard going: lose time or take Fatigue.')],
            [null, remind('They come on something useful.')],
          ),
        ],
      },
      { id: 'R6', name: 'A missed night', on: 'dusk', effects: [set('sleepless', pick([[{ did: 'camp' }, 0]], 1))] },
      {
        id: 'R7',
        name: 'Going without',
        on: 'dusk',
        who: 'each',
        effects: [
          when(not({ did: 'camp' }), add('fatigue')),
          when(UNDERFED, add('deprived')),
          when(is('deprived', 'above', 1), add('fatigue')),
        ],
      },
    ],
    site: { turn: 10, check: { chance: 0, die: 6, every: 1 } },
  },
};

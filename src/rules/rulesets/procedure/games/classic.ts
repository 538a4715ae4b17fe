import type { Clause } from '../../../../model/procedure/procedure';
import type { Game } from '../ruleset';
import {
  AT_OR_UNDER,
  add,
  all,
  any,
  d,
  EAT,
  ENCOUNTER,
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
  when,
} from './shorthand';

const HARD = land('jungle', 'mountains', 'swamp');
const BROKEN = land('barren', 'desert', 'forest', 'hills');
const IDLE = is('spent', 'exactly', 0);
const DAYS_MILES = op('quotient', 'speed', 5);
const MONSTERS: Clause = {
  roll: { dice: d(6), vs: 'danger', under: true, secret: true },
  effects: [when(AT_OR_UNDER, ENCOUNTER)],
};

export const GAME: Game = {
  procedure: {
    name: 'Classic 1981 rules (B/X)',
    credit: {
      source: 'The 1981 Basic and Expert rules, as the Old-School Essentials SRD by Necrotic Gnome gives them',
      licence: 'Numbers only. The SRD’s text, which is not used, is under the OGL 1.0a',
    },
    readings: [
      'A third slower is two-thirds of the speed, and a road takes the place of the terrain.',
      'The day’s first hex sets the chances of getting lost and of an encounter.',
      'Barren and broken lands are one terrain, and a day’s miles take 8 hours. After a change of rate, the hours that are left go at the new one.',
      'A horse is a riding horse, and no animal is slowed by its load unless its sheet says so.',
    ],
    unit: {
      name: 'mile',
      plural: 'miles',
      minutes: op('quotient', 2400, 'speed'),
      budget: op(
        'product',
        DAYS_MILES,
        pick(
          [
            ['mustRest', 0],
            ['forced', 1.5],
          ],
          1,
        ),
      ),
    },
    cost: op(
      'product',
      'miles',
      pick(
        [
          ['road', op('quotient', 2, 3)],
          [HARD, 2],
          [BROKEN, 1.5],
        ],
        1,
      ),
    ),
    terrains: [{ id: 'barren', name: 'Barren land', travelsAs: 'hills' }],
    weather: [],
    choices: [
      { id: 'forced', name: 'Forced march', pace: true },
      { id: 'foraging', name: 'Foraging' },
      { id: 'guided', name: 'With a guide' },
    ],
    sheet: [
      {
        id: 'speed',
        name: 'Movement rate',
        party: 'least',
        usual: 120,
        mounts: [
          { breed: 'Horse', usual: 240 },
          { breed: 'Camel', usual: 150 },
        ],
      },
    ],
    tracks: [{ id: 'weary', name: 'Weary' }],
    counters: [
      { id: 'daysOut', name: 'Days since a rest', of: 'party' },
      { id: 'mustRest', name: 'Rest owed', of: 'party' },
    ],
    values: [
      {
        id: 'danger',
        name: 'Danger',
        value: pick(
          [
            [HARD, 3],
            [BROKEN, 2],
          ],
          1,
        ),
      },
    ],
    activities: [
      {
        id: 'hunt',
        name: 'Hunt',
        cost: DAYS_MILES,
        if: IDLE,
        roll: { dice: d(6), secret: true },
        effects: [when(face(1), { do: 'draw', what: 'game' })],
      },
    ],
    rules: [
      {
        id: 'R1',
        name: 'Getting lost',
        on: 'setOut',
        if: not(any('road', 'trail', 'landmark', 'guided')),
        roll: {
          dice: d(6),
          vs: pick(
            [
              [land('desert', 'jungle', 'swamp'), 3],
              [land('barren', 'hills', 'mountains', 'forest'), 2],
            ],
            1,
          ),
          under: true,
          secret: true,
        },
        effects: [when(AT_OR_UNDER, { do: 'stray' })],
      },
      { id: 'R2', name: 'Monsters on the way', on: 'setOut', ...MONSTERS },
      {
        id: 'R3',
        name: 'The seventh day',
        on: 'setOut',
        if: is('daysOut', 'atLeast', 6),
        who: 'each',
        effects: [set('weary', 1)],
      },
      { id: 'R4', name: 'Monsters at rest', on: 'dusk', if: not('travelled'), ...MONSTERS },
      {
        id: 'R5',
        name: 'Foraging',
        on: 'dusk',
        if: all('foraging', 'travelled'),
        roll: { dice: d(6), secret: true },
        effects: [when(face(1), gainFood(d(6)))],
      },
      {
        id: 'R6',
        name: 'Food and rest',
        on: 'dusk',
        who: 'each',
        effects: [
          EAT,
          when(is('ate', 'exactly', 0), remind('A day with nothing to eat. Choose a penalty, if any.')),
          when(IDLE, set('weary', 0)),
        ],
      },
      {
        id: 'R7',
        name: 'Days of rest',
        on: 'dusk',
        effects: [
          first(
            ['travelled', add('daysOut'), set('mustRest', 'forced')],
            [IDLE, set('daysOut', 0), set('mustRest', 0)],
          ),
        ],
      },
    ],
    site: { turn: 10, check: { chance: 1, die: 6, every: 2 } },
  },
};

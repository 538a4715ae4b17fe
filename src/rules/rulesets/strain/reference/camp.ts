import { DANGERS, type Recovery, type Settings } from '../../../../model/settings';
import { HOUR } from '../../../../model/values';
import { capital, count, duration } from '../../../../model/words';
import { DAILY_NEED, DANGER, FORAGE_DC, FORAGE_STEP, LONG_REST, PREFILLED_MAX_STRAIN } from '../../../constants';
import { house, printed, type RuleText, reading, section } from '../../../engine/ruleText';
import { BREAK_DICE, SPENT, TAKE_A_BREAK } from '../constants';

export const RECOVERY: RuleText[] = section('Strain and recovery', [
  {
    id: 'S17',
    title: 'Breaks on the march',
    parts: [
      printed(
        `Once an hour, a character can spend ${duration(TAKE_A_BREAK)} to Take a Break and recover Strain. Walkers are assumed to do so as they travel, and it only makes up for the walking: there is nothing to roll, no time to add and no change in Strain.`,
      ),
    ],
  },
  {
    id: 'S18',
    title: 'Conveyance Travel',
    parts: [
      printed(
        'A character who rides, drives, or goes by wagon, boat or train rolls their Take a Break die for each hour of it. Their Strain drops by the result, to no less than 0.',
      ),
      reading(
        `Each character adds up their own time carried today, across hexes and either side of any walking, and earns a die for every full ${HOUR} minutes. Time at 0 Strain still counts, but a die earned at 0 is skipped. Animals earn none. Dice and saves take effect in the order of the clock.`,
      ),
    ],
    table: {
      head: ['Level', 'Die'],
      rows: BREAK_DICE.map(([level, die], index) => {
        const next = BREAK_DICE[index + 1];
        return [next ? `${level}–${next[0] - 1}` : `${level} and up`, `d${die}`];
      }),
    },
  },
  {
    id: 'S19',
    title: 'Breaks in camp',
    parts: [
      printed('Take a Break has its usual effect while the party is in camp or in Free Hours.'),
      reading('It does not happen by itself: a character has to choose it.'),
      house('The character rolls the die for their level and recovers that much Strain.'),
    ],
  },
  {
    id: 'S20',
    title: 'Maximum Strain',
    parts: [
      house(
        `Strain starts at 0 and rises to the maximum on the sheet, which is ${PREFILLED_MAX_STRAIN} until you change it. When more would be gained, you are offered 1 Exhausted in its place. A character’s Exhausted is recorded, but any penalty is yours to apply.`,
      ),
    ],
  },
  {
    id: 'S21',
    title: 'Tired animals',
    parts: [
      printed(
        `An animal takes Strain just as a character does, but can usually bear more. You set its maximum: say 5 for a pony, or 8 for a warhorse. At Exhausted ${SPENT} it must rest, and goes no further that day.`,
      ),
      reading(
        `Hexes are whole, so it gets to the end of this one, with no more saves. The party must then camp or go on without it. It can march again once it starts a day below Exhausted ${SPENT}.`,
      ),
    ],
  },
]);

const CLEARED: Record<Recovery['strain'], string> = {
  all: 'all Strain',
  half: 'half of a creature’s Strain (round the amount removed up)',
  none: 'no Strain',
};

function removed({ strain, exhausted }: Recovery): string {
  return `${CLEARED[strain]} and ${exhausted || 'no'} Exhausted`;
}

function encounterRoll({ encounters, danger, encounterIn, encounterDie }: Settings): string {
  switch (encounters) {
    case 'percent':
      return `Multiply the hours of risk by the danger and round up. A secret d100 that rolls that number or less is an encounter. This campaign’s danger is ${danger} (${DANGER[danger]}), and a hex can have its own.`;
    case 'inDie':
      return `In this campaign, an Encounter Roll is a secret d${encounterDie}, with an encounter on ${encounterIn === 1 ? 'a 1' : `${encounterIn} or less`}.`;
    case 'remind':
      return 'In this campaign, you are reminded of each Encounter Roll, and make it your own way.';
    case 'off':
      return 'In this campaign, Encounter Rolls are switched off.';
  }
}

const DANGER_TABLE: RuleText['table'] = {
  head: ['Danger', 'Chance per hour of risk'],
  rows: DANGERS.map((danger) => [capital(danger), `${DANGER[danger]}%`]),
};

export function camp(settings: Settings): RuleText[] {
  const { takes } = settings;
  return section('Camp, Free Hours and night', [
    {
      id: 'S22',
      title: 'Make Camp',
      parts: [
        printed(
          'The party finds a site, puts up shelter, lights a fire and chooses its preparations. The shelter decides whether the Long Rest is full or halved.',
        ),
        house(
          'With shelter the rest is full; without, it is halved. Each preparation raises or lowers the hours of risk of the night’s Encounter Roll, which cannot go under 0. You can edit the list.',
        ),
      ],
    },
    {
      id: 'S23',
      title: 'Free Hours activities',
      parts: [
        printed('Free Hours can go to a Short Rest, searching, foraging, scouting, fortifying the camp or roleplay.'),
        house('The times shown are this campaign’s, and you can change them.'),
        reading('Different characters can do different things at the same time.'),
      ],
      table: {
        head: ['Activity', 'Time', 'Result'],
        rows: [
          ['Short Rest', duration(takes.shortRest), 'Counts as a Take a Break too'],
          [
            'Searching',
            takes.search === null ? 'As long as walking the hex' : duration(takes.search),
            'Finds the hex’s hidden locations',
          ],
          [
            'Foraging',
            duration(takes.forage),
            `Survival check: 1 lb of food or 1 gallon of water at ${FORAGE_DC}, and 1 more for every ${FORAGE_STEP} above`,
          ],
          ['Scouting', duration(takes.scout), 'You may reveal an adjacent hex'],
          ['Fortifying', duration(takes.fortify), 'Adds a camp preparation'],
          ['Roleplay', 'Any', '–'],
        ],
      },
    },
    {
      id: 'S24',
      title: 'What a Long Rest restores',
      parts: [
        house(
          `In this campaign, a full Long Rest removes ${removed(settings.fullRest)}. A halved one removes ${removed(settings.halvedRest)}.`,
        ),
        house('After an interruption the rest carries on where it stopped, and the night is not rolled for again.'),
      ],
    },
    {
      id: 'S25',
      title: 'When to roll for encounters',
      parts: [
        printed(
          `Make Encounter Rolls as the party enters hexes, and a separate one for each activity that keeps it in a hex. Roll once for the night, at ${LONG_REST / HOUR} hours of risk adjusted by preparations. Do not roll for Make Camp.`,
        ),
        reading(
          'Each hex entered gets one roll. The hours of risk of a hex or an activity are the time it takes, fractions included. An activity has one roll however many join in, and any unplanned time before bed has one more.',
        ),
      ],
    },
    {
      id: 'S26',
      title: 'The Encounter Roll',
      parts: [
        house(encounterRoll(settings)),
        house(
          'An encounter stops the clock and is drawn from a table. You can draw again, choose a row or ignore it. At night you are also told the hour, and whose watch it is if the party has a watch order.',
        ),
        house(
          'The table is the terrain’s own for day or night, unless you have made another the current one. Tables roll by weight or on dice such as 2d6 or d8+d12, and a row can lead to another table.',
        ),
      ],
      ...(settings.encounters === 'percent' && { table: DANGER_TABLE }),
    },
  ]);
}

function need({ food, water }: { food: number; water: number }, eats: string): string {
  return `${food} lb of ${eats} and ${count(water, 'gallon')} of water`;
}

export function supplies({ supplyCheckDc, supplyCheckUse }: Settings): RuleText[] {
  return section('Supplies', [
    {
      id: 'S27',
      title: 'A character’s needs',
      parts: [
        printed(
          `A character gets through ${need(DAILY_NEED.character, 'food')} a day, or twice that in extreme heat or cold.`,
        ),
        reading('That is why the weather is rolled before supplies are taken.'),
      ],
    },
    {
      id: 'S28',
      title: 'An animal’s needs',
      parts: [
        printed(
          `Animals are fed and watered separately from their riders. A horse takes ${need(DAILY_NEED.horse, 'forage')} a day, which you can adjust for the terrain.`,
        ),
        reading('You can set each animal’s needs on its sheet. They double in extreme weather only when you choose.'),
      ],
    },
    {
      id: 'S29',
      title: 'Resting hungry',
      parts: [
        printed('Short Rests and Long Rests both need food and drink to do any good.'),
        reading(
          'A creature still short of today’s food or water gets nothing back from resting. Anything found later that day goes towards what it missed.',
        ),
      ],
    },
    {
      id: 'S30',
      title: 'Supply Checks',
      parts: [
        printed(
          'When a character’s rations or water run out, they may try a Supply Check to get one last use from the item. It must have the Consumable tag; without it, empty is empty.',
        ),
        house(
          `Roll a d20 with no bonus against DC ${supplyCheckDc}. Each emptied item gets one try, and a success yields ${supplyCheckUse} lb of food or ${count(supplyCheckUse, 'gallon')} of water.`,
        ),
      ],
    },
  ]);
}

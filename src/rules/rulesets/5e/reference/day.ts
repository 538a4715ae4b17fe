import type { Settings } from '../../../../model/settings';
import { HOUR } from '../../../../model/values';
import { capital, duration, listed } from '../../../../model/words';
import { FORAGE_DC, FORAGE_STEP, forageYield, LONG_REST, TRAVEL_DAY, WAKING_DAY } from '../../../constants';
import { house, printed, type RuleText, reading, section } from '../../../engine/ruleText';
import {
  CHORE_TAKES,
  DEADLY_EXHAUSTION,
  DOWNTIME,
  exhaustionEffects,
  GRAVE_EXHAUSTION,
  overtimeDc,
} from '../constants';

const MARCH = duration(TRAVEL_DAY);
const onOff = (on: boolean): string => (on ? 'on' : 'off');

export function fifthDay({ waterAndFeed, exhaustion, encounters }: Settings): RuleText[] {
  return section('The day', [
    {
      id: 'F11',
      title: 'Rations and weather',
      parts: [
        printed('First each character eats a ration, or food of the same worth. The weather is rolled after that.'),
        reading(
          `A ration feeds one character for one day. Counting water and animal feed is a setting, and is ${onOff(waterAndFeed)} in this campaign.`,
        ),
      ],
    },
    {
      id: 'F12',
      title: 'Overtime',
      parts: [
        printed(
          `The party can enter and explore hexes for ${MARCH}. Whenever it finishes one later than that, each character makes a Constitution save, and gains a level of exhaustion on a failure. The DC is ${overtimeDc(TRAVEL_DAY / HOUR)} plus the hours over.`,
        ),
        reading(
          'There is one save for each hex finished, however long it took, and an hour counts once it has begun. Riders save and their horses do not. A natural 1 or 20 is only a number.',
        ),
      ],
      table: {
        head: ['Finished in hour', 'DC'],
        rows: [9, 10, 12, 16].map((hour) => [String(hour), String(overtimeDc(hour))]),
      },
    },
    {
      id: 'F13',
      title: 'Exhaustion',
      parts: [
        house(
          `This campaign uses the ${exhaustion} rules. The app applies what they do to checks and saves, lists the other effects on the sheet, and warns at levels ${GRAVE_EXHAUSTION} and ${DEADLY_EXHAUSTION}. It never slows the party for it. A long rest removes one level${exhaustion === '2014' ? ', but only with food, and with water if that is counted' : ', fed or not'}. At level ${DEADLY_EXHAUSTION} a character is dead: they eat, roll and lead no more, and the app offers to take them out of the party.`,
        ),
      ],
      table: {
        head: ['Level', 'Effects'],
        rows: Array.from({ length: DEADLY_EXHAUSTION }, (_, below) => [
          String(below + 1),
          capital(listed(exhaustionEffects(exhaustion, below + 1))),
        ]),
      },
    },
    {
      id: 'F14',
      title: 'Downtime',
      parts: [
        printed(
          `Outside its ${MARCH} on the trail and ${duration(LONG_REST)} of rest, a day holds ${duration(DOWNTIME)} of downtime for each character, half at breakfast and half in camp. Marching longer than ${MARCH} forfeits it.`,
        ),
        reading(
          `All of it is played in the evening, and the day's remaining hours are spare. The app warns before a move that would forfeit it (once it has been spent, such a move is an override), and before one that ends after ${duration(WAKING_DAY)} awake, since tomorrow then starts late.`,
        ),
        house(
          `Foraging or crafting uses the whole ${duration(CHORE_TAKES.forage)}. Anything else uses ${duration(CHORE_TAKES.other)}.`,
        ),
      ],
    },
    {
      id: 'F15',
      title: 'Encounter Rolls',
      parts: [
        house(
          `The Strain rules' Encounter Rolls can be borrowed. They start switched off, and are ${onOff(encounters !== 'off')} in this campaign.`,
        ),
      ],
    },
  ]);
}

export const DOWNTIME_RULES: RuleText[] = section('Downtime', [
  {
    id: 'F16',
    title: 'Crafting',
    parts: [printed('Working on an item, mundane or magic, takes half a day off the time that it still needs.')],
  },
  {
    id: 'F17',
    title: 'Foraging',
    parts: [
      printed(
        `Roll Survival. A total of ${FORAGE_DC} finds a ration's worth, and every ${FORAGE_STEP} above that finds another.`,
      ),
      reading('What is foraged is eaten first, before anything from the pack.'),
    ],
    table: {
      head: ['Total', 'Found'],
      rows: [9, 10, 15, 20, 25].map((total) => [String(total), String(forageYield(total))]),
    },
  },
  {
    id: 'F18',
    title: 'Scout Ahead',
    parts: [
      printed('The GM says what the scout finds, and may first ask for Survival or Perception.'),
      reading('It might show a neighbouring hex or a feature. The party stays where it is, and no hex is blazed.'),
    ],
  },
  {
    id: 'F19',
    title: 'Other downtime',
    parts: [printed('Characters can do anything else that fits your world. It goes into the journal.')],
  },
]);

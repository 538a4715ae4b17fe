import type { Settings } from '../../../../model/settings';
import { HOUR } from '../../../../model/values';
import { duration, listed, signed } from '../../../../model/words';
import {
  LONG_REST,
  OPEN_GROUNDS,
  OPEN_HEX,
  PACE,
  PORTAGE,
  TRAVEL_DAY,
  WAKING_DAY,
  WILDERNESS_HEX,
} from '../../../constants';
import { house, printed, type RuleText, reading, section } from '../../../engine/ruleText';
import { CRITICAL_MARGIN, FIRST_FORCED_HOUR, LAST_FORCED_HOUR, MAKE_CAMP, saveDc } from '../constants';

const AWAKE = duration(WAKING_DAY);
const WALKING = `×${PACE.foot}`;

function freeAfter(travel: number): string {
  return duration(WAKING_DAY - MAKE_CAMP - travel);
}

export const THE_DAY: RuleText[] = section('The day', [
  {
    id: 'S1',
    title: 'Waking and resting',
    parts: [printed(`The party is up for ${AWAKE}, and a Long Rest of ${duration(LONG_REST)} completes the day.`)],
  },
  {
    id: 'S2',
    title: 'Weather and wind',
    parts: [printed('Begin each day with its one weather roll, and decide how the wind blows.')],
  },
  {
    id: 'S3',
    title: 'The three phases',
    parts: [
      printed(
        `Travel takes up to ${duration(TRAVEL_DAY)}. Then come ${duration(MAKE_CAMP)} to Make Camp and ${freeAfter(TRAVEL_DAY)} of Free Hours.`,
      ),
    ],
  },
  {
    id: 'S4',
    title: 'Time left free',
    parts: [
      reading(
        `Take travel and Make Camp from the ${AWAKE} awake, and the remainder is Free Hours. The party can break its march for an activity, then carry on. A camp lasts from day to day until the party moves.`,
      ),
    ],
    table: {
      head: ['Travel', 'Free Hours'],
      rows: [5 * HOUR, TRAVEL_DAY, 11 * HOUR, WAKING_DAY - MAKE_CAMP].map((travel) => [
        duration(travel),
        freeAfter(travel),
      ]),
    },
  },
  {
    id: 'S5',
    title: 'When a Long Rest can start',
    parts: [
      printed(`At least ${AWAKE} must separate the end of one Long Rest from the start of the next.`),
      reading(
        `If it is too early, you are offered the wait. Turning in late does not shorten the ${duration(LONG_REST)}: the party wakes later instead.`,
      ),
    ],
  },
  {
    id: 'S6',
    title: 'Staying up late',
    parts: [
      printed(`Once ${AWAKE} have gone by, each further hour before the Long Rest brings 1 Strain.`),
      reading(
        `An hour counts from its first minute. Every creature takes the Strain, with no save and no Conveyance die. So a party that has travelled for ${AWAKE} either takes 1 Strain to Make Camp or sleeps without shelter.`,
      ),
    ],
  },
]);

function paceRow(mode: string, pace: number, only?: 'open' | 'wilderness'): string[] {
  return [
    mode,
    `×${pace}`,
    only === 'wilderness' ? '–' : duration(OPEN_HEX / pace),
    only === 'open' ? '–' : duration(WILDERNESS_HEX / pace),
  ];
}

export function travel({ portage }: Settings): RuleText[] {
  return section('Travel', [
    {
      id: 'S7',
      title: 'Open and wilderness hexes',
      parts: [
        printed(
          `At ${WALKING}, an open hex takes ${duration(OPEN_HEX)} and a wilderness hex ${duration(WILDERNESS_HEX)}. That is ${TRAVEL_DAY / OPEN_HEX} of the one or ${TRAVEL_DAY / WILDERNESS_HEX} of the other in a Travel phase.`,
        ),
        reading(
          `Count ${listed([...OPEN_GROUNDS, 'any road move'])} as open. Count forest, swamp and mountains as wilderness, and likewise a boat’s river or coast.`,
        ),
      ],
    },
    {
      id: 'S8',
      title: 'Pace',
      parts: [
        printed(
          `Divide a hex’s time by the party’s pace. A faster party gets further in the same ${duration(TRAVEL_DAY)}, and whatever happens hourly goes by time, not by hexes.`,
        ),
        printed(
          'Walking beside a mule or wagon is still on foot. The mounted pace needs animals trained for riding. Rowing or poling needs the current or a favourable route, and sailing a favourable wind.',
        ),
        reading(
          `Untrained animals carry riders at ${WALKING}. A sailing boat without its wind counts as rowed, and a rowed boat without current or route goes at ${WALKING}. Hexes crossed by rail are open.`,
        ),
        house(`A train goes at ×${PACE.train}, unless you give the vehicle another pace.`),
      ],
      table: {
        head: ['Mode', 'Pace', 'Open', 'Wilderness'],
        rows: [
          paceRow('On foot', PACE.foot),
          paceRow('Mounted', PACE.mounted),
          paceRow('Wagon or cart on a road', PACE.wagonOnRoad, 'open'),
          paceRow('Wagon or cart off road', PACE.foot),
          paceRow('Rowed or poled', PACE.rowed, 'wilderness'),
          paceRow('Under sail', PACE.sail, 'wilderness'),
          paceRow('Train', PACE.train, 'open'),
        ],
      },
    },
    {
      id: 'S9',
      title: 'Where boats can go',
      parts: [printed('A river or coastal hex that does not allow boats cannot be entered in one.')],
    },
    {
      id: 'S10',
      title: 'Against the current',
      parts: [
        printed(
          `Going upstream, halve the boat’s pace and round down, to no less than ${WALKING}. Under oars or sail alike, that comes to ${WALKING}, or ${duration(WILDERNESS_HEX)} for each hex.`,
        ),
      ],
    },
    {
      id: 'S11',
      title: 'Portage',
      parts: [
        printed(
          `Carrying a boat takes ${duration(PORTAGE)} for each hex, however fast the boat is, and counts as walking.`,
        ),
        reading(
          portage === 'replaces'
            ? 'In this campaign, that is the whole cost of the hex: the boat’s own time is not charged.'
            : 'In this campaign, that comes on top of the boat’s own time for the hex.',
        ),
      ],
    },
    {
      id: 'S12',
      title: 'Losing a mount or vehicle',
      parts: [
        printed(
          `If the party’s conveyance is lost, wrecked or left behind, the rest of the day’s travel is at ${WALKING}. Hexes already crossed are not recounted.`,
        ),
        reading(
          `You are asked whether the cargo is lost with it. Anyone who still has a ride may keep it, at ${WALKING}. Simply getting down to walk loses nothing.`,
        ),
      ],
    },
  ]);
}

function criticals(choice: Settings['criticals']): string {
  if (choice === 'natural')
    return 'In this campaign, a natural 1 is a critical failure, and no other roll is critical.';
  const dc = saveDc(FIRST_FORCED_HOUR);
  return `In this campaign, missing the DC by ${CRITICAL_MARGIN} or more is a critical failure. Beating it by ${CRITICAL_MARGIN} or more is a critical success, which gives nothing extra. Then a natural 1 makes the result one step worse, and a natural 20 one step better. So against DC ${dc}, a natural 1 fails critically with a bonus of ${signed(dc - 2)}, fails with ${signed(dc - 1)} and succeeds with ${signed(dc - 1 + CRITICAL_MARGIN)}.`;
}

export function forcedMarch(settings: Settings): RuleText[] {
  const hours = Array.from(
    { length: LAST_FORCED_HOUR - FIRST_FORCED_HOUR + 1 },
    (_, index) => FIRST_FORCED_HOUR + index,
  );
  return section('Forced March', [
    {
      id: 'S13',
      title: 'Forced March saves',
      parts: [
        printed(
          `From hour ${FIRST_FORCED_HOUR} of travel to hour ${LAST_FORCED_HOUR}, every hour needs a Fortitude save, each harder than the last.`,
        ),
        reading('Roll in the hour’s first minute. Who is walking and who is carried right then decides who rolls.'),
      ],
      table: {
        head: ['Travel hour', 'DC'],
        rows: hours.map((hour) => [String(hour), String(saveDc(hour))]),
      },
    },
    {
      id: 'S14',
      title: 'Failing the save',
      parts: [
        printed('A failed save gives 1 Strain, and a critical failure gives Exhausted 1.'),
        reading('A critical failure gives no Strain as well. Its Exhausted is added to any the creature already has.'),
        house(criticals(settings.criticals)),
      ],
    },
    {
      id: 'S15',
      title: 'Who saves',
      parts: [
        printed(
          'The animal that carries or pulls makes the save in place of its riders and passengers. Its DCs and results are the same as a character’s.',
        ),
        reading(
          'Each hour there is one save for every walker, and one for every animal, whether ridden, in harness or led. On a boat or train there are none.',
        ),
      ],
    },
    {
      id: 'S16',
      title: 'The longest march',
      parts: [
        printed(`Travel has to fit within the ${AWAKE} awake. Any time after that counts as staying up late.`),
        reading(
          'A move that would run over is refused, and you are told why. You can override that: the late hours then bring Strain instead of saves.',
        ),
      ],
    },
  ]);
}

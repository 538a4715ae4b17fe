import type { Settings } from '../../../../model/settings';
import { HOUR } from '../../../../model/values';
import { capital, duration, listed } from '../../../../model/words';
import { GROUNDS } from '../../../../model/world/tables';
import { MILES_A_HEX, NAVIGATION_DC, OPEN_GROUNDS, TRACKLESS_GROUNDS, TRAVEL_DAY } from '../../../constants';
import { printed, type RuleText, reading, section } from '../../../engine/ruleText';
import { ENTERING, worldDays } from '../constants';

const LANDS = GROUNDS.filter((ground) => ground !== 'water');
const MARCH = duration(TRAVEL_DAY);

export function regional({ unit }: Settings): RuleText[] {
  const miles = MILES_A_HEX.regional;
  return section('Regional maps', [
    {
      id: 'F1',
      title: 'Hexes and distance',
      parts: [
        printed(
          `The party moves a whole hex at a time. A hex is ${miles} miles across, an hour's walk at best, which makes ${(miles * TRAVEL_DAY) / HOUR} miles in ${MARCH}. This campaign calls that distance a ${unit}. Put something worth finding in most hexes.`,
        ),
      ],
    },
    {
      id: 'F2',
      title: 'Entering a hex',
      parts: [printed('The time depends on the hex that is entered.')],
      table: {
        head: ['Into', 'On foot', 'On horseback'],
        rows: (['road', ...LANDS] as const).map((ground) => [
          capital(ground),
          duration(ENTERING[ground]),
          duration(ENTERING[ground] / (ground === 'road' || OPEN_GROUNDS.includes(ground) ? 2 : 1)),
        ]),
      },
    },
    {
      id: 'F3',
      title: 'Horses, wagons, boats and trains',
      parts: [
        printed(`Riders halve the time for ${listed(['road', ...OPEN_GROUNDS])}, and for no other hex.`),
        reading(
          'A wagon keeps to a walk. These rules have no boats or trains, so their times are borrowed from the Strain rules.',
        ),
      ],
    },
    {
      id: 'F4',
      title: 'Exploring',
      parts: [
        printed(
          `Searching the party's hex uncovers every hidden location in it. It lasts as long as walking into the hex (${duration(ENTERING.road)} for a road hex), mounted or not.`,
        ),
      ],
    },
    {
      id: 'F5',
      title: 'Arriving',
      parts: [
        printed(
          'When the party arrives, the GM can describe what is there, or ask for a check to spot something hidden.',
        ),
      ],
    },
  ]);
}

export const NAVIGATION: RuleText[] = section('Navigation', [
  {
    id: 'F6',
    title: 'The Navigation Check',
    parts: [
      printed(
        `Whoever leads must find the way into ${listed(TRACKLESS_GROUNDS, 'or')}, with Wisdom (Survival) or any skill that the GM accepts. The GM picks a DC between ${NAVIGATION_DC.landmark} and ${NAVIGATION_DC.alike}: the fewer the landmarks, the higher.`,
      ),
      reading(
        `The app proposes ${NAVIGATION_DC.landmark} with a landmark ahead, ${NAVIGATION_DC.alike} when both hexes have the same terrain, and otherwise ${NAVIGATION_DC.usual}. Following a road takes no check.`,
      ),
    ],
  },
  {
    id: 'F7',
    title: 'Guides and weather',
    parts: [
      printed(
        "A party that keeps to a river, a coast or a tree line cannot fail. Tracks give advantage, and the day's weather has its own effect on the roll.",
      ),
    ],
  },
  {
    id: 'F8',
    title: 'Getting lost',
    parts: [
      printed('A failed check takes the party into some other neighbouring hex that it could plausibly reach.'),
      reading(
        'On a map the app proposes a passable hex to the left or right of the intended one, and the GM may choose any neighbour instead. With no map, the GM gives the terrain, and on a list of legs every second hex strayed into counts as one of them. The party spends the time of the hex that it really enters, and makes no further check.',
      ),
    ],
  },
  {
    id: 'F9',
    title: 'Lost in secret',
    parts: [
      reading(
        'The GM decides whether the players are told. Until they are, they see the party going where it meant to, and learn nothing of the check or the blazes. They still see the clock and their own sheets.',
      ),
      reading(
        'Their map goes on growing, with the land that is really around them drawn where they think they are. You are told when that clashes with what they know. Once you tell them, the false hexes go and the true ones appear.',
      ),
    ],
  },
  {
    id: 'F10',
    title: 'Trailblaze',
    parts: [
      printed('Once a character has passed the check for a hex, they never fail it again.'),
      reading(
        'This belongs to the one who rolled, and helps only when they lead; the app points them out. A check that passes by itself blazes nothing. On a paper map, the label that you type says which hex it is.',
      ),
    ],
  },
]);

export const WORLD: RuleText[] = section('World maps', [
  {
    id: 'F20',
    title: 'Days for a World hex',
    parts: [
      printed(
        `A hex is ${MILES_A_HEX.world} miles, or one day by road. It takes twice as long with no track, and twice as long in forest or mountains. Horses halve the time on a road, and in plains or hills.`,
      ),
      reading('These multiply together, and all country off the road counts as having no track.'),
    ],
    table: {
      head: ['Into', 'Road, walking', 'Road, riding', 'Off road, walking', 'Off road, riding'],
      rows: LANDS.map((ground) => [
        capital(ground),
        ...[true, false].flatMap((road) => [false, true].map((mounted) => String(worldDays(ground, road, mounted)))),
      ]),
    },
  },
  {
    id: 'F21',
    title: 'Marching on a World map',
    parts: [
      reading(
        `The party marches ${MARCH} a day. It may camp partway into a hex and carry on in the morning, and spare time counts towards the next hex. Turning back takes as long as the party has spent on the hex, and you are asked before a change of scale or map gives that time up. A boat or train needs one day divided by its pace. Rations, weather, downtime and rest come every day; overtime saves, Navigation Checks and exploring never do. The GM can skip many days, and the app pauses where there is something to decide.`,
      ),
    ],
  },
]);

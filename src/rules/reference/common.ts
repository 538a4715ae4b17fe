import { listed, timeOfDay } from '../../model/words';
import { GROUNDS } from '../../model/world/tables';
import { FIRST_DAWN } from '../constants';
import { house, type RuleText, reading, section } from '../engine/ruleText';

export const COMMON: RuleText[] = section('Basics', [
  {
    id: 'C1',
    title: 'Terrain',
    parts: [
      reading(
        `The basic terrains are ${listed(GROUNDS)}. Any other, including those you add, borrows from one of them: desert and tundra count as plains, jungle as forest. You pay for the hex you go into, not the one you leave.`,
      ),
      reading(
        'Follow a road and it is a road move, whatever lies on either side; only on a 5e world map does the land under the road matter. Any move is by train if you say so.',
      ),
      reading(
        'Water hexes cannot be walked. Boats cross them, and take rivers through land hexes, unless you mark the hex as closed to boats.',
      ),
    ],
  },
  {
    id: 'C2',
    title: 'Whole hexes',
    parts: [
      reading(
        'The party never stops partway into a hex. You see the cost beforehand, and either pay all of it or stay put.',
      ),
    ],
  },
  {
    id: 'C3',
    title: 'Who rides what, and pace',
    parts: [
      reading(
        'Every character walks, rides an animal or sits in a vehicle, and the slowest sets the pace for all. The party shares one count of time travelled, however often it halts or remounts.',
      ),
      reading(
        'A wagon that comes along needs an animal to pull it, and nobody outpaces it, wherever they sit. Cargo can be used only while its carrier is with the party.',
      ),
    ],
  },
  {
    id: 'C4',
    title: 'Daily food and water',
    parts: [
      reading(
        'The whole day’s food and water come off in the morning; extra rests cost no more. Each creature draws on its own pack first and the party’s stores second. If that is not enough, you are offered what its companions carry.',
      ),
      reading(
        'Supplies stop at zero. The sheet counts the days a creature has gone short, and any further harm is up to you. You can mark a creature as needing nothing, or as fed by others.',
      ),
      reading('Water or grazing found at any time of day meets that day’s need, and the morning’s share is returned.'),
      reading(
        'If the need changes after breakfast, as with other weather or a newcomer, the difference is paid or put back at once. A day that was covered stays covered, and a newcomer can arrive fed. What is put back goes where it came from, even if that was left behind or lost. Leaving the party earns nothing back.',
      ),
      reading(
        'Board that is bought after breakfast starts tomorrow, and feeds anyone who is short tonight. Days of supplies are counted in mild weather.',
      ),
    ],
  },
  {
    id: 'C5',
    title: 'Weather tables',
    parts: [
      house(
        'Roll the weather on a weighted table, or just choose it. Each result says whether it is extreme heat or cold, and whether Navigation Checks get a modifier, advantage or disadvantage.',
      ),
    ],
  },
  {
    id: 'C6',
    title: 'Checks and saves',
    parts: [
      reading(
        'A total equal to the DC is a success. With both advantage and disadvantage, roll as if you had neither.',
      ),
    ],
  },
  {
    id: 'C7',
    title: 'The clock',
    parts: [
      reading(
        `Day 1 starts at ${timeOfDay(FIRST_DAWN)}. After that, a day starts when the party’s rest is over. You can set the clock yourself, or let any length of time go by for a fight or a talk.`,
      ),
      reading('In lodgings the party gets a full rest without making camp or rolling for the night.'),
    ],
  },
  {
    id: 'C8',
    title: 'Encounters',
    parts: [
      house(
        'An encounter is drawn from the table for its own ground and hour. Night tables run from 20:00 to 06:00, or from a season’s sunset to its sunrise. One on entering a hex comes on arrival; one in an activity or in free time comes at a random moment within it. A boat is on the water only while it moves: a stop or a camp is ashore.',
      ),
      house(
        'It comes with a distance, who is surprised, a mood and what it is doing. Each can be rerolled or switched off. Distance has dice for each terrain; it is halved at night, and again in weather that hinders Navigation. None of this changes a sheet.',
      ),
      house(
        'The players learn of an encounter when you end it as fought, talked, fled or avoided, unless you keep it secret. They read only the first phrase of its row, or the words that you choose. No time passes: the party may go on with its free time or its rest, or travel on. A rest that is broken off gives nothing.',
      ),
    ],
  },
  {
    id: 'C9',
    title: 'A calendar',
    parts: [
      house(
        'Days are only numbered until you choose a calendar. It names them by month and weekday, with feast days that belong to neither, leap days, and moons whose cycles need not be whole days. Changing it renames the days to come and moves nothing: a day that has been played keeps its date.',
      ),
      house(
        'Each season starts on a date, and brings its own weather table, sunrise and sunset. The sun decides whether an encounter comes from a day or a night table.',
      ),
    ],
  },
  {
    id: 'C10',
    title: 'Countdowns',
    parts: [
      house(
        'A countdown ends on one morning, or repeats every so many days. It is yours alone unless you share it, and it can be tied to a creature. A stay or a skip pauses for it, and on the first morning that someone would go short, before any Supply Check.',
      ),
    ],
  },
  {
    id: 'C11',
    title: 'Leaving things behind',
    parts: [
      reading(
        'The party can leave creatures, vehicles and goods in a hex, and must come back there for them. Without a map it can pick them up anywhere. Those who stay have a full rest every night and roll nothing. Others feed them, unless you have them live on what you left.',
      ),
      reading(
        'Under Strain, leaving a wagon or needed mounts once the day’s travel has begun counts as losing the conveyance. Stepping out of a boat does not. A portage takes the boat along. Walk inland on a map and you are asked, once, whether the boat stays moored; carrying it holds the party to a walk.',
      ),
    ],
  },
  {
    id: 'C12',
    title: 'Load and purse',
    parts: [
      house(
        'With load switched on, a pound of food weighs a pound, a ration 2 lb and a gallon 8⅓ lb. Gear weighs what you enter. A mount or a vehicle also bears its riders and their packs. An overload is pointed out, and slows nobody unless you say so. An animal sets out with only as much of its usual week’s water and feed as it can carry.',
      ),
      house('With the purse switched on, supplies and board have prices that you set, and can be paid for from it.'),
    ],
  },
  {
    id: 'C13',
    title: 'Water and grazing',
    parts: [
      house(
        'You can have a terrain, or every river, offer water or grazing. That meets the need of any day that begins there or passes through. Fresh water refills every skin and cask as well. Nothing offers either until you say so.',
      ),
    ],
  },
  {
    id: 'C14',
    title: 'Your own numbers',
    parts: [
      house(
        'You can replace the time for a terrain, a road or a vehicle, whether mounts help there, its Navigation DC and its foraging. A terrain with a DC of its own always calls for a check. You can name paces, and have a hex that does not fit the day finished the next morning.',
      ),
      house(
        'Printed times are for hexes of 3 miles, or 24 on a World map, and grow with the miles that you set. Encounter Rolls at set hours replace all others, and share the day’s 24 hours of risk evenly.',
      ),
    ],
  },
  {
    id: 'C16',
    title: 'Sites, lights and timers',
    parts: [
      house(
        'A site is time spent in one hex, in turns of 10 minutes on the day’s own clock. Turns are not travel. Its wandering check, 1 in 6 every second turn, replaces the Encounter Rolls for that time, and what it brings is 2d6 × 10 ft away. Your changes to the turn, the check and its table are remembered for the place.',
      ),
      house(
        'A light uses up an item: a torch burns for 6 turns, and a lantern’s flask of oil for 24. Put out, it keeps what is left. A timer stops whatever is passing the time. A move or an activity that has begun is finished first.',
      ),
    ],
  },
  {
    id: 'C17',
    title: 'Threads',
    parts: [
      house(
        'A thread is a job, a person, a rumour or a faction that the story has left open. It may have places, a day, a clock of 2 to 12 steps and a reward. Reaching one of its places, its day or its last step reminds you of it. Only you can end it, as done or failed.',
      ),
      house('A table drawn without repeats strikes out each row that it gives, until you restore it.'),
    ],
  },
  {
    id: 'C18',
    title: 'Money',
    parts: [
      house(
        'Money changes by an amount and a reason, in the party’s purse or a character’s. Below zero it is a debt. An item may have a value.',
      ),
      house('A share-out is equal, in whole coins, and the remainder stays in the party’s purse.'),
      house('A wage is a repeating countdown with an amount. It is owed each time, until you pay it.'),
    ],
  },
  {
    id: 'C19',
    title: 'Splitting the party',
    parts: [
      reading(
        'Each group has its own place, clock, mounts, stores, camp and rolls. All share the date and the weather, and a new day starts once every group has rested. One that you do not play stays put, like those who are left behind.',
      ),
      reading(
        'Groups can join up where they truly are, even if one is lost. Whichever is earlier waits, and the longer march and the longer time awake count for everyone. Without a map they can join anywhere. What one group is told, all the players know.',
      ),
    ],
  },
  {
    id: 'C20',
    title: 'Markers',
    parts: [
      house(
        'A marker is someone else on the map. It can follow a route at so many hexes a day, once or round and round, and moves at dawn. It stops short of a hex that has become impassable.',
      ),
      house(
        'It is an encounter when a group enters its hex, or it enters a group’s, even in passing. You hear when it arrives. The players see it only where they were last told that it was.',
      ),
    ],
  },
]);

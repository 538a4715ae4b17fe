import { HOUR } from '../../model/values';
import type { Calendar, Month, Season } from '../../model/world/calendar';

type Shipped = Omit<Calendar, 'anchor'> & { first: Pick<Calendar['anchor'], 'year' | 'month' | 'date'> };

/** "Name days" for a month, and "Name days feast" for days outside the months. */
function months(list: string): Month[] {
  return list.split(', ').map((entry, at) => {
    const [, name = '', days, feast] = /^(.*) (\d+)( feast)?$/.exec(entry) ?? [];
    return { id: `m${at + 1}`, name, days: Number(days), feast: Boolean(feast) };
  });
}

function season(name: string, month: number, weatherTable: string, sunrise: number, sunset: number): Season {
  return { name, month: `m${month}`, date: 1, weatherTable, sunrise: sunrise * HOUR, sunset: sunset * HOUR };
}

function temperate([spring, summer, autumn, winter]: [number, number, number, number]): Season[] {
  return [
    season('Spring', spring, 'temperate-spring', 6, 19),
    season('Summer', summer, 'temperate-summer', 5, 21),
    season('Autumn', autumn, 'temperate-autumn', 6.5, 18),
    season('Winter', winter, 'temperate-winter', 8, 16),
  ];
}

export const CALENDARS: Shipped[] = [
  {
    name: 'Twelve months',
    months: months(
      'January 31, February 28, March 31, April 30, May 31, June 30, July 31, August 31, September 30, October 31, November 30, December 31',
    ).map((month) => (month.id === 'm2' ? { ...month, leap: { days: 1, every: [4, 100, 400], from: 0 } } : month)),
    weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
    moons: [{ name: 'The moon', cycle: 29_530, fullOn: 8 }],
    seasons: temperate([3, 6, 9, 12]),
    first: { year: 1, month: 'm4', date: 1 },
  },
  {
    name: 'The drovers’ year',
    months: months(
      'Mudfoot 36, Lambing 36, Gate Day 1 feast, Longgrass 36, Shearing 36, Sunstand 1 feast, Dustroad 36, Gleaning 36, Tally Day 1 feast, Homing 36, Saltmeat 36, The Dark Days 2 feast, Byre 36, Lean 36',
    ),
    weekdays: ['Yoke', 'Ford', 'Toll', 'Fold', 'Market', 'Hearth'],
    moons: [{ name: 'The Lantern', cycle: 27_500, fullOn: 5 }],
    seasons: temperate([1, 5, 8, 11]),
    first: { year: 412, month: 'm2', date: 1 },
  },
  {
    name: 'The year of two moons',
    months: months(
      'Ember 40, Glass 40, Thirst 40, The Waiting 3 feast, Drum 40, Flood 40, Reed 40, Heron 40, The Naming 1 feast',
    ),
    weekdays: ['Salt', 'Oil', 'Grain', 'Clay', 'Song'],
    moons: [
      { name: 'The Elder', cycle: 41_250, fullOn: 12 },
      { name: 'The Runner', cycle: 9400, fullOn: 3 },
    ],
    seasons: [season('The dry', 1, 'desert', 6, 18.5), season('The rains', 5, 'tropics', 6.5, 18)],
    first: { year: 88, month: 'm1', date: 1 },
  },
];

/** A shipped calendar, with today as its first date. */
export function calendarFrom({ first, moons, ...calendar }: Shipped, today: number): Calendar {
  return {
    ...calendar,
    moons: moons.map((moon) => ({ ...moon, fullOn: today + moon.fullOn })),
    anchor: { day: today, ...first, weekday: 0 },
  };
}

import type { Line } from '../journal/line';
import { storyHeard } from '../journal/reading';
import { listed } from '../words';
import type { TableCode } from './codes';
import { SHORTENED } from './view';

// What a code or a player's phone lacks, in words.

/** "day 1", "days 1 to 4 and 7". The days are in order. */
function daysNamed(days: readonly number[]): string {
  const runs = days.flatMap((day, at) => {
    if (days[at - 1] === day - 1) return [];
    const last = days.find((later, index) => index >= at && days[index + 1] !== later + 1) ?? day;
    return last > day + 1 ? `${day} to ${last}` : last > day ? [`${day}`, `${last}`] : `${day}`;
  });
  return `${days.length > 1 ? 'days' : 'day'} ${listed(runs)}`;
}

/** What a table code gave up to fit a camera, or nothing if it is whole. */
export function leftOutOf({ brief, view: { journal, table } }: TableCode): string {
  const cut = (kind: string, words: string): string | false => {
    const days = journal.filter(({ lines }) => lines.some((line) => line === kind)).map(({ day }) => day);
    return days.length > 0 && `${words} of ${daysNamed(days)}`;
  };
  const parts = [
    cut('story', 'some of the story'),
    cut('routine', 'some bookkeeping') || 'the dice of rolls',
    table.creatures.some(({ notes }) => notes.endsWith(SHORTENED)) && 'the ends of long notes on sheets',
    table.maps.some((map) => map.cut) && 'far parts of the map',
  ];
  return brief ? `To fit a camera, the code leaves out ${parts.filter(Boolean).join('; ')}.` : '';
}

/** Which of these days of the table's a player's phone has not been told in full, or nothing if it has them all. */
export function unheardOf(days: readonly { day: number; lines: readonly Line[] }[]): string {
  const lacking = (heard: 'some' | 'none', words: string): string[] => {
    const found = days.filter(({ lines }) => storyHeard(lines) === heard).map(({ day }) => day);
    return found.length > 0 ? [`${words} of ${daysNamed(found.sort((a, b) => a - b))}`] : [];
  };
  const parts = [...lacking('none', 'nothing'), ...lacking('some', 'only part')];
  return parts.length > 0 ? `This phone has heard ${parts.join(', and ')} from the GM.` : '';
}

import { isolated } from '../model/direction';
import type { Line } from '../model/journal/line';
import { isPartlyTold } from '../model/journal/reading';
import { timeOfDay } from '../model/words';

export interface JournalExport {
  title: string;
  /** An `earlier` day is from before a player joined their table. */
  days: {
    day: number;
    earlier?: boolean;
    date?: string;
    lines: Pick<Line, 'time' | 'topic' | 'text' | 'shown' | 'why' | 'knownTo' | 'group'>[];
  }[];
}

/** Markup anywhere in a line, in CommonMark or its common extensions. */
const INLINE = /[\\`*_[\]<>#|~$^]|&(?=#?\w+;)|=(?==)|%(?=%)/g;

/** One line of someone's text, such that a Markdown reader shows just that. */
export function escaped(text: string): string {
  return text
    .trim()
    .replace(INLINE, '\\$&')
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** Later lines are indented to stay in their list item, and two spaces keep each break. */
function paragraphs(text: string): string {
  const lines = text.split(/\r\n?|[\n\u2028\u2029]/).map(escaped);
  return lines
    .join('\n')
    .trim()
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.replaceAll('\n', '  \n  '))
    .join('\n\n  ');
}

type Written = JournalExport['days'][number]['lines'][number];

/** How the GM's copy marks a line that the players have not read, or not all of. */
export function secrecyTag(line: Written): string | false {
  return line.knownTo === 'gm' ? 'GM only' : isPartlyTold(line) && 'partly GM only';
}

function item(line: Written): string {
  const { time, topic, text, why } = line;
  const tags = [line.group && escaped(line.group.replace(/\s+/g, ' ')), topic === 'note' && 'note', secrecyTag(line)]
    .filter(Boolean)
    .join(', ');
  // A note is all the user's, and has a direction of its own.
  const words = topic === 'note' ? paragraphs(text) : isolated(paragraphs(text));
  return `- **${timeOfDay(time)}** ${tags && `*(${isolated(tags)})* `}${words}${why ? `\n  - ${isolated(escaped(why.replace(/\s+/g, ' ')))}` : ''}`;
}

export function dayHeading({ day, earlier, date }: JournalExport['days'][number]): string {
  return earlier ? `Before joining: day ${day}` : `Day ${day}${date ? ` · ${date}` : ''}`;
}

export function journalMarkdown({ title, days }: JournalExport): string {
  const sections = days.map(
    (day) => `## ${escaped(dayHeading(day).replace(/\s+/g, ' '))}\n\n${day.lines.map(item).join('\n')}\n`,
  );
  return [`# ${escaped(title.replace(/\s+/g, ' '))}\n`, ...sections].join('\n');
}

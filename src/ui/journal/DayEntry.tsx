import { ChevronDown, ChevronUp, PenLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { matching } from '../../app/journal';
import { campaign, group, opened } from '../../app/session';
import type { JournalDay } from '../../model/journal/line';
import { currentLines, daySummary, isStory } from '../../model/journal/reading';
import { dateWords } from '../time/dates';
import { Lines } from './Lines';
import { openNote } from './NoteSheet';

interface Props {
  row: JournalDay;
  sought: string;
  /** It is from before a player joined their table. */
  earlier: boolean;
  /** Shows every line. */
  open: boolean;
  onTurn: () => void;
}

export function DayEntry({ row, sought, earlier, open, onTurn }: Props): JSX.Element | null {
  const { day } = row;
  const today = !earlier && day === group.value.day;
  const lines = currentLines(row.lines);
  if (lines.length === 0 && !today) return null;

  const shown = open || (today && !sought) ? lines : sought ? matching(row, sought) : lines.filter(isStory);
  if (sought && shown.length === 0 && campaign.value.player.chapter > 0) return null;
  return (
    <article class="journal-day" aria-label={`Day ${day}`}>
      <h3>
        <button type="button" aria-expanded={open} onClick={onTurn}>
          <span class="row-text">
            <span>
              Day {day} {today && <span class="tag">Today</span>}
              {!earlier && day > group.value.day && <span class="tag">Still to come</span>}
            </span>
            <small>{[!earlier && dateWords(day), daySummary(lines)].filter(Boolean).join(' · ')}</small>
          </span>
          {open ? <ChevronUp size={20} class="faint" /> : <ChevronDown size={20} class="faint" />}
        </button>
      </h3>
      {shown.length > 0 && (
        <Lines
          lines={shown}
          folded={!open && !sought}
          fresh={today ? row.lines.filter(({ n }) => n === opened.value?.head) : []}
          onNote={(note) => openNote(day, note)}
        />
      )}
      {lines.length === 0 && <p class="empty">Nothing is written yet. The journal fills itself as you play.</p>}
      {open && !today && !earlier && (
        <button type="button" class="button quiet" onClick={() => openNote(day)}>
          <PenLine size={18} /> Add a note to day {day}
        </button>
      )}
    </article>
  );
}

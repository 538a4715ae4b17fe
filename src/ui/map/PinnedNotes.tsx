import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { pinnedNotes } from '../../app/journal';
import { group, opened } from '../../app/session';
import type { Line } from '../../model/journal/line';
import type { Hex } from '../../model/map/hex';
import type { Id } from '../../model/values';
import { Opener } from '../day/Step';
import { openNote } from '../journal/NoteSheet';
import { setter } from '../kit/setter';
import { toast } from '../kit/toast';
import { Mark } from './HexCard';

/** A player's own notes on a map, with their hexes. They are lines of the journal, so no scan touches them. */
export function usePinnedNotes(map: Id, wanted: boolean): { hex: Hex; note: Line }[] {
  const notes = useSignal<Line[]>([]);
  useLayoutEffect(() => {
    const asking = new AbortController();
    if (wanted)
      pinnedNotes(asking.signal).then(
        (found) => asking.signal.aborted || setter(notes)(found),
        (error: Error) => toast(`Your notes could not be read: ${error.message}`),
      );
    return () => asking.abort();
  }, [wanted, opened.value]);
  return notes.value.flatMap((note) =>
    note.at?.startsWith(`${map}/`) ? { hex: Number(note.at.slice(map.length + 1)), note } : [],
  );
}

export function PinnedNotes({ notes, pin }: { notes: readonly Line[]; pin: Id }): JSX.Element {
  return (
    <>
      {notes.map((note) => (
        <button key={note.key} type="button" class="feature pinned" onClick={() => openNote(note.day, note)}>
          <Mark name="note" /> <span dir="auto">{note.text}</span>
        </button>
      ))}
      <Opener open={() => openNote(group.value.day, undefined, pin)}>Pin a note</Opener>
    </>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { deletedNotes } from '../../app/journal';
import { opened } from '../../app/session';
import type { Line } from '../../model/journal/line';
import { setter } from '../kit/setter';
import { toast } from '../kit/toast';
import { noteOf, restoreNote } from './notes';

export function DeletedNotes(): JSX.Element {
  const found = useSignal<Line[] | null>(null);
  useLayoutEffect(() => {
    const asking = new AbortController();
    deletedNotes(asking.signal).then(
      (notes) => asking.signal.aborted || setter(found)(notes),
      (error: Error) => toast(`The journal could not be read: ${error.message}`),
    );
    return () => asking.abort();
  }, [opened.value]);
  if (!found.value) return <p class="faint">Reading the journal…</p>;
  if (found.value.length === 0) return <p class="empty">No note is deleted. One that you delete waits here.</p>;
  return (
    <ul class="list">
      {found.value.map((line) => (
        <li key={`${line.day} ${line.key}`} class="row">
          <span class="row-text">
            <span dir="auto">{line.text}</span>
            <small>Day {line.day}</small>
          </span>
          <button type="button" class="button" style={{ flex: 'none' }} onClick={() => restoreNote(noteOf(line))}>
            Restore
          </button>
        </li>
      ))}
    </ul>
  );
}

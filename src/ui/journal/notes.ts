import type { Note } from '../../app/journal';
import { saveNote } from '../../app/journal';
import { opened, turnedToTable } from '../../app/session';
import type { Line } from '../../model/journal/line';
import { toast } from '../kit/toast';

export function noteOf({ key = '', day, text, knownTo, open, starred, at, pinned }: Line): Note {
  return { id: key, day, text, secret: knownTo === 'gm', open, starred, ...(pinned && { pin: at }) };
}

/** True once it is stored. */
export async function keepNote(note: Note, done: string, action?: Parameters<typeof toast>[1]): Promise<boolean> {
  const refusal = await saveNote(note);
  toast(refusal?.objections[0].reason ?? done, refusal ? undefined : action);
  return !refusal;
}

export function restoreNote(note: Note): Promise<boolean> {
  return keepNote({ ...note, deleted: false }, `Restored the note on day ${note.day}.`);
}

export function deleteNote(note: Note): Promise<boolean> {
  const key = opened.value?.key;
  return keepNote({ ...note, deleted: true }, 'Deleted the note.', {
    label: 'Restore',
    run: () => void restoreNote(note),
    stale: () => opened.value?.key !== key || turnedToTable.value !== '',
  });
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isPlayer, party } from '../../app/session';
import { newId } from '../../device/ids';
import type { Line } from '../../model/journal';
import { LIMITS, same, text, whole } from '../../model/values';
import { Toggle } from '../kit/choices';
import { Form, NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { closeSheet, openSheet } from '../kit/sheets';
import { deleteNote, keepNote } from './notes';

interface Props {
  id: string;
  day: number;
  note?: Line;
  /** The hex to pin it on. */
  pin?: string;
}

function NoteSheet({ id, day: chosen, note, pin }: Props): JSX.Element {
  const day = useSignal(chosen);
  const written = useSignal(note?.text ?? '');
  const secret = useSignal(!isPlayer.value && (note ? note.only === 'gm' : true));
  const open = useSignal(note?.open === true);
  const saved = useRef({ text: written.value, secret: secret.value, open: open.value });
  const placed = useSignal(note !== undefined);

  const save = async (): Promise<boolean> => {
    const before = saved.current;
    const now = { text: written.value.trim(), secret: secret.value, open: open.value };
    if (now.text === before.text && (now.text === '' || same(now, before))) return true;
    saved.current = now;
    const place = { id, day: day.value, pin };
    const kept = await (now.text
      ? keepNote({ ...place, ...now }, `Noted on day ${day.value}.`)
      : deleteNote({ ...place, ...before }));
    if (kept) placed.value = true;
    else saved.current = before;
    return kept;
  };
  // What was written is kept however the sheet closes, and when the phone is put away.
  useLayoutEffect(() => {
    const keep = (): void => void (written.value.trim() && save());
    document.addEventListener('visibilitychange', keep);
    return () => {
      document.removeEventListener('visibilitychange', keep);
      keep();
    };
  }, []);
  const finish = async (): Promise<void> => {
    if (await save()) closeSheet();
  };
  const write = (typed: string): void => {
    written.value = typed;
  };
  const lastDay = Math.max(chosen, party.value.day);

  return (
    <Form onSubmit={finish}>
      <div onInput={({ target }) => write((target as HTMLTextAreaElement).value)}>
        <TextField
          label="Note"
          bare
          first
          lines={5}
          placeholder="A name, a promise, a thing left behind…"
          value={written.value}
          schema={text(LIMITS.notes)}
          onCommit={write}
        />
      </div>
      {!isPlayer.value && (
        <Toggle label="GM only" hint="Not for the players' eyes." value={secret.value} onChange={setter(secret)} />
      )}
      <Toggle
        label="Open"
        hint={
          open.value && secret.value
            ? 'The recap leaves it out while it is GM only.'
            : 'A loose end, listed in the recap until you close it.'
        }
        value={open.value}
        onChange={setter(open)}
      />
      {!placed.value && lastDay > 1 && (
        <NumberField
          label="Day"
          value={day.value}
          schema={whole('The day', 1, lastDay)}
          onCommit={(to) => {
            day.value = to;
          }}
        />
      )}
      <div class="buttons">
        {note && (
          <button
            type="button"
            class="button"
            onClick={() => {
              write('');
              void finish();
            }}
          >
            Delete
          </button>
        )}
        <Primary inSheet>Save note</Primary>
      </div>
    </Form>
  );
}

/** Writes a note on a day, or rewrites the one given. */
export function openNote(day: number, note?: Line, pin = note?.pinned ? note.at : undefined): void {
  openSheet(
    note ? `Note on day ${day}` : 'New note',
    <NoteSheet id={note?.key ?? newId()} day={day} note={note} pin={pin} />,
  );
}

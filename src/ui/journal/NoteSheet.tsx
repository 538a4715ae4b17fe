import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { group, isPlayer } from '../../app/session';
import { newId } from '../../device/ids';
import type { Line } from '../../model/journal/line';
import { LIMITS, same, text, whole } from '../../model/values';
import { Opener } from '../day/Step';
import { Toggle } from '../kit/choices';
import { Form, NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { closeSheet, openSheet } from '../kit/sheets';
import { toast } from '../kit/toast';
import { startThread } from '../time/sheets';
import { deleteNote, keepNote } from './notes';

interface Writing {
  text: string;
  secret: boolean;
  open: boolean;
  starred: boolean;
}

interface Props {
  id: string;
  day: number;
  note?: Line;
  /** The hex to pin it on. */
  pin?: string;
  /** What was in the sheet when it was closed and could not be saved, and what is stored. */
  unsaved?: { now: Writing; before: Writing };
}

function NoteSheet({ id, day: chosen, note, pin, unsaved }: Props): JSX.Element {
  const first = unsaved?.now ?? {
    text: note?.text ?? '',
    secret: !isPlayer.value && (note ? note.knownTo === 'gm' : true),
    open: note?.open === true,
    starred: note?.starred === true,
  };
  const day = useSignal(chosen);
  const [written, secret, open] = [useSignal(first.text), useSignal(first.secret), useSignal(first.open)];
  const starred = useSignal(first.starred);
  const saved = useRef(unsaved?.before ?? first);
  const failed = useSignal(unsaved !== undefined);
  const copied = useSignal<string | null>(null);
  const closed = useRef(false);
  const placed = useSignal(note !== undefined);

  const save = async (): Promise<boolean> => {
    const before = saved.current;
    const now = { text: written.value.trim(), secret: secret.value, open: open.value, starred: starred.value };
    if (now.text === before.text && (now.text === '' || same(now, before))) return true;
    saved.current = now;
    const place = { id, day: day.value, pin };
    const kept = await (now.text
      ? keepNote({ ...place, ...now, was: before.text }, `Noted on day ${day.value}.`)
      : deleteNote({ ...place, ...before }));
    if (kept) placed.value = true;
    else saved.current = before;
    failed.value = !kept;
    if (!kept && closed.current && now.text && now.text !== copied.value)
      show({ id, day: day.value, note, pin, unsaved: { now, before } });
    return kept;
  };
  // What was written is kept however the sheet closes, and when the phone is put away.
  useLayoutEffect(() => {
    const keep = (): void => void (written.value.trim() && save());
    document.addEventListener('visibilitychange', keep);
    return () => {
      document.removeEventListener('visibilitychange', keep);
      closed.current = true;
      keep();
    };
  }, []);
  const finish = async (): Promise<void> => {
    if (await save()) closeSheet();
  };
  const write = (typed: string): void => {
    written.value = typed;
  };
  const markCopied = (): void => setter(copied)(written.value.trim());
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(written.value);
      markCopied();
    } catch {
      toast('It could not be copied. Select all of the text, and copy it by hand.');
    }
  };
  const copiedByHand = ({ target }: Event): void => {
    const { value, selectionStart, selectionEnd } = target as HTMLTextAreaElement;
    if (value.slice(selectionStart, selectionEnd).trim() === value.trim()) markCopied();
  };
  const lastDay = Math.max(chosen, group.value.day);

  return (
    // The sheet saves its own text on closing, so the form has nothing to offer again.
    <Form onSubmit={finish} onClose={() => true}>
      {failed.value && (
        <div class="notice with-button">
          <span>
            {copied.value === written.value.trim()
              ? 'Copied. Paste it somewhere safe.'
              : 'This note is not saved. It stays here until it is saved or copied.'}
          </span>
          <button type="button" class="button" onClick={copy}>
            Copy
          </button>
        </div>
      )}
      <div onCopy={copiedByHand} onInput={({ target }) => write((target as HTMLTextAreaElement).value)}>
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
      {note && <Toggle label="Starred" hint="First in the recap." value={starred.value} onChange={setter(starred)} />}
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
        {!isPlayer.value && <Opener open={() => startThread('job', written.value)}>Thread…</Opener>}
        <Primary inSheet>Save note</Primary>
      </div>
    </Form>
  );
}

function show(props: Props): void {
  openSheet(props.note ? `Note on day ${props.day}` : 'New note', <NoteSheet {...props} />);
}

/** Writes a note on a day, or rewrites the one given. */
export function openNote(day: number, note?: Line, pin = note?.pinned ? note.at : undefined): void {
  show({ id: note?.key ?? newId(), day, note, pin });
}

import { useSignal } from '@preact/signals';
import { X } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { aimAtLast, aimAtNew, destination } from '../../app/destination';
import { lastOpened } from '../../app/session';
import { FileButton } from '../kit/FileButton';
import { Screen } from '../kit/Screen';
import { toast } from '../kit/toast';
import { Fault } from './Fault';
import { previewOf } from './kinds';
import './import.css';

const TYPING_PAUSE_MS = 250;

interface Shown {
  /** Counts the things offered, so that a slow one cannot replace a later one. */
  turn: number;
  /** Of the file, if it was not pasted. */
  name: string;
  body: JSX.Element;
}

function Welcome(): JSX.Element {
  return (
    <div class="stack tight faint">
      <p>You see what would change before anything does.</p>
      <dl class="importable">
        <dt>Maps</dt>
        <dd>A picture, a file from Text Mapper, Hexfriend or Worldographer, or a hex key as CSV.</dd>
        <dt>Tables</dt>
        <dd>Encounters or weather: a CSV file, cells copied from a spreadsheet, or a list.</dd>
        <dt>Backups</dt>
        <dd>Whole campaigns, or just their tables and maps.</dd>
        <dt>Codes</dt>
        <dd>A table code or a sheet code that was sent as text or as a file.</dd>
      </dl>
    </div>
  );
}

export function ImportScreen(): JSX.Element {
  const pasted = useSignal('');
  const shown = useSignal<Shown | null>(null);
  const turns = useRef(0);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);

  const clear = (): void => {
    clearTimeout(pause.current);
    turns.current++;
    shown.value = null;
    pasted.value = '';
  };
  const offer = async (file: File, turn: number): Promise<void> => {
    const body = await previewOf(file, clear).catch((error: unknown) => <Fault error={error} />);
    if (turn === turns.current) shown.value = { turn, name: file.name, body };
  };
  const wait = (name: string): number => {
    shown.value = { turn: -1, name, body: <p class="faint">Reading…</p> };
    return turns.current;
  };
  const choose = (file: File): Promise<void> => {
    clear();
    return offer(file, wait(file.name));
  };
  const paste = (text: string): void => {
    clear();
    pasted.value = text;
    if (!text.trim()) return;
    const turn = wait('');
    pause.current = setTimeout(() => offer(new File([text], ''), turn), TYPING_PAUSE_MS);
  };

  useLayoutEffect(() => {
    aimAtLast().catch((error: Error) => {
      toast(error.message);
      // If this fails too, the toast has already said why.
      aimAtNew().catch(console.warn);
    });
    return () => {
      clearTimeout(pause.current);
      destination.value = null;
    };
  }, []);

  const { turn, name, body } = shown.value ?? {};
  return (
    <Screen title="Import" back={lastOpened.value ? `#/c/${lastOpened.value}/` : '#/campaigns'}>
      <FileButton label="Choose a file" onFile={choose} />
      <textarea
        class="pasted"
        rows={name ? 1 : body ? 3 : 5}
        wrap="off"
        spellcheck={false}
        aria-label="Paste here"
        placeholder={name ? 'Or paste here' : 'Or paste here, such as:\n1-3  2d4 wolves\n4-6  A lost pilgrim'}
        value={pasted.value}
        onInput={({ currentTarget }) => paste(currentTarget.value)}
      />
      {name && (
        <div class="chosen">
          <bdi class="row-title">{name}</bdi>
          <button type="button" class="icon" aria-label="Put the file away" onClick={clear}>
            <X size={20} />
          </button>
        </div>
      )}
      {body ? <Fragment key={turn}>{body}</Fragment> : <Welcome />}
    </Screen>
  );
}
